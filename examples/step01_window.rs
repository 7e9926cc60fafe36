//! Step 1: a window and the loop. Hold Space to fly faster.

use macroquad::prelude::*;

const FIELD: Vec2 = vec2(800.0, 600.0);
const NIGHT: Color = Color::from_hex(0x0b0826);
const ROSE: Color = Color::from_hex(0xe0457b);
const AMBER: Color = Color::from_hex(0xffd66b);

fn draw_sky(scroll_px: f32) {
    clear_background(NIGHT);
    for band in 0..60 {
        let down = band as f32 / 60.0;
        draw_rectangle(0.0, down * FIELD.y, FIELD.x, 10.0, ROSE.with_alpha(down * down * down));
    }
    for star in 0..80 {
        let nearness = 1.0 + (star % 3) as f32;
        let y = ((star * star * 31) as f32 + scroll_px * nearness) % FIELD.y;
        draw_circle((star * 197) as f32 % FIELD.x, y, 0.6 * nearness, WHITE.with_alpha(1.0 - y / FIELD.y));
    }
    draw_poly(580.0, 540.0, 64, 70.0, 0.0, AMBER);
    for hill in 0..9 {
        draw_poly(hill as f32 * 100.0, 630.0, 5, 75.0 + (hill * 17 % 40) as f32, -90.0, NIGHT);
    }
}

#[macroquad::main("UFO shooter")]
async fn main() {
    // The field fills the window, whatever its size. y runs down.
    set_camera(&Camera2D::from_display_rect(Rect::new(0.0, FIELD.y, FIELD.x, -FIELD.y)));
    let mut scroll_px = 0.0;
    loop {
        // INPUT
        let speed = if is_key_down(KeyCode::Space) { 6.0 } else { 1.0 };

        // UPDATE
        scroll_px += speed;

        // DRAW
        draw_sky(scroll_px);
        next_frame().await;
    }
}

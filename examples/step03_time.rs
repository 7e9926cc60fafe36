//! Step 3: time, and the fixed step. The arrows steer, at the same speed on every display.

use macroquad::prelude::*;

const FIELD: Vec2 = vec2(800.0, 600.0);
const TICK_S: f32 = 1.0 / 60.0;
const LONGEST_FRAME_S: f32 = 0.1;
const NIGHT: Color = Color::from_hex(0x0b0826);
const ROSE: Color = Color::from_hex(0xe0457b);
const AMBER: Color = Color::from_hex(0xffd66b);
const TURRET_SIZE: Vec2 = vec2(56.0, 56.0);
const TURRET_PX_PER_S: f32 = 300.0;

struct Assets {
    turret: Texture2D,
}

struct World {
    time_s: f32,
    turret: Vec2,
}

impl World {
    fn new() -> World {
        World { time_s: 0.0, turret: vec2(400.0, 480.0) }
    }

    fn update(&mut self, dt: f32) {
        self.time_s += dt;
        self.turret += steering() * TURRET_PX_PER_S * dt;
        self.turret = self.turret.clamp(TURRET_SIZE / 2.0, FIELD - TURRET_SIZE / 2.0);
    }

    fn draw(&self, assets: &Assets) {
        draw_sky(60.0 * self.time_s);
        draw_sprite(&assets.turret, 0, self.turret, TURRET_SIZE);
    }
}

/// Which way the arrow keys point.
fn steering() -> Vec2 {
    let right = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
    let down = f32::from(is_key_down(KeyCode::Down)) - f32::from(is_key_down(KeyCode::Up));
    vec2(right, down).normalize_or_zero()
}

/// Draws one picture of a sheet. They stand side by side in it, and each has the shape of `size`.
fn draw_sprite(sheet: &Texture2D, picture: usize, centre: Vec2, size: Vec2) {
    let width = sheet.height() * size.x / size.y;
    let source = Some(Rect::new(picture as f32 * width % sheet.width(), 0.0, width, sheet.height()));
    let params = DrawTextureParams { source, dest_size: Some(size), ..Default::default() };
    draw_texture_ex(sheet, centre.x - size.x / 2.0, centre.y - size.y / 2.0, WHITE, params);
}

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
    let assets =
        Assets { turret: Texture2D::from_file_with_format(include_bytes!("../assets/sprites/turret.png"), None) };
    let mut world = World::new();
    let mut accumulator_s = 0.0;
    loop {
        accumulator_s += get_frame_time().min(LONGEST_FRAME_S);
        while accumulator_s >= TICK_S {
            accumulator_s -= TICK_S;
            world.update(TICK_S);
        }
        world.draw(&assets);
        next_frame().await;
    }
}

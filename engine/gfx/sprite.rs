//! Pictures that are built into the program.

use super::headless::has_window;
use macroquad::prelude::*;
use std::sync::OnceLock;

/// A soft white spot.
pub static GLOW: Sprite = Sprite::new(include_bytes!("../../assets/sprites/glow.png"), 1);
/// A sharp white spot.
pub static DISC: Sprite = Sprite::new(include_bytes!("../../assets/sprites/disc.png"), 1);
/// The arcade's striped sun.
pub static SUN: Sprite = Sprite::new(include_bytes!("../../assets/sprites/sun.png"), 1);

/// The frames of an animation, side by side in one PNG. Make it a `static`, and it loads when it is first drawn.
pub struct Sprite {
    png: &'static [u8],
    frames: usize,
    sheet: OnceLock<Sheet>,
}

struct Sheet {
    texture: Texture2D,
    frame_size: Vec2,
    /// The part of a frame that is not empty in all of them. Without a GPU, empty pixels cost as much as full ones.
    used: Rect,
}

impl Sprite {
    /// From `include_bytes!`, and how many frames stand side by side in it.
    pub const fn new(png: &'static [u8], frames: usize) -> Self {
        assert!(matches!(png, [_, b'P', b'N', b'G', ..]), "a sprite must be a PNG");
        assert!(frames > 0, "a sprite has at least 1 frame");
        Self { png, frames, sheet: OnceLock::new() }
    }

    /// Draws a frame around `centre`, with its colours times `color`. After the last frame comes the first again.
    pub fn draw(&self, frame: usize, centre: Vec2, size: Vec2, color: Color) {
        if !has_window() {
            return;
        }
        let sheet = self.sheet();
        let source = sheet.used.offset(vec2((frame % self.frames) as f32 * sheet.frame_size.x, 0.0));
        let scale = size / sheet.frame_size;
        let corner = centre - size / 2.0 + sheet.used.point() * scale;
        let params =
            DrawTextureParams { source: Some(source), dest_size: Some(source.size() * scale), ..Default::default() };
        draw_texture_ex(&sheet.texture, corner.x, corner.y, color, params);
    }

    /// How many it has.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// The whole picture, for macroquad's own `draw_texture_ex`, which can turn and flip it.
    pub fn texture(&self) -> &Texture2D {
        &self.sheet().texture
    }

    fn sheet(&self) -> &Sheet {
        self.sheet.get_or_init(|| {
            let image = Image::from_file_with_format(self.png, None).expect("a sprite's PNG should be whole");
            let frame_width = (image.width() / self.frames).max(1);
            let frame_size = vec2(frame_width as f32, image.height() as f32);
            let mut min = frame_size;
            let mut max = Vec2::ZERO;
            for (index, _) in image.get_image_data().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
                let at = vec2((index % image.width() % frame_width) as f32, (index / image.width()) as f32);
                // Filtering spreads a pixel half way into its neighbours.
                min = min.min(at - 0.5).max(Vec2::ZERO);
                max = max.max(at + 1.5).min(frame_size);
            }
            let used = Rect::new(min.x, min.y, max.x - min.x, max.y - min.y);
            Sheet { texture: Texture2D::from_image(&image), frame_size, used }
        })
    }
}

//! Sprite sheets: the frames of an animation, side by side in one picture.

use macroquad::prelude::*;

pub struct Sheet {
    texture: Texture2D,
    frames: usize,
    frame_size: Vec2,
    /// The part of a frame that is not empty in all of them. Without a GPU, empty pixels cost as much as full ones.
    used: Rect,
}

impl Sheet {
    pub fn new(image: &Image, frames: usize) -> Self {
        let frame_width = (image.width() / frames).max(1);
        let frame_size = vec2(frame_width as f32, image.height() as f32);
        let (mut min, mut max) = (frame_size, Vec2::ZERO);
        for (index, _) in image.get_image_data().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let at = vec2((index % image.width() % frame_width) as f32, (index / image.width()) as f32);
            // Filtering spreads a pixel half way into its neighbours.
            (min, max) = (min.min(at - 0.5).max(Vec2::ZERO), max.max(at + 1.5).min(frame_size));
        }
        let used = Rect::new(min.x, min.y, max.x - min.x, max.y - min.y);
        Self { texture: Texture2D::from_image(image), frames, frame_size, used }
    }

    fn load(png: &[u8], frames: usize) -> Self {
        Self::new(&Image::from_file_with_format(png, None).expect("a sprite should be a PNG"), frames)
    }

    pub fn frames(&self) -> usize {
        self.frames
    }

    pub fn frame_size(&self) -> Vec2 {
        self.frame_size
    }

    /// Draws a frame around `centre`. After the last frame comes the first again.
    pub fn draw(&self, frame: usize, centre: Vec2, size: Vec2, color: Color) {
        let source = self.used.offset(vec2((frame % self.frames) as f32 * self.frame_size.x, 0.0));
        let scale = size / self.frame_size;
        let corner = centre - size / 2.0 + self.used.point() * scale;
        let params =
            DrawTextureParams { source: Some(source), dest_size: Some(source.size() * scale), ..Default::default() };
        draw_texture_ex(&self.texture, corner.x, corner.y, color, params);
    }
}

pub struct Sprites {
    pub saucer: Sheet,
    pub turret: Sheet,
    pub missile: Sheet,
    pub explosion: Sheet,
    pub glow: Sheet,
    pub disc: Sheet,
    pub sun: Sheet,
    pub logo: Sheet,
}

impl Sprites {
    pub fn load() -> Self {
        Self {
            saucer: Sheet::load(include_bytes!("../../assets/sprites/saucer.png"), 8),
            turret: Sheet::load(include_bytes!("../../assets/sprites/turret.png"), 4),
            missile: Sheet::load(include_bytes!("../../assets/sprites/missile.png"), 4),
            explosion: Sheet::load(include_bytes!("../../assets/sprites/explosion.png"), 8),
            glow: Sheet::load(include_bytes!("../../assets/sprites/glow.png"), 1),
            disc: Sheet::load(include_bytes!("../../assets/sprites/disc.png"), 1),
            sun: Sheet::load(include_bytes!("../../assets/sprites/sun.png"), 1),
            logo: Sheet::load(include_bytes!("../../assets/sprites/logo.png"), 1),
        }
    }
}

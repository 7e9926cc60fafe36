//! Words with a letter that the arcade's font lacks, such as a user's name. The host draws them, and they are kept as
//! pictures.

use crate::host::letters::{Letters, PEN};
use crate::host::platform;
use macroquad::prelude::*;
use std::cell::RefCell;
use std::collections::HashMap;

/// With so many, the cache starts afresh.
const MOST_KEPT: usize = 500;
/// Every GPU takes a texture this wide.
const WIDEST_PX: usize = 2048;

#[derive(Clone)]
pub struct Words {
    texture: Texture2D,
    px: f32,
    advance: f32,
}

thread_local! {
    static KEPT: RefCell<HashMap<(String, usize), Option<Words>>> = RefCell::default();
}

impl Words {
    /// `None` if the host has no font either.
    pub fn of(text: &str, px: f32) -> Option<Self> {
        let px = (px as usize).min(WIDEST_PX / (text.chars().count() + 1)).max(4);
        KEPT.with_borrow_mut(|kept| {
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.entry((text.into(), px)).or_insert_with(|| Self::new(text, px)).clone()
        })
    }

    fn new(text: &str, px: usize) -> Option<Self> {
        let Letters { width, advance, coverage } = platform::draw_letters(text, px as f32)?;
        let pixels = Vec::from_iter(coverage.iter().map(|&alpha| [255, 255, 255, alpha]));
        let texture = Texture2D::from_rgba8(width.try_into().ok()?, 2 * px as u16, pixels.as_flattened());
        Some(Self { texture, px: px as f32, advance: advance as f32 })
    }

    pub fn width(&self, size: f32) -> f32 {
        self.advance * size / self.px
    }

    /// `pen` is the left end of the baseline.
    pub fn draw(&self, pen: Vec2, size: f32, color: Color) {
        let corner = pen - Vec2::from(PEN) * size;
        let params = DrawTextureParams { dest_size: Some(self.texture.size() * size / self.px), ..Default::default() };
        draw_texture_ex(&self.texture, corner.x, corner.y, color, params);
    }
}

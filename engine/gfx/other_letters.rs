//! Words with a letter that is not in a font's picture, such as a user's name. Each is kept as a picture of its own. If
//! the font lacks the letter too, the host draws the words.

use crate::host::letters::{Letters, PEN};
use crate::host::platform;
use fontdue::Font;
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

/// The words, their font and their size.
type Key = (String, *const Font, usize);

thread_local! {
    static KEPT: RefCell<HashMap<Key, Option<Words>>> = RefCell::default();
}

impl Words {
    /// `None` if the host has no font either.
    pub fn of(text: &str, font: &'static Font, px: f32) -> Option<Self> {
        let px = (px as usize).min(WIDEST_PX / (text.chars().count() + 1)).max(4);
        KEPT.with_borrow_mut(|kept| {
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.entry((text.into(), font, px)).or_insert_with(|| Self::new(text, font, px)).clone()
        })
    }

    fn new(text: &str, font: &Font, px: usize) -> Option<Self> {
        let has_all = text.chars().all(|letter| font.has_glyph(letter));
        let Letters { width, advance, coverage } =
            if has_all { draw_letters(text, font, px as f32) } else { platform::draw_letters(text, px as f32)? };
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

fn draw_letters(text: &str, font: &Font, px: f32) -> Letters {
    let advance: f32 = text.chars().map(|letter| font.metrics(letter, px).advance_width).sum();
    let size = vec2(advance + 2.0 * PEN.0 * px, 2.0 * px).as_ivec2();
    let mut coverage = vec![0; (size.x * size.y) as usize];
    let mut pen = Vec2::from(PEN) * px;
    for (metrics, glyph) in text.chars().map(|letter| font.rasterize(letter, px)) {
        let corner = pen.round().as_ivec2() + ivec2(metrics.xmin, -metrics.ymin - metrics.height as i32);
        for (index, alpha) in glyph.into_iter().enumerate() {
            let at = corner + ivec2((index % metrics.width) as i32, (index / metrics.width) as i32);
            if alpha > 0 && (0..size.x).contains(&at.x) && (0..size.y).contains(&at.y) {
                coverage[(at.y * size.x + at.x) as usize] = alpha;
            }
        }
        pen.x += metrics.advance_width;
    }
    Letters { width: size.x as usize, advance: advance.round() as usize, coverage }
}

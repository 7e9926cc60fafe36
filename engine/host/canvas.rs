//! The window in units of its own, so that one layout serves a phone and a 4K screen.

use crate::sim::FIELD;
use macroquad::math::{Rect, Vec2};

/// How much work the 3D picture may be. It changes nothing in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Quality {
    Low,
    #[default]
    High,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// Physical pixels in a unit.
    pub scale: f32,
    /// How much the setting for larger text has added to that.
    pub zoom: f32,
    pub quality: Quality,
}

impl Default for Canvas {
    fn default() -> Self {
        Self { size: FIELD, scale: 1.0, zoom: 1.0, quality: Quality::High }
    }
}

impl Canvas {
    pub fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// The shorter side is 600 units on a desktop and 400 on a phone. Larger text makes it fewer, down to 320.
    pub fn new(pixels: Vec2, pixels_per_point: f32, text_size: f32) -> Self {
        let pixels = pixels.max(Vec2::ONE);
        let usual_units = (pixels.min_element() / pixels_per_point).clamp(400.0, 600.0);
        let units = (usual_units / text_size).max(400.0 - 160.0 * (text_size - 1.0));
        let scale = pixels.min_element() / units;
        Self { size: pixels / scale, scale, zoom: usual_units / units, quality: Quality::High }
    }
}

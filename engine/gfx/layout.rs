//! Cutting up rectangles.

use super::headless::{self, Drawn};
use macroquad::prelude::{Color, Rect, Vec2, draw_rectangle, vec2};

/// Laying out is cutting: each `cut` takes a strip off one side of a rectangle and returns the strip.
pub trait Layout {
    /// Off the top.
    fn cut_top(&mut self, height: f32) -> Rect;
    /// Off the bottom.
    fn cut_bottom(&mut self, height: f32) -> Rect;
    /// Off the left.
    fn cut_left(&mut self, width: f32) -> Rect;
    /// Off the right.
    fn cut_right(&mut self, width: f32) -> Rect;
    /// Smaller by `x` on the left and the right, and by `y` at the top and the bottom.
    fn inset(self, x: f32, y: f32) -> Rect;
    /// The largest centred rectangle of the shape of `size`.
    fn letterbox(self, size: Vec2) -> Rect;
    /// Draws it.
    fn fill(self, color: Color);
}

impl Layout for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height.min(self.h), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let rest = self.cut_top((self.h - height).max(0.0));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width.min(self.w), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Rect {
        let rest = self.cut_left((self.w - width).max(0.0));
        std::mem::replace(self, rest)
    }

    fn inset(self, x: f32, y: f32) -> Rect {
        around(self.center(), (self.size() - 2.0 * vec2(x, y)).max(Vec2::ONE))
    }

    fn letterbox(self, size: Vec2) -> Rect {
        around(self.center(), size * (self.size() / size).min_element())
    }

    fn fill(self, color: Color) {
        if headless::has_window() {
            draw_rectangle(self.x, self.y, self.w, self.h, color);
        } else {
            headless::note(Drawn::Box(self, color));
        }
    }
}

/// The rectangle of this size around a point.
pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

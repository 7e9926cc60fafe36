//! The window in units of its own, so that one layout serves a phone and a 4K screen.

use macroquad::prelude::*;

use crate::sim::canvas::Canvas;

impl Canvas {
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// From now on, draw in canvas units.
    pub fn select(&self) {
        self.clip(self.area());
    }

    /// From now on, draw in canvas units, but only inside `area`.
    pub fn clip(&self, area: Rect) {
        self.show(area, area);
    }

    /// From now on, draw in the units of `world`, which appears in `area` and is cut off at its edges.
    pub fn show(&self, world: Rect, area: Rect) {
        let matrix = Mat4::orthographic_rh_gl(world.left(), world.right(), world.bottom(), world.top(), -1.0, 1.0);
        set_camera(&Lens { matrix, viewport: self.viewport(area), depth: false });
    }

    /// From now on, macroquad's 3D calls draw through this camera into `area`.
    pub fn look_through(&self, camera: &crate::sim::camera::Camera, area: Rect) {
        set_camera(&Lens { matrix: camera.matrix(), viewport: self.viewport(area), depth: true });
    }

    /// OpenGL counts physical pixels from the bottom left.
    pub fn viewport(&self, area: Rect) -> (i32, i32, i32, i32) {
        let corner = vec2(area.x, self.size.y - area.bottom()) * self.scale;
        let (corner, size) = (corner.round().as_ivec2(), (area.size() * self.scale).round().as_ivec2().max(IVec2::ONE));
        (corner.x, corner.y, size.x, size.y)
    }
}

struct Lens {
    matrix: Mat4,
    viewport: (i32, i32, i32, i32),
    depth: bool,
}

impl Camera for Lens {
    fn matrix(&self) -> Mat4 {
        self.matrix
    }

    fn depth_enabled(&self) -> bool {
        self.depth
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        Some(self.viewport)
    }
}

/// Laying out is cutting: each `cut` takes a strip off one side of a rectangle and returns the strip.
pub trait Layout {
    fn cut_top(&mut self, height: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32) -> Rect;
    fn cut_left(&mut self, width: f32) -> Rect;
    fn cut_right(&mut self, width: f32) -> Rect;
    fn inset(self, x: f32, y: f32) -> Rect;
    /// The largest centred rectangle of the shape of `size`.
    fn letterbox(self, size: Vec2) -> Rect;
    fn fill(self, color: Color);
}

impl Layout for Rect {
    fn cut_top(&mut self, height: f32) -> Rect {
        let strip = Rect { h: height.min(self.h), ..*self };
        (self.y, self.h) = (strip.bottom(), self.h - strip.h);
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Rect {
        let rest = self.cut_top((self.h - height).max(0.0));
        std::mem::replace(self, rest)
    }

    fn cut_left(&mut self, width: f32) -> Rect {
        let strip = Rect { w: width.min(self.w), ..*self };
        (self.x, self.w) = (strip.right(), self.w - strip.w);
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
        draw_rectangle(self.x, self.y, self.w, self.h, color);
    }
}

/// A function from a point in a world to its place in `area`, and the size of a world unit there; `None` behind the
/// camera. `unit` is that size at distance 1.
pub fn projector(area: Rect, matrix: Mat4, unit: f32) -> impl Fn(Vec3) -> Option<(Vec2, f32)> {
    move |point| {
        let seen = matrix * point.extend(1.0);
        (seen.w >= 1.0).then(|| (area.center() + vec2(seen.x, -seen.y) / seen.w * area.size() / 2.0, unit / seen.w))
    }
}

pub fn around(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub fn line(from: Vec2, to: Vec2, thickness: f32, color: Color) {
    draw_line(from.x, from.y, to.x, to.y, thickness, color);
}

pub fn outline(area: Rect, thickness: f32, color: Color) {
    // macroquad draws half of the thickness that it is given.
    draw_rectangle_lines(area.x, area.y, area.w, area.h, 2.0 * thickness, color);
}

/// A four-cornered shape, given clockwise from its top left, that shades from top to bottom.
pub fn gradient(corners: [Vec2; 4], top: Color, bottom: Color) {
    let vertices = corners.iter().zip([top, top, bottom, bottom]);
    let vertices = vertices.map(|(corner, color)| Vertex::new(corner.x, corner.y, 0.0, 0.0, 0.0, color)).collect();
    draw_mesh(&Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], texture: None });
}

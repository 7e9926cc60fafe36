//! Chooses the units in which macroquad draws and the part of the window that it draws in.

use super::palette::{NIGHT, mix};
use super::{gpu::with_gl, headless::paint, materials};
use crate::host::canvas::{Canvas, Quality};
use macroquad::miniquad::{PassAction, RenderingBackend};
use macroquad::prelude::*;
use std::cell::Cell;

thread_local! {
    static CANVAS: Cell<Canvas> = Cell::default();
    static LENS: Cell<Lens> = const { Cell::new(Lens { matrix: Mat4::IDENTITY, viewport: None, depth: false }) };
    static PIXELS_PER_UNIT: Cell<f32> = const { Cell::new(1.0) };
    static DEPTH_IS_STALE: Cell<bool> = const { Cell::new(true) };
}

pub fn begin_frame(canvas: Canvas) {
    CANVAS.set(canvas);
    clear_window(backdrop());
    select();
}

/// Clears only the colours. Without a GPU, clearing the depth takes as long again, and 2D has no use for it.
pub fn clear_window(Color { r, g, b, a }: Color) {
    paint(|| with_gl(|gl| gl.clear(Some((r, g, b, a)), None, None)));
    DEPTH_IS_STALE.set(true);
}

/// Call it before drawing in 3D. A frame's first call clears the depth.
fn use_depth() {
    if DEPTH_IS_STALE.replace(false) {
        // The unused stencil shares its memory, and would be slow to leave out.
        with_gl(|gl| gl.clear(None, Some(1.0), Some(0)));
    }
}

pub fn backdrop() -> Color {
    mix(BLACK, NIGHT, 0.6)
}

/// Physical pixels in a canvas unit.
pub fn scale() -> f32 {
    CANVAS.get().scale
}

pub fn quality() -> Quality {
    CANVAS.get().quality
}

/// Physical pixels in one of the units that are drawn in now.
pub fn pixels_per_unit() -> f32 {
    PIXELS_PER_UNIT.get()
}

/// From now on, draw in canvas units.
pub fn select() {
    clip(CANVAS.get().area());
}

/// From now on, draw in canvas units, but only inside `area`.
pub fn clip(area: Rect) {
    show(area, area);
}

/// From now on, draw in the units of `world`, which appears in `area` and is cut off at its edges.
pub fn show(world: Rect, area: Rect) {
    let matrix = Mat4::orthographic_rh_gl(world.left(), world.right(), world.bottom(), world.top(), -1.0, 1.0);
    PIXELS_PER_UNIT.set(scale() * (area.w / world.w));
    use_lens(Lens { matrix, viewport: Some(viewport(area)), depth: false });
}

/// From now on, macroquad's 3D calls draw through a camera's matrix into `area`.
pub fn look_through(matrix: Mat4, area: Rect) {
    use_lens(Lens { matrix, viewport: Some(viewport(area)), depth: true });
}

/// Fills the field. It stands in for macroquad's, which would paint over the menus' part of the window too.
pub fn clear_background(color: Color) {
    set_camera(&Lens { matrix: Mat4::IDENTITY, depth: false, ..LENS.get() });
    draw_rectangle(-1.0, -1.0, 2.0, 2.0, color);
    set_camera(&LENS.get());
}

/// It stands in for macroquad's, to choose the shader too. In 3D that stays macroquad's, which can draw lines.
pub fn set_camera(camera: &dyn Camera) {
    macroquad::camera::set_camera(camera);
    if camera.depth_enabled() {
        use_depth();
        gl_use_default_material();
    } else {
        gl_use_material(&materials::PICTURE);
    }
}

/// Lends the GL context, to draw in 3D into `area`, on top of what is there.
pub fn draw_in(area: Rect, draw: impl FnOnce(&mut dyn RenderingBackend)) {
    use_depth();
    let (x, y, width, height) = viewport(area);
    with_gl(|gl| {
        gl.begin_default_pass(PassAction::Nothing);
        gl.apply_viewport(x, y, width, height);
        draw(gl);
        gl.end_render_pass();
    });
}

/// OpenGL counts physical pixels from the bottom left.
fn viewport(area: Rect) -> (i32, i32, i32, i32) {
    let corner = (vec2(area.x, CANVAS.get().size.y - area.bottom()) * scale()).round().as_ivec2();
    let size = (area.size() * scale()).round().as_ivec2().max(IVec2::ONE);
    (corner.x, corner.y, size.x, size.y)
}

fn use_lens(lens: Lens) {
    LENS.set(lens);
    paint(|| set_camera(&lens));
}

#[derive(Clone, Copy)]
struct Lens {
    matrix: Mat4,
    viewport: Option<(i32, i32, i32, i32)>,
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
        self.viewport
    }
}

/// A point's place in `area`, and the size of a world unit there; `None` behind the camera. `unit` is that size at
/// distance 1.
pub fn project(point: Vec3, matrix: Mat4, area: Rect, unit: f32) -> Option<(Vec2, f32)> {
    let seen = matrix * point.extend(1.0);
    (seen.w >= 1.0).then(|| (area.center() + vec2(seen.x, -seen.y) / seen.w * area.size() / 2.0, unit / seen.w))
}

/// A straight line.
pub fn draw_segment(from: Vec2, to: Vec2, thickness: f32, color: Color) {
    paint(|| draw_line(from.x, from.y, to.x, to.y, thickness, color));
}

pub fn outline(area: Rect, thickness: f32, color: Color) {
    // macroquad draws half of the thickness that it is given.
    paint(|| draw_rectangle_lines(area.x, area.y, area.w, area.h, 2.0 * thickness, color));
}

/// A rectangle that shades from top to bottom.
pub fn draw_gradient(area: Rect, top: Color, bottom: Color) {
    let corners = [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(1.0, 1.0), vec2(0.0, 1.0)];
    draw_shaded(corners.map(|corner| area.point() + corner * area.size()), top, bottom);
}

/// A four-cornered shape, given clockwise from its top left, that shades from top to bottom.
pub fn draw_shaded(corners: [Vec2; 4], top: Color, bottom: Color) {
    let vertices = corners.iter().zip([top, top, bottom, bottom]);
    let vertices = vertices.map(|(corner, color)| Vertex::new(corner.x, corner.y, 0.0, 0.0, 0.0, color)).collect();
    draw_mesh(&Mesh { vertices, indices: vec![0, 1, 2, 0, 2, 3], texture: None });
}

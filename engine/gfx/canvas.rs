//! Chooses the units in which macroquad draws and the part of the window that it draws in.

use super::palette::{NIGHT, mix};
use super::{gpu, gpu::with_gl, headless::paint, layout::around, materials};
use crate::host::canvas::{Canvas, Quality};
use crate::sim::FIELD;
use macroquad::miniquad::{PassAction, RenderingBackend};
use macroquad::prelude::*;
use std::cell::Cell;

thread_local! {
    static CANVAS: Cell<Canvas> = Cell::default();
    /// What macroquad draws through now. `None` is a game's render target.
    static LENS: Cell<Option<Lens>> = const { Cell::new(None) };
    /// Where the game's field is, and the flat camera that the game has chosen for this frame, if any.
    static FIELD_AREA: Cell<Rect> = const { Cell::new(Rect::new(0.0, 0.0, FIELD.x, FIELD.y)) };
    static GAME_LENS: Cell<Option<Lens>> = const { Cell::new(None) };
    /// All that shows, in the units that are drawn in now. `None` if that is not known.
    static IN_VIEW: Cell<Option<Rect>> = const { Cell::new(None) };
    static PIXELS_PER_UNIT: Cell<f32> = const { Cell::new(1.0) };
    static DEPTH_IS_STALE: Cell<bool> = const { Cell::new(true) };
}

pub fn begin_frame(canvas: Canvas) {
    CANVAS.set(canvas);
    GAME_LENS.set(None);
    clear_window(backdrop());
    select();
}

/// Clears only the colours. Without a GPU, clearing the depth takes as long again, and 2D has no use for it.
pub fn clear_window(Color { r, g, b, a }: Color) {
    paint(|| with_gl(|gl| gl.clear(Some((r, g, b, a)), None, None)));
    forget_depth();
}

/// What is drawn in 3D from now on hides all that was drawn before.
pub fn forget_depth() {
    DEPTH_IS_STALE.set(true);
}

/// Call it before drawing in 3D.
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
    Lens::showing(world, area).apply();
}

/// From now on, macroquad draws into the camera's render target.
pub fn draw_off_screen(camera: &dyn Camera) {
    LENS.set(None);
    IN_VIEW.set(None);
    if let Some(pass) = camera.render_pass() {
        PIXELS_PER_UNIT.set(camera.matrix().row(0).truncate().length() * pass.color_texture.width() / 2.0);
    }
    set_camera(camera);
}

/// Makes the lens macroquad's own camera, because a game's own shader expects it as `Projection`.
pub fn project_lens() {
    if let Some(lens) = LENS.get()
        && gpu::camera_is_plain()
    {
        set_camera(&lens);
    }
}

fn set_camera(camera: &dyn Camera) {
    macroquad::camera::set_camera(camera);
    look_through(Mat4::IDENTITY, camera);
}

fn look_through(model_matrix: Mat4, camera: &dyn Camera) {
    gpu::set_model_matrix(model_matrix, camera.viewport(), camera.depth_enabled());
    if camera.depth_enabled() {
        use_depth();
    }
    materials::use_usual();
}

pub fn lens() -> Option<Lens> {
    LENS.get()
}

pub fn field() -> Rect {
    FIELD_AREA.get()
}

pub fn set_field(area: Rect) {
    FIELD_AREA.set(area);
}

pub fn game_lens() -> Option<Lens> {
    GAME_LENS.get()
}

/// Where particles, hit boxes and clicks take the game's world to be. `None` is the field itself.
pub fn set_game_lens(lens: Option<Lens>) {
    GAME_LENS.set(lens);
}

/// Whether nothing within `radius` of a point can show.
pub fn is_out_of_view(centre: Vec2, radius: f32) -> bool {
    IN_VIEW.get().is_some_and(|view| ((centre - view.center()).abs() - view.size() / 2.0).max_element() > radius)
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

/// A camera, and the part of the canvas that it draws in.
#[derive(Clone, Copy)]
pub struct Lens {
    /// From the world to the area, which goes from -1 to 1.
    pub matrix: Mat4,
    pub area: Rect,
    pub depth: bool,
}

impl Lens {
    pub fn showing(world: Rect, area: Rect) -> Self {
        let matrix = Mat4::orthographic_rh_gl(world.left(), world.right(), world.bottom(), world.top(), -1.0, 1.0);
        Self { matrix, area, depth: false }
    }

    /// From now on, draw through it.
    pub fn apply(self) {
        LENS.set(Some(self));
        IN_VIEW.set((!self.depth).then(|| self.in_view()));
        if !self.depth {
            PIXELS_PER_UNIT.set(scale() * self.unit());
        }
        // At each new camera macroquad draws all that it has queued, and then writes over the same buffers. Apple's
        // driver waits for the GPU at that. A new model matrix costs only a draw call, so the lens goes there.
        paint(|| {
            if !gpu::camera_is_plain() {
                macroquad::camera::set_camera(&Self { matrix: Mat4::IDENTITY, ..self });
            }
            look_through(self.matrix, &self);
        });
    }

    /// A point's place on the canvas, and the size of a world unit there; `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        let seen = self.matrix * point.extend(1.0);
        let at = self.area.center() + vec2(seen.x, -seen.y) / seen.w * self.area.size() / 2.0;
        (seen.w >= 1.0).then(|| (at, self.unit() / seen.w))
    }

    /// How many canvas units a world unit covers, at distance 1.
    fn unit(&self) -> f32 {
        self.matrix.row(0).truncate().length() * self.area.w / 2.0
    }

    /// The box around all that a flat lens shows, however it is turned.
    fn in_view(&self) -> Rect {
        let back = self.matrix.inverse();
        let reach = back.x_axis.xy().abs() + back.y_axis.xy().abs();
        around(back.w_axis.xy(), 2.0 * reach)
    }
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
        Some(viewport(self.area))
    }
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

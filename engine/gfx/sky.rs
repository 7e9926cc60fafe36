//! The 3D sky: a gradient over the whole picture.

use super::{canvas, chunks::triangles, gpu, sprite, viewpoint::Viewpoint};
use macroquad::miniquad::*;
use macroquad::prelude::{Color, Mat4, Vec3, vec2, vec3};
use std::sync::LazyLock;

/// The way to the sun at dusk: low, and left of where saucers come from.
pub const SUN: Vec3 = vec3(-0.3, 0.15, -0.942);
/// The gradient is worked out at the corners of this many cells a side.
const CELLS: u16 = 24;

#[repr(C)]
struct Uniforms {
    screen_to_world: Mat4,
    sun: Vec3,
    sky_colours: [Color; 5],
}

static PIPELINE: LazyLock<Pipeline> = LazyLock::new(|| {
    let sources = [include_str!("../../assets/shaders/sky.vert"), include_str!("../../assets/shaders/flat.frag")];
    let screen_to_world = UniformDesc::new("screen_to_world", UniformType::Mat4);
    let shader =
        gpu::shader_with_sky(sources, vec![screen_to_world, UniformDesc::new("sun", UniformType::Float3)], &[]);
    let attributes = [VertexAttribute::new("corner", VertexFormat::Float2)];
    gpu::with_gl(|gl| gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, PipelineParams::default()))
});
static CORNERS: LazyLock<BufferId> = LazyLock::new(|| {
    let corner = |index: u16| vec2(on_screen(index % (CELLS + 1)), on_screen(index / (CELLS + 1)));
    gpu::with_gl(|gl| gpu::vertex_buffer(gl, &Vec::from_iter((0..(CELLS + 1).pow(2)).map(corner))))
});
static INDICES: LazyLock<BufferId> = LazyLock::new(|| gpu::indices(triangles(CELLS).as_flattened()).buffer);

/// Where a line of the grid lies, from -1 to 1.
fn on_screen(line: u16) -> f32 {
    2.0 * f32::from(line) / f32::from(CELLS) - 1.0
}

/// With the sun, which is a sprite.
pub fn draw(viewpoint: &Viewpoint, time_s: f32) {
    draw_above(viewpoint, -1.0, time_s);
}

/// Leaves out what endless terrain is going to cover, which saves time without a GPU.
pub fn draw_over_land(viewpoint: &Viewpoint, time_s: f32) {
    // A ray that points further down than this reaches the valley floor before the far plane.
    let lowest = -viewpoint.camera.eye.y / (0.9 * viewpoint.camera.far);
    draw_above(viewpoint, lowest, time_s);
}

/// `lowest` is a height over the horizon, from -1 (straight down) to 1 (straight up).
fn draw_above(viewpoint: &Viewpoint, lowest: f32, time_s: f32) {
    let (pipeline, corners, indices) = (*PIPELINE, *CORNERS, *INDICES);
    let camera = &viewpoint.camera;
    let screen_to_world = Mat4::from_quat(camera.angles.rotation()) * Mat4::from_scale(camera.spread().extend(1.0));
    let is_below = |x, row| screen_to_world.transform_vector3(vec3(x, on_screen(row), -1.0)).normalize().y < lowest;
    let lines_below = (0..=CELLS).take_while(|&row| is_below(-1.0, row) && is_below(1.0, row)).count();
    let first_row = lines_below.saturating_sub(1) as i32;
    let indices_per_row = 6 * i32::from(CELLS);
    let (sun, sky_colours) = (SUN.with_y(viewpoint.daylight.sun_height), viewpoint.daylight.colours);
    canvas::draw_in(viewpoint.area, |gl| {
        gl.apply_pipeline(&pipeline);
        gl.apply_bindings_from_slice(&[corners], indices, &[]);
        gl.apply_uniforms(UniformsSource::table(&Uniforms { screen_to_world, sun, sky_colours }));
        gl.draw(first_row * indices_per_row, (i32::from(CELLS) - first_row) * indices_per_row, 1);
    });
    if let Some((at, unit)) = viewpoint.project(camera.eye + sun * 1000.0).filter(|_| sun.y > 0.0) {
        canvas::clip(viewpoint.area);
        sprite::SUN.draw(
            0,
            at,
            vec2(unit, unit) * (200.0 + 3.0 * time_s.sin()),
            macroquad::color::WHITE.with_alpha((10.0 * sun.y).min(1.0)),
        );
    }
    viewpoint.look();
}

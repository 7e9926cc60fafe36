//! The 3D sky: a gradient over the whole picture.

use super::viewpoint::Viewpoint;
use super::{canvas, gpu, sprite};
use macroquad::math::{Mat4, Vec3, vec2, vec3};
use macroquad::miniquad::*;
use std::sync::LazyLock;

/// The way to the sun: low, and left of where saucers come from.
pub const SUN: Vec3 = vec3(-0.3, 0.15, -0.942);
/// The gradient is worked out at the corners of this many cells a side.
const CELLS: u16 = 24;

#[repr(C)]
struct Uniforms {
    screen_to_world: Mat4,
    sun: Vec3,
}

static SKY: LazyLock<Sky> = LazyLock::new(Sky::load);

struct Sky {
    pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
}

impl Sky {
    fn load() -> Self {
        let corner = |index: u16| {
            vec2((index % (CELLS + 1)).into(), (index / (CELLS + 1)).into()) * 2.0 / f32::from(CELLS) - 1.0
        };
        gpu::with_gl(|gl| {
            let sources =
                [include_str!("../../assets/shaders/sky.vert"), include_str!("../../assets/shaders/flat.frag")];
            let uniforms = vec![
                UniformDesc::new("screen_to_world", UniformType::Mat4),
                UniformDesc::new("sun", UniformType::Float3),
            ];
            let shader = gpu::shader(gl, sources, uniforms, &[]);
            let attributes = [VertexAttribute::new("corner", VertexFormat::Float2)];
            Self {
                pipeline: gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, PipelineParams::default()),
                corners: gpu::vertex_buffer(gl, &Vec::from_iter((0..(CELLS + 1).pow(2)).map(corner))),
                indices: gpu::index_buffer(gl, super::chunks::triangles(CELLS).as_flattened()),
            }
        })
    }
}

/// With the sun, which is a sprite.
pub fn draw(viewpoint: &Viewpoint, time_s: f32) {
    let sky = &*SKY;
    let camera = &viewpoint.camera;
    let screen_to_world = Mat4::from_quat(camera.angles.rotation()) * Mat4::from_scale(camera.spread().extend(1.0));
    gpu::draw_in(viewpoint.area, |gl| {
        gl.apply_pipeline(&sky.pipeline);
        gl.apply_bindings_from_slice(&[sky.corners], sky.indices, &[]);
        gl.apply_uniforms(UniformsSource::table(&Uniforms { screen_to_world, sun: SUN }));
        gl.draw(0, 6 * i32::from(CELLS).pow(2), 1);
    });
    if let Some((at, unit)) = viewpoint.project(camera.eye + SUN * 1000.0) {
        canvas::clip(viewpoint.area);
        sprite::SUN.draw(0, at, vec2(unit, unit) * (200.0 + 3.0 * time_s.sin()), macroquad::color::WHITE);
    }
    viewpoint.look();
}

//! The 3D sky: one shader over the whole picture.

use super::canvas::Canvas;
use super::gpu;
use crate::sim::camera::Camera;
use macroquad::math::{Mat4, Rect};
use macroquad::miniquad::*;

#[repr(C)]
struct Uniforms {
    screen_to_world: Mat4,
    time: f32,
}

pub struct Sky {
    pipeline: Pipeline,
    corners: BufferId,
    indices: BufferId,
}

impl Sky {
    pub fn load() -> Self {
        gpu::with_gl(|gl| {
            let sources =
                [include_str!("../../assets/shaders/sky.vert"), include_str!("../../assets/shaders/sky.frag")];
            let uniforms = vec![
                UniformDesc::new("screen_to_world", UniformType::Mat4),
                UniformDesc::new("time", UniformType::Float1),
            ];
            let shader = gpu::shader(gl, sources, uniforms, &[]);
            let attributes = [VertexAttribute::new("corner", VertexFormat::Float2)];
            Self {
                pipeline: gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, PipelineParams::default()),
                corners: gpu::vertex_buffer(gl, &[[-1.0_f32, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]),
                indices: gpu::index_buffer(gl, &[0, 1, 2, 0, 2, 3]),
            }
        })
    }

    pub fn draw(&self, canvas: &Canvas, area: Rect, camera: &Camera, time: f32) {
        let screen_to_world = Mat4::from_quat(camera.angles.rotation()) * Mat4::from_scale(camera.spread().extend(1.0));
        gpu::draw_in(canvas, area, |gl| {
            gl.apply_pipeline(&self.pipeline);
            gl.apply_bindings_from_slice(&[self.corners], self.indices, &[]);
            gl.apply_uniforms(UniformsSource::table(&Uniforms { screen_to_world, time }));
            gl.draw(0, 6, 1);
        });
    }
}

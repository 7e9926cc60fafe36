//! Meshes that stay on the GPU, on macroquad's own GL context. Its batcher cannot hold a terrain, and uploads every
//! mesh again in every frame.

use super::materials::glsl;
use macroquad::miniquad::*;

/// Lends the GL context, after drawing all that macroquad has queued.
pub fn with_gl<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad asks that nothing else use its context meanwhile, and no `work` calls into macroquad.
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    work(gl.quad_context)
}

/// `sources` are the vertex and the fragment shader.
pub fn shader(sources: [&str; 2], uniforms: Vec<UniformDesc>, images: &[&str]) -> ShaderId {
    let [vertex, fragment] = &sources.map(glsl);
    let images = images.iter().map(|&name| name.into()).collect();
    let meta = ShaderMeta { uniforms: UniformBlockLayout { uniforms }, images };
    with_gl(|gl| gl.new_shader(ShaderSource::Glsl { vertex, fragment }, meta))
        .unwrap_or_else(|error| panic!("assets/shaders: {error}"))
}

/// For solid things: the nearest wins, and back faces are not drawn.
pub fn solid() -> PipelineParams {
    PipelineParams { depth_test: Comparison::Less, depth_write: true, cull_face: CullFace::Back, ..Default::default() }
}

pub fn vertex_buffer<T>(gl: &mut dyn RenderingBackend, vertices: &[T]) -> BufferId {
    gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Immutable, BufferSource::slice(vertices))
}

pub struct Indices {
    pub buffer: BufferId,
    pub count: i32,
}

/// They have 16 bits, which is all that WebGL 1 takes.
pub fn indices(indices: &[u16]) -> Indices {
    let source = BufferSource::slice(indices);
    let buffer = with_gl(|gl| gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, source));
    Indices { buffer, count: indices.len() as i32 }
}

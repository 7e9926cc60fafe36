//! Meshes that stay on the GPU, on macroquad's own GL context. Its batcher cannot hold a terrain, and uploads every
//! mesh again in every frame.

use super::materials::glsl;
use macroquad::miniquad::*;
use macroquad::prelude::{DrawMode, Mat4, Texture2D, Vertex};
use std::sync::LazyLock;

/// For one call of [`draw_pictures`]. Three such fit one of the draw calls that `host/window.rs` asks for.
pub const MOST_PICTURES: usize = 666;

/// Lends the GL context, after drawing all that macroquad has queued.
pub fn with_gl<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad asks that nothing else use its context meanwhile, and no `work` calls into macroquad.
    let mut gl = unsafe { macroquad::window::get_internal_gl() };
    gl.flush();
    work(gl.quad_context)
}

/// Queues pictures of one texture, four vertices for each, which go clockwise from its top left. Unlike macroquad's
/// `draw_texture_ex` it leaves the corners exactly as they are, so that tiles meet with no crack.
pub fn draw_pictures(texture: &Texture2D, pictures: &[[Vertex; 4]]) {
    static INDICES: LazyLock<Vec<u16>> = LazyLock::new(|| {
        (0..MOST_PICTURES as u16).flat_map(|picture| [0, 1, 2, 0, 2, 3].map(|corner| 4 * picture + corner)).collect()
    });
    // SAFETY: nothing else uses macroquad's context meanwhile.
    let queue = unsafe { macroquad::window::get_internal_gl() }.quad_gl;
    queue.texture(Some(texture));
    queue.draw_mode(DrawMode::Triangles);
    queue.geometry(pictures.as_flattened(), &INDICES[..6 * pictures.len()]);
}

/// For all that macroquad queues from now on.
pub fn set_model_matrix(matrix: Mat4, viewport: Option<(i32, i32, i32, i32)>, tests_depth: bool) {
    // SAFETY: nothing else uses macroquad's context meanwhile.
    let queue = unsafe { macroquad::window::get_internal_gl() }.quad_gl;
    queue.pop_model_matrix();
    queue.push_model_matrix(matrix);
    queue.viewport(viewport);
    queue.depth_test(tests_depth);
}

/// In pixels.
pub fn longest_texture_side() -> u32 {
    const MAX_TEXTURE_SIZE: u32 = 0x0d33;
    let mut side = 0;
    // SAFETY: the window's context is current, and this writes one number.
    unsafe { gl::glGetIntegerv(MAX_TEXTURE_SIZE, &mut side) };
    side as u32
}

/// As [`shader`], for a vertex shader that calls `sky`. Its uniforms end with the sky's five colours.
pub fn shader_with_sky([vertex, fragment]: [&str; 2], mut uniforms: Vec<UniformDesc>, images: &[&str]) -> ShaderId {
    uniforms.push(UniformDesc::new("sky_colours", UniformType::Float4).array(5));
    shader([&[include_str!("../../assets/shaders/daylight.glsl"), vertex].concat(), fragment], uniforms, images)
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

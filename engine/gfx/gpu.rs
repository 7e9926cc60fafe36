//! What needs macroquad's insides: its queue of things to draw, and its GL context, for meshes that stay on the GPU.
//! The queue cannot hold a terrain, and uploads every mesh again in every frame.

use super::palette::{EMBER, INDIGO, NIGHT, PLUM, ROSE};
use macroquad::miniquad::*;
use macroquad::prelude::{DrawMode, Mat4, QuadGl, Texture2D, Vertex};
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

fn queue() -> &'static mut QuadGl {
    // SAFETY: each caller has done with it before it calls into macroquad again.
    unsafe { macroquad::window::get_internal_gl() }.quad_gl
}

/// Queues pictures of one texture, four vertices for each, which go clockwise from its top left. Unlike macroquad's
/// `draw_texture_ex` it leaves the corners exactly as they are, so that tiles meet with no crack.
pub fn draw_pictures(texture: &Texture2D, pictures: &[[Vertex; 4]]) {
    static INDICES: LazyLock<Vec<u16>> = LazyLock::new(|| {
        (0..MOST_PICTURES as u16).flat_map(|picture| [0, 1, 2, 0, 2, 3].map(|corner| 4 * picture + corner)).collect()
    });
    let queue = queue();
    queue.texture(Some(texture));
    queue.draw_mode(DrawMode::Triangles);
    queue.geometry(pictures.as_flattened(), &INDICES[..6 * pictures.len()]);
}

/// For all that macroquad queues from now on.
pub fn set_model_matrix(matrix: Mat4, viewport: Option<(i32, i32, i32, i32)>, tests_depth: bool) {
    let queue = queue();
    queue.pop_model_matrix();
    queue.push_model_matrix(matrix);
    queue.viewport(viewport);
    queue.depth_test(tests_depth);
}

/// Whether macroquad's own camera draws in the window, and leaves every point where it is.
pub fn camera_is_plain() -> bool {
    queue().get_projection_matrix() == Mat4::IDENTITY && queue().get_active_render_pass().is_none()
}

pub fn tests_depth() -> bool {
    queue().is_depth_test_enabled()
}

/// In pixels.
pub fn longest_texture_side() -> u32 {
    const MAX_TEXTURE_SIZE: u32 = 0x0d33;
    let mut side = 0;
    // SAFETY: the window's context is current, and this writes one number.
    unsafe { gl::glGetIntegerv(MAX_TEXTURE_SIZE, &mut side) };
    side as u32
}

/// The vertex shader may call `sky`, so the uniforms end with the sky's five colours.
pub fn shader_with_sky([vertex, fragment]: [&str; 2], mut uniforms: Vec<UniformDesc>, images: &[&str]) -> ShaderId {
    uniforms.push(UniformDesc::new("sky_colours", UniformType::Float4).array(5));
    let vertex = &glsl(&[include_str!("../../assets/shaders/daylight.glsl"), vertex].concat());
    let fragment = &glsl(fragment);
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

/// A shader's whole text, in the one dialect that desktops, browsers and phones all speak.
pub fn glsl(source: &str) -> String {
    let colours = [("NIGHT", NIGHT), ("INDIGO", INDIGO), ("PLUM", PLUM), ("ROSE", ROSE), ("EMBER", EMBER)];
    let colours = colours.map(|(name, c)| format!("const vec3 {name} = vec3({:?}, {:?}, {:?});\n", c.r, c.g, c.b));
    let common = include_str!("../../assets/shaders/common.glsl");
    format!("#version 100\nprecision highp float;\n{}{common}{source}", colours.concat())
}

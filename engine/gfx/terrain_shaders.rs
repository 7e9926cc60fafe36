//! The terrain's three ways of colouring its pixels, and the vertices and uniforms that they share.

use super::{gpu, stones};
use image::RgbaImage;
use macroquad::miniquad::*;
use macroquad::prelude::{Color, Mat4, Vec3, Vec4};
use std::sync::LazyLock;

/// `terrain.vert` explains these.
#[repr(C)]
pub struct Vertex {
    pub fine: Vec3,
    pub coarse: Vec3,
    pub fine_paint: [u8; 4],
    pub coarse_paint: [u8; 4],
}

/// And these.
#[repr(C)]
pub struct Uniforms {
    pub view_projection: Mat4,
    pub chunk: Vec4,
    pub anchor: Vec4,
    pub on_map: Vec4,
    pub on_tiles: Vec4,
    pub haze: Vec4,
    pub tint: Vec4,
    pub brightness: f32,
    pub sky_colours: [Color; 5],
}

pub static DETAIL: LazyLock<Shader> = LazyLock::new(|| {
    let stones = upload(&stones::paint(), TextureWrap::Repeat, MipmapFilterMode::Linear);
    Shader::new(include_str!("../../assets/shaders/terrain_detail.frag"), Some(stones))
});
pub static PICTURE: LazyLock<Shader> =
    LazyLock::new(|| Shader::new(include_str!("../../assets/shaders/terrain_picture.frag"), None));
pub static PLAIN: LazyLock<Shader> =
    LazyLock::new(|| Shader::new(include_str!("../../assets/shaders/terrain_plain.frag"), None));

pub struct Shader {
    pub faces: Pipeline,
    pub edges: Pipeline,
    pub stones: Option<TextureId>,
}

impl Shader {
    fn new(fragment: &str, stones: Option<TextureId>) -> Self {
        let mut uniforms = vec![UniformDesc::new("view_projection", UniformType::Mat4)];
        for name in ["chunk", "anchor", "on_map", "on_tiles", "haze", "tint"] {
            uniforms.push(UniformDesc::new(name, UniformType::Float4));
        }
        uniforms.push(UniformDesc::new("brightness", UniformType::Float1));
        let attributes = [
            VertexAttribute::new("fine", VertexFormat::Float3),
            VertexAttribute::new("coarse", VertexFormat::Float3),
            VertexAttribute::new("fine_paint", VertexFormat::Byte4),
            VertexAttribute::new("coarse_paint", VertexFormat::Byte4),
        ];
        let sources = [include_str!("../../assets/shaders/terrain.vert"), fragment];
        let shader = gpu::shader_with_sky(sources, uniforms, &["picture", "stones"]);
        let pipeline = |primitive_type| {
            let params = PipelineParams { primitive_type, ..gpu::solid() };
            gpu::with_gl(|gl| gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params))
        };
        Self { faces: pipeline(PrimitiveType::Triangles), edges: pipeline(PrimitiveType::Lines), stones }
    }
}

/// Mipmaps are smaller copies, which keep a picture from sparkling in the distance.
pub fn upload(picture: &RgbaImage, wrap: TextureWrap, mipmaps: MipmapFilterMode) -> TextureId {
    let params = TextureParams { width: picture.width(), height: picture.height(), wrap, ..Default::default() };
    gpu::with_gl(|gl| {
        let texture = gl.new_texture_from_data_and_format(picture, params);
        if mipmaps != MipmapFilterMode::None {
            gl.texture_generate_mipmaps(texture);
            gl.texture_set_min_filter(texture, FilterMode::Linear, mipmaps);
        }
        texture
    })
}

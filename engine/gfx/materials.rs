//! The shaders that macroquad's own calls draw with.

use super::{gpu, gpu::glsl, headless::paint};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use std::sync::LazyLock;

/// For large, opaque shapes.
static FLAT: LazyLock<Material> = LazyLock::new(|| load(FLAT_SOURCES, None));
/// For large shapes that may let what is behind them through.
static SHAPES: LazyLock<Material> = LazyLock::new(|| load(FLAT_SOURCES, Some(by_alpha())));
/// For all else in 2D.
static PICTURE: LazyLock<Material> = LazyLock::new(|| load(PICTURE_SOURCES, Some(by_alpha())));

const FLAT_SOURCES: [&str; 2] =
    [include_str!("../../assets/shaders/flat.vert"), include_str!("../../assets/shaders/flat.frag")];
const PICTURE_SOURCES: [&str; 2] =
    [include_str!("../../assets/shaders/picture.vert"), include_str!("../../assets/shaders/picture.frag")];

/// In 3D that is macroquad's own, which can draw lines.
pub fn use_usual() {
    if gpu::tests_depth() { gl_use_default_material() } else { gl_use_material(&PICTURE) }
}

/// Draws shapes with no text or picture among them. Without a GPU, skipping the texture saves time.
pub fn draw_shapes(draw: impl FnOnce()) {
    paint(|| gl_use_material(&SHAPES));
    draw();
    paint(use_usual);
}

/// Draws large shapes that let nothing through, such as a backdrop. Without a GPU that saves time. It is not for
/// pictures or text.
pub fn draw_opaque(draw: impl FnOnce()) {
    paint(|| gl_use_material(&FLAT));
    draw();
    paint(use_usual);
}

fn by_alpha() -> BlendState {
    let alpha = BlendValue::SourceAlpha;
    BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha))
}

fn load(sources: [&str; 2], color_blend: Option<BlendState>) -> Material {
    let [vertex, fragment] = &sources.map(glsl);
    let params =
        MaterialParams { pipeline_params: PipelineParams { color_blend, ..Default::default() }, ..Default::default() };
    load_material(ShaderSource::Glsl { vertex, fragment }, params)
        .unwrap_or_else(|error| panic!("assets/shaders: {error}"))
}

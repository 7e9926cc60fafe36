//! The shaders that macroquad's own calls draw with.

use super::{headless::paint, palette::*};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use std::sync::LazyLock;

/// For large, opaque shapes.
static FLAT: LazyLock<Material> = LazyLock::new(|| load(FLAT_SOURCES, None));
/// For large shapes that may let what is behind them through.
static SHAPES: LazyLock<Material> = LazyLock::new(|| load(FLAT_SOURCES, Some(by_alpha())));
/// For all else in 2D.
pub static PICTURE: LazyLock<Material> = LazyLock::new(|| load(PICTURE_SOURCES, Some(by_alpha())));

const FLAT_SOURCES: [&str; 2] =
    [include_str!("../../assets/shaders/flat.vert"), include_str!("../../assets/shaders/flat.frag")];
const PICTURE_SOURCES: [&str; 2] =
    [include_str!("../../assets/shaders/picture.vert"), include_str!("../../assets/shaders/picture.frag")];

/// Draws shapes with no text or picture among them. Without a GPU, skipping the texture saves time.
pub fn draw_shapes(draw: impl FnOnce()) {
    paint(|| gl_use_material(&SHAPES));
    draw();
    paint(|| gl_use_material(&PICTURE));
}

/// Draws large shapes that let nothing through, such as a backdrop. Without a GPU that saves time. It is not for
/// pictures or text.
pub fn draw_opaque(draw: impl FnOnce()) {
    paint(|| gl_use_material(&FLAT));
    draw();
    paint(|| gl_use_material(&PICTURE));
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

/// A shader's whole text, in the one dialect that desktops, browsers and phones all speak.
pub fn glsl(source: &str) -> String {
    let colours = [("NIGHT", NIGHT), ("INDIGO", INDIGO), ("PLUM", PLUM), ("ROSE", ROSE), ("EMBER", EMBER)];
    let colours = colours.map(|(name, c)| format!("const vec3 {name} = vec3({:?}, {:?}, {:?});\n", c.r, c.g, c.b));
    let common = include_str!("../../assets/shaders/common.glsl");
    format!("#version 100\nprecision highp float;\n{}{common}{source}", colours.concat())
}

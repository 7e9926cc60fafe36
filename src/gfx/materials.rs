//! The shaders that macroquad's own calls draw with.

use super::palette::*;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::*;
use std::sync::LazyLock;

/// For large, opaque shapes.
pub static FLAT: LazyLock<Material> = LazyLock::new(|| {
    load([include_str!("../../assets/shaders/flat.vert"), include_str!("../../assets/shaders/flat.frag")], None)
});

/// For all else in 2D.
pub static PICTURE: LazyLock<Material> = LazyLock::new(|| {
    let alpha = BlendValue::SourceAlpha;
    let blend = BlendState::new(Equation::Add, BlendFactor::Value(alpha), BlendFactor::OneMinusValue(alpha));
    load(
        [include_str!("../../assets/shaders/picture.vert"), include_str!("../../assets/shaders/picture.frag")],
        Some(blend),
    )
});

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

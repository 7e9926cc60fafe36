//! Stand in for macroquad's calls for a game's own shader, to give it the game's camera and to explain its mistakes.

use super::canvas;
use crate::host::problems;
use macroquad::miniquad::{ShaderError, ShaderType};
use macroquad::prelude::{Material, MaterialParams, ShaderSource};

const ATTRIBUTES: [&str; 4] = ["position", "texcoord", "color0", "normal"];
const UNIFORMS: [&str; 5] = ["Projection", "Model", "Texture", "_Time", "_ScreenTexture"];

/// Until the camera next changes, draw with this material. Its `Projection` is the camera.
pub fn gl_use_material(material: &Material) {
    canvas::project_lens();
    macroquad::material::gl_use_material(material);
}

/// As macroquad's. An error is one line that quotes the shader, and a name that nothing gives a value to is reported.
pub fn load_material(shader: ShaderSource, params: MaterialParams) -> Result<Material, macroquad::Error> {
    let ShaderSource::Glsl { vertex, fragment } = shader else {
        return macroquad::material::load_material(shader, params);
    };
    let own =
        params.uniforms.iter().map(|uniform| uniform.name.as_str()).chain(params.textures.iter().map(String::as_str));
    let uniforms = Vec::from_iter(UNIFORMS.into_iter().chain(own));
    for (word, known) in [("attribute", &ATTRIBUTES[..]), ("uniform", &uniforms)] {
        for name in declared(word, vertex).chain(declared(word, fragment)).filter(|name| !known.contains(name)) {
            let known = known.join(", ");
            problems::report(format!("A shader has the {word} `{name}`, which is always 0. The game knows {known}."));
        }
    }
    macroquad::material::load_material(shader, params).map_err(|error| match error {
        macroquad::Error::ShaderError(ShaderError::CompilationError { shader_type, error_message }) => {
            let source = if let ShaderType::Vertex = shader_type { vertex } else { fragment };
            macroquad::Error::UnknownError(format!("{shader_type} shader: {}", explain(&error_message, source)).leak())
        }
        other => other,
    })
}

/// The names in lines such as `uniform vec4 colours[3], tint;`.
fn declared<'a>(word: &str, source: &'a str) -> impl Iterator<Item = &'a str> {
    let statements = source.lines().flat_map(|line| line.split("//").take(1)).flat_map(|code| code.split(';'));
    let declarations = statements.filter(move |statement| statement.split_whitespace().next() == Some(word));
    declarations.flat_map(|names| names.split(',')).filter_map(|name| name.split('[').next()?.split_whitespace().last())
}

/// Only the first error counts. Drivers start it with `0:5(2):`, `0(5) :` or `ERROR: 0:5:`, where 5 is the line.
fn explain(message: &str, source: &str) -> String {
    let first = message.lines().find(|line| line.to_lowercase().contains("error")).unwrap_or(message);
    let line: Option<usize> = first.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).nth(1);
    match line.and_then(|line| source.lines().nth(line.checked_sub(1)?)) {
        Some(quoted) => format!("{first}. Look at `{}`, and at the line before it", quoted.trim()),
        None => first.into(),
    }
}

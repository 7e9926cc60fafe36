//! Paints the terrain's picture once: its colours, and the light and shadow of a low sun. Drawing then needs no
//! lighting, and coarse chunks look as detailed as fine ones.

use super::palette::*;
use crate::sim::terrain::Terrain;
use image::{Rgba, RgbaImage, imageops};
use macroquad::prelude::{Color, Vec2, Vec3, dvec2, vec3};

/// The sun is due left, so that it is still there in the reflected copies of the map ahead.
const SUN_SLOPE: f32 = 0.55;

/// A user's picture at a size that every GPU takes.
pub fn drape(picture: image::DynamicImage) -> RgbaImage {
    let side = |pixels: u32| pixels.next_power_of_two().clamp(512, 2048);
    let picture = picture.into_rgba8();
    imageops::resize(&picture, side(picture.width()), side(picture.height()), imageops::FilterType::Triangle)
}

/// The picture's length for a side of this many samples. More would cost time and memory, and hardly show.
pub fn side(samples: u32) -> u32 {
    if samples > 513 { 1024 } else { 512 }
}

/// The map from above, coloured by `drape` or else by height and slope. Alpha says how level the ground is.
pub fn paint(terrain: &Terrain, drape: Option<&RgbaImage>) -> RgbaImage {
    let (width, height) = drape.map_or((side(terrain.map.width), side(terrain.map.height)), RgbaImage::dimensions);
    let cells_per_texel = terrain.cells().as_dvec2() / dvec2(width.into(), height.into());
    let row = |y: i64| -> Vec<f32> {
        let centres = (-1..=i64::from(width)).map(|x| dvec2(x as f64 + 0.5, y as f64 + 0.5) * cells_per_texel);
        centres.map(|cells| terrain.surface(cells).0).collect()
    };
    let texel = cells_per_texel.as_vec2() * terrain.cell;
    let sun = vec3(-1.0, SUN_SLOPE, 0.0).normalize();
    let mut picture = RgbaImage::new(width, height);
    let peak = terrain.peak().max(1.0);
    let mut rows = [Vec::new(), row(-1), row(0)];
    for y in 0..height {
        rows.rotate_left(1);
        rows[2] = row(i64::from(y) + 1);
        let [north, here, south] = &rows;
        let mut shadow_top = 0.0_f32;
        for x in 0..width {
            let i = x as usize + 1;
            let slope = vec3((here[i - 1] - here[i + 1]) / texel.x, 2.0, (north[i] - south[i]) / texel.y);
            let normal = slope.normalize();
            // Walking away from the sun, a ridge's shadow sinks at the sun's slope.
            shadow_top = (shadow_top - SUN_SLOPE * texel.x).max(here[i]);
            let sunlight = normal.dot(sun).max(0.0) * (1.0 - (shadow_top - here[i]) / 25.0).max(0.0);
            let colour = match drape {
                Some(drape) => rgb(Color::from(drape[(x, y)].0)) * (0.45 + 0.35 * normal.y + 0.5 * sunlight),
                None => dusk(here[i] / peak, normal.y, sunlight),
            };
            let [r, g, b] = (colour * 255.0).to_array().map(|channel| channel as u8);
            picture[(x, y)] = Rgba([r, g, b, (255.0 * normal.y) as u8]);
        }
    }
    picture
}

/// The colour at a place from 0 to 1.
pub fn colour_at(picture: &RgbaImage, place: Vec2) -> [u8; 4] {
    let x = place.x * (picture.width() - 1) as f32;
    let y = place.y * (picture.height() - 1) as f32;
    picture[(x.round() as u32, y.round() as u32)].0
}

/// Low, level ground is blue-green; slopes are violet rock; gentle heights hold snow.
fn dusk(height: f32, levelness: f32, sunlight: f32) -> Vec3 {
    let ramp = |value: f32, from: f32, to: f32| ((value - from) / (to - from)).clamp(0.0, 1.0);
    let meadow = ramp(height, 0.3, 0.05) * ramp(levelness, 0.75, 0.95);
    let snow = ramp(height, 0.62, 0.8) * ramp(levelness, 0.35, 0.65);
    let surface = rgb(PLUM).lerp(rgb(INDIGO).lerp(rgb(CYAN), 0.25), meadow).lerp(rgb(SNOW) * 0.55, snow);
    surface * (0.2 + 0.5 * levelness)
        + (surface + 0.25) * rgb(ROSE).lerp(rgb(EMBER), sunlight) * sunlight * (1.4 - meadow)
}

fn rgb(color: Color) -> Vec3 {
    color.to_vec().truncate()
}

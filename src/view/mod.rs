//! Draws a state and never changes it. Every frame is drawn from nothing.

pub mod canvas;
pub mod chunks;
pub mod game;
pub mod game2d;
pub mod game3d;
mod glyphs;
pub mod gpu;
pub mod ground;
pub mod hud;
pub mod mesh;
pub mod models;
pub mod overlays;
pub mod palette;
pub mod particles;
pub mod sky;
pub mod sprites;
pub mod strip;
pub mod terrain;
pub mod text;
pub mod wires;

use crate::sim::canvas::Canvas;
use std::cell::LazyCell;

/// All that drawing needs and keeps: textures, fonts and meshes. It exists only while a window does.
pub struct View {
    pub canvas: Canvas,
    pub text: text::Text,
    pub sprites: sprites::Sprites,
    pub flat: macroquad::material::Material,
    /// The 3D parts load on first use, so that the 2D game starts sooner.
    pub sky: LazyCell<sky::Sky>,
    pub models: LazyCell<models::Models>,
    pub terrain: terrain::TerrainView,
}

impl View {
    pub fn load() -> Self {
        Self {
            canvas: Canvas::default(),
            text: text::Text::load(),
            sprites: sprites::Sprites::load(),
            flat: gpu::flat_material(),
            sky: LazyCell::new(sky::Sky::load),
            models: LazyCell::new(models::Models::load),
            terrain: terrain::TerrainView::default(),
        }
    }

    pub fn begin_frame(&mut self, canvas: Canvas) {
        self.canvas = canvas;
        self.text.scale = canvas.scale;
        macroquad::window::clear_background(palette::mix(macroquad::color::BLACK, palette::NIGHT, 0.6));
        canvas.select();
    }
}

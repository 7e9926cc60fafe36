//! Drawing, in macroquad's way: a call draws at once, and what it needs is loaded on first use. It knows no game.

pub mod canvas;
pub mod chunks;
pub mod frame;
mod glyphs;
pub mod gpu;
pub mod ground;
pub mod hud;
pub mod layers;
pub mod materials;
pub mod menu;
pub mod mesh;
pub mod models;
pub mod other_letters;
pub mod palette;
pub mod particles;
pub mod sky;
pub mod sprite;
pub mod stones;
pub mod terrain;
mod terrain_shaders;
pub mod text;
pub mod viewpoint;
pub mod wires;

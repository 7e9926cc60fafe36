//! Drawing, in macroquad's way: a call draws at once, and what it needs is loaded on first use. It knows no game.

// What a game can use.
pub mod frame;
pub mod hud;
pub mod layers;
pub mod layout;
pub mod models;
pub mod palette;
pub mod particles;
pub mod sky;
pub mod sprite;
pub mod terrain;
pub mod text;
pub mod viewpoint;

#[allow(missing_docs)]
pub mod canvas;
#[allow(missing_docs)]
pub mod chunk_map;
#[allow(missing_docs)]
pub mod chunks;
#[allow(missing_docs)]
pub mod headless;
pub mod materials;
#[allow(missing_docs)]
pub mod menu;
pub mod mesh;
pub mod terrain_picture;
#[allow(missing_docs)]
pub mod wires;

mod glyphs;
mod gpu;
mod other_letters;
mod stones;
mod terrain_shaders;

//! Drawing, in macroquad's way: plain calls, each of which loads what it needs on first use. It knows no game.

// What the prelude takes most from.
pub mod frame;
pub mod hud;
pub mod layers;
pub mod layout;
pub mod models;
pub mod mouse;
pub mod own_shaders;
pub mod palette;
pub mod particles;
pub mod sky;
pub mod sprite;
pub mod stand_ins;
pub mod terrain;
pub mod text;
pub mod typeface;
pub mod viewpoint;

pub mod canvas;
pub mod chunk_map;
pub mod chunks;
pub mod headless;
pub mod materials;
pub mod menu;
pub mod mesh;
pub mod terrain_picture;
pub mod wires;

mod glyphs;
mod gpu;
mod other_letters;
mod stones;
mod terrain_shaders;

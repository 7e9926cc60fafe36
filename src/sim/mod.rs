//! Pure logic that every game shares. Nothing here knows the engine, the time of day, a file or a global, so the same
//! seed, rules and inputs give the same state on every machine, and tests need no window.

pub mod body;
pub mod camera;
pub mod canvas;
pub mod clock;
pub mod controls;
pub mod documents;
pub mod event;
pub mod fields;
pub mod file_type;
pub mod geometry;
pub mod grid;
pub mod hash;
pub mod heightmap;
pub mod input;
pub mod letters;
pub mod picture;
pub mod replay;
pub mod rules;
pub mod run;
pub mod seed;
pub mod state;
mod terraces;
pub mod terrain;
pub mod text;
pub mod toml_text;
pub mod walk;

/// Random numbers that follow from a seed, alike on every platform, which rand's `StdRng` and `SmallRng` are not.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A random number from `low` to `high`.
pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rand::RngExt::random::<f32>(rng)
}

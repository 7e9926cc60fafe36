//! What a tick needs. Nothing here knows macroquad, the time of day, a file or a global, so the same seed, rules and
//! inputs give the same state on every machine, and tests need no window.

pub mod geometry;
pub mod heightmap;
pub mod input;
pub mod state;
pub mod terrain;

pub(crate) mod body;
pub(crate) mod camera;
pub(crate) mod event;
pub(crate) mod fields;
pub(crate) mod hash;
pub(crate) mod seed;
pub(crate) mod walk;

#[allow(missing_docs)]
pub(crate) mod clock;
#[allow(missing_docs)]
pub(crate) mod rules;
#[allow(missing_docs)]
pub(crate) mod run;

/// A 2D game's world, in its own pixels with y down. It is scaled to fit the window.
pub const FIELD: glam::Vec2 = glam::vec2(800.0, 600.0);

/// Random numbers that follow from a seed, alike on every platform, which rand's `StdRng` and `SmallRng` are not.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A random number from `low` to `high`.
pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rand::RngExt::random::<f32>(rng)
}

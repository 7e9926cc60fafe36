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
pub(crate) mod merit;
pub(crate) mod seed;
pub(crate) mod uses;
pub(crate) mod walk;

pub(crate) mod clock;
pub(crate) mod rules;
pub(crate) mod run;

pub use geometry::FIELD;
pub use seed::{Rng, between, chance};

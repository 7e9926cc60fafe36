//! The starfield. A star is only a number, from which its looks follow.

use ::rand::SeedableRng;
use ufo_arcade::prelude::*;

pub const STARS: u64 = 128;

/// From 0 to 1, and always the same for a star and a `question` about it.
pub fn pick(star: u64, question: u64) -> f32 {
    between(&mut Rng::seed_from_u64(question * STARS + star), 0.0, 1.0)
}

pub fn colour(star: u64) -> Color {
    bright(pick(star, 0))
}

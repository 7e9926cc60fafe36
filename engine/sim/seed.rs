//! Random numbers, and the seed that they start from.

/// Random numbers that follow from a seed, alike on every platform, which rand's `StdRng` and `SmallRng` are not.
/// Give it to [`between`] or [`chance`], or call `random_range(1..=6)` on it.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

/// A random number from `low` up to, but not including, `high`.
pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rand::RngExt::random::<f32>(rng)
}

/// True for this `share` of all calls, from 0 to 1. At 0 it uses no random number, so old replays still play alike.
pub fn chance(rng: &mut Rng, share: f32) -> bool {
    share > 0.0 && between(rng, 0.0, 1.0) < share
}

/// What a game's random numbers start from. Two are the same if they give the same game, however they were typed.
#[derive(Clone, Debug)]
pub struct Seed {
    /// For a student number with letters, this is its hash.
    pub number: u64,
    pub(crate) typed: String,
}

impl Seed {
    /// Whether the number alone says how it was typed.
    pub(crate) fn is_plain(&self) -> bool {
        self.typed == self.number.to_string()
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self { number, typed: number.to_string() }
    }
}

impl PartialEq for Seed {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.typed)
    }
}

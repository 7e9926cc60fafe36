//! What the arcade's own two games add to [`Game`](crate::Game). A game of your own needs none of it.

pub use crate::sim::hash::Hash;
pub use crate::sim::state::Load;

/// Goes to [`Program::add_game_with`](crate::Program::add_game_with).
pub struct Extras<G> {
    /// For the result, in place of [`Game::ending`](crate::Game::ending), which cannot put words together.
    pub ending: Option<fn(&G) -> String>,
    /// The text of a replay to list as the bot's run.
    pub demo: Option<&'static str>,
    /// From [`fingerprint`], so that a replay that fails can say whether the code has changed.
    pub code: Option<Hash>,
    /// What a replay is checked by, in place of all the game's fields.
    pub hash: Option<fn(&G) -> Hash>,
    /// The members of the JSON object that `sim` prints, in place of all the game's fields.
    pub report: Option<fn(&G) -> String>,
    /// For a game that can have thousands of things in play.
    pub load: Option<fn(&G) -> Load>,
}

impl<G> Extras<G> {
    /// What a game has without them.
    pub const NONE: Self = Self { ending: None, demo: None, code: None, hash: None, report: None, load: None };
}

/// Of the library's files that can change a tick.
const LIBRARY: Hash = add_sources(
    Hash(0),
    &[
        include_str!("sim/body.rs"),
        include_str!("sim/camera.rs"),
        include_str!("sim/clock.rs"),
        include_str!("sim/geometry.rs"),
        include_str!("sim/input.rs"),
        include_str!("sim/seed.rs"),
        include_str!("sim/terrain.rs"),
    ],
);

/// A hash of a game's logic, given its source files. Comments and white space do not count.
pub const fn fingerprint(sources: &[&str]) -> Hash {
    add_sources(LIBRARY, sources)
}

const fn add_sources(mut hash: Hash, mut sources: &[&str]) -> Hash {
    // The compiler runs this, and it cannot run a `for` loop.
    while let [source, other_sources @ ..] = sources {
        let mut bytes = source.as_bytes();
        let mut is_comment = false;
        while let [byte, rest @ ..] = bytes {
            is_comment = matches!(bytes, [b'/', b'/', ..]) || (is_comment && *byte != b'\n');
            if !is_comment && *byte > b' ' {
                hash.0 = (hash.0 ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
            }
            bytes = rest;
        }
        sources = other_sources;
    }
    hash
}

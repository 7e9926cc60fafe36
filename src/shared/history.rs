//! The part of a shooter's hash that remembers its rules, its events and where the player has aimed.

use ufo_arcade::extras::Hash;
use ufo_arcade::prelude::*;

#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    hash: Hash,
    ticks: u32,
}

impl History {
    /// Only the rules with these names count, in this order.
    pub fn new(start: &Start, names: &str) -> Self {
        let mut hash = Hash::default();
        for name in names.split_whitespace() {
            if let Some(value) = start.rule(name).filter(|&value| value != 0.0) {
                hash.add_text(name);
                hash.add(value.to_bits());
            }
        }
        Self { hash, ticks: 0 }
    }

    /// Only the events that have a number in `numbers` count.
    pub fn add_tick(&mut self, events: &[Event], numbers: &[(&str, u8)], aim: Vec2) {
        self.ticks += 1;
        for event in events {
            if let Some(&(_, number)) = numbers.iter().find(|(name, _)| *name == event.kind.name) {
                self.hash.add(number);
            }
        }
        self.hash.add_floats(&aim.to_array());
    }

    pub fn hash(&self, score: u32, over: bool) -> Hash {
        let mut hash = self.hash;
        hash.add(self.ticks);
        hash.add(score);
        hash.add(over);
        hash
    }
}

//! A game's fields by name, for its hash and for comparing two games.

use super::hash::Hash;
use super::walk::{Value, Visitor, path_text};
use std::collections::BTreeMap;

/// The hash of each number, text and flag, under its path. Whatever is zero, false or `None` is left out, so a new
/// field changes nothing until it is used.
pub struct Fields(BTreeMap<String, Hash>);

impl Fields {
    /// `walk` visits the game.
    pub fn of(walk: impl FnOnce(&mut Visitor)) -> Self {
        let mut fields = BTreeMap::new();
        walk(&mut |path, value| {
            let is_blank = matches!(value, Value::Nothing(_) | Value::Flag(false) | Value::Text(""));
            if !is_blank && value.as_number() != Some(0.0) {
                fields.insert(path_text(path), hash_of(value));
            }
        });
        Self(fields)
    }

    pub fn hash(&self) -> Hash {
        let mut hash = Hash::default();
        for (path, value) in &self.0 {
            hash.add_text(path);
            hash.add(value.0);
        }
        hash
    }

    /// The paths at which the two have different values.
    pub fn differences<'a>(&'a self, other: &'a Fields) -> impl Iterator<Item = &'a String> {
        let changed = self.0.keys().filter(|&path| self.0.get(path) != other.0.get(path));
        changed.chain(other.0.keys().filter(|&path| !self.0.contains_key(path)))
    }
}

pub fn hash_of(value: Value) -> Hash {
    // Processors disagree on the bits of a NaN, and on the sign of a zero.
    let bits = |number: f64| if number.is_nan() { u64::MAX } else { (number + 0.0).to_bits() };
    let mut hash = Hash::default();
    match value {
        Value::Nothing(text) | Value::Text(text) => hash.add_text(text),
        Value::Flag(flag) => hash.add(flag),
        Value::Whole(number) => hash.add(number as u64 ^ (number >> 64).wrapping_mul(3) as u64),
        Value::Single(number) => hash.add(bits(number.into())),
        Value::Double(number) => hash.add(bits(number)),
    }
    hash
}

//! A game's fields by name, for its hash and for comparing two games.

use super::hash::Hash;
use super::walk::{Step, Value, Visitor};
use std::fmt::Write;
use std::ops::Range;

/// The hash of each number, text and flag, under its path. Whatever is zero, false or `None` is left out, so a new
/// field changes nothing until it is used.
#[derive(Default)]
pub struct Fields {
    /// Every path, one after another. A map of 20,000 tiles would take several frames with a `String` for each.
    paths: String,
    /// In the order of their paths.
    values: Vec<(Range<usize>, Hash)>,
}

impl Fields {
    /// `walk` visits the game.
    pub fn of(walk: impl FnOnce(&mut Visitor)) -> Self {
        let Self { mut paths, mut values } = Self::default();
        walk(&mut |path, value| {
            if !is_blank(value) {
                let start = paths.len();
                path.iter().for_each(|step| write!(paths, "{step}").expect("a String takes any text"));
                values.push((start + usize::from(paths[start..].starts_with('.'))..paths.len(), hash_of(value)));
            }
        });
        // Of two values with one path, the later counts.
        values.reverse();
        let path = |(place, _): &(Range<usize>, Hash)| &paths.as_bytes()[place.clone()];
        values.sort_by(|a, b| path(a).cmp(path(b)));
        values.dedup_by(|a, b| path(a) == path(b));
        Self { paths, values }
    }

    pub fn hash(&self) -> Hash {
        let mut hash = Hash::default();
        for (path, value) in self.iter() {
            hash.add_text(path);
            hash.add(value.0);
        }
        hash
    }

    /// The paths at which the two have different values.
    pub fn differences<'a>(&'a self, other: &'a Fields) -> impl Iterator<Item = &'a str> {
        let changed = self.iter().filter(|&(path, value)| other.get(path) != Some(value));
        changed.chain(other.iter().filter(|(path, _)| self.get(path).is_none())).map(|(path, _)| path)
    }

    fn iter(&self) -> impl Iterator<Item = (&str, Hash)> {
        self.values.iter().map(|(place, value)| (&self.paths[place.clone()], *value))
    }

    fn get(&self, path: &str) -> Option<Hash> {
        let index = self.values.binary_search_by_key(&path, |(place, _)| &self.paths[place.clone()]).ok()?;
        Some(self.values[index].1)
    }
}

fn is_blank(value: Value) -> bool {
    matches!(value, Value::Nothing(_) | Value::Flag(false) | Value::Text("")) || value.as_number() == Some(0.0)
}

/// Tells two games apart as [`Fields::hash`] does, in a part of the time. It is never stored.
pub fn quick_hash(walk: impl FnOnce(&mut Visitor)) -> u64 {
    let mut sum = 0_u64;
    walk(&mut |path, value| {
        let mut hash = hash_of(value);
        for step in path {
            match step {
                Step::Field(name) => hash.add(name.len() as u64),
                Step::Index(index) => hash.add(*index as u64),
                Step::Key(key) => hash.add_text(key),
                Step::Axis(axis) => hash.add(*axis),
            }
        }
        // A sum does not depend on the order in which a HashMap lists its keys.
        sum = sum.wrapping_add(hash.0);
    });
    sum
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

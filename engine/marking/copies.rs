//! Finds the runs that are copies of each other, even with idle inputs changed or the end cut off.
//!
//! Each run leaves a few fingerprints, so no two runs need ever be compared.

use crate::sim::hash::Hash;
use crate::sim::run::{Run, TICKS_PER_CHECKPOINT};
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// Two players never press the same keys on the very same ticks this many times over.
const TELLING_STRETCHES: usize = 12;
/// With fewer stretches of one input than this, a run could be the start of anybody's.
const FEWEST_STRETCHES: usize = 4;

/// The first two rows that have each fingerprint.
type RowsByPrint = HashMap<u64, Vec<usize>>;

#[derive(Clone, Default)]
struct Prints {
    own: Vec<u64>,
    /// Of the shorter runs that it could be cut to.
    shorter: Vec<u64>,
}

#[derive(Default)]
pub struct Copies {
    by_own: RowsByPrint,
    by_any: RowsByPrint,
    /// For each row.
    prints: Vec<Prints>,
}

impl Copies {
    /// The run must have been played to its end.
    pub fn add(&mut self, row: usize, run: &Run) {
        let mut start = Hash(run.start().seed.number);
        start.add_text(run.start().kind.name);
        let with = |mut hash: Hash, value: u64| {
            hash.add(value);
            hash.0
        };

        let mut inputs = start;
        let mut openings = Vec::new();
        let stretches = run.inputs().chunk_by(|a, b| a == b);
        for (count, stretch) in (1..).zip(stretches) {
            inputs.add(BuildHasherDefault::<DefaultHasher>::new().hash_one(stretch[0]));
            // Without the last stretch's length, which a cut would change.
            if (FEWEST_STRETCHES..=TELLING_STRETCHES).contains(&count) {
                openings.push(inputs.0);
            }
            inputs.add(stretch.len() as u64);
        }
        // A copy has the same inputs, the same last state, the same opening, or the same first checkpoint.
        let mut own = vec![inputs.0, with(start, run.state().game.hash().0)];
        own.extend(openings.pop());
        let is_lively = |first: &[_]| first.chunk_by(|a, b| a == b).count() >= TELLING_STRETCHES;
        if run.inputs().get(..TICKS_PER_CHECKPOINT as usize).is_some_and(is_lively) {
            own.extend(run.checkpoints().first().map(|first| with(start, first.0)));
        }

        for &print in &own {
            note(&mut self.by_own, print, row);
            note(&mut self.by_any, print, row);
        }
        for &print in &openings {
            note(&mut self.by_any, print, row);
        }
        self.prints.resize(self.prints.len().max(row + 1), Prints::default());
        self.prints[row] = Prints { own, shorter: openings };
    }

    /// Another row with the same run.
    pub fn of(&self, row: usize) -> Option<usize> {
        let Prints { own, shorter } = self.prints.get(row)?;
        let as_long = own.iter().filter_map(|print| self.by_any.get(print));
        let cut_short = shorter.iter().filter_map(|print| self.by_own.get(print));
        as_long.chain(cut_short).flatten().copied().filter(|&other| other != row).min()
    }
}

fn note(rows_by_print: &mut RowsByPrint, print: u64, row: usize) {
    let rows = rows_by_print.entry(print).or_default();
    if rows.len() < 2 && !rows.contains(&row) {
        rows.push(row);
    }
}

//! Finds two faults in a game's `update` while it is played: reading the world outside the game, and NaN.

use crate::sim::fields::{Fields, quick_hash};
use crate::sim::walk::{Step, path_text};
use crate::sim::{input::Input, run::Run, state::State};
use macroquad::rand::{rand, srand};
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Long enough for the keys and the clock to have changed.
const TICKS_PER_CHECK: usize = 30;
/// The fields of a larger crowd take too long to look through.
const MOST_THINGS: usize = 10_000;

/// In a development build, plays each half second again, as a rewind would, to see that it comes out the same.
#[derive(Default)]
pub struct Watchdog {
    /// Where `inputs` begin. `None` is before the game's `new`, which is checked too.
    earlier: Option<State>,
    inputs: Vec<Input>,
    has_warned: bool,
}

impl Watchdog {
    /// Call it after each tick, with that tick's input. It returns a warning at most once.
    pub fn follow(&mut self, run: &Run, input: Input) -> Option<String> {
        let state = run.state();
        if !cfg!(debug_assertions) || self.has_warned || state.game.load().things > MOST_THINGS {
            return None;
        }
        self.inputs.push(input);
        let first_tick = self.earlier.as_ref().map_or(0, |earlier| earlier.tick);
        let has_jumped = state.tick != first_tick + self.inputs.len() as u32;
        if !has_jumped && self.inputs.len() < TICKS_PER_CHECK && !state.game.over() {
            return None;
        }
        // The copy goes on by itself, because one that began as a clone would share the order of any HashSet.
        let again = if has_jumped { state.clone() } else { self.play_again(run) };
        let warning = self.impurity(run, &again).or_else(|| first_nan(run));
        *self = Self { earlier: Some(again), inputs: Vec::new(), has_warned: warning.is_some() };
        warning
    }

    fn impurity(&self, run: &Run, again: &State) -> Option<String> {
        let state = run.state();
        if digest(again) == digest(state) {
            return None;
        }
        let [fields, other_fields] = [state, again].map(|state| Fields::of(|visit| state.game.walk(visit)));
        let names = Vec::from_iter(fields.differences(&other_fields).take(3).map(|path| format!("`{path}`")));
        let functions = if self.earlier.is_none() { "`new` or `update`" } else { "`update`" };
        let difference =
            format!("played again, tick {} differs in {}", state.tick, names.first().map(|_| names.join(", "))?);
        let cause = self.cause(run, again);
        Some(format!("A rewind would give a different game: {difference}. Most likely {functions} {cause}."))
    }

    fn cause(&self, run: &Run, again: &State) -> String {
        srand(1);
        let unused = rand();
        srand(1);
        let third = self.play_again(run);
        if rand() != unused {
            return "uses macroquad's random numbers. Keep `start.rng()` in a field, and call `random_range(a..b)` on that".into();
        }
        // A snapshot is a clone, so its maps have the game's own order. If that gives the same game, the order is at fault.
        let mut from_snapshot = None;
        run.follow(&mut from_snapshot, run.state().tick, u64::MAX);
        let snapshot_agrees = from_snapshot.is_some_and(|copy| digest(&copy) == digest(run.state()));
        match shuffled_map(run.state(), again).filter(|_| snapshot_agrees) {
            Some(map) => format!("goes through the HashMap `{map}`, whose order differs in each run. Make it a BTreeMap"),
            None if digest(&third) != digest(again) => {
                "reads the clock or a static, or makes a HashMap or a HashSet. Add up `dt` in a field, and use a BTreeMap".into()
            }
            None => "reads the keys or the clock, or has a HashSet. Use `input`, `dt` and a BTreeSet".into(),
        }
    }

    fn play_again(&self, run: &Run) -> State {
        let mut state = self.earlier.clone().unwrap_or_else(|| State::new(run.start()));
        // An impure game may panic only the second time. It then differs, which is all that matters here.
        catch_unwind(AssertUnwindSafe(|| self.inputs.iter().for_each(|&input| state.step(input)))).ok();
        state
    }
}

fn digest(state: &State) -> u64 {
    quick_hash(|visit| state.game.walk(visit))
}

/// A map whose keys the two list in different orders.
fn shuffled_map(ours: &State, theirs: &State) -> Option<String> {
    let [ours, theirs] = [ours, theirs].map(|state| {
        let mut keys: Vec<Vec<Step>> = Vec::new();
        state.game.walk(&mut |path, _| {
            keys.extend(path.iter().rposition(|step| matches!(step, Step::Key(_))).map(|depth| path[..=depth].into()));
        });
        keys.dedup();
        keys
    });
    let in_both = &HashSet::<_>::from_iter(&ours) & &HashSet::from_iter(&theirs);
    let [ours, theirs] = [&ours, &theirs].map(|keys| keys.iter().filter(|key| in_both.contains(key)));
    ours.zip(theirs).find(|(a, b)| a != b).map(|(key, _)| path_text(&key[..key.len() - 1]))
}

/// If a field is NaN now, finds the tick in which the first one became so.
fn first_nan(run: &Run) -> Option<String> {
    let nan_in = |state: &State| {
        let mut found = None;
        state.game.walk(&mut |path, value| {
            if found.is_none() && value.as_number().is_some_and(f64::is_nan) {
                found = Some(path_text(path));
            }
        });
        found
    };
    nan_in(run.state())?;
    let mut copy = None;
    let now = run.state().tick;
    let (tick, field) = (now.saturating_sub(TICKS_PER_CHECK as u32)..=now).find_map(|tick| {
        run.follow(&mut copy, tick, u64::MAX);
        Some((tick, nan_in(copy.as_ref()?)?))
    })?;
    Some(format!(
        "`{field}` became NaN (not a number) in tick {tick}. Most likely that is 0.0 / 0.0, or `normalize()` of a zero \
         vector: use `normalize_or_zero()`."
    ))
}

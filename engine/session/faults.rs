//! Help with two faults in a game's `update`: reading the world outside the game, and panicking.

use crate::formats::replay::Replay;
use crate::host::platform::Storage;
use crate::sim::state::{Start, State};
use crate::sim::{fields::Fields, input::Input, run::Run};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

/// Long enough for the keys and the clock to have changed.
const TICKS_PER_CHECK: usize = 30;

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
        if !cfg!(debug_assertions) || self.has_warned {
            return None;
        }
        let state = run.state();
        self.inputs.push(input);
        let first_tick = self.earlier.as_ref().map_or(0, |earlier| earlier.tick);
        let has_jumped = state.tick != first_tick + self.inputs.len() as u32;
        if !has_jumped && self.inputs.len() < TICKS_PER_CHECK && !state.game.over() {
            return None;
        }
        // The copy goes on by itself, because one that began as a clone would share the order of any HashSet.
        let again = if has_jumped { state.clone() } else { self.play_again(run.start()) };
        let warning = self.compare(run.start(), state, &again);
        *self = Self { earlier: Some(again), inputs: Vec::new(), has_warned: warning.is_some() };
        warning
    }

    fn compare(&self, start: &Start, state: &State, again: &State) -> Option<String> {
        if again.game.hash() == state.game.hash() {
            return None;
        }
        let hash_with = |seed| {
            macroquad::rand::srand(seed);
            self.play_again(start).game.hash()
        };
        // If the same seed of macroquad's generator gives two results, that generator is not the cause.
        let cause = if hash_with(1) != hash_with(1) {
            "reads the clock or a static. Add up `dt` in a field instead"
        } else if (2..10).any(|seed| hash_with(seed) != hash_with(1)) {
            "uses macroquad's random numbers. Keep `start.rng()` in a field, and call `random_range(a..b)` on that"
        } else {
            "reads the keys, the mouse or the clock, or has a HashSet. Use `input`, `dt` and a BTreeSet"
        };
        let fields = Fields::of(|visit| state.game.walk(visit));
        let other_fields = Fields::of(|visit| again.game.walk(visit));
        let names = Vec::from_iter(fields.differences(&other_fields).take(3).map(|path| format!("`{path}`")));
        let functions = if self.earlier.is_none() { "`new` or `update`" } else { "`update`" };
        let difference = format!("played again, tick {} differs in {}", state.tick, names.join(", "));
        Some(format!("Rewinding would lie: {difference}. Most likely {functions} {cause}."))
    }

    fn play_again(&self, start: &Start) -> State {
        let mut state = self.earlier.clone().unwrap_or_else(|| State::new(start));
        // An impure game may panic only the second time. It then differs, which is all that matters here.
        catch_unwind(AssertUnwindSafe(|| self.inputs.iter().for_each(|&input| state.step(input)))).ok();
        state
    }
}

/// If `update` has panicked, writes the inputs that led to it, and says how to open them.
pub fn explain_panic(run: &mut Run, storage: &Storage) -> Option<String> {
    let panic = run.panic.take()?;
    let tick = run.length();
    // It claims no result, because its last tick has none until the fault is mended.
    let mut replay = Replay::of(run, Vec::new()).without_claims();
    replay.inputs.push(panic.input);
    let name = format!("panics/seed{}-tick{}.toml", replay.seed.to_name(), tick + 1);
    let advice = match storage.write(&name, replay.to_toml().as_bytes()) {
        Ok(()) => format!("To open the tick before: {} watch {} --at {tick}", command(), quoted(&storage.place(&name))),
        Err(problem) => format!("Its inputs could not be saved: {problem}"),
    };
    Some(format!("`update` panicked in tick {}: {}. {advice}", tick + 1, panic.message))
}

/// What starts this program again. If Cargo started it, that also builds the mended code.
fn command() -> String {
    let program = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    if std::env::var_os("CARGO").is_none() {
        quoted(&program.to_string_lossy())
    } else if program.parent().is_some_and(|folder| folder.ends_with("examples")) {
        format!("cargo run --example {} --", program.file_stem().unwrap_or_default().display())
    } else {
        "cargo run --".into()
    }
}

/// As one word for a shell.
fn quoted(text: &str) -> String {
    match text {
        _ if text.chars().all(|c| c.is_alphanumeric() || "/._-".contains(c)) => text.into(),
        _ if cfg!(windows) => format!("\"{text}\""),
        _ => format!("'{}'", text.replace('\'', r"'\''")),
    }
}

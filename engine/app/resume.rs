//! `play --resume`: the last run's inputs, played by today's code.

use crate::formats::replay::Replay;
use crate::sim::run::{Outcome, Run};

/// What to keep of a run, given its replay. It names neither the code nor the built-in map that it was played with, so
/// it still plays after the student has changed those.
pub fn to_keep(replay: Replay, run: &Run) -> Replay {
    let map = replay.map.clone().filter(|_| !run.start().map.built_in);
    let mut kept = Replay { map, result: replay.result.clone(), ..replay.without_claims() };
    // The tick that panicked is the one to see again.
    if let Some(panic) = &run.panic {
        kept.inputs.push(panic.input);
        kept.result = None;
    }
    kept
}

/// Says what the same inputs lead to now, beside what they led to `before`.
pub fn compare(before: Option<Outcome>, run: &Run) -> String {
    let now = Outcome::of(run.state());
    let end = if run.state().game.over() { "game over" } else { "still playing" };
    let result = format!("score {} at tick {}, {end}", now.score, now.ticks);
    match before {
        None => format!("Resumed: {result}."),
        Some(before) if before == now => format!("Resumed, the same as before: {result}."),
        Some(Outcome { score, ticks, .. }) => {
            format!("Resumed, and now different: {result}. Before, it stopped with {score} at tick {ticks}.")
        }
    }
}

//! Lesson 7: rewinding. Check it with `cargo test --test rewind`.

use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::state::State;

/// `snapshots` are copies of a game in order of time, the first at tick 0; each has its `.tick`. `inputs[t]` is
/// the input that leads from tick `t` to tick `t + 1`, through `game.step(input)`. Return the game at `tick`,
/// with as few steps as you can. `snapshot.clone()` gives a copy that you may step.
pub fn game_at(snapshots: &[State], inputs: &[Input], tick: u32) -> State {
    // The check says: the wrong inputs
    let mut game = snapshots.iter().rfind(|snapshot| snapshot.tick <= tick).unwrap().clone();
    for &input in &inputs[..(tick - game.tick) as usize] {
        game.step(input);
    }
    game
}

//! Checks `../rewind.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../rewind.rs"]
mod student;

use ufo_arcade::any_game::kind_of;
use ufo_arcade::games::shooter2d::Shooter2d;
use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::state::{Start, State};

#[test]
fn rewind() {
    let mut start = Start::usual(kind_of::<Shooter2d>(), 1);
    start.rules.assign("invulnerable=true").unwrap();
    let inputs = Vec::from_iter((0..400).map(|tick| Input { x: (tick % 70 - 35) as i8, y: 0, fire: tick % 30 == 0 }));
    let mut states = vec![State::new(&start)];
    for &input in &inputs {
        let mut next = states[states.len() - 1].clone();
        next.step(input);
        states.push(next);
    }
    let snapshots = [0, 100, 200, 300].map(|tick| states[tick].clone());
    for tick in [0, 40, 100, 190, 201, 400] {
        let right_hash = states[tick as usize].game.hash();
        let game = student::game_at(&snapshots, &inputs, tick);
        assert!(
            game.tick == tick,
            "asked for tick {tick}, you gave tick {}: start at or before it, as a game only steps forward",
            game.tick
        );
        assert!(
            game.game.hash() == right_hash,
            "tick {tick} is another game: you played the wrong inputs. A snapshot at tick t needs inputs[t] next"
        );
        // An answer that starts from the latest snapshot never looks at the inputs before it.
        let latest = (tick / 100 * 100).min(300);
        let mut spoilt = inputs.clone();
        spoilt[..latest as usize].fill(Input::default());
        assert!(
            student::game_at(&snapshots, &spoilt, tick).game.hash() == right_hash,
            "tick {tick} is right, but you started too early, which is slow: start from the snapshot at tick {latest}"
        );
    }
}

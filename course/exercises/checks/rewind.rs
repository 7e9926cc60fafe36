//! Checks `../rewind.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../rewind.rs"]
mod student;

use ufo_arcade::prelude::*;
use ufo_arcade::{extras::Extras, internals::for_tests::kind_of, sim::state::State};

/// Its state depends on every input so far, and on their order.
#[derive(Clone, Serialize)]
struct Sum(i32);

impl Game for Sum {
    const NAME: &str = "sum";

    fn new(_: Start) -> Self {
        Sum(1)
    }

    fn update(&mut self, input: Input, _: f32) {
        self.0 = self.0.wrapping_mul(31).wrapping_add(input.x.into());
    }

    fn draw(&self, _: &Frame) {}
}

#[test]
fn rewind() {
    let start = Start::usual(kind_of::<Sum>(&Extras::NONE), 1);
    let inputs = Vec::from_iter((0..400).map(|tick| Input { x: (tick % 70 - 35) as i8, ..Input::default() }));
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

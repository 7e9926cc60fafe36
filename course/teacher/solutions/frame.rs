//! Lesson 1: one turn of the loop. Check it with `cargo test --test frame`.

use crate::Toy;

/// Run one frame of a tiny game. It has three methods:
///
/// - `toy.read_input()` returns which way the player is steering,
/// - `toy.update(input)` moves the ship that way,
/// - `toy.draw()` shows the ship where it is.
pub fn frame(toy: &mut Toy) {
    let input = toy.read_input();
    toy.update(input);
    toy.draw();
}

//! Lesson 4: the lost tap. Check it with `cargo test --test tap`.

/// One frame has passed. `pressed` says whether the key went down during it, and the frame runs `ticks` ticks,
/// which may be none. Return, for each of those ticks, whether it sees a press. Every press must reach exactly one
/// tick. `*waiting` is yours: it starts false and keeps its value from frame to frame.
pub fn presses(waiting: &mut bool, pressed: bool, ticks: u32) -> Vec<bool> {
    *waiting |= pressed;
    let mut seen = Vec::new();
    for _ in 0..ticks {
        seen.push(*waiting);
        *waiting = false;
    }
    seen
}

//! Lesson 3: the accumulator. Check it with `cargo test --test ticks`.

pub const TICK_S: f64 = 1.0 / 60.0;
pub const LONGEST_FRAME_S: f64 = 0.1;

/// A frame took `frame_s` seconds. Return how many ticks to run, and leave the time that is left over in
/// `*accumulator_s` for the next frame. Count a frame as `LONGEST_FRAME_S` at most.
pub fn ticks_due(accumulator_s: &mut f64, frame_s: f64) -> u32 {
    *accumulator_s += frame_s.min(LONGEST_FRAME_S);
    let mut ticks = 0;
    while *accumulator_s >= TICK_S {
        *accumulator_s -= TICK_S;
        ticks += 1;
    }
    ticks
}

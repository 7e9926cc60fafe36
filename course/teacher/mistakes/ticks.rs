//! Lesson 3: the accumulator. Check it with `cargo test --test ticks`.

pub const TICK_S: f64 = 1.0 / 60.0;
pub const LONGEST_FRAME_S: f64 = 0.1;

/// A frame took `frame_s` seconds. Return how many ticks to run, and leave the time that is left over in
/// `*accumulator_s` for the next frame. Count a frame as `LONGEST_FRAME_S` at most.
pub fn ticks_due(accumulator_s: &mut f64, frame_s: f64) -> u32 {
    // The check says: at 144 Hz your ship went 2.4 times too far
    // Rounds each frame up to whole ticks, and carries nothing over.
    (frame_s.min(LONGEST_FRAME_S) / TICK_S).ceil() as u32
}

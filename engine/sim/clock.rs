//! Turns frames of any length into ticks of one length.
//!
//! Each frame pours its time into an accumulator and each tick takes one tick's worth out. What is left says how
//! far to draw between the last two states.

pub const TICKS_PER_S: u32 = 60;
/// The length of a tick in seconds: the `dt` that both games always get.
pub const DT: f32 = 1.0 / TICKS_PER_S as f32;
/// A longer frame counts as this long, so a stall never fast-forwards the game or starts a spiral.
pub const LONGEST_FRAME_S: f64 = 0.1;
/// A frame that is further than this from the average is a real change of rate, not jitter.
const JITTER_S: f64 = 0.006;

#[derive(Clone, Debug)]
pub struct Clock {
    pub tick_s: f64,
    pub longest_frame_s: f64,
    accumulator_s: f64,
    average_s: f64,
    frames_averaged: f64,
    /// Real time that smoothing has held back or, if negative, handed out early.
    owed_s: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self::new(TICKS_PER_S.into())
    }
}

impl Clock {
    pub fn new(ticks_per_s: f64) -> Self {
        let tick_s = 1.0 / ticks_per_s;
        Self {
            tick_s,
            longest_frame_s: LONGEST_FRAME_S,
            // Half full is as far as it can be from both a missed and a doubled tick.
            accumulator_s: tick_s / 2.0,
            average_s: tick_s,
            frames_averaged: 1.0,
            owed_s: 0.0,
        }
    }

    /// How many ticks are due after a frame of `frame_s` seconds. `speed` is 1 for normal play and 0 when paused.
    pub fn ticks_due(&mut self, frame_s: f64, speed: f64) -> u32 {
        let frame_s = frame_s.clamp(0.0, self.longest_frame_s);
        self.accumulator_s += self.smooth(frame_s) * speed;
        let ticks = (self.accumulator_s / self.tick_s).floor();
        self.accumulator_s -= ticks * self.tick_s;
        ticks as u32
    }

    /// How far this frame lies between the previous tick (0) and the current one (1).
    pub fn alpha(&self) -> f32 {
        (self.accumulator_s / self.tick_s) as f32
    }

    /// A display shows frames evenly even when we measure them unevenly, so use their average, and pay back the
    /// difference slowly to keep game time right.
    fn smooth(&mut self, frame_s: f64) -> f64 {
        if (frame_s - self.average_s).abs() > JITTER_S {
            self.average_s = frame_s;
            self.frames_averaged = 1.0;
            return frame_s;
        }
        self.frames_averaged = (self.frames_averaged + 1.0).min(30.0);
        self.average_s += (frame_s - self.average_s) / self.frames_averaged;

        let near_tick_rate = (self.average_s / self.tick_s - 1.0).abs() < 0.1;
        let even_s = if near_tick_rate { self.tick_s } else { self.average_s };
        let overdue_s = self.owed_s - self.owed_s.clamp(-self.tick_s, self.tick_s);
        let smooth_s = (even_s + 0.05 * overdue_s).max(0.0);
        self.owed_s += frame_s - smooth_s;
        smooth_s
    }
}

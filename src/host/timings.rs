//! Where each frame's time went, for the inspector's strip, the frame-rate counter and `--stats`.

use super::platform::now_s;
use crate::sim::clock::Clock;
use crate::sim::frames::{FRAMES_KEPT, Frame, Phase};

pub struct Timings {
    /// The latest frames in which time ran, oldest first.
    pub recent: Vec<Frame>,
    pub ticks: u64,
    current: Frame,
    last_lap_s: f64,
}

impl Default for Timings {
    fn default() -> Self {
        Self { recent: Vec::new(), ticks: 0, current: Frame::default(), last_lap_s: now_s() }
    }
}

impl Timings {
    /// Puts the time since the last lap down to `phase`.
    pub fn lap(&mut self, phase: Phase) {
        let now_s = now_s();
        self.current.laps.push((phase, (now_s - self.last_lap_s) as f32));
        self.last_lap_s = now_s;
        self.ticks += u64::from(phase == Phase::Tick);
    }

    pub fn end_frame(&mut self, clock: &Clock, speed: f64) {
        self.lap(Phase::Show);
        let frame =
            Frame { alpha: clock.alpha(), running_slowly: clock.running_slowly, ..std::mem::take(&mut self.current) };
        // While time is stopped the record stands still too, so that a class can study it.
        if speed > 0.0 {
            self.recent.push(frame);
            self.recent.drain(..self.recent.len().saturating_sub(FRAMES_KEPT));
        }
    }

    pub fn fps(&self) -> f32 {
        self.recent.len() as f32 / self.recent.iter().map(Frame::seconds).sum::<f32>().max(1e-6)
    }
}

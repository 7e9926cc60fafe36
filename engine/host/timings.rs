//! Where each frame's time went, for the inspector's strip, the frame-rate counter and `--stats`.

use super::platform::now_s;
use crate::sim::clock::LONGEST_FRAME_S;

pub const FRAMES_KEPT: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Input,
    Tick,
    Draw,
    /// Handing the picture to the display. Waiting for vsync falls here, and so does painting without a GPU.
    Show,
    Wait,
}

#[derive(Clone, Debug, Default)]
pub struct FrameTimes {
    pub laps: Vec<(Phase, f32)>,
    /// How full the accumulator was left, in ticks. That is the interpolation fraction.
    pub alpha: f32,
}

impl FrameTimes {
    pub fn seconds(&self) -> f32 {
        self.laps.iter().map(|(_, seconds)| seconds).sum()
    }

    pub fn ticks(&self) -> usize {
        self.laps.iter().filter(|(phase, _)| *phase == Phase::Tick).count()
    }
}

#[derive(Default)]
pub struct Timings {
    /// The latest frames in which time ran, oldest first.
    pub recent: Vec<FrameTimes>,
    pub current: FrameTimes,
    pub ticks: u64,
    last_lap_s: f64,
}

impl Timings {
    /// Ends the last frame, after which the window has slept for `waited_s`.
    pub fn begin_frame(&mut self, waited_s: f64, time_ran: bool) {
        let is_first = self.current.laps.is_empty();
        self.last_lap_s += waited_s;
        self.lap(Phase::Show);
        self.current.laps.push((Phase::Wait, waited_s as f32));
        let last = std::mem::take(&mut self.current);
        // While time is stopped the record stands still too, so that a class can study it.
        if time_ran && !is_first {
            self.recent.push(last);
            self.recent.drain(..self.recent.len().saturating_sub(FRAMES_KEPT));
        }
    }

    /// Puts the time since the last lap down to `phase`.
    pub fn lap(&mut self, phase: Phase) {
        let now_s = now_s();
        self.current.laps.push((phase, (now_s - self.last_lap_s) as f32));
        self.last_lap_s = now_s;
        self.ticks += u64::from(phase == Phase::Tick);
    }

    /// Whether one of the last few frames was too long for game time to keep up.
    pub fn is_running_slowly(&self) -> bool {
        self.recent.iter().rev().take(10).any(|frame| f64::from(frame.seconds()) > LONGEST_FRAME_S)
    }

    pub fn fps(&self) -> f32 {
        self.recent.len() as f32 / self.recent.iter().map(FrameTimes::seconds).sum::<f32>().max(1e-6)
    }
}

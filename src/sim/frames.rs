//! The record of one frame: where its time went, and what it left in the clock.

pub const FRAMES_KEPT: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Wait,
    Input,
    Tick,
    Draw,
    /// Handing the picture to the display. Waiting for vsync falls here, and so does painting without a GPU.
    Show,
}

#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub laps: Vec<(Phase, f32)>,
    /// How full the accumulator was left, in ticks. That is the interpolation fraction.
    pub alpha: f32,
    pub running_slowly: bool,
}

impl Frame {
    pub fn seconds(&self) -> f32 {
        self.laps.iter().map(|(_, seconds)| seconds).sum()
    }

    pub fn ticks(&self) -> usize {
        self.laps.iter().filter(|(phase, _)| *phase == Phase::Tick).count()
    }
}

//! The bot plays behind the title screen, in silence, and nothing that it does is kept.

use super::program::Program;
use crate::gfx::frame::{DrawOptions, Frame};
use crate::gfx::{layers::Layers, layout::around};
use crate::session::{Driver, Session};
use crate::sim::state::{Kind, Start};
use crate::sim::{FIELD, input::Input, run::Run};
use macroquad::math::{Rect, vec2};

/// It starts afresh before the game gets frantic.
const MOST_TICKS: u32 = 60 * 60;
/// It shows the end of a game for this long.
const END_TICKS: u32 = 60;

pub struct Demo {
    pub session: Session,
    layers: Layers,
}

impl Demo {
    pub fn new(kind: Kind, program: &Program) -> Self {
        Self { session: Session::new(Run::new(Start::usual(kind, 1)), Driver::Bot), layers: program.layers(kind) }
    }

    pub fn update(&mut self, input: Input) {
        self.session.update(input, &mut Vec::new());
        let Session { run, mode, .. } = &self.session;
        if mode.ticks_since_end() >= END_TICKS || run.state().tick >= MOST_TICKS {
            let start = Start { seed: (run.start().seed.number + 1).into(), ..run.start().clone() };
            self.session = Session::new(Run::new(start), Driver::Bot);
        }
    }

    pub fn draw(&self, alpha: f32, mut area: Rect, options: DrawOptions) {
        let Session { run, mode, .. } = &self.session;
        // A backdrop may be cropped, so the 2D field covers the window in place of fitting inside it.
        if !run.start().kind.is_3d {
            let size = FIELD * (area.size() / FIELD).max_element();
            area = around(area.center() - (size - area.size()) * vec2(0.0, 0.5), size);
        }
        let options = DrawOptions { shake: false, drape: None, ..options };
        self.layers.draw(&Frame::new(run.state(), mode.ticks_since_end(), alpha, area, &options));
    }
}

//! The bot plays behind the title screen, in silence, and nothing that it does is kept.

use super::context::Context;
use super::session::{Driver, Session};
use crate::gfx::{canvas::around, frame::Options};
use crate::sim::state::{Kind, Start};
use crate::sim::{canvas::FIELD, input::Input, run::Run};
use macroquad::math::vec2;

/// It starts afresh before the game gets frantic.
const MOST_TICKS: u32 = 60 * 60;
/// It shows the end of a game for this long.
const END_TICKS: u32 = 60;

pub fn new(kind: Kind, context: &Context) -> Session {
    Session::new(Run::new(Start::usual(kind, 1)), Driver::Bot, context.program.layers(kind))
}

pub fn update(demo: &mut Session, input: Input, context: &mut Context) {
    demo.update(input, &mut Vec::new());
    context.tell_of_fault(demo);
    if demo.stopped_ticks() >= END_TICKS || demo.run.state().tick >= MOST_TICKS {
        let start = Start { seed: (demo.run.start().seed.number + 1).into(), ..demo.run.start().clone() };
        *demo = Session::new(Run::new(start), Driver::Bot, demo.layers.clone());
    }
}

pub fn draw(demo: &Session, alpha: f32, context: &Context) {
    let mut area = context.window();
    // A backdrop may be cropped, so the 2D field covers the window in place of fitting inside it.
    if !demo.run.start().kind.is_3d {
        let size = FIELD * (area.size() / FIELD).max_element();
        area = around(area.center() - (size - area.size()) * vec2(0.0, 0.5), size);
    }
    let options = Options { shake: false, drape: None, ..context.look() };
    demo.layers.draw(&demo.frame(alpha, area, &options));
}

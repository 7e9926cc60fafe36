//! The thing that was clicked, which is followed from tick to tick. Its place in a list may change, but each of its
//! hit boxes starts where the one before it ended.

use crate::gfx::{canvas::draw_segment, frame::Frame, palette::SNOW};
use crate::sim::run::{Run, WORK_PER_FRAME};
use crate::sim::{body::HitBox, state::State};
use macroquad::math::vec2;

/// It is let go if following it would take more than a frame.
const MOST_MOVES: usize = 200_000;

pub struct Picked {
    pub thing: HitBox,
    tick: u32,
    /// A copy of the game, for the ticks on the way.
    scout: Option<State>,
}

impl Picked {
    pub fn new(thing: HitBox, run: &Run) -> Self {
        Self { thing, tick: run.state().tick, scout: None }
    }

    pub fn is_behind(&self, run: &Run) -> bool {
        self.tick != run.state().tick
    }

    /// To the run's tick. `None` if the thing is not there.
    pub fn follow(mut self, run: &Run) -> Option<Self> {
        let now = run.state();
        if now.tick.abs_diff(self.tick) as usize * now.game.load().things > MOST_MOVES {
            return None;
        }
        while self.tick != now.tick {
            let goes_on = now.tick > self.tick;
            self.tick = if goes_on { self.tick + 1 } else { self.tick - 1 };
            run.follow(&mut self.scout, self.tick, WORK_PER_FRAME);
            let HitBox { previous, position, .. } = self.thing;
            let joins = |other: &HitBox| if goes_on { other.previous == position } else { other.position == previous };
            self.thing = self.scout.as_ref()?.game.hit_boxes().into_iter().find(joins)?;
        }
        Some(self)
    }

    /// An arrowhead over it.
    pub fn draw(&self, frame: &Frame) {
        let Some((at, unit)) = frame.project(self.thing.previous.lerp(self.thing.position, frame.alpha)) else {
            return;
        };
        let tip = at - vec2(0.0, self.thing.size.y / 2.0 * unit + 5.0);
        for side in [-8.0, 8.0] {
            draw_segment(tip, tip + vec2(side, -12.0), 4.0, SNOW);
        }
    }
}

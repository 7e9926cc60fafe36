//! An overlay that shows where each hit box has been and, where inputs lie ahead, where it will go.

use super::overlays::colour;
use crate::gfx::{frame::Frame, palette::SNOW, sprite::DISC};
use crate::sim::run::{Run, WORK_PER_FRAME};
use crate::sim::{body::HitBox, clock::TICKS_PER_S, state::State};
use macroquad::prelude::Vec2;
use std::collections::VecDeque;

/// How far it looks each way.
const REACH_TICKS: u32 = 3 * TICKS_PER_S;
/// Of a crowd, only this many get a path.
const MOST_PATHS: usize = 40;

#[derive(Default)]
pub struct Paths {
    /// A copy of the game that runs ahead of it.
    scout: Option<State>,
    /// What moved in each tick that the scout has played, the earliest first.
    ticks: VecDeque<(u32, Vec<HitBox>)>,
}

impl Paths {
    /// Once a frame. It goes on from where it was if it can, and does no more than fits in a frame.
    pub fn follow(&mut self, run: &Run) {
        let (first, last) = Self::wanted(run);
        self.ticks.retain(|(tick, _)| (first..=last).contains(tick));
        if self.ticks.front().is_some_and(|(tick, _)| *tick != first) {
            self.ticks.clear();
        }
        let mut work = 0;
        for tick in self.ticks.back().map_or(first, |(tick, _)| tick + 1)..=last {
            run.follow(&mut self.scout, tick, WORK_PER_FRAME);
            let Some(scout) = self.scout.as_ref().filter(|scout| scout.tick == tick && work < WORK_PER_FRAME) else {
                return;
            };
            let moved = scout.game.hit_boxes().into_iter().filter(|it| it.previous != it.position);
            self.ticks.push_back((tick, moved.take(MOST_PATHS).collect()));
            work += scout.game.load().things as u64;
        }
    }

    pub fn is_behind(&self, run: &Run) -> bool {
        self.ticks.back().is_none_or(|(tick, _)| *tick != Self::wanted(run).1)
    }

    /// The first tick and the last.
    fn wanted(run: &Run) -> (u32, u32) {
        let now = run.state().tick.min(run.length());
        (now.saturating_sub(REACH_TICKS), (now + REACH_TICKS).min(run.length()))
    }

    /// A dot for each tick, so their distance shows the speed. Those to come are white.
    pub fn draw(&self, frame: &Frame) {
        for (tick, boxes) in &self.ticks {
            let opacity = 1.0 - 0.8 * tick.abs_diff(frame.state.tick) as f32 / REACH_TICKS as f32;
            for hit_box in boxes {
                let Some((at, _)) = frame.project(hit_box.position) else { continue };
                let color = if *tick > frame.state.tick { SNOW } else { colour(hit_box.role) };
                DISC.draw(0, at, Vec2::splat(4.0), color.with_alpha(opacity));
            }
        }
    }
}

//! How well a game is going: shots, streaks and its stage. The rules never read any of it.

use super::events::{FIRED, STREAK};
use super::stages::POINTS_PER_STAGE;
use ufo_arcade::prelude::*;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Skill {
    /// Hits since the last miss.
    pub streak: u32,
    pub best_streak: u32,
    pub hits: u32,
    pub misses: u32,
    /// How long ago the stage began.
    pub stage_s: f32,
    in_flight: u32,
}

impl Skill {
    /// After each tick. A missile that has gone without a point has missed.
    pub fn count<Missile>(&mut self, score: u32, pool: &[Option<Missile>], events: &mut Vec<Event>, dt: f32) {
        let fired = events.iter().filter(|event| *event.kind == FIRED).count() as u32;
        let in_flight = pool.iter().flatten().count() as u32;
        let hits = score - self.hits;
        let misses = (self.in_flight + fired).saturating_sub(in_flight + hits);
        self.stage_s = if score / POINTS_PER_STAGE > self.hits / POINTS_PER_STAGE { 0.0 } else { self.stage_s + dt };
        self.in_flight = in_flight;
        self.hits = score;
        self.misses += misses;
        self.streak = if misses > 0 { hits } else { self.streak + hits };
        self.best_streak = self.best_streak.max(self.streak);
        if hits > 0 && self.streak >= 2 {
            events.push(STREAK[(self.streak as usize - 2).min(STREAK.len() - 1)].at(Vec2::ZERO));
        }
    }

    /// For the result.
    pub fn summary(&self, cause: &str) -> String {
        let Self { hits, misses, best_streak, .. } = *self;
        match (100 * hits).checked_div(hits + misses) {
            Some(percent) => format!("{cause}. Accuracy {percent}%. Best streak {best_streak}."),
            None => format!("{cause}."),
        }
    }

    /// Under the best score. It swells with each hit.
    pub fn draw_streak(&self, frame: &Frame, since_hit_s: f32) {
        let Some(mut places) = hud::begin(frame).filter(|_| self.streak >= 2) else { return };
        let size = 18.0 + 8.0 * (1.0 - since_hit_s / 0.3).max(0.0);
        text::shadowed(&format!("{} IN A ROW", self.streak), places.rest.cut_top(28.0), size, MINT, text::LEFT);
    }
}

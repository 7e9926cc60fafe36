//! What a game in play shows: its picture, and what its pause and result pages say.

use super::{BEAT_TICKS, Play};
use crate::app::session::{Mode, Session};
use crate::app::{context::Context, hints, target::Summary};
use crate::gfx::materials::draw_shapes;
use crate::gfx::text::{self, CENTRE, minutes};
use crate::gfx::{canvas::Layout, frame::Options, palette::*, particles};
use crate::host::kept::Progress;
use crate::sim::{clock::DT, state::Start};
use macroquad::math::Rect;

impl Play {
    /// The score to beat, or 0 if this run does not count. Its own seed is skipped, because a pause may
    /// have put this very run in the table.
    pub fn best(&self, context: &Context) -> u32 {
        if self.keeper.practice().is_some() || self.session.is_watching() {
            return 0;
        }
        let Start { kind, seed, .. } = self.session.run.start();
        context.store.best_scores(kind.name).find(|score| score.seed != seed.number).map_or(0, |score| score.points)
    }

    pub fn summary(&self) -> Summary {
        let state = self.session.run.state();
        let watching = self.session.is_watching();
        let heading = match self.keeper.place {
            Some(0) => "New best!",
            _ if self.is_over() => "Game over",
            _ => "Replay ended",
        };
        let standing = match (self.keeper.practice(), self.keeper.place) {
            _ if watching => self.verdict.clone(),
            (Some(why), _) => format!("Practice: {why}."),
            (None, Some(place)) if self.is_over() => format!("Number {} of your best scores.", place + 1),
            (None, _) => String::new(),
        };
        let is_kept = watching || self.keeper.progress(&self.session.run) > Progress::Begun;
        let standing = if is_kept { standing } else { format!("It is kept once it scores or ends. {standing}") };
        let ending = if self.is_over() { state.game.ending() } else { "" };
        let stop = if ending.ends_with(char::is_alphanumeric) { "." } else { "" };
        let seed = &self.session.run.start().seed;
        let note = format!("{ending}{stop} Time {}. Seed {seed}.\n{standing}", minutes(state.tick));
        Summary { heading: heading.into(), score: state.game.score(), note: note.trim().into(), watching }
    }

    /// What it shows, each with its place.
    pub fn shown(&self, context: &Context) -> Vec<(String, Rect)> {
        let mut shown = vec![(format!("BEST {}", self.best(context)), self.area(context.screen))];
        if let Some(inspector) = self.open_inspector() {
            shown.extend(inspector.shown(&self.session.run, &context.timings, context.device));
        }
        shown
    }

    /// `on_top` is false under a menu page.
    pub fn draw(&self, alpha: f32, context: &Context, on_top: bool) {
        let Session { run, layers, mode, .. } = &self.session;
        if let Mode::Checking { .. } = mode {
            let percent = 100 * run.state().tick / run.length().max(1);
            return text::line(&format!("Playing the inputs… {percent}%"), context.screen, 26.0, SNOW, CENTRE);
        }
        let options = Options { hud: on_top, best: self.best(context), ..context.look() };
        if let Some(inspector) = self.open_inspector() {
            return inspector.draw(run, alpha, options, &context.timings, context.device);
        }
        let frame = self.session.frame(if self.session.is_seeking() { 1.0 } else { alpha }, context.screen, &options);
        layers.draw(&frame);
        let flash = frame.flash();
        if flash > 0.0 {
            draw_shapes(|| frame.field.fill(ROSE.with_alpha(0.4 * flash)));
        }
        let ticks_since_result = self.session.stopped_ticks().checked_sub(BEAT_TICKS);
        if let Some(ticks) = ticks_since_result.filter(|_| self.keeper.place == Some(0)) {
            particles::confetti(frame.field, (ticks as f32 + alpha) * DT);
        }
        if on_top {
            hints::draw(context, run.state().tick, self.session.is_live());
        }
    }
}

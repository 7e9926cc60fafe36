//! What a game in play shows: its picture, and its pause and result pages.

use super::{BEAT_TICKS, Play, hints};
use crate::app::{pages::Page, pages::contents, saves::kept::Progress, saves::save::Save};
use crate::formats::replay::Reason;
use crate::gfx::frame::{DrawOptions, Frame};
use crate::gfx::text::{self, CENTRE, minutes};
use crate::gfx::{hud, layout::Layout, materials::draw_shapes, palette::*, particles};
use crate::host::{controls::Device, timings::Timings};
use crate::session::{Mode, Session};
use crate::sim::{clock::DT, merit::Merit, state::Start};
use macroquad::math::Rect;

impl Play {
    /// For a screen reader.
    pub fn name(&self) -> String {
        let doing = if self.session.is_watching() { "Watching" } else { "Playing" };
        let inspector = if self.is_inspecting { ", inspector open" } else { "" };
        format!("{doing} {}{inspector}", self.session.run.start().kind.name.to_uppercase())
    }

    /// The run to beat, if this run counts. Its own seed is skipped, because a pause may have put this very run in the
    /// table.
    pub fn best(&self, save: &Save) -> Option<Merit> {
        let Start { kind, seed, .. } = self.session.run.start();
        let best = save.best_scores(kind.name).find(|score| score.seed != seed.number)?.merit();
        (self.keeper.practice.is_empty() && !self.session.is_watching() && best.counts(*kind)).then_some(best)
    }

    /// The page that opens when the game stops.
    pub fn page(&self, now_s: f64) -> Page {
        let session = &self.session;
        let game = &session.run.state().game;
        let ending = if game.over() { game.ending() } else { String::new() };
        let stop = if ending.ends_with(char::is_alphanumeric) { "." } else { "" };
        let merit = Merit::of(session.run.start().kind, session.run.state());
        let other_figure = match merit.ticks() {
            Some(_) => format!("Score {}", merit.points),
            None => format!("Time {}", minutes(session.run.state().tick)),
        };
        let note = format!("{ending}{stop}\n{other_figure}. Seed {}. {}", session.run.start().seed, self.standing());
        let heading = match session.mode {
            Mode::Ended { .. } if self.keeper.place == Some(0) => "New best!",
            Mode::Ended { .. } if game.over() => "Game over",
            Mode::Ended { .. } => "Replay ended",
            _ => return contents::pause(merit, note.trim()),
        };
        let mut page = contents::result(heading, merit, note.trim(), session.is_watching(), now_s);
        // Two players need have no score but who won.
        page.score.take_if(|_| session.run.start().kind.uses.players == 2 && merit == Merit::default());
        page
    }

    /// It has beaten an earlier best, and was not lost.
    pub(super) fn earns_confetti(&self) -> bool {
        self.passed_best_at.is_some() && self.keeper.place == Some(0) && self.session.run.state().game.won()
    }

    /// What the run counts for.
    fn standing(&self) -> String {
        if self.session.is_watching() {
            return self.verdict.clone();
        }
        let is_kept = self.keeper.kept.is_some() || self.keeper.progress(&self.session.run) > Progress::Begun;
        let kept = if is_kept { "" } else { "It is kept once it scores or ends. " };
        match (&self.keeper.practice[..], self.keeper.place) {
            ([], Some(place)) if self.session.is_over() => format!("Number {} of your best scores.", place + 1),
            ([], _) => kept.into(),
            (reasons, _) => format!("{kept}Practice: {}.", Reason::list(reasons)),
        }
    }

    pub fn draw(&self, alpha: f32, screen: Rect, options: DrawOptions, timings: &Timings, device: Device) {
        let Session { run, mode, .. } = &self.session;
        if let Mode::Checking { .. } = mode {
            let percent = 100 * run.state().tick / run.length().max(1);
            return text::line(&format!("Playing the inputs… {percent}%"), screen, 26.0, SNOW, CENTRE);
        }
        if self.is_inspecting {
            let field = self.inspector.draw(&self.session, alpha, options, timings, device);
            return hints::draw_controls(&self.session, self.inspector.stage, field, device);
        }
        let alpha = if mode.is_seeking() { 1.0 } else { alpha };
        let frame = Frame::new(run.state(), mode.ticks_since_end(), alpha, screen, &options);
        self.layers.draw(&frame);
        let flash = frame.flash();
        if flash > 0.0 {
            draw_shapes(|| frame.field.fill(ROSE.with_alpha(0.4 * flash)));
        }
        let ticks_since_result = mode.ticks_since_end().checked_sub(BEAT_TICKS);
        if let Some(ticks) = ticks_since_result.filter(|_| self.earns_confetti()) {
            particles::confetti(frame.field, (ticks as f32 + alpha) * DT);
        }
        if let Some(tick) = self.passed_best_at.filter(|_| !self.session.is_over()) {
            hud::banner(&frame, "★ NEW BEST", 0.36, (run.state().tick as f32 - tick as f32) * DT);
        }
        if options.hud {
            hints::draw_controls(&self.session, screen, frame.field, device);
            hints::draw(&self.session, screen, device);
        }
    }
}

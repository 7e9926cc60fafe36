//! What surrounds any game: the command line and links, the pages and the scores. Here is what the loop calls.

mod demo;
mod drops;
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "cli/mod.rs")]
pub mod entry;
mod export;
pub mod link;
mod notices;
mod pages;
mod play;
pub mod program;
mod resume;
pub mod saves;
mod screens;
pub mod setup;
pub mod target;

pub use screens::App;

use crate::formats::save_file::Settings;
use crate::gfx::{canvas, frame::DrawOptions};
use crate::host::controls::{Action, Controls};
use crate::host::{audio::Mix, audio::Tune, problems, timings::Phase};
use crate::session::{Mode, Session};
use crate::sim::{input::Input, merit::Merit, state::State};
use notices::Topic;
use pages::PageKind;
use screens::Stage;

impl App {
    /// Once a frame. The menus take their part of the controls, and a game's part waits for its next ticks.
    pub fn take_controls(&mut self, controls: &mut Controls) {
        let was_running = self.speed() > 0.0;
        self.timings.begin_frame(controls.waited_s, was_running);
        controls.settle();
        self.obey_on_any_screen(controls);
        drops::take(controls, self);
        // A hidden tab or app may be closed without another word, so this is the last chance to write anything.
        // And if the game is closing because the display has gone, the driver may not survive this frame's drawing.
        if controls.frame.interrupted || controls.frame.quit {
            self.keep_run();
            self.saves.write_news(&mut self.notices);
            // And try again whatever failed earlier.
            self.saves.write(&mut self.notices);
        }
        if self.notices.dismiss(controls, controls.pressed(Action::Dismiss) && !self.is_game_running()) {
            controls.consume();
        }
        self.work_screens(controls);
        // A paused game may be forgotten until the computer is switched off.
        if was_running && self.speed() == 0.0 {
            self.keep_run();
        }
        self.saves.write_news(&mut self.notices);
        self.timings.lap(Phase::Input);
    }

    /// From the person, the bot or the replay that is playing.
    pub fn next_input(&mut self) -> Input {
        self.stage.session().map(Session::next_input).unwrap_or_default()
    }

    /// One tick. It leads to the game's `update`.
    pub fn update(&mut self, input: Input) {
        match &mut self.stage {
            Stage::Demo(demo) => demo.update(input),
            Stage::Play(play) => play.update(input, &mut self.saves, &mut self.sounds),
            Stage::Lab(lab) => lab.update(),
        }
        self.tell_of_fault();
        self.saves.write_news(&mut self.notices);
        self.timings.lap(Phase::Tick);
    }

    /// Plays as much of a seek as fits in a frame.
    pub fn seek(&mut self) {
        if let Stage::Play(play) = &mut self.stage {
            play.seek(&mut self.notices);
        }
        self.tell_of_fault();
    }

    /// It leads to the game's `draw`.
    pub fn draw(&mut self, controls: &Controls, alpha: f32) {
        let settings = self.settings();
        let options = DrawOptions {
            shake: settings.shake,
            flashes: !settings.reduced_flashing,
            fps: settings.frame_rate.then(|| self.timings.fps()),
            drape: self.setup.drape.clone(),
            ..DrawOptions::default()
        };
        canvas::begin_frame(controls.canvas);
        match &self.stage {
            Stage::Demo(demo) => demo.draw(alpha, controls.canvas.area(), options),
            Stage::Play(play) => {
                let best = play.best(&self.saves.save);
                let best_time = best.filter(|best| best.ticks().is_some()).map(Merit::figure);
                let best = best.filter(|_| best_time.is_none()).map_or(0, |best| best.points);
                let options = DrawOptions { hud: self.pages.is_empty(), best, best_time, ..options };
                play.draw(alpha, self.screen, options, &self.timings, controls.device);
            }
            Stage::Lab(lab) => lab.draw(alpha, &options, controls.device),
        }
        if let Some(page) = self.pages.last() {
            page.draw(self.screen, &self.setup.program, controls.device);
        }
        self.notices.draw(controls.device, !self.is_game_running());
        self.tell_of_fault();
        self.timings.current.alpha = alpha;
        self.timings.lap(Phase::Draw);
    }

    /// How fast game time runs: 1 in play, and 0 when nothing moves.
    pub fn speed(&self) -> f64 {
        match (&self.stage, self.pages.last().map(|page| &page.kind)) {
            _ if !self.focused => 0.0,
            (Stage::Play(play), None | Some(PageKind::Result)) => play.speed(),
            (Stage::Demo(_), Some(PageKind::Title)) | (Stage::Lab(_), None) => 1.0,
            _ => 0.0,
        }
    }

    /// How many ticks the inspector's step button has asked for.
    pub fn single_steps(&self) -> u32 {
        matches!(&self.stage, Stage::Play(play) if play.session.mode == Mode::Stepping).into()
    }

    /// Until when every frame would look like this one, unless something happens. `None` while anything moves.
    pub fn still_until_s(&self) -> Option<f64> {
        let screen_until_s = match (self.pages.last(), &self.stage) {
            (Some(page), _) => page.still_until_s(),
            (None, Stage::Play(play)) => play.still_until_s(),
            (None, Stage::Demo(_) | Stage::Lab(_)) => f64::INFINITY,
        };
        let is_moving = self.speed() > 0.0 || screen_until_s == 0.0 || !self.dropped.is_empty();
        (!is_moving).then(|| screen_until_s.min(self.notices.still_until_s()))
    }

    /// Whether the rules file has been saved again, which is worth a frame even on a still screen.
    pub fn has_news(&self) -> bool {
        self.setup.rules_source.has_changed()
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn settings(&self) -> &Settings {
        &self.saves.save.settings
    }

    /// All that is to be heard after this frame.
    pub fn take_sounds(&mut self) -> Mix {
        let Settings { mute, volume, music_volume, .. } = *self.settings();
        let of_game = |session: &Session, is_heard| {
            let State { game, tick, .. } = session.run.state();
            Some(Tune { music: game.music()?, is_heard, tick: *tick })
        };
        let tune = match (&self.stage, self.setup.program.music) {
            (Stage::Demo(_), Some(music)) => Some(Tune { music: music(), is_heard: self.focused, tick: 0 }),
            (Stage::Demo(demo), None) => of_game(&demo.session, false),
            (Stage::Play(play), _) => {
                of_game(&play.session, self.is_game_running() && play.session.mode == Mode::Running)
            }
            (Stage::Lab(_), _) => None,
        };
        self.has_music |= tune.is_some();
        let loudness = if mute { 0.0 } else { volume / 100.0 };
        Mix { sounds: std::mem::take(&mut self.sounds), tune, loudness, music_loudness: music_volume / 100.0 }
    }

    pub fn ticks(&self) -> u64 {
        self.timings.ticks
    }

    /// Keeps the run in play, tries once more whatever could not be written, and says how `--record` went.
    pub fn close(&mut self) -> Result<(), String> {
        self.keep_run();
        self.saves.close(&mut self.notices)
    }

    fn obey_on_any_screen(&mut self, controls: &mut Controls) {
        // The player may have been scoring in another window.
        if controls.focused && !self.focused {
            self.saves.save.refresh();
        }
        self.focused = controls.focused;
        self.running &= !controls.frame.quit;
        let settings = &mut self.saves.save.settings;
        if controls.pressed(Action::FullScreen) {
            settings.fullscreen = !settings.fullscreen;
        }
        // A browser does not pass on the Esc that leaves full screen, but the player meant it to pause.
        if controls.frame.left_fullscreen {
            settings.fullscreen = false;
            controls.frame.interrupted = true;
        }
        if controls.pressed(Action::Mute) {
            settings.mute = !settings.mute;
            self.notices.tell(if settings.mute { "Sound off" } else { "Sound on" }.into());
        }
    }

    /// Whether a game is running with no page over it. Esc must then pause it, even while an error shows.
    fn is_game_running(&self) -> bool {
        matches!(self.stage, Stage::Play(_)) && self.pages.is_empty() && self.speed() > 0.0
    }

    fn tell_of_fault(&mut self) {
        if let Some(fault) = self.stage.session().and_then(|session| session.take_fault(&self.setup.outside.storage)) {
            self.notices.fail(Topic::Game, fault);
        }
        let problems = problems::take_new();
        if !problems.is_empty() {
            self.notices.fail(Topic::GameFiles, problems.join(" "));
        }
    }
}

/// A panic in a game's drawing or its bot ends the program, but does not cost the run.
impl Drop for App {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.close().ok();
        }
    }
}

//! What surrounds any game: the command line and links, a session, the pages and the scores. `App` is the face that
//! it shows to the loop.

mod context;
mod demo;
mod drops;
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(not(any(target_arch = "wasm32", target_os = "android")), path = "cli/mod.rs")]
pub mod entry;
mod hints;
mod keeper;
pub mod launch;
pub mod link;
mod notices;
mod pages;
pub mod pilot;
mod play;
pub mod program;
mod replays;
mod resume;
mod screens;
mod session;
mod target;

pub use screens::App;

use crate::gfx::canvas;
use crate::host::{save::Settings, timings::Phase};
use crate::sim::controls::{Action, Controls};
use crate::sim::{event::Sound, input::Input, run::Run, state::Kind, text};
use context::Context;
use launch::{Launch, Opening};
use macroquad::math::Rect;
use notices::Topic;
use screens::Stage;
use target::{PageKind, Target};

const DOUBLE_TAP_S: f64 = 0.5;
const DOUBLE_TAP_UNITS: f32 = 32.0;

impl App {
    pub fn new(mut launch: Launch) -> Self {
        let opening = std::mem::replace(&mut launch.opening, Opening::Title);
        let problem = launch.problem.take();
        let mut context = Context::new(launch);
        replays::check_best_scores(&mut context);
        let stage = Stage::Demo(demo::new(context.program.games()[0], &context).into());
        let mut app = Self {
            stage,
            pages: Vec::new(),
            context,
            stranded: None,
            dropped: Vec::new(),
            last_choice: None,
            running: true,
        };
        match opening {
            Opening::Title => app.go(Target::Title),
            Opening::Play(kind) => app.go(Target::Play(kind)),
            Opening::Lab(kind) => app.go(Target::Lab(kind)),
            Opening::Watch(replay, at) => {
                app.go(Target::Title);
                app.watch_or_say_why(Ok(*replay), at);
            }
            Opening::Resume(last) => app.resume(&last),
        }
        if let Some(problem) = problem {
            app.context.fail(Topic::Link, problem);
        }
        // There is nothing to write yet, unless the save is unusable, which the player should know at once.
        app.context.write();
        app
    }

    /// Once a frame. The menus take their part of the controls, and a game's part waits for its next ticks.
    pub fn take_controls(&mut self, controls: &mut Controls) {
        let settings_before = self.settings().clone();
        let was_running = self.speed() > 0.0;
        self.context.timings.begin_frame(controls.waited_s, was_running);
        self.context.update(controls);
        self.running &= !controls.frame.quit;
        self.take_files(controls);
        // A hidden tab or app may be closed without another word, so this is the last chance to write anything.
        // And if the game is closing because the display has gone, the driver may not survive this frame's drawing.
        if controls.frame.interrupted || controls.frame.quit {
            self.keep_run();
            self.context.write_quietly(false);
        }
        let by_key = controls.pressed(Action::Dismiss) && !self.is_game_running();
        if self.context.notices.dismiss(controls, by_key) {
            controls.consume();
        }
        // The second half of a double tap is not meant for the screen that the first half has opened.
        if let Some((first, _)) = self.last_choice.filter(|&(_, at_s)| controls.now_s < at_s + DOUBLE_TAP_S) {
            controls.frame.tap.take_if(|tap| tap.distance(first) < DOUBLE_TAP_UNITS);
        }
        if let Some(target) = self.work_top_screen(controls) {
            self.last_choice = controls.frame.tap.map(|at| (at, controls.now_s));
            self.go(target);
            // The new screen lays itself out now, so that this frame can draw it.
            controls.consume();
            self.work_top_screen(controls);
        }
        // A paused game may be forgotten until the computer is switched off.
        if was_running && self.speed() == 0.0 {
            self.keep_run();
        }
        if *self.settings() != settings_before {
            self.context.write();
        }
        self.context.timings.lap(Phase::Input);
    }

    fn take_files(&mut self, controls: &mut Controls) {
        // The last frame's files are taken now, and this frame's wait their turn.
        let files = std::mem::take(&mut self.dropped);
        self.dropped = std::mem::take(&mut controls.frame.files);
        controls.frame.any |= !files.is_empty() || self.has_news();
        drops::take(files, self);
        if let Some(handed_in) = controls.frame.handed_in.take() {
            drops::take_handed_in(handed_in, self);
            controls.frame.any = true;
        }
        let context = &mut self.context;
        if let Some((name, _)) = self.dropped.first() {
            context.notices.resolve(Topic::File);
            context.tell(format!("Loading {}…", text::excerpt(name, 200)));
        }
        if context.rules_source.has_changed() {
            let rules = context.rules_source.load(Kind::default_rules(context.program.games()));
            if let Err(problem) = drops::take_rules(rules, "Reloaded the rules", self) {
                self.context.fail(Topic::Rules, problem);
            }
        }
    }

    /// From the person, the bot or the replay that is playing.
    pub fn next_input(&mut self) -> Input {
        match &mut self.stage {
            Stage::Demo(demo) => demo.next_input(),
            Stage::Play(play) => play.session.next_input(),
            Stage::Lab(_) => Input::default(),
        }
    }

    /// Leads to the game's `update`.
    pub fn update_game(&mut self, input: Input) {
        let context = &mut self.context;
        match &mut self.stage {
            Stage::Demo(demo) => demo::update(demo, input, context),
            Stage::Play(play) => play.update(input, context),
            Stage::Lab(_) => {}
        }
        context.timings.lap(Phase::Tick);
    }

    /// Leads to the game's `draw`.
    pub fn draw_game(&mut self, alpha: f32) {
        let App { stage, pages, context, .. } = self;
        context.timings.current.alpha = alpha;
        canvas::begin_frame(context.canvas);
        match stage {
            Stage::Demo(demo) => demo::draw(demo, alpha, context),
            Stage::Play(play) => play.draw(alpha, context, pages.is_empty()),
            Stage::Lab(lab) => lab.draw(context.device, &context.ground),
        }
    }

    pub fn draw_menus(&mut self) {
        let context = &self.context;
        if let Some(page) = self.pages.last() {
            page.draw(context);
        }
        let dismiss_key = if self.is_game_running() { "" } else { context.device.pick(["Esc", "", "", "B"]) };
        context.notices.draw(dismiss_key);
        self.context.timings.lap(Phase::Draw);
    }

    /// Whether a game is running with no page over it. Esc must then pause it, even while an error shows.
    fn is_game_running(&self) -> bool {
        matches!(self.stage, Stage::Play(_)) && self.pages.is_empty() && self.speed() > 0.0
    }

    /// How fast game time runs: 1 in play, and 0 when nothing moves.
    pub fn speed(&self) -> f64 {
        match (&self.stage, self.pages.last().map(|page| &page.kind)) {
            _ if !self.context.focused => 0.0,
            (Stage::Play(play), None | Some(PageKind::Result)) => play.speed(),
            (Stage::Demo(_), Some(PageKind::Title)) | (Stage::Lab(_), None) => 1.0,
            _ => 0.0,
        }
    }

    /// Until when every frame would look like this one, unless something happens. `None` while anything moves.
    pub fn still_until_s(&self) -> Option<f64> {
        let App { stage, pages, context, .. } = self;
        let screen_until_s = match (pages.last(), stage) {
            (Some(page), _) => page.still_until_s(),
            (None, Stage::Play(play)) => play.still_until_s(),
            (None, Stage::Demo(_) | Stage::Lab(_)) => f64::INFINITY,
        };
        let is_moving = self.speed() > 0.0 || screen_until_s == 0.0 || !self.dropped.is_empty();
        (!is_moving).then(|| screen_until_s.min(context.notices.still_until_s()))
    }

    /// Whether the rules file has been saved again, which is worth a frame even on a still screen.
    pub fn has_news(&self) -> bool {
        self.context.rules_source.has_changed()
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn settings(&self) -> &Settings {
        &self.context.store.settings
    }

    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.settings().mute { 0.0 } else { self.settings().volume / 100.0 }
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }

    pub fn ticks(&self) -> u64 {
        self.context.timings.ticks
    }

    /// The last thing that the game told the player: a screen's name, a result or a notice.
    pub fn status(&self) -> &str {
        &self.context.status
    }

    /// What the top page or the game shows, each with its place. This is how a test reads the screen.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        let context = &self.context;
        match (self.pages.last(), &self.stage) {
            (Some(page), _) => page.shown(context),
            (None, Stage::Play(play)) => play.shown(context),
            (None, Stage::Lab(lab)) => lab.shown(),
            (None, Stage::Demo(_)) => Vec::new(),
        }
    }

    /// As [`App::shown`].
    pub fn notices(&self) -> Vec<(String, Rect)> {
        self.context.notices.shown()
    }

    /// The run on the stage, if a game is.
    pub fn run(&self) -> Option<&Run> {
        if let Stage::Play(play) = &self.stage { Some(&play.session.run) } else { None }
    }

    /// Keeps the run in play, tries once more whatever could not be written, and says how `--record` went.
    pub fn close(mut self) -> Result<(), String> {
        self.write_all()
    }

    fn write_all(&mut self) -> Result<(), String> {
        self.keep_run();
        let context = &mut self.context;
        let problems = context.write_quietly(true);
        if problems.save.is_some() {
            (context.outside.notify)("saving failed once more, so what was not saved is lost");
        }
        problems.record.map_or(Ok(()), Err)
    }
}

/// A panic in a game's drawing or its bot ends the program, but does not cost the run.
impl Drop for App {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.write_all().ok();
        }
    }
}

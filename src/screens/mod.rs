//! What is on the screen: a stage (a game, a lab, or the title's demo) with a stack of menu pages over it.
//! Each has an update and a draw, and its update says where to go next.

mod context;
mod demo;
mod drops;
mod hints;
mod inspector;
mod keeper;
pub mod labs;
mod menu;
mod notices;
mod pages;
pub mod pilot;
mod play;
mod replays;
mod rule_editor;

pub use context::{Launch, Outside, Start, built_in_replay};
pub use drops::is_text;

use crate::effects::sound::Sound;
use crate::host::platform::{self, Storage};
use crate::host::recorder::Recorder;
use crate::host::runs::KeptRun;
use crate::host::save::Settings;
use crate::host::timings::Timings;
use crate::sim::controls::{Action, Controls};
use crate::sim::game::Kind;
use crate::sim::replay::Replay;
use crate::view::View;
use context::Context;
use demo::Demo;
use labs::{LabKind, LabScreen};
use macroquad::math::Rect;
use notices::Topic;
use pages::{Page, PageKind};
use play::Play;

/// Where to go next.
#[derive(Clone, Debug, PartialEq)]
pub enum Go {
    Open(PageKind),
    Back,
    Title,
    Play(Kind),
    Again,
    Inspect,
    /// With no kept run, the one on the stage.
    Export(Option<KeptRun>),
    Watch(KeptRun),
    WatchBot(Kind),
    Delete(KeptRun),
    Lab(LabKind),
    StandardGame,
    RandomSeeds,
    Quit,
    QuitAnyway,
}

enum Stage {
    Demo(Box<Demo>),
    Play(Box<Play>),
    Lab(LabScreen),
}

pub struct App {
    stage: Stage,
    pages: Vec<Page>,
    context: Context,
    /// Dropped files wait here for one frame, in which the window says that it is loading.
    dropped: Vec<(String, Result<Vec<u8>, String>)>,
    /// A replay that waits for its height map.
    stranded: Option<Replay>,
    running: bool,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        Self::with_storage(launch, platform::storage())
    }

    pub fn with_storage(mut launch: Launch, storage: Storage) -> Self {
        let (start, problem) = (std::mem::take(&mut launch.start), launch.problem.take());
        let context = Context::new(launch, storage);
        let stage = Stage::Demo(Demo::new(Kind::TwoD).into());
        let mut app = Self { stage, pages: Vec::new(), context, dropped: Vec::new(), stranded: None, running: true };
        match start {
            Start::Title => app.go(Go::Title),
            Start::Play(kind) => app.play(Play::new(app.context.setup(kind), &app.context)),
            Start::Lab(kind) => app.go(Go::Lab(kind)),
            Start::Watch(replay, at) => {
                app.go(Go::Title);
                app.watch_or_say_why(Ok(*replay), at);
            }
        }
        if let Some(problem) = problem {
            app.context.fail(Topic::Link, problem);
        }
        // There is nothing to write yet, unless the save is unusable, which the player should know at once.
        app.context.write();
        app
    }

    pub fn update(&mut self, controls: &mut Controls, timings: &Timings) {
        let settings = self.settings().clone();
        let was_running = self.speed() > 0.0;
        self.context.update(controls, timings);
        self.running &= !controls.frame.quit;
        self.obey_keys_of_every_screen(controls);
        self.take_drops(controls);
        if self.context.launch.rules_source.has_changed() {
            let rules = self.context.launch.rules_source.load();
            if let Err(problem) = self.take_rules(rules, "Reloaded the rules") {
                self.context.fail(Topic::Rules, problem);
            }
            controls.frame.any = true;
        }
        // A hidden tab or app may be closed without another word, so this is the last chance to write anything.
        // And if the game is closing because the display has gone, the driver may not survive this frame's drawing.
        if controls.frame.interrupted || controls.frame.quit {
            self.keep_run();
            self.context.write_quietly();
        }
        self.dismiss_error(controls);
        if let Some(go) = self.update_top(controls) {
            self.go(go);
            // The new screen lays itself out now, so that this frame can draw it.
            controls.consume();
            self.update_top(controls);
        }
        // A paused game may be forgotten until the computer is switched off.
        if was_running && self.speed() == 0.0 {
            self.keep_run();
        }
        if *self.settings() != settings {
            self.context.write();
        }
    }

    fn obey_keys_of_every_screen(&mut self, controls: &mut Controls) {
        if controls.pressed(Action::FullScreen) {
            self.context.store.settings.fullscreen ^= true;
        }
        // The browser keeps that Esc to itself, but the player meant it to pause.
        if controls.frame.left_fullscreen {
            self.context.store.settings.fullscreen = false;
            controls.frame.interrupted = true;
        }
        if controls.pressed(Action::Mute) {
            self.context.store.settings.mute ^= true;
            self.context.tell(if self.settings().mute { "Sound off" } else { "Sound on" }.into());
        }
    }

    fn dismiss_error(&mut self, controls: &mut Controls) {
        let by_button = controls.pressed(Action::Dismiss) && !self.is_in_flight();
        if self.context.notices.dismiss(controls, by_button) {
            controls.consume();
        }
    }

    /// Whether a game is running with no page over it. Esc must then pause it, even while an error shows.
    fn is_in_flight(&self) -> bool {
        matches!(self.stage, Stage::Play(_)) && self.pages.is_empty() && self.speed() > 0.0
    }

    fn update_top(&mut self, controls: &Controls) -> Option<Go> {
        self.context.screen = self.context.notices.lay_out(controls.canvas.area(), controls.now_s);
        let go = match (self.pages.last_mut(), &mut self.stage) {
            (Some(page), _) => page.update(controls, &mut self.context),
            (None, Stage::Play(play)) => play.update(controls, &mut self.context),
            (None, Stage::Lab(lab)) => lab.update(controls, &self.context),
            (None, Stage::Demo(_)) => Some(Go::Title),
        };
        if let (Stage::Demo(demo), Some(kind)) = (&mut self.stage, self.pages.last().and_then(Page::chosen_game)) {
            demo.show(kind);
        }
        go
    }

    pub fn tick(&mut self) {
        match &mut self.stage {
            Stage::Demo(demo) => demo.tick(),
            Stage::Play(play) => play.tick(&mut self.context),
            Stage::Lab(_) => {}
        }
    }

    pub fn draw(&self, view: &mut View, alpha: f32, timings: &Timings) {
        match &self.stage {
            Stage::Demo(demo) => demo.draw(view, alpha, &self.context),
            Stage::Play(play) => play.draw(view, alpha, timings, &self.context, self.pages.is_empty()),
            Stage::Lab(lab) => lab.draw(view, &self.context),
        }
        if let Some(page) = self.pages.last() {
            page.draw(view, &self.context);
        }
        let key = if self.is_in_flight() { "" } else { self.context.hint(["Esc", "", "", "B"]) };
        self.context.notices.draw(view, key);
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
        let seeking = matches!(&self.stage, Stage::Play(play) if play.is_seeking()) && self.pages.is_empty();
        if self.speed() > 0.0 || seeking || !self.dropped.is_empty() {
            return None;
        }
        let page_s = self.pages.last().map_or(f64::INFINITY, Page::still_until_s);
        Some(page_s.min(self.context.notices.still_until_s()))
    }

    pub fn has_news(&self) -> bool {
        self.context.launch.rules_source.has_changed()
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

    /// The last thing that the game told the player: a screen's name, a result or a notice.
    pub fn status(&self) -> &str {
        &self.context.status
    }

    /// What the top page or the game shows, each with its place. This is how a test reads the screen.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        match (self.pages.last(), &self.stage) {
            (Some(page), _) => [page.shown(&self.context).into(), page.menu.shown()].concat(),
            (None, Stage::Play(play)) => {
                vec![(format!("BEST {}", play.best(&self.context)), play.area(self.context.screen))]
            }
            (None, Stage::Lab(_) | Stage::Demo(_)) => Vec::new(),
        }
    }

    /// As [`App::shown`].
    pub fn notices(&self) -> Vec<(String, Rect)> {
        self.context.notices.shown()
    }

    /// The run on the stage, if a game is.
    pub fn run(&self) -> Option<&crate::sim::run::Run> {
        if let Stage::Play(play) = &self.stage { Some(play.run()) } else { None }
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }

    /// Keeps the run in play, tries once more whatever could not be written, and says how `--record` went.
    pub fn close(mut self) -> Result<(), String> {
        self.keep_run();
        if self.context.write_quietly().save.is_err() {
            (self.context.launch.outside.notify)("saving failed once more, so what was not saved is lost");
        }
        self.context.launch.recorder.as_mut().map_or(Ok(()), Recorder::finish)
    }

    fn go(&mut self, go: Go) {
        let context = &mut self.context;
        match (go, &mut self.stage) {
            (Go::Open(kind), _) => self.open(kind),
            (Go::Back, _) => {
                self.pages.pop();
                self.announce();
            }
            (Go::Title, _) => {
                context.launch.bot = false;
                self.enter(Stage::Demo(Demo::new(Kind::TwoD).into()));
                self.go(Go::Open(PageKind::Title));
            }
            (Go::Play(kind), _) => self.play(Play::new(self.context.setup(kind), &self.context)),
            (Go::Again, Stage::Play(play)) => {
                play.again(context);
                self.go(Go::Back);
            }
            (Go::Inspect, Stage::Play(play)) => {
                play.inspect();
                self.go(Go::Back);
            }
            (Go::Export(run), _) => self.export(run),
            (Go::Watch(run), _) => self.watch_or_say_why(self.context.runs.read(&run), None),
            (Go::WatchBot(kind), _) => self.watch_or_say_why(Replay::read(built_in_replay(kind)), None),
            (Go::Delete(run), _) => self.delete(&run),
            (Go::Lab(kind), _) => self.enter(Stage::Lab(LabScreen::new(kind, &self.context))),
            (Go::StandardGame, _) => {
                context.use_standard_game();
                self.reopen_title();
            }
            (Go::RandomSeeds, _) => {
                context.launch.seed = None;
                self.reopen_title();
            }
            (Go::Quit, _) => {
                context.write_quietly();
                let next = if context.runs.are_all_written() { Go::QuitAnyway } else { Go::Open(PageKind::Unsaved) };
                self.go(next);
            }
            (Go::QuitAnyway, _) => self.running = false,
            (Go::Again | Go::Inspect, _) => {}
        }
    }

    fn open(&mut self, kind: PageKind) {
        let summary = match (&kind, &self.stage) {
            (PageKind::Run(run) | PageKind::Delete(run), _) => self.describe(run),
            (_, Stage::Play(play)) => play.summary(),
            (_, Stage::Demo(_) | Stage::Lab(_)) => Default::default(),
        };
        self.context.store.refresh();
        self.pages.push(Page::new(kind, summary, &self.context));
        self.announce();
    }

    /// The row that was chosen has gone, and the selection must not fall to the next one, which quits.
    fn reopen_title(&mut self) {
        self.pages.clear();
        self.open(PageKind::Title);
    }

    fn play(&mut self, play: Play) {
        self.context.launch.inspect = false;
        self.context.store.refresh();
        self.enter(Stage::Play(play.into()));
    }

    fn enter(&mut self, stage: Stage) {
        self.keep_run();
        self.stage = stage;
        self.pages.clear();
        self.announce();
    }

    fn keep_run(&mut self) {
        if let Stage::Play(play) = &mut self.stage {
            play.keep(&mut self.context);
        }
    }

    fn announce(&mut self) {
        self.context.announce(match (self.pages.last(), &self.stage) {
            (Some(page), _) => page.name(),
            (None, Stage::Play(play)) => play.name(),
            (None, Stage::Lab(lab)) => lab.kind.title().into(),
            (None, Stage::Demo(_)) => return,
        });
    }
}

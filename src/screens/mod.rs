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
mod pages;
pub mod pilot;
mod play;
mod rule_editor;

pub use context::{Launch, Start, built_in_replay};
pub use drops::is_text;

use crate::effects::sound::Sound;
use crate::host::controls::Controls;
use crate::host::platform::{self, Storage};
use crate::host::save::Settings;
use crate::host::store::Slot;
use crate::host::timings::Timings;
use crate::sim::game::Kind;
use crate::sim::replay::Replay;
use crate::view::View;
use context::Context;
use demo::Demo;
use labs::{LabKind, LabScreen};
use macroquad::input::KeyCode;
use pages::{Page, PageKind};
use play::Play;

/// Where to go next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Go {
    Open(PageKind),
    Back,
    Title,
    Play(Kind),
    Again,
    Inspect,
    Export,
    /// With no slot, the bot's replay.
    Watch(Option<Slot>, Kind),
    Lab(LabKind),
    StandardGame,
    Quit,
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
    drops: drops::Drops,
    running: bool,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        Self::with_storage(launch, platform::storage())
    }

    pub fn with_storage(mut launch: Launch, storage: Storage) -> Self {
        let (start, mut problem) = (std::mem::take(&mut launch.start), launch.problem.take());
        let context = Context::new(launch, storage);
        let stage = Stage::Demo(Demo::new(Kind::TwoD).into());
        let mut app = Self { stage, pages: Vec::new(), context, drops: drops::Drops::default(), running: true };
        match start {
            Start::Title => app.go(Go::Title),
            Start::Play(kind) => app.play(Play::new(app.context.setup(kind), &app.context)),
            Start::Lab(kind) => app.go(Go::Lab(kind)),
            Start::Watch(replay, at) => {
                app.go(Go::Title);
                problem = app.watch(&replay, at).err();
            }
        }
        if let Some(problem) = problem {
            app.context.notify(problem);
        }
        app
    }

    pub fn update(&mut self, controls: &mut Controls, timings: &Timings) {
        self.context.update(controls, timings);
        self.running &= !controls.frame.quit;
        if controls.pressed(&[KeyCode::F11]) {
            self.context.set_fullscreen(!self.context.launch.fullscreen);
        }
        if controls.frame.left_fullscreen {
            self.context.set_fullscreen(false);
        }
        if controls.pressed(&[KeyCode::M]) {
            self.context.store.save.settings.mute ^= true;
            self.context.notify(if self.settings().mute { "Sound off" } else { "Sound on" }.into());
        }
        // A hidden tab or app may be closed without another word, and its run must not be lost.
        if let (Stage::Play(play), true) = (&mut self.stage, controls.frame.interrupted) {
            play.save(&mut self.context);
        }
        self.take_drops(controls);
        if self.context.launch.rules_source.has_changed() {
            let rules = self.context.launch.rules_source.load();
            if let Err(problem) = self.take_rules(rules, "Reloaded the rules") {
                self.context.notify(problem);
            }
            controls.frame.any = true;
        }
        if let Some(go) = self.update_top(controls) {
            self.go(go);
            // The new screen lays itself out now, so that this frame can draw it.
            controls.consume();
            self.update_top(controls);
        }
        self.context.keep_settings();
    }

    fn update_top(&mut self, controls: &Controls) -> Option<Go> {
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
        let mut area = view.canvas.area();
        if let (Stage::Play(play), true) = (&self.stage, self.pages.is_empty()) {
            // Under the HUD, and beside the inspector.
            area = play.area(area).offset(macroquad::math::vec2(0.0, 64.0));
        }
        self.context.draw_notice(view, area);
    }

    /// How fast game time runs: 1 in play, and 0 when nothing moves.
    pub fn speed(&self) -> f64 {
        match (&self.stage, self.pages.last().map(|page| page.kind)) {
            _ if !self.context.focused => 0.0,
            (Stage::Play(play), None | Some(PageKind::Result)) => play.speed(),
            (Stage::Demo(_), Some(PageKind::Title)) | (Stage::Lab(_), None) => 1.0,
            _ => 0.0,
        }
    }

    /// Whether the next frame would look like this one, unless something happens.
    pub fn is_still(&self) -> bool {
        let seeking = matches!(&self.stage, Stage::Play(play) if play.is_seeking()) && self.pages.is_empty();
        self.speed() == 0.0 && !seeking && self.drops.is_empty()
    }

    pub fn has_news(&self) -> bool {
        self.context.launch.rules_source.has_changed()
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    pub fn is_fullscreen(&self) -> bool {
        self.context.launch.fullscreen
    }

    pub fn settings(&self) -> &Settings {
        &self.context.store.save.settings
    }

    /// The last thing that the game told the player: a screen's name, a result or a notice.
    pub fn status(&self) -> &str {
        &self.context.status
    }

    /// The run on the stage, if a game is.
    pub fn run(&self) -> Option<&crate::sim::run::Run> {
        if let Stage::Play(play) = &self.stage { Some(play.run()) } else { None }
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.context.sounds)
    }

    /// Keeps the run in play, and says whether `--record` could be written.
    pub fn close(mut self) -> Result<(), String> {
        self.keep_run();
        self.context.keep_settings();
        self.context.recorded
    }

    fn go(&mut self, go: Go) {
        let context = &mut self.context;
        match (go, &mut self.stage) {
            (Go::Open(kind), stage) => {
                let summary = if let Stage::Play(play) = stage { play.summary() } else { Default::default() };
                self.pages.push(Page::new(kind, summary, context));
                self.announce();
            }
            (Go::Back, _) => {
                self.pages.pop();
                self.announce();
            }
            (Go::Title, _) => {
                (context.launch.seed, context.launch.bot) = (None, false);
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
            (Go::Export, Stage::Play(play)) => context.notify(play.export(context)),
            (Go::Watch(slot, kind), _) => {
                let watched = Replay::read(&context.replay(slot, kind).unwrap_or_default())
                    .and_then(|replay| self.watch(&replay, None));
                if let Err(problem) = watched {
                    self.context.notify(format!("Cannot play that replay: {problem}"));
                }
            }
            (Go::Lab(kind), _) => self.enter(Stage::Lab(LabScreen::new(kind, &self.context))),
            (Go::StandardGame, _) => context.use_standard_game(),
            (Go::Quit, _) => self.running = false,
            (Go::Again | Go::Inspect | Go::Export, _) => {}
        }
    }

    fn play(&mut self, play: Play) {
        self.context.launch.inspect = false;
        self.enter(Stage::Play(play.into()));
    }

    fn watch(&mut self, replay: &Replay, at: Option<u32>) -> Result<(), String> {
        Play::watch(replay, at, &self.context).map(|play| self.play(play))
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

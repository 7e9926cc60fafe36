//! What is on the screen: a stage (a game, a lab, or the title's demo) with a stack of menu pages over it.

use super::context::Context;
use super::notices::Topic;
use super::pages::Page;
use super::play::Play;
use super::session::Session;
use super::target::{PageKind, Target};
use super::{demo, replays};
use crate::classroom::lab::LabScreen;
use crate::sim::{
    controls::{Controls, File},
    replay::Replay,
};

pub enum Stage {
    Demo(Box<Session>),
    Play(Box<Play>),
    Lab(LabScreen),
}

/// Its methods here go from screen to screen. Those that the loop calls are in `mod.rs`.
pub struct App {
    pub(super) stage: Stage,
    pub(super) pages: Vec<Page>,
    pub(super) context: Context,
    /// A replay that waits for its height map.
    pub(super) stranded: Option<Replay>,
    /// Dropped files wait here for one frame, in which the window says that it is loading.
    pub(super) dropped: Vec<File>,
    /// Where and when a tap last led to another screen.
    pub(super) last_choice: Option<(macroquad::math::Vec2, f64)>,
    pub(super) running: bool,
}

impl App {
    /// Gives the controls to the screen on top, which says where to go next.
    pub(super) fn work_top_screen(&mut self, controls: &mut Controls) -> Option<Target> {
        let context = &mut self.context;
        context.screen = context.notices.lay_out(context.window(), controls.now_s);
        let target = match (self.pages.last_mut(), &mut self.stage) {
            (Some(page), _) => page.update(controls, context),
            (None, Stage::Play(play)) => play.take_controls(controls, context),
            (None, Stage::Lab(lab)) => lab.update(controls, context.screen, &context.ground).then_some(Target::Title),
            (None, Stage::Demo(_)) => Some(Target::Title),
        };
        // The title's demo shows the game that the selection is on.
        if let Some(kind) = self.pages.last().and_then(|page| page.chosen_game(context))
            && let Stage::Demo(demo) = &mut self.stage
            && demo.run.start().kind != kind
        {
            **demo = demo::new(kind, context);
        }
        target
    }

    pub(super) fn go(&mut self, target: Target) {
        let context = &mut self.context;
        match (target, &mut self.stage) {
            (Target::Open(kind), _) => self.open(kind),
            (Target::Back, _) => {
                self.pages.pop();
                self.announce();
            }
            (Target::Title, _) => {
                context.bot = false;
                let demo = demo::new(context.program.games()[0], context);
                self.enter(Stage::Demo(demo.into()));
                self.open(PageKind::Title);
            }
            (Target::Play(kind), _) => {
                let play = Play::new(context.start(kind), context);
                self.enter(Stage::Play(play.into()));
            }
            (Target::Again, Stage::Play(play)) => {
                play.again(context);
                self.go(Target::Back);
            }
            (Target::Inspect, Stage::Play(play)) => {
                play.inspect(true);
                self.go(Target::Back);
            }
            (Target::Export(Some(run)), _) => replays::export(context.runs.read(&run), context),
            (Target::Export(None), Stage::Play(play)) => replays::export(Ok(play.replay()), context),
            (Target::Watch(run), _) => self.watch_or_say_why(self.context.runs.read(&run), None),
            (Target::WatchBot(kind), _) => self.watch_or_say_why(self.context.program.demo(kind), None),
            (Target::Delete(run), _) => {
                replays::delete(&run, context);
                self.pages.truncate(1);
                self.open(PageKind::Replays);
            }
            (Target::Lab(kind), _) => self.enter(Stage::Lab(LabScreen::new(kind, &self.context.ground))),
            (Target::StandardGame, _) => {
                context.use_standard_game();
                self.reopen_title();
            }
            (Target::RandomSeeds, _) => {
                context.seed = None;
                self.reopen_title();
            }
            (Target::Quit, _) => {
                context.write_quietly(false);
                if context.runs.unsaved().count() == 0 { self.running = false } else { self.open(PageKind::Unsaved) }
            }
            (Target::QuitAnyway, _) => self.running = false,
            (Target::Again | Target::Inspect | Target::Export(None), Stage::Demo(_) | Stage::Lab(_)) => {}
        }
    }

    /// A replay that lacks its height map waits for that to be dropped.
    pub(super) fn watch(&mut self, replay: Replay, at: Option<u32>) -> Result<(), String> {
        match Play::watch(&replay, at, &self.context.ground.map, &self.context) {
            Ok(play) => {
                self.stranded = None;
                self.enter(Stage::Play(play.into()));
                self.context.notices.resolve(Topic::Replay);
                Ok(())
            }
            Err(problem) => {
                self.stranded = Some(replay);
                Err(problem)
            }
        }
    }

    pub(super) fn watch_or_say_why(&mut self, replay: Result<Replay, String>, at: Option<u32>) {
        if let Err(problem) = replay.and_then(|replay| self.watch(replay, at)) {
            self.context.fail(Topic::Replay, format!("Cannot play that replay: {problem}"));
        }
    }

    pub(super) fn resume(&mut self, last: &Replay) {
        let play = Play::resume(last, &mut self.context);
        self.show_or_say_why(play);
    }

    /// Whatever was on the stage goes, either way.
    pub(super) fn show_or_say_why(&mut self, play: Result<Play, String>) {
        self.context.notices.resolve(Topic::Replay);
        match play {
            Ok(play) => self.enter(Stage::Play(play.into())),
            Err(problem) => {
                self.go(Target::Title);
                self.context.fail(Topic::Replay, format!("Cannot play that run: {problem}"));
            }
        }
    }

    pub(super) fn keep_run(&mut self) {
        if let Stage::Play(play) = &mut self.stage {
            play.keep(&mut self.context);
        }
    }

    fn open(&mut self, kind: PageKind) {
        let summary = match (&kind, &self.stage) {
            (PageKind::Run(run) | PageKind::Delete(run), _) => replays::describe(run, &mut self.context),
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

    fn enter(&mut self, stage: Stage) {
        self.keep_run();
        self.context.store.refresh();
        self.stage = stage;
        if let Stage::Play(play) = &mut self.stage
            && std::mem::take(&mut self.context.inspect)
        {
            play.inspect(play.is_paused());
        }
        self.pages.clear();
        self.announce();
    }

    fn announce(&mut self) {
        let name = match (self.pages.last(), &self.stage) {
            (Some(page), _) => page.name(),
            (None, Stage::Play(play)) => play.name(),
            (None, Stage::Lab(lab)) => lab.kind.title.into(),
            (None, Stage::Demo(_)) => return,
        };
        self.context.announce(name);
    }
}

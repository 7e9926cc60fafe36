//! What is on the screen: a stage (a game, a lab, or the title's demo) with a stack of menu pages over it.

use super::notices::{Notices, Topic};
use super::{demo::Demo, export::export, pages::Page, pages::contents, play::Play, saves::Saves, setup::Setup};
use super::{pages::PageKind, target::Target};
use crate::formats::replay::Replay;
use crate::host::controls::{Controls, File};
use crate::host::{audio, platform, timings::Timings};
use crate::lab::LabScreen;
use crate::session::{Mode, Session};
use crate::sim::{event::Sound, run::Run};
use macroquad::math::Rect;

pub enum Stage {
    Demo(Box<Demo>),
    Play(Box<Play>),
    Lab(Box<LabScreen>),
}

impl Stage {
    pub fn session(&mut self) -> Option<&mut Session> {
        match self {
            Stage::Demo(demo) => Some(&mut demo.session),
            Stage::Play(play) => Some(&mut play.session),
            Stage::Lab(_) => None,
        }
    }
}

/// Its methods here go from screen to screen. Those that the loop calls are in `mod.rs`.
pub struct App {
    pub(super) setup: Setup,
    pub(super) saves: Saves,
    pub(super) notices: Notices,
    pub(super) stage: Stage,
    pub(super) pages: Vec<Page>,
    /// The pages from which the stage was chosen. A replay that came from the list goes back to it.
    pages_before: Vec<Page>,
    /// The window, less the notices.
    pub(super) screen: Rect,
    pub(super) sounds: Vec<Sound>,
    /// Whether a game has had any so far. If not, the settings leave it out.
    pub(super) has_music: bool,
    pub(super) timings: Timings,
    /// A replay that waits for its height map.
    pub(super) stranded: Option<Replay>,
    /// Dropped files wait here for one frame, in which the window says that it is loading.
    pub(super) dropped: Vec<File>,
    pub(super) focused: bool,
    pub(super) running: bool,
}

impl App {
    pub fn new(mut setup: Setup) -> Self {
        let opening = std::mem::replace(&mut setup.opening, Target::Title);
        let mut saves = Saves::open(&setup.outside.storage, setup.program.games(), setup.recorder.take());
        saves.save.adjust_for_now(|settings| {
            settings.mute |= setup.mute;
            settings.fullscreen = setup.fullscreen || (settings.fullscreen && platform::STARTS_FULLSCREEN_IF_SAVED);
        });
        let mut app = Self {
            saves,
            notices: Notices::new(setup.outside.announce),
            stage: Stage::Demo(Demo::new(setup.program.games()[0], &setup.program).into()),
            setup,
            pages: Vec::new(),
            pages_before: Vec::new(),
            screen: Rect::default(),
            sounds: Vec::new(),
            has_music: false,
            timings: Timings::default(),
            stranded: None,
            dropped: Vec::new(),
            focused: true,
            running: true,
        };
        app.go(opening);
        app
    }

    /// Gives the controls to the screen on top, and goes where that says.
    pub(super) fn work_screens(&mut self, controls: &mut Controls) {
        if let Some(target) = self.work_top_screen(controls) {
            let has_played = |kind| self.saves.runs.list(self.saves.save.file()).iter().any(|run| run.game == kind);
            let is_newcomer = matches!(target, Target::Play(kind) if !self.setup.inspect && !has_played(kind));
            self.go(target);
            if let Some(session) = self.stage.session().filter(|_| is_newcomer) {
                session.mode = Mode::Waiting;
            }
            // The new screen lays itself out now, so that this frame can draw it.
            controls.consume();
            self.work_top_screen(controls);
        }
    }

    fn work_top_screen(&mut self, controls: &mut Controls) -> Option<Target> {
        self.screen = self.notices.lay_out(controls.canvas.area(), controls.now_s);
        controls.uses = self.run().map(|run| run.start().kind.uses).unwrap_or_default();
        match (self.pages.last_mut(), &mut self.stage) {
            (Some(page), stage) => {
                let before = (page.menu.selected, self.saves.save.settings.volume);
                let target = page.update(controls, self.screen, self.setup.program.games(), &mut self.saves);
                if target.is_some() || before != (page.menu.selected, self.saves.save.settings.volume) {
                    self.sounds.push(audio::MENU);
                }
                // The title's demo shows the game that the selection is on.
                if let (Some(kind), Stage::Demo(demo)) = (page.selected_game(), stage)
                    && demo.session.run.start().kind != kind
                {
                    **demo = Demo::new(kind, &self.setup.program);
                }
                target.or(page.shortcut(controls))
            }
            (None, Stage::Play(play)) => {
                let name = play.name();
                let target =
                    play.take_controls(controls, self.screen, self.timings.fps(), &mut self.setup, &mut self.saves);
                if play.name() != name {
                    self.announce();
                }
                target
            }
            (None, Stage::Lab(lab)) => {
                lab.take_controls(controls, self.screen, &self.setup.map).then_some(Target::Title)
            }
            (None, Stage::Demo(_)) => Some(Target::Title),
        }
    }

    pub(super) fn go(&mut self, target: Target) {
        let App { setup, saves, notices, stage, .. } = self;
        match (target, stage) {
            (Target::Back, _) => {
                self.pages.pop();
                self.announce();
            }
            (Target::Title, _) => {
                setup.bot = false;
                let demo = Demo::new(setup.program.games()[0], &setup.program);
                let list = self.leaves_to_list().then(|| std::mem::take(&mut self.pages_before).swap_remove(1));
                self.enter(Stage::Demo(demo.into()));
                self.open(contents::title(&self.setup));
                if let Some(list) = list {
                    self.open(list);
                }
            }
            (Target::BadLink(problem), _) => {
                self.go(Target::Title);
                self.notices.fail(Topic::Link, problem);
            }
            (Target::Resume(last), _) => {
                let play = Play::resume(&last, setup);
                self.show_or_say_why(play);
            }
            (Target::Play(kind), _) => self.enter(Stage::Play(Play::new(self.setup.start(kind), &self.setup).into())),
            (Target::Lab(kind), _) => self.enter(Stage::Lab(LabScreen::new(kind, &self.setup.map).into())),

            (Target::Stop(now_s), Stage::Play(play)) => {
                let page = play.page(now_s);
                self.open(if self.leaves_to_list() { page.leaving_to("Replays") } else { page });
            }
            (Target::Again, Stage::Play(play)) => {
                play.again(setup, saves);
                self.go(Target::Back);
            }
            (Target::Inspect, Stage::Play(play)) => {
                play.inspect();
                self.go(Target::Back);
            }
            (Target::Export(None), Stage::Play(play)) => export(Ok(play.replay()), &setup.outside, notices),
            (Target::Stop(_) | Target::Again | Target::Inspect | Target::Export(None), _) => {}

            (Target::Settings, _) => self.open(contents::settings(self.has_music)),
            (Target::Scores, _) => self.open(contents::scores(&self.setup.program, &self.saves)),
            (Target::Labs, _) => self.open(contents::labs(&self.setup.program)),
            (Target::Replays, _) => self.open(contents::replays(&self.setup.program, &self.saves)),
            (Target::Run(run), _) => {
                let page = contents::run(&run, &mut saves.runs);
                self.open(page);
            }
            (Target::AskToDelete(run), _) => {
                let page = contents::ask_to_delete(&run, &mut saves.runs);
                self.open(page);
            }
            (Target::Delete(run), _) => {
                saves.delete(&run, notices);
                self.pages.truncate(1);
                self.go(Target::Replays);
            }
            (Target::Export(Some(run)), _) => export(saves.runs.read(&run), &setup.outside, notices),
            (Target::Watch(replay, at), _) => {
                self.go(Target::Title);
                self.watch_or_say_why(Ok(*replay), at);
            }
            (Target::WatchKept(run), _) => self.watch_or_say_why(self.saves.runs.read(&run), None),
            (Target::WatchBot(kind), _) => self.watch_or_say_why(self.setup.program.demo(kind), None),

            (Target::ResetRulesAndMap, _) => {
                setup.rules = setup.program.default_rules();
                setup.reset_map();
                self.reopen_title();
            }
            (Target::ResetSeed, _) => {
                setup.seed = None;
                self.reopen_title();
            }
            (Target::Quit, _) => {
                saves.write(notices);
                if saves.runs.unsaved().count() == 0 { self.running = false } else { self.open(contents::unsaved()) }
            }
            (Target::QuitAnyway, _) => self.running = false,
        }
    }

    /// A replay that lacks its height map waits for that to be dropped.
    pub(super) fn watch(&mut self, replay: Replay, at: Option<u32>) -> Result<(), String> {
        let play = Play::watch(&replay, at, &self.setup.map, &self.setup.program);
        self.stranded = play.is_err().then_some(replay);
        self.enter(Stage::Play(play?.into()));
        self.notices.resolve(Topic::Replay);
        Ok(())
    }

    fn watch_or_say_why(&mut self, replay: Result<Replay, String>, at: Option<u32>) {
        if let Err(problem) = replay.and_then(|replay| self.watch(replay, at)) {
            self.notices.fail(Topic::Replay, format!("Cannot play that replay: {problem}"));
        }
    }

    /// Whatever was on the stage goes, either way.
    pub(super) fn show_or_say_why(&mut self, play: Result<Play, String>) {
        self.notices.resolve(Topic::Replay);
        match play {
            Ok(play) => self.enter(Stage::Play(play.into())),
            Err(problem) => {
                self.go(Target::Title);
                self.notices.fail(Topic::Replay, format!("Cannot play that run: {problem}"));
            }
        }
    }

    /// The run on the stage, if a game is.
    pub fn run(&self) -> Option<&Run> {
        if let Stage::Play(play) = &self.stage { Some(&play.session.run) } else { None }
    }

    pub(super) fn keep_run(&mut self) {
        if let Stage::Play(play) = &mut self.stage {
            play.keep(&mut self.saves);
        }
    }

    fn open(&mut self, page: Page) {
        self.saves.save.refresh();
        self.pages.push(page);
        self.announce();
    }

    /// The row that was chosen has gone, and the selection must not fall to the next one, which quits.
    fn reopen_title(&mut self) {
        self.pages.clear();
        self.open(contents::title(&self.setup));
    }

    fn enter(&mut self, stage: Stage) {
        self.keep_run();
        self.saves.save.refresh();
        self.stage = stage;
        if let Stage::Play(play) = &mut self.stage {
            play.is_inspecting |= std::mem::take(&mut self.setup.inspect);
        }
        self.pages_before = std::mem::take(&mut self.pages);
        self.announce();
    }

    fn leaves_to_list(&self) -> bool {
        let is_watching = matches!(&self.stage, Stage::Play(play) if play.session.is_watching());
        is_watching && matches!(self.pages_before.get(1), Some(Page { kind: PageKind::Replays(_), .. }))
    }

    /// Names the screen, for a screen reader and for the web page.
    pub(super) fn announce(&self) {
        let (name, id) = match (self.pages.last(), &self.stage) {
            (Some(page), _) => (page.name(), page.kind.id()),
            (None, Stage::Play(play)) => (play.name(), if play.is_inspecting { "inspector" } else { "game" }),
            (None, Stage::Lab(lab)) => (lab.kind.title.into(), "lab"),
            (None, Stage::Demo(_)) => return,
        };
        (self.setup.outside.announce)(&name, Some(id));
    }
}

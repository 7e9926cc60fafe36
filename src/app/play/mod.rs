//! A session on the screen: it can be paused and inspected, and what it earns is kept.

mod view;

use super::context::Context;
use super::keeper::RunKeeper;
use super::notices::Topic;
use super::pilot::Pilot;
use super::session::{Driver, Mode, Session};
use super::target::{PageKind, Target};
use super::{hints, resume};
use crate::classroom::inspector::{Command, Inspector, Status};
use crate::host::audio;
use crate::sim::controls::{Action, Controls};
use crate::sim::replay::Replay;
use crate::sim::run::{Outcome, Run};
use crate::sim::{heightmap::HeightMap, input::Input, rules::Rules, state::Start};
use macroquad::math::Rect;
use std::sync::Arc;

/// The end holds for a beat before the result shows, and the effects play on for a while behind that.
const BEAT_TICKS: u32 = 80;
const AFTERGLOW_TICKS: u32 = 300;

pub struct Play {
    pub session: Session,
    keeper: RunKeeper,
    inspector: Inspector,
    /// Whether the replay that is being watched earns what it claims, in words.
    verdict: String,
    /// How a resumed run ended the last time, until its inputs have been played again.
    resumed_from: Option<Outcome>,
}

impl Play {
    fn of(run: Run, driver: Driver, keeper: RunKeeper, context: &Context) -> Self {
        let layers = context.program.layers(run.start().kind);
        let inspector = Inspector::new(layers.clone());
        Self {
            session: Session::new(run, driver, layers),
            keeper,
            inspector,
            verdict: String::new(),
            resumed_from: None,
        }
    }

    pub fn new(start: Start, context: &Context) -> Self {
        let driver = if context.bot { Driver::Bot } else { Driver::Person(Pilot::default()) };
        let keeper = RunKeeper::new(&start, context);
        Self::of(Run::new(start), driver, keeper, context)
    }

    pub fn watch(replay: &Replay, at: Option<u32>, map: &Arc<HeightMap>, context: &Context) -> Result<Self, String> {
        let mut play =
            Self::of(replay.begin(map)?, Driver::Replay(replay.clone().into()), RunKeeper::default(), context);
        play.session.mode = Mode::Checking { opens_at: at.unwrap_or(0) };
        if at.is_some() {
            play.inspect(true);
        }
        Ok(play)
    }

    /// Plays the last run's inputs under today's code, and waits at their end.
    pub fn resume(last: &Replay, context: &mut Context) -> Result<Self, String> {
        let run = last.begin(&context.ground.map)?;
        let keeper = RunKeeper::after(last, run.start(), "resumed", context);
        let mut play = Self::of(run, Driver::Person(Pilot::default()), keeper, context);
        play.session.mode = Mode::Checking { opens_at: u32::MAX };
        play.resumed_from = last.result.clone();
        play.inspect(true);
        Ok(play)
    }

    /// Once a frame.
    pub fn take_controls(&mut self, controls: &mut Controls, context: &mut Context) -> Option<Target> {
        let was_open = self.inspector.open;
        if !was_open && controls.pressed(Action::Inspect) {
            self.inspect(true);
        } else if !was_open && (controls.pressed(Action::Pause) || hints::pause_touched(controls, context.screen)) {
            return Some(self.page());
        }
        let mut command = None;
        if self.inspector.open {
            command = self.inspector.update(controls, context.screen, &self.session.run, context.timings.fps());
        }
        if was_open && (controls.pressed(Action::Inspect) || controls.pressed(Action::Pause)) {
            self.inspector.open = false;
        }
        if self.inspector.open != was_open {
            context.announce(self.name());
        }
        self.steer(controls, context);
        // A click while paused picks a thing to inspect. It must not steer once time runs again.
        if self.is_paused() && controls.frame.tap.is_some() {
            controls.steering_click = None;
        }
        if let Some(command) = command {
            self.obey(command, context);
        } else if controls.pressed(Action::TakeOver) {
            self.take_over(context);
        }
        self.seek(context);

        let is_waiting = self.session.mode == Mode::Waiting;
        if is_waiting {
            self.session.mode = Mode::Running;
        }
        let must_stop = is_waiting || controls.frame.interrupted || !controls.focused;
        if self.inspector.open {
            self.inspector.paused |= must_stop;
            self.tell_inspector();
        } else if (must_stop || self.session.stopped_ticks() >= BEAT_TICKS) && !self.session.is_seeking() {
            return Some(self.page());
        }
        if self.speed() > 0.0 && self.speed() < 1.0 && self.session.is_live() && !self.is_over() {
            self.mark_practice("slow motion", context);
        }
        None
    }

    fn tell_inspector(&mut self) {
        self.inspector.status = match self.session.mode {
            Mode::Seeking(tick) | Mode::Checking { opens_at: tick } => Status::Seeking(tick),
            _ if self.session.has_ended() => Status::Ended,
            _ if self.session.is_live() => Status::Live,
            _ => Status::Watching,
        };
        self.inspector.paused |= self.inspector.status == Status::Ended;
    }

    fn steer(&mut self, controls: &Controls, context: &Context) {
        let area = self.area(context.screen);
        let is_paused = self.is_paused();
        let is_live = self.session.is_live();
        if let Driver::Person(pilot) = &mut self.session.driver {
            // What was pressed while time stood still, or the past was replayed, is not saved up for later.
            if !is_live {
                *pilot = Pilot::default();
            }
            pilot.set_paused(is_paused);
            pilot.read_buttons(controls, area, !is_paused);
            pilot.read_pointers(controls, &self.session.run, area, context.screen, context.store.settings.invert_pitch);
        }
    }

    /// Once a tick.
    pub fn update(&mut self, input: Input, context: &mut Context) {
        if self.session.update(input, &mut context.sounds) {
            self.keeper.unsaved = true;
            context.last_played = Some(self.session.run.start().kind);
        }
        if self.session.run.panic.is_some() {
            self.inspect(true);
            self.keep(context);
        }
        context.tell_of_fault(&mut self.session);
        if self.is_over() {
            self.keep(context);
        }
        if self.inspector.open {
            self.tell_inspector();
        }
        if self.session.stopped_ticks() == BEAT_TICKS && self.keeper.place == Some(0) {
            context.sounds.push(audio::BEST);
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let run = &self.session.run;
        match command {
            Command::Rules(rules) => {
                if !self.session.is_watching() {
                    context.rules.copy(run.start().kind.name, &rules);
                }
                let news = self.change_rules(rules, context).unwrap_or_else(|problem| problem);
                context.announce(news.clone());
                self.inspector.news = Some(news);
            }
            _ if matches!(self.session.mode, Mode::Checking { .. }) => {}
            Command::Step if !self.is_over() && !self.session.is_seeking() => {
                if !run.has_future() {
                    self.mark_practice("stepping", context);
                }
                let input = self.session.next_input();
                self.update(input, context);
            }
            Command::Seek(tick) if tick < run.state().tick || run.has_future() => {
                self.session.mode = Mode::Seeking(tick.min(run.length()));
                // Looking back changes nothing, unless it undoes ticks that were past the limits of a recording.
                if run.is_full() && !self.is_over() && !self.session.is_watching() {
                    self.mark_practice("a rewind", context);
                }
                self.keep(context);
            }
            Command::Step | Command::Seek(_) => {}
        }
    }

    fn take_over(&mut self, context: &mut Context) {
        if self.is_over() || self.session.is_live() || matches!(self.session.mode, Mode::Checking { .. }) {
            return;
        }
        if let Driver::Replay(replay) = &self.session.driver {
            self.keeper = RunKeeper::after(replay, self.session.run.start(), "taken over from a replay", context);
        } else if self.session.run.has_future() {
            self.mark_practice("a rewind", context);
        }
        // The run that is about to lose its future stays as it was.
        self.keeper.branch(&mut self.session.run, context);
        self.session.run.cut();
        self.session.driver = Driver::Person(Pilot::default());
        self.session.mode = Mode::Running;
        self.inspector.paused = false;
        context.announce(self.name());
    }

    fn seek(&mut self, context: &mut Context) {
        if self.session.check() {
            self.report_check(context);
        }
        self.session.seek();
        context.tell_of_fault(&mut self.session);
    }

    /// Says what came of playing a replay or a resumed run through.
    fn report_check(&mut self, context: &mut Context) {
        let Session { run, driver, .. } = &mut self.session;
        let Driver::Replay(replay) = driver else {
            self.keeper.branch(run, context);
            let news = resume::compare(self.resumed_from.take(), run);
            context.pass_on(&news);
            self.inspector.news = Some(news);
            return;
        };
        match replay.verdict(run) {
            Ok(news) => {
                self.verdict = news.clone();
                context.tell(news);
            }
            Err(problem) => {
                self.verdict = problem.clone();
                context.fail(Topic::Replay, problem);
            }
        }
    }

    /// For whenever the run stops, whether or not it will go on.
    pub fn keep(&mut self, context: &mut Context) {
        self.keeper.keep(&mut self.session.run, context);
    }

    fn mark_practice(&mut self, reason: &'static str, context: &mut Context) {
        self.keeper.mark_practice(reason, &mut self.session.run, context);
    }

    /// A replay that is being watched stays as it came, with its own claims.
    pub fn replay(&mut self) -> Replay {
        match &self.session.driver {
            Driver::Replay(replay) => (**replay).clone(),
            Driver::Person(_) | Driver::Bot => Replay::of(&mut self.session.run, self.keeper.practice()),
        }
    }

    pub fn again(&mut self, context: &mut Context) {
        self.keep(context);
        if self.session.is_watching() {
            self.obey(Command::Seek(0), context);
        } else {
            context.store.refresh();
            self.go_on_as(Self::new(context.start(self.session.run.start().kind), context));
        }
    }

    /// A run has one set of rules. So a game starts again on the same seed, with whoever was playing it, and a
    /// replay's inputs are played again up to the same tick. Says which.
    pub fn change_rules(&mut self, rules: Rules, context: &mut Context) -> Result<String, String> {
        let run = &self.session.run;
        if let Driver::Replay(replay) = &self.session.driver {
            let changed = Replay { rules, ..(**replay).clone().without_claims() };
            let mut next = Self::watch(&changed, None, &run.start().map, context)?;
            next.session.mode = Mode::Seeking(run.state().tick);
            next.verdict = "The replay's inputs now play by the changed rules. Its file stays as it was.".into();
            self.go_on_as(next);
            return Ok(self.verdict.clone());
        }
        let mut next = Self::new(Start { rules, ..run.start().clone() }, context);
        if let Driver::Person(_) = self.session.driver {
            next.session.driver = Driver::Person(Pilot::default());
        }
        self.keep(context);
        self.go_on_as(next);
        self.mark_practice("a restart", context);
        Ok("Started again on the same seed.".into())
    }

    /// Takes up another run, with the inspector as it is.
    fn go_on_as(&mut self, next: Self) {
        let earlier = std::mem::replace(self, next);
        self.inspector = earlier.inspector;
        self.inspector.look_afresh();
    }

    pub fn inspect(&mut self, paused: bool) {
        self.inspector.open = true;
        self.inspector.paused = paused;
        self.inspector.look_afresh();
        self.tell_inspector();
    }

    pub fn speed(&self) -> f64 {
        let is_still = self.session.is_seeking() || self.session.stopped_ticks() > AFTERGLOW_TICKS;
        if is_still { 0.0 } else { self.open_inspector().map_or(1.0, Inspector::speed) }
    }

    /// When it next needs a frame, although time stands still.
    pub fn still_until_s(&self) -> f64 {
        match self.open_inspector() {
            _ if self.session.is_seeking() => 0.0,
            Some(inspector) => inspector.still_until_s(&self.session.run),
            None => f64::INFINITY,
        }
    }

    fn open_inspector(&self) -> Option<&Inspector> {
        self.inspector.open.then_some(&self.inspector)
    }

    pub fn is_paused(&self) -> bool {
        self.inspector.open && self.inspector.paused
    }

    fn is_over(&self) -> bool {
        self.session.run.state().game.over()
    }

    pub fn name(&self) -> String {
        let doing = if self.session.is_watching() { "Watching" } else { "Playing" };
        let inspector = if self.inspector.open { ", inspector open" } else { "" };
        format!("{doing} {}{inspector}", self.session.run.start().kind.name.to_uppercase())
    }

    /// The page that opens when the game stops.
    fn page(&self) -> Target {
        Target::Open(if self.session.stopped_ticks() > 0 { PageKind::Result } else { PageKind::Pause })
    }

    /// The part of the screen that shows the game.
    pub fn area(&self, screen: Rect) -> Rect {
        self.open_inspector().map_or(screen, |inspector| inspector.stage)
    }
}

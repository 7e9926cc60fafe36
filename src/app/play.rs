//! A session on the screen: it can be paused and inspected, and what it earns is kept.

use super::context::Context;
use super::hints;
use super::keeper::{CHOSEN_SEED, RunKeeper};
use super::notices::Topic;
use super::pilot::Pilot;
use super::session::{Driver, Mode, Session};
use super::target::{PageKind, Summary, Target};
use crate::classroom::inspector::{Command, Inspector};
use crate::gfx::text::{self, CENTRE, minutes};
use crate::gfx::{frame::Options, palette::SNOW, particles};
use crate::host::audio;
use crate::sim::controls::{Action, Controls};
use crate::sim::{clock::DT, input::Input, replay::Replay, rules::Rules, run::Run, state::Start};
use macroquad::math::Rect;

/// The end holds for a beat before the result shows, and the effects play on for a while behind that.
const BEAT_TICKS: u32 = 80;
const AFTERGLOW_TICKS: u32 = 300;

pub struct Play {
    pub session: Session,
    keeper: RunKeeper,
    inspector: Option<Inspector>,
    /// Of the replay that is being watched.
    verdict: String,
}

impl Play {
    pub fn new(start: Start, context: &Context) -> Self {
        let driver = if context.bot { Driver::Bot } else { Driver::Person(Pilot::default()) };
        let keeper = RunKeeper::new(&start, context);
        let layers = context.program.layers(start.kind);
        Self { session: Session::new(Run::new(start), driver, layers), keeper, inspector: None, verdict: String::new() }
    }

    pub fn watch(replay: &Replay, at: Option<u32>, context: &Context) -> Result<Self, String> {
        let run = replay.begin(&context.ground.map)?;
        let mut session = Session::new(run, Driver::Replay(replay.clone().into()), context.program.layers(replay.kind));
        session.mode = Mode::Checking { opens_at: at.unwrap_or(0) };
        let inspector = at.map(|_| Inspector::new(true));
        Ok(Self { session, keeper: RunKeeper::default(), inspector, verdict: String::new() })
    }

    /// Once a frame.
    pub fn take_controls(&mut self, controls: &mut Controls, context: &mut Context) -> Option<Target> {
        if let Some(action) = controls.frame.tap.and_then(|at| self.inspector.as_ref()?.button_at(at)) {
            controls.act(action);
        }
        let pause = controls.pressed(Action::Pause);
        if controls.pressed(Action::Inspect) || (pause && self.inspector.is_some()) {
            self.inspector = self.inspector.is_none().then(|| Inspector::new(true));
            context.announce(self.name());
        } else if pause || (self.inspector.is_none() && hints::pause_touched(controls, context.screen)) {
            return Some(self.page());
        }
        let command = self.inspector.as_mut().and_then(|inspector| {
            inspector.live = self.session.is_live();
            inspector.update(controls, context.screen, &self.session.run, &mut self.session.layers)
        });
        self.session.layers.freeze(self.session.run.state(), context.timings.fps());
        self.steer(controls, context);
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
        if is_waiting || controls.frame.interrupted || !controls.focused || self.session.stopped_ticks() >= BEAT_TICKS {
            match &mut self.inspector {
                Some(inspector) => inspector.paused = true,
                None if !self.session.is_seeking() => return Some(self.page()),
                None => {}
            }
        }
        if self.speed() > 0.0 && self.speed() < 1.0 && self.session.is_live() && !self.is_over() {
            self.mark_practice("slow motion", context);
        }
        None
    }

    fn steer(&mut self, controls: &Controls, context: &Context) {
        let area = self.area(context.screen);
        let is_paused = self.is_paused();
        let is_live = self.session.is_live();
        if let Driver::Person(pilot) = &mut self.session.driver {
            // What was pressed while time stood still, or the past was replayed, is not saved up for later.
            if is_paused || !is_live {
                *pilot = Pilot::default();
            }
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
            self.keeper.has_ended = true;
            self.keep(context);
        }
        if self.session.stopped_ticks() == BEAT_TICKS && self.keeper.place == Some(0) {
            context.sounds.push(audio::BEST);
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let run = &self.session.run;
        match command {
            Command::Rules(rules) => {
                context.rules.copy(run.start().kind.name, &rules);
                self.restart_with(rules, context);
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
                // Looking back at a run that has ended changes nothing about it.
                if !self.keeper.has_ended && !self.session.is_watching() {
                    self.mark_practice("a rewind", context);
                }
            }
            Command::Step | Command::Seek(_) => {}
        }
    }

    fn take_over(&mut self, context: &mut Context) {
        if self.is_over() || self.session.is_live() || matches!(self.session.mode, Mode::Checking { .. }) {
            return;
        }
        if self.session.is_watching() {
            self.mark_practice("taken over from a replay", context);
        } else if self.session.run.has_future() {
            self.mark_practice("a rewind", context);
        }
        // The run that is about to lose its future stays as it was.
        self.keeper.branch(&mut self.session.run, context);
        self.keeper.has_ended = false;
        self.session.run.cut();
        self.session.driver = Driver::Person(Pilot::default());
        self.session.mode = Mode::Running;
        if let Some(inspector) = &mut self.inspector {
            inspector.paused = false;
        }
        context.announce(self.name());
    }

    fn seek(&mut self, context: &mut Context) {
        if let Some(verdict) = self.session.seek() {
            match &verdict {
                Ok(news) => context.tell(news.clone()),
                Err(problem) => context.fail(Topic::Replay, problem.clone()),
            }
            self.verdict = verdict.unwrap_or_else(|problem| problem);
        }
        context.tell_of_fault(&mut self.session);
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

    /// The score to beat, or 0 if this run does not count. Its own earlier part may be in the table already.
    pub fn best(&self, context: &Context) -> u32 {
        if self.keeper.practice().is_some() || self.session.is_watching() {
            return 0;
        }
        let Start { kind, seed, .. } = *self.session.run.start();
        context.store.save().scores(kind.name).find(|score| score.seed != seed).map_or(0, |score| score.points)
    }

    pub fn again(&mut self, context: &mut Context) {
        self.keep(context);
        if self.session.is_watching() {
            self.obey(Command::Seek(0), context);
        } else {
            context.store.refresh();
            *self = Self::new(context.start(self.session.run.start().kind), context);
        }
    }

    /// Starts again on the same seed, with the inspector and the layers as they are.
    pub fn restart_with(&mut self, rules: Rules, context: &mut Context) {
        self.keep(context);
        let old = std::mem::replace(self, Self::new(Start { rules, ..self.session.run.start().clone() }, context));
        self.inspector = old.inspector;
        self.session.layers = old.session.layers;
        self.mark_practice(CHOSEN_SEED, context);
    }

    pub fn inspect(&mut self, paused: bool) {
        self.inspector.get_or_insert_with(|| Inspector::new(paused)).paused |= paused;
    }

    pub fn speed(&self) -> f64 {
        let is_still = self.session.is_seeking() || self.session.stopped_ticks() > AFTERGLOW_TICKS;
        if is_still { 0.0 } else { self.inspector.as_ref().map_or(1.0, Inspector::speed) }
    }

    fn is_paused(&self) -> bool {
        self.inspector.as_ref().is_some_and(|inspector| inspector.paused)
    }

    fn is_over(&self) -> bool {
        self.session.run.state().game.over()
    }

    pub fn name(&self) -> String {
        let doing = if self.session.is_watching() { "Watching" } else { "Playing" };
        let inspector = if self.inspector.is_some() { ", inspector open" } else { "" };
        format!("{doing} {}{inspector}", self.session.run.start().kind.name.to_uppercase())
    }

    fn page(&self) -> Target {
        Target::Open(if self.session.stopped_ticks() > 0 { PageKind::Result } else { PageKind::Pause })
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
        let ending = if self.is_over() { state.game.ending() } else { "" };
        let stop = if ending.ends_with(char::is_alphanumeric) { "." } else { "" };
        let seed = self.session.run.start().seed;
        let note = format!("{ending}{stop} Time {}. Seed {seed}.\n{standing}", minutes(state.tick));
        Summary { heading: heading.into(), score: state.game.score(), note: note.trim_start().into(), watching }
    }

    /// The part of the screen that shows the game.
    pub fn area(&self, screen: Rect) -> Rect {
        self.inspector.as_ref().map_or(screen, |inspector| inspector.stage)
    }

    /// `on_top` is false under a menu page.
    pub fn draw(&self, alpha: f32, context: &Context, on_top: bool) {
        let Session { run, layers, mode, .. } = &self.session;
        if let Mode::Checking { .. } = mode {
            let percent = 100 * run.state().tick / run.length().max(1);
            return text::line(&format!("Checking the replay… {percent}%"), context.screen, 26.0, SNOW, CENTRE);
        }
        let mut options = Options { hud: on_top, best: self.best(context), ..context.look() };
        if let Some(inspector) = &self.inspector {
            options.wireframe = inspector.overlays.wireframe;
            options.fps = Some(context.timings.fps());
        }
        // Stopped time shows a tick exactly, not a moment between two.
        let alpha = if self.is_paused() || self.session.is_seeking() { 1.0 } else { alpha };
        let frame = self.session.frame(alpha, self.area(context.screen), &options);
        layers.draw(&frame);
        if let Some(ticks) =
            self.session.stopped_ticks().checked_sub(BEAT_TICKS).filter(|_| self.keeper.place == Some(0))
        {
            particles::confetti(frame.field, (ticks as f32 + alpha) * DT);
        }
        let seeking = if let Mode::Seeking(tick) = *mode { Some(tick) } else { None };
        match &self.inspector {
            Some(inspector) => {
                inspector.draw_overlays(&frame, run, layers);
                inspector.draw(run, seeking, &context.timings, context.device);
            }
            None if on_top => hints::draw(context, run.state().tick, self.session.is_live()),
            None => {}
        }
    }
}

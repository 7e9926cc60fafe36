//! A session on the screen: it can be paused and inspected, and what it earns is kept.

mod hints;
mod keeper;
mod view;

use super::notices::{Notices, Topic};
use super::{program::Program, resume, saves::Saves, setup::Setup, target::Target};
use crate::formats::replay::{Reason, Replay};
use crate::gfx::layers::Layers;
use crate::host::audio;
use crate::host::controls::{Action, Controls};
use crate::inspector::Inspector;
use crate::session::{Driver, Mode, Session, pilot::Pilot};
use crate::sim::run::{Outcome, Run};
use crate::sim::{event::Sound, heightmap::HeightMap, input::Input, merit::Merit, rules::Rules, state::Start};
use keeper::Keeper;
use macroquad::math::Rect;
use std::sync::Arc;

/// The end holds for a beat before the result shows, and the effects play on for a while behind that.
const BEAT_TICKS: u32 = 80;
const AFTERGLOW_TICKS: u32 = 300;

pub struct Play {
    pub session: Session,
    pub is_inspecting: bool,
    /// It keeps its switches while it is closed.
    inspector: Inspector,
    layers: Layers,
    keeper: Keeper,
    /// Whether the replay that is being watched earns what it claims, in words.
    verdict: String,
    /// How a resumed run ended the last time, until its inputs have been played again.
    resumed_from: Option<Outcome>,
    /// A resumed run's inputs, until its player plays on. Under other rules the game may end before they do.
    resumed_inputs: Option<Vec<Input>>,
    /// The tick in which it beat the best score.
    passed_best_at: Option<u32>,
}

impl Play {
    fn of(run: Run, driver: Driver, keeper: Keeper, program: &Program) -> Self {
        let layers = program.layers(run.start().kind);
        Self {
            session: Session::new(run, driver),
            is_inspecting: false,
            inspector: Inspector::new(layers.clone()),
            layers,
            keeper,
            verdict: String::new(),
            resumed_from: None,
            resumed_inputs: None,
            passed_best_at: None,
        }
    }

    pub fn new(start: Start, setup: &Setup) -> Self {
        let driver = if setup.bot { Driver::Bot } else { Driver::Person(Box::default()) };
        let keeper = Keeper::new(&start, setup);
        Self::of(Run::new(start), driver, keeper, &setup.program)
    }

    /// With a tick `at`, it opens there in the inspector.
    pub fn watch(replay: &Replay, at: Option<u32>, map: &Arc<HeightMap>, program: &Program) -> Result<Self, String> {
        let mut play = Self::of(replay.begin(map)?, Driver::Replay(replay.clone().into()), Keeper::default(), program);
        play.session.mode = Mode::Checking { tick: at.unwrap_or(0), then_runs: at.is_none() };
        play.is_inspecting = at.is_some();
        Ok(play)
    }

    /// Plays the last run's inputs under today's code, and waits at their end.
    pub fn resume(last: &Replay, setup: &mut Setup) -> Result<Self, String> {
        let run = last.begin(&setup.map)?;
        if last.practice.contains(&Reason::ChosenSeed) {
            setup.seed = Some(last.seed.clone());
        }
        let keeper = Keeper::after(last, run.start(), Reason::Resumed, setup);
        let mut play = Self::of(run, Driver::Person(Box::default()), keeper, &setup.program);
        play.session.mode = Mode::Checking { tick: u32::MAX, then_runs: false };
        play.is_inspecting = true;
        play.inspector.show_paths();
        play.resumed_from = last.result.clone();
        play.resumed_inputs = Some(last.inputs.clone());
        Ok(play)
    }

    /// Once a frame.
    pub fn take_controls(
        &mut self,
        controls: &mut Controls,
        screen: Rect,
        fps: f32,
        setup: &mut Setup,
        saves: &mut Saves,
    ) -> Option<Target> {
        let was_inspecting = self.is_inspecting;
        if !was_inspecting && controls.pressed(Action::Inspect) {
            self.inspect();
        } else if !was_inspecting && (controls.pressed(Action::Pause) || hints::pause_touched(controls, screen)) {
            return Some(Target::Stop(controls.now_s));
        }
        if self.is_inspecting
            && let Some(rules) = self.inspector.update(controls, screen, &mut self.session, fps)
        {
            if !self.session.is_watching() {
                setup.rules.copy(self.session.run.start().kind.name, &rules);
            }
            let news = self.change_rules(rules, setup, saves).unwrap_or_else(|problem| problem);
            (setup.outside.announce)(&news, Some("inspector"));
            self.inspector.news = Some(news);
        }
        if was_inspecting && (controls.pressed(Action::Inspect) || controls.pressed(Action::Pause)) {
            self.is_inspecting = false;
            self.session.mode.set_running(true);
        }
        if self.session.mode == Mode::Waiting && controls.starts_to_play() {
            self.session.mode = Mode::Running;
        }
        if !self.is_inspecting {
            controls.let_mouse_steer();
        }
        self.steer(controls, screen, saves.save.settings.invert_pitch);
        if controls.pressed(Action::TakeOver) {
            self.take_over(setup, saves);
        }
        self.note_any_help(saves);

        let is_interrupted = controls.frame.interrupted || !controls.focused;
        let mode = &mut self.session.mode;
        if self.is_inspecting {
            if is_interrupted {
                mode.set_running(false);
            }
        } else if !mode.is_seeking()
            && (is_interrupted || *mode == Mode::Paused || mode.ticks_since_end() >= BEAT_TICKS)
        {
            // From here on it is the page that stops time.
            mode.set_running(true);
            return Some(Target::Stop(controls.now_s));
        }
        None
    }

    fn steer(&mut self, controls: &mut Controls, screen: Rect, invert_pitch: bool) {
        controls.stage = if self.is_inspecting { self.inspector.stage } else { screen };
        let is_paused = self.is_inspecting && !self.session.mode.runs();
        let is_live = self.session.is_live();
        if let Driver::Person(pilot) = &mut self.session.driver {
            // What was pressed while time stood still, or the past was replayed, is not saved up for later.
            if !is_live {
                **pilot = Pilot::default();
            }
            pilot.set_paused(is_paused);
            pilot.read_pointers(controls, &self.session.run, screen, invert_pitch);
            pilot.read_buttons(controls, !is_paused);
        }
        // A click while paused picks a thing to inspect. It must not steer once time runs again.
        if is_paused && controls.frame.tap.is_some() {
            controls.steering_click = None;
        }
    }

    /// Makes the run practice if the way that time now goes would help its player. Looking back is no help.
    fn note_any_help(&mut self, saves: &mut Saves) {
        let session = &self.session;
        let is_playing = !session.run.has_future() && !session.is_over() && !session.is_watching();
        let reason = match session.mode {
            Mode::Stepping if is_playing => Reason::Stepping,
            Mode::Running if is_playing && session.is_live() && self.speed() < 1.0 => Reason::SlowMotion,
            // Ticks that were past the limits of a recording cannot be played again.
            Mode::Seeking { .. } if is_playing && session.run.is_full() => Reason::Rewind,
            Mode::Seeking { .. } => return self.keep(saves),
            _ => return,
        };
        self.keeper.mark_practice(reason, &mut self.session.run, saves);
    }

    /// Once a tick.
    pub fn update(&mut self, input: Input, saves: &mut Saves, sounds: &mut Vec<Sound>) {
        if self.session.update(input, sounds) {
            self.keeper.unsaved = true;
            self.resumed_inputs = None;
            let state = self.session.run.state();
            let merit = Merit::of(self.session.run.start().kind, state);
            if self.passed_best_at.is_none() && self.best(&saves.save).is_some_and(|best| merit > best) {
                self.passed_best_at = Some(state.tick);
                sounds.push(audio::BEST);
            }
        }
        if self.session.run.panic.is_some() {
            self.inspect();
        }
        if self.session.run.panic.is_some() || self.session.is_over() {
            self.keep(saves);
        }
        if self.session.mode.ticks_since_end() == BEAT_TICKS && self.earns_confetti() {
            sounds.push(audio::BEST);
        }
    }

    /// Once a frame, after its ticks.
    pub fn seek(&mut self, notices: &mut Notices) {
        if self.session.check() {
            self.report_check(notices);
        }
        self.session.seek();
        if self.is_inspecting {
            self.inspector.follow(&self.session.run);
        }
    }

    /// Says what came of playing a replay or a resumed run through.
    fn report_check(&mut self, notices: &mut Notices) {
        let Session { run, driver, .. } = &mut self.session;
        let Driver::Replay(replay) = driver else {
            self.keeper.begin_at(run);
            let news = resume::compare(self.resumed_from.take(), run);
            notices.pass_on(&news);
            self.inspector.news = Some(news);
            return;
        };
        let verdict = replay.verdict(run);
        self.verdict = verdict.clone().unwrap_or_else(|problem| problem);
        match verdict {
            Ok(news) => notices.tell(news),
            Err(problem) => notices.fail(Topic::Replay, problem),
        }
    }

    fn take_over(&mut self, setup: &Setup, saves: &mut Saves) {
        let session = &mut self.session;
        if session.is_over() || session.is_live() || matches!(session.mode, Mode::Checking { .. }) {
            return;
        }
        if let Driver::Replay(replay) = &session.driver {
            self.keeper = Keeper::after(replay, session.run.start(), Reason::TakenOver, setup);
        } else if session.run.has_future() {
            self.keeper.mark_practice(Reason::Rewind, &mut session.run, saves);
        }
        // The run that is about to lose its future stays as it was.
        self.keeper.keep(&mut session.run, saves);
        self.keeper.begin_at(&session.run);
        session.run.cut();
        self.resumed_inputs = None;
        self.inspector.look_afresh();
        session.driver = Driver::Person(Box::default());
        session.mode = Mode::Running;
    }

    /// For whenever the run stops, whether or not it will go on.
    pub fn keep(&mut self, saves: &mut Saves) {
        self.keeper.keep(&mut self.session.run, saves);
    }

    /// A replay that is being watched stays as it came, with its own claims.
    pub fn replay(&mut self) -> Replay {
        match &self.session.driver {
            Driver::Replay(replay) => (**replay).clone(),
            Driver::Person(_) | Driver::Bot => Replay::of(&mut self.session.run, self.keeper.practice.clone()),
        }
    }

    pub fn again(&mut self, setup: &Setup, saves: &mut Saves) {
        self.keep(saves);
        if !self.session.is_watching() {
            saves.save.refresh();
            self.go_on_as(Self::new(setup.start(self.session.run.start().kind), setup));
        } else if !self.session.mode.is_seeking() {
            self.session.mode = Mode::Seeking { tick: 0, then_runs: true };
        }
    }

    /// A run has one set of rules. So a game starts again on the same seed, with whoever was playing it. The inputs
    /// of a replay or a resumed run are played again up to the same tick. Says which.
    pub fn change_rules(&mut self, rules: Rules, setup: &Setup, saves: &mut Saves) -> Result<String, String> {
        let run = &self.session.run;
        let which = if rules.changed(run.start().kind.name).is_empty() { "default" } else { "changed" };
        if let Driver::Replay(replay) = &self.session.driver {
            let changed = Replay { rules, ..(**replay).clone().without_claims() };
            let mut next = Self::watch(&changed, None, &run.start().map, &setup.program)?;
            next.session.mode = Mode::Seeking { tick: run.state().tick, then_runs: true };
            next.verdict = format!("The replay's inputs now play by the {which} rules. Its file stays as it was.");
            self.go_on_as(next);
            return Ok(self.verdict.clone());
        }
        let start = Start { rules, ..run.start().clone() };
        if let Some(inputs) = self.resumed_inputs.take() {
            let tick = if run.has_future() { run.state().tick } else { u32::MAX };
            let mut keeper = Keeper::new(&start, setup);
            keeper.add_reasons(&self.keeper.practice);
            let run = Run::with_inputs(start, inputs.clone());
            let mut next = Self::of(run, Driver::Person(Box::default()), keeper, &setup.program);
            next.session.mode = Mode::Seeking { tick, then_runs: false };
            next.resumed_inputs = Some(inputs);
            self.go_on_as(next);
            return Ok(format!("The same inputs, by the {which} rules."));
        }
        let mut next = Self::new(start, setup);
        if let Driver::Person(_) = self.session.driver {
            next.session.driver = Driver::Person(Box::default());
        }
        next.keeper.mark_practice(Reason::Restart, &mut next.session.run, saves);
        self.keep(saves);
        self.go_on_as(next);
        Ok("Started again on the same seed.".into())
    }

    /// Takes up another run, with the inspector as it is.
    fn go_on_as(&mut self, next: Self) {
        let earlier = std::mem::replace(self, next);
        self.is_inspecting = earlier.is_inspecting;
        self.inspector = earlier.inspector;
        self.inspector.look_afresh();
        self.session.mode.set_running(!self.is_inspecting || earlier.session.mode.runs());
    }

    /// Opens the inspector, paused.
    pub fn inspect(&mut self) {
        self.is_inspecting = true;
        self.session.mode.set_running(false);
        self.inspector.look_afresh();
    }

    pub fn speed(&self) -> f64 {
        match self.session.mode {
            Mode::Running if self.is_inspecting => self.inspector.speed(),
            Mode::Running => 1.0,
            Mode::Ended { ticks_ago: ..=AFTERGLOW_TICKS } if !self.is_inspecting => 1.0,
            _ => 0.0,
        }
    }

    /// When it next needs a frame, although time stands still.
    pub fn still_until_s(&self) -> f64 {
        if self.is_inspecting && !self.session.mode.is_seeking() {
            self.inspector.still_until_s(&self.session.run)
        } else {
            0.0
        }
    }
}

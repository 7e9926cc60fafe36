//! A run, whoever drives it, with its sounds and its picture. Play and the title's demo are both sessions.

use super::pilot::Pilot;
use crate::classroom::faults::{self, Watchdog};
use crate::gfx::frame::{Frame, Options};
use crate::gfx::layers::Layers;
use crate::host::platform::Storage;
use crate::sim::run::{Run, WORK_PER_FRAME};
use crate::sim::{clock::DT, event::Sound, input::Input, replay::Replay, state::State};
use macroquad::math::Rect;

/// A tick with a thousand kills sounds like one with this many.
const MOST_SOUNDS: usize = 12;

/// Where inputs come from, once the run's recorded ones are used up.
pub enum Driver {
    Person(Pilot),
    Bot,
    Replay(Box<Replay>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Running,
    /// A replay or a resumed run is being played through, for its end and the timeline's marks, before it opens.
    Checking {
        opens_at: u32,
    },
    Seeking(u32),
    /// A rewound run has caught up with the present, or the game has panicked. It waits for its player.
    Waiting,
    /// The game is over, or the replay has ended, this many ticks ago.
    Stopped(u32),
}

pub struct Session {
    pub run: Run,
    pub driver: Driver,
    pub mode: Mode,
    pub layers: Layers,
    watchdog: Watchdog,
    warning: Option<String>,
    beat_due_s: f32,
}

impl Session {
    pub fn new(run: Run, driver: Driver, layers: Layers) -> Self {
        Self { run, driver, mode: Mode::Running, layers, watchdog: Watchdog::default(), warning: None, beat_due_s: 0.0 }
    }

    pub fn next_input(&mut self) -> Input {
        let state = self.run.state();
        match (self.run.next_input(), &mut self.driver) {
            (Some(recorded), _) => recorded,
            (None, Driver::Person(pilot)) => pilot.tick(state),
            (None, Driver::Bot) if !state.game.over() => state.game.bot(),
            (None, Driver::Bot | Driver::Replay(_)) => Input::default(),
        }
    }

    /// Plays one tick, and adds its sounds. Says whether that made the run longer.
    pub fn update(&mut self, input: Input, sounds: &mut Vec<Sound>) -> bool {
        let is_new = !self.run.has_future();
        match self.mode {
            Mode::Checking { .. } | Mode::Seeking(_) | Mode::Waiting => return false,
            _ if self.has_ended() => {
                self.mode = Mode::Stopped(self.stopped_ticks() + 1);
                return false;
            }
            Mode::Running | Mode::Stopped(_) => self.run.play(input),
        }
        let has_caught_up = !is_new && !self.run.has_future() && !self.is_watching() && !self.run.state().game.over();
        if has_caught_up || self.run.panic.is_some() {
            self.mode = Mode::Waiting;
        }
        if self.run.panic.is_none() {
            if let Some(warning) = self.watchdog.follow(&self.run, input) {
                self.warning = Some(warning);
            }
            self.add_sounds(sounds);
        }
        is_new
    }

    fn add_sounds(&mut self, sounds: &mut Vec<Sound>) {
        let State { game, events, .. } = self.run.state();
        // The last events are the ones to keep, because the game's end is among them.
        let skipped = events.len().saturating_sub(MOST_SOUNDS);
        sounds.extend(events[skipped..].iter().map(|event| event.kind.sound));
        self.beat_due_s -= DT;
        if self.beat_due_s <= 0.0 && !game.over() {
            // The beat quickens with the score, from one in 0.8 s towards one in 0.2 s.
            self.beat_due_s = 0.2 + 0.6 / (1.0 + game.score() as f32 / 20.0);
            sounds.extend(self.run.start().kind.beat);
        }
    }

    /// Goes on with playing the run through, and says whether it has just come to its end.
    pub fn check(&mut self) -> bool {
        let Mode::Checking { opens_at } = self.mode else { return false };
        let is_through = self.run.seek(self.run.length(), WORK_PER_FRAME);
        if is_through {
            self.mode = Mode::Seeking(opens_at);
        }
        is_through
    }

    /// Goes on with a seek, in silence.
    pub fn seek(&mut self) {
        if let Mode::Seeking(tick) = self.mode
            && self.run.seek(tick, WORK_PER_FRAME)
        {
            self.mode = Mode::Running;
        }
    }

    /// What the game's author should hear about, if anything has gone wrong since the last call.
    pub fn take_fault(&mut self, storage: &Storage) -> Option<String> {
        faults::explain_panic(&mut self.run, storage).or_else(|| self.warning.take())
    }

    pub fn frame<'a>(&'a self, alpha: f32, area: Rect, options: &'a Options) -> Frame<'a> {
        Frame::new(self.run.state(), self.stopped_ticks(), alpha, area, options)
    }

    pub fn stopped_ticks(&self) -> u32 {
        if let Mode::Stopped(ticks) = self.mode { ticks } else { 0 }
    }

    /// Whether no tick can follow this one.
    pub fn has_ended(&self) -> bool {
        self.run.state().game.over() || (self.is_watching() && !self.run.has_future())
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self.mode, Mode::Checking { .. } | Mode::Seeking(_))
    }

    /// Whether the next input comes from a person.
    pub fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Person(_)) && !self.run.has_future()
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }
}

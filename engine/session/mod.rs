//! A run and whoever drives it. A game in play and the title's demo are both sessions.

mod cursor;
pub mod faults;
pub mod pilot;
pub mod watchdog;

use crate::formats::replay::Replay;
use crate::host::platform;
use crate::sim::event::Sound;
use crate::sim::input::Input;
use crate::sim::run::{Run, WORK_PER_FRAME};
use pilot::Pilot;
use watchdog::Watchdog;

/// A tick with a thousand kills sounds like one with this many.
const MOST_SOUNDS: usize = 12;

/// Where inputs come from, once the run's recorded ones are used up.
pub enum Driver {
    Person(Box<Pilot>),
    Bot,
    Replay(Box<Replay>),
}

/// How time goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    /// A newcomer's first game stands still until they steer or fire.
    Waiting,
    Running,
    Paused,
    /// It plays one tick, and pauses.
    Stepping,
    /// A replay or a resumed run is played through, for its end and the timeline's marks. Then it seeks `tick`.
    Checking {
        tick: u32,
        then_runs: bool,
    },
    Seeking {
        tick: u32,
        then_runs: bool,
    },
    /// The game is over, or the replay is at its end. Its effects play on.
    Ended {
        ticks_ago: u32,
    },
}

impl Mode {
    /// Whether time runs, or will once a seek is over.
    pub fn runs(self) -> bool {
        matches!(self, Mode::Running | Mode::Checking { then_runs: true, .. } | Mode::Seeking { then_runs: true, .. })
    }

    /// Plays or pauses. A seek goes on first, and a game that has ended stays so.
    pub fn set_running(&mut self, runs: bool) {
        match self {
            Mode::Running | Mode::Paused | Mode::Stepping => *self = if runs { Mode::Running } else { Mode::Paused },
            Mode::Checking { then_runs, .. } | Mode::Seeking { then_runs, .. } => *then_runs = runs,
            Mode::Waiting if !runs => *self = Mode::Paused,
            Mode::Waiting | Mode::Ended { .. } => {}
        }
    }

    pub fn is_seeking(self) -> bool {
        matches!(self, Mode::Checking { .. } | Mode::Seeking { .. })
    }

    pub fn ticks_since_end(self) -> u32 {
        if let Mode::Ended { ticks_ago } = self { ticks_ago } else { 0 }
    }
}

pub struct Session {
    pub run: Run,
    pub driver: Driver,
    pub mode: Mode,
    watchdog: Watchdog,
    warning: Option<String>,
}

impl Session {
    pub fn new(run: Run, driver: Driver) -> Self {
        Self { run, driver, mode: Mode::Running, watchdog: Watchdog::default(), warning: None }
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
        match &mut self.mode {
            Mode::Running | Mode::Stepping => {}
            Mode::Waiting | Mode::Paused | Mode::Checking { .. } | Mode::Seeking { .. } => return false,
            Mode::Ended { ticks_ago } => {
                *ticks_ago += 1;
                return false;
            }
        }
        let is_new = !self.run.has_future();
        self.run.play(input);
        // A rewound run that has caught up with the present waits for its player.
        let has_caught_up = !is_new && !self.run.has_future();
        self.go_on(self.mode == Mode::Running && !has_caught_up && self.run.panic.is_none());
        if self.run.panic.is_none() {
            if let Some(warning) = self.watchdog.follow(&self.run, input) {
                self.warning = Some(warning);
            }
            self.add_sounds(sounds);
        }
        is_new
    }

    fn add_sounds(&self, sounds: &mut Vec<Sound>) {
        let events = &self.run.state().events;
        // The last events are the ones to keep, because the game's end is among them.
        let skipped = events.len().saturating_sub(MOST_SOUNDS);
        sounds.extend(events[skipped..].iter().map(|event| event.kind.sound));
    }

    /// Goes on with playing the run through, and says whether it has just come to its end.
    pub fn check(&mut self) -> bool {
        let Mode::Checking { tick, then_runs } = self.mode else { return false };
        let is_through = self.run.seek(self.run.length(), WORK_PER_FRAME);
        if is_through {
            self.mode = Mode::Seeking { tick, then_runs };
        }
        is_through
    }

    /// Goes on with a seek, in silence.
    pub fn seek(&mut self) {
        if let Mode::Seeking { tick, then_runs } = self.mode
            && self.run.seek(tick, WORK_PER_FRAME)
        {
            self.go_on(then_runs);
        }
    }

    /// After a tick or a seek.
    fn go_on(&mut self, runs: bool) {
        let has_ended = self.is_over() || (self.is_watching() && !self.run.has_future());
        self.mode = match (has_ended, runs) {
            (true, _) => Mode::Ended { ticks_ago: 0 },
            (false, true) => Mode::Running,
            (false, false) => Mode::Paused,
        };
    }

    /// What the game's author should hear about, if anything has gone wrong since the last call.
    pub fn take_fault(&mut self, storage: &platform::Storage) -> Option<String> {
        faults::explain_panic(&mut self.run, storage).or_else(|| self.warning.take())
    }

    pub fn is_over(&self) -> bool {
        self.run.state().game.over()
    }

    /// Whether the next input comes from a person.
    pub fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Person(_)) && !self.run.has_future()
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.driver, Driver::Replay(_))
    }
}

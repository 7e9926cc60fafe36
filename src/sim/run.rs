//! One game from its first tick, with every input that it got. Because the game is deterministic, any earlier
//! moment is only a snapshot and a few ticks away.

use super::clock::TICKS_PER_S;
use super::event::What;
use super::game::{Game, Setup};
use super::hash::Hash;
use super::input::Input;

/// Recording stops after two hours, or after this much [`Game::work`], which takes a few seconds to play again.
pub const MOST_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_S;
pub const MOST_WORK: u64 = 500_000_000;
pub const TICKS_PER_CHECKPOINT: u32 = 10 * TICKS_PER_S;
/// When snapshots outgrow this many bytes, every second one goes.
pub const MOST_HISTORY: usize = 40_000_000;

/// How a recording ends.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub ticks: u32,
    pub score: u32,
    pub hash: String,
}

impl Outcome {
    pub fn of(game: &Game) -> Self {
        Self { ticks: game.tick, score: game.score(), hash: game.hash().to_string() }
    }
}

pub struct Run {
    setup: Setup,
    game: Game,
    /// `inputs[t]` leads from tick `t` to tick `t + 1`.
    inputs: Vec<Input>,
    /// The furthest tick that has been played. The three lists below reach this far.
    explored: u32,
    snapshots: Vec<Game>,
    checkpoints: Vec<Hash>,
    marks: Vec<(u32, What)>,
    ticks_per_snapshot: u32,
    /// The outcome at the last input, kept when the game moves away from there.
    end: Option<Outcome>,
}

impl Run {
    pub fn new(setup: Setup) -> Self {
        // Room for two hours up front costs nothing until it is used, and spares the ticks from growing the list.
        Self::with_inputs(setup, Vec::with_capacity(MOST_TICKS as usize))
    }

    /// A run at tick 0 whose future is already written.
    pub fn with_inputs(setup: Setup, inputs: Vec<Input>) -> Self {
        let game = Game::new(&setup);
        let (snapshots, checkpoints, marks) = (vec![game.clone()], Vec::new(), Vec::with_capacity(1024));
        Self { setup, game, inputs, explored: 0, snapshots, checkpoints, marks, ticks_per_snapshot: 120, end: None }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The number of recorded ticks.
    pub fn length(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// The state's hash at each multiple of [`TICKS_PER_CHECKPOINT`] after 0.
    pub fn checkpoints(&self) -> &[Hash] {
        &self.checkpoints
    }

    /// The ticks at which more happened than a shot.
    pub fn marks(&self) -> &[(u32, What)] {
        &self.marks
    }

    pub fn history_size(&self) -> usize {
        self.snapshots.len() * self.game.size()
    }

    /// Whether recorded inputs lie ahead.
    pub fn has_future(&self) -> bool {
        self.game.tick < self.length()
    }

    /// Whether the game has reached the limits of a recording. It plays on, unrecorded.
    pub fn is_full(&self) -> bool {
        self.game.tick >= MOST_TICKS || self.game.work() >= MOST_WORK
    }

    /// Plays a new input. If the run had a future, that future is gone.
    pub fn play(&mut self, input: Input) {
        if self.game.over() {
            return;
        }
        if self.is_full() {
            self.keep_end();
            return self.game.step(input);
        }
        self.cut();
        self.inputs.push(input);
        self.advance();
    }

    /// Plays the next recorded input, if there is one, and says whether there was.
    pub fn advance(&mut self) -> bool {
        let Some(&input) = self.inputs.get(self.game.tick as usize) else { return false };
        self.game.step(input);
        if self.game.tick > self.explored {
            self.remember();
        }
        if self.game.over() || self.is_full() {
            self.cut();
        }
        true
    }

    /// Moves towards `tick`, doing about `most_work` at most, and says whether it has arrived.
    pub fn seek(&mut self, tick: u32, most_work: u64) -> bool {
        let tick = tick.min(self.length());
        let nearest = self.snapshots.partition_point(|snapshot| snapshot.tick <= tick) - 1;
        if !(self.snapshots[nearest].tick..=tick).contains(&self.game.tick) {
            self.keep_end();
            self.game = self.snapshots[nearest].clone();
        }
        let mut work = 0;
        while self.game.tick < tick && self.has_future() {
            if work >= most_work {
                return false;
            }
            let before = self.game.work();
            self.advance();
            // A tick costs something even with nothing in it.
            work += 20 + self.game.work() - before;
        }
        true
    }

    /// The outcome at the last input. It plays there first if it never has.
    pub fn outcome(&mut self) -> Outcome {
        if self.end.is_none() {
            self.seek(self.length(), u64::MAX);
        }
        self.end.clone().unwrap_or_else(|| Outcome::of(&self.game))
    }

    /// Makes the present the end of the run.
    pub fn cut(&mut self) {
        let now = self.game.tick;
        if self.has_future() {
            self.inputs.truncate(now as usize);
            self.snapshots.retain(|snapshot| snapshot.tick <= now);
            self.checkpoints.truncate((now / TICKS_PER_CHECKPOINT) as usize);
            self.marks.retain(|&(tick, _)| tick <= now);
            self.explored = now;
        }
        if now == self.length() {
            self.end = None;
        }
    }

    fn keep_end(&mut self) {
        if self.game.tick == self.length() {
            self.end = Some(Outcome::of(&self.game));
        }
    }

    fn remember(&mut self) {
        let tick = self.game.tick;
        self.explored = tick;
        if let Some(event) = self.game.events().iter().rfind(|event| event.what != What::Fired) {
            self.marks.push((tick, event.what));
        }
        if tick.is_multiple_of(TICKS_PER_CHECKPOINT) {
            self.checkpoints.push(self.game.hash());
        }
        if tick.is_multiple_of(self.ticks_per_snapshot) && self.history_size() + self.game.size() > MOST_HISTORY {
            self.ticks_per_snapshot *= 2;
            self.snapshots.retain(|snapshot| snapshot.tick.is_multiple_of(self.ticks_per_snapshot));
        }
        if tick.is_multiple_of(self.ticks_per_snapshot) {
            self.snapshots.push(self.game.clone());
        }
    }
}

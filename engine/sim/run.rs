//! One game from its first tick, with every input that it got. Because the game is deterministic, any earlier
//! moment is only a snapshot and a few ticks away.

use super::state::{Start, State};
use super::{clock::TICKS_PER_S, hash::Hash, input::Input};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Recording stops after two hours, or after this much [`State::work`], which takes a few seconds to play again.
pub const MOST_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_S;
pub const MOST_WORK: u64 = 500_000_000;
pub const TICKS_PER_CHECKPOINT: u32 = 10 * TICKS_PER_S;
/// When snapshots outgrow this many bytes, every second one goes.
pub const MOST_HISTORY: usize = 40_000_000;

/// A seek does this much work in one frame, and goes on in the next.
pub const WORK_PER_FRAME: u64 = 1_000_000;
/// A tick costs something even with nothing in it.
const WORK_PER_TICK: u64 = 20;

/// How a recording ends.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcome {
    pub ticks: u32,
    pub score: u32,
    pub hash: String,
}

impl Outcome {
    pub fn of(state: &State) -> Self {
        Self { ticks: state.tick, score: state.game.score(), hash: state.game.hash().to_string() }
    }
}

/// What the timeline shows of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Point,
    Alarm,
}

/// The game's `update` has panicked, and the run has ended on the tick before.
pub struct Panic {
    pub input: Input,
    pub message: String,
}

pub const NEEDS_A_WINDOW: &str = "it makes a texture, draws, or reads the keys or the clock, and there is no window \
    here. Make each picture a `static` Sprite, use that in `draw`, and take the rest from `input` and `dt`";

/// The message of a panic, which carries a `String` or a `&str`.
pub fn why(cause: &dyn Any) -> &str {
    let message = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
    match message.unwrap_or_default() {
        // This is how macroquad says that it has no window.
        text if text.contains("THREAD_ID") => NEEDS_A_WINDOW,
        text => text,
    }
}

pub struct Run {
    pub panic: Option<Panic>,
    start: Start,
    state: State,
    /// `inputs[t]` leads from tick `t` to tick `t + 1`.
    inputs: Vec<Input>,
    /// The furthest tick that has been played. The three lists below reach this far.
    explored: u32,
    snapshots: Vec<State>,
    checkpoints: Vec<Hash>,
    marks: Vec<(u32, Mark)>,
    ticks_per_snapshot: u32,
    largest_snapshot: usize,
    /// The outcome at the last input, kept when the game moves away from there.
    end: Option<Outcome>,
}

impl Run {
    pub fn new(start: Start) -> Self {
        // Room for two hours up front costs nothing until it is used, and spares the ticks from growing the list.
        Self::with_inputs(start, Vec::with_capacity(MOST_TICKS as usize))
    }

    /// A run at tick 0 whose future is already written.
    pub fn with_inputs(start: Start, inputs: Vec<Input>) -> Self {
        let state = State::new(&start);
        Self {
            panic: None,
            start,
            inputs,
            explored: 0,
            snapshots: vec![state.clone()],
            checkpoints: Vec::new(),
            marks: Vec::with_capacity(1024),
            ticks_per_snapshot: 120,
            largest_snapshot: 0,
            end: None,
            state,
        }
    }

    pub fn start(&self) -> &Start {
        &self.start
    }

    pub fn state(&self) -> &State {
        &self.state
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

    pub fn marks(&self) -> &[(u32, Mark)] {
        &self.marks
    }

    /// Roughly, in bytes.
    pub fn history_size(&self) -> usize {
        self.snapshots.len() * self.largest_snapshot
    }

    /// Whether recorded inputs lie ahead.
    pub fn has_future(&self) -> bool {
        self.state.tick < self.length()
    }

    /// Whether the game has reached the limits of a recording. It plays on, unrecorded.
    pub fn is_full(&self) -> bool {
        self.state.tick >= MOST_TICKS || self.state.work() >= MOST_WORK
    }

    /// Plays one tick. If the run had a future that begins with another input, that future is gone.
    pub fn play(&mut self, input: Input) {
        if self.state.game.over() {
            return;
        }
        if self.is_full() {
            self.keep_end();
            self.step(input);
            return;
        }
        if self.next_input() != Some(input) {
            self.cut();
            self.inputs.push(input);
        }
        let score = self.state.game.score();
        if self.step(input) && self.state.tick > self.explored {
            self.remember(score);
        }
        if self.state.game.over() || self.is_full() {
            self.cut();
        }
    }

    /// The recorded input that leads on from here, if there is one.
    pub fn next_input(&self) -> Option<Input> {
        self.inputs.get(self.state.tick as usize).copied()
    }

    /// The input that led to this tick, if one is recorded.
    pub fn last_input(&self) -> Option<Input> {
        self.inputs.get(self.state.tick.checked_sub(1)? as usize).copied()
    }

    /// Moves towards `tick`, doing about `most_work` at most, and says whether it has arrived.
    pub fn seek(&mut self, tick: u32, most_work: u64) -> bool {
        let tick = tick.min(self.length());
        let is_on_the_way = (self.snapshot_before(tick).tick..=tick).contains(&self.state.tick);
        if !is_on_the_way {
            self.keep_end();
            self.state = self.snapshot_before(tick).clone();
        }
        let mut work = 0;
        while self.state.tick < tick
            && !self.state.game.over()
            && let Some(input) = self.next_input()
        {
            if work >= most_work {
                return false;
            }
            let before = self.state.work();
            self.play(input);
            work += WORK_PER_TICK + self.state.work().saturating_sub(before);
        }
        true
    }

    /// As [`Run::seek`], for a copy of the game that leaves the run where it is. `tick` must have been played.
    pub fn follow(&self, copy: &mut Option<State>, tick: u32, most_work: u64) {
        if tick > self.length() {
            return;
        }
        let snapshot = self.snapshot_before(tick);
        copy.take_if(|state| !(snapshot.tick..=tick).contains(&state.tick));
        let state = copy.get_or_insert_with(|| snapshot.clone());
        let mut work = 0;
        for index in state.tick..tick {
            if work >= most_work {
                return;
            }
            let before = state.work();
            // Only an impure game can panic or end where it did not before, and the watchdog tells of that.
            catch_unwind(AssertUnwindSafe(|| state.step(self.inputs[index as usize]))).ok();
            state.tick = index + 1;
            work += WORK_PER_TICK + state.work().saturating_sub(before);
        }
    }

    /// The outcome at the last input. It plays there first if it never has.
    pub fn outcome(&mut self) -> Outcome {
        if self.end.is_none() {
            self.seek(self.length(), u64::MAX);
        }
        self.end.clone().unwrap_or_else(|| Outcome::of(&self.state))
    }

    /// Makes the present the end of the run.
    pub fn cut(&mut self) {
        let now = self.state.tick;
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
        if self.state.tick == self.length() {
            self.end = Some(Outcome::of(&self.state));
        }
    }

    /// Plays one tick. If the game panics, the run ends on the tick before, and this returns false.
    fn step(&mut self, input: Input) -> bool {
        let tick = self.state.tick;
        let Err(cause) = catch_unwind(AssertUnwindSafe(|| self.state.step(input))) else { return true };
        // The state is half updated, so make the last whole one again.
        self.state = self.snapshot_before(tick).clone();
        self.seek(tick, u64::MAX);
        self.cut();
        self.panic = Some(Panic { input, message: why(&*cause).into() });
        false
    }

    fn snapshot_before(&self, tick: u32) -> &State {
        &self.snapshots[self.snapshots.partition_point(|snapshot| snapshot.tick <= tick) - 1]
    }

    /// Notes a tick that has been played for the first time.
    fn remember(&mut self, earlier_score: u32) {
        let State { tick, ref game, ref events, .. } = self.state;
        self.explored = tick;
        if game.over() || events.iter().any(|event| event.kind.is_alarm()) {
            self.marks.push((tick, Mark::Alarm));
        } else if game.score() > earlier_score {
            self.marks.push((tick, Mark::Point));
        }
        if tick.is_multiple_of(TICKS_PER_CHECKPOINT) {
            self.checkpoints.push(game.hash());
        }
        if tick.is_multiple_of(self.ticks_per_snapshot) {
            self.largest_snapshot = self.largest_snapshot.max(size_of_val(&*self.state.recent_events) + game.size());
            self.snapshots.push(self.state.clone());
            while self.history_size() > MOST_HISTORY && self.snapshots.len() > 1 {
                self.ticks_per_snapshot *= 2;
                self.snapshots.retain(|snapshot| snapshot.tick.is_multiple_of(self.ticks_per_snapshot));
            }
        }
    }
}

//! The loop lab's experiment: the real 2D game under four kinds of loop, on a simulated display.

use crate::shooter2d::Shooter2d;
use ::rand::SeedableRng;
use std::collections::VecDeque;
use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;

/// How much of the past the plots show.
pub const PLOT_S: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Loop {
    StepAFrame,
    VariableStep,
    FixedStep,
    Interpolated,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Machine {
    pub display_hz: f32,
    /// How much a frame may be shorter or longer.
    pub jitter_percent: f32,
    pub tick_hz: f32,
    pub tick_cost_ms: f32,
    pub clamp: bool,
}

/// What the player does at a moment of game time.
pub fn script(time_s: f64) -> Input {
    // The nudge keeps rounding from moving a change of direction across a tick.
    let phase = (time_s + 1e-4) % 2.4;
    Input::new(vec2(if phase < 1.2 { 1.0 } else { -1.0 }, 0.0), phase % 0.6 < 0.3)
}

fn step(game: &mut Shooter2d, dt: f64) {
    game.update(script(game.time_s), dt as f32);
}

#[derive(Clone)]
pub struct Lane {
    pub kind: Loop,
    pub game: Shooter2d,
    /// How far between its last two states the game is drawn.
    pub alpha: f32,
    pub ticks_in_frame: u32,
    /// The real time of each recent frame, and where it showed the turret's x.
    pub plot: VecDeque<(f64, f32)>,
    /// The same game, played in plain fixed ticks as far as this lane has come.
    reference: Shooter2d,
    clock: Clock,
    last_frame_s: f64,
    next_frame_s: f64,
    rng: Rng,
}

impl Lane {
    fn frame(&mut self, machine: &Machine) {
        let now_s = self.next_frame_s;
        let tick_s = self.clock.tick_s;
        let frame_s = now_s - self.last_frame_s;
        self.clock.longest_frame_s = if machine.clamp { LONGEST_FRAME_S } else { f64::INFINITY };
        let (ticks, dt) = match self.kind {
            Loop::StepAFrame => (1, tick_s),
            Loop::VariableStep => (1, frame_s.min(self.clock.longest_frame_s)),
            Loop::FixedStep | Loop::Interpolated => (self.clock.ticks_due(frame_s, 1.0), tick_s),
        };
        for _ in 0..ticks {
            step(&mut self.game, dt);
        }
        self.alpha = if self.kind == Loop::Interpolated { self.clock.alpha() } else { 1.0 };
        self.ticks_in_frame = ticks;

        while self.reference.time_s < self.game.time_s - 1e-4 {
            step(&mut self.reference, tick_s);
        }
        self.plot.push_back((now_s, self.game.turret.drawn_at(self.alpha).x));
        while self.plot.get(1).is_some_and(|&(time_s, _)| time_s < now_s - PLOT_S) {
            self.plot.pop_front();
        }
        // The next frame waits for the display or for this frame's ticks, whichever takes longer.
        let jitter = machine.jitter_percent / 100.0 * between(&mut self.rng, -1.0, 1.0);
        let display_s = f64::from(1.0 + jitter) / f64::from(machine.display_hz);
        self.last_frame_s = now_s;
        self.next_frame_s = now_s + display_s.max(f64::from(ticks) * f64::from(machine.tick_cost_ms) / 1000.0);
    }

    /// The furthest that the turret or a saucer is from where the reference run has it at the same game time.
    pub fn drift_px(&self) -> f32 {
        let ours = &self.game;
        let theirs = &self.reference;
        let alpha = 1.0 - ((theirs.time_s - ours.time_s) / self.clock.tick_s) as f32;
        let saucers = ours.saucers.iter().zip(&theirs.saucers).map(|(a, b)| (a.body, b.body));
        let bodies = saucers.chain([(ours.turret, theirs.turret)]);
        bodies.map(|(a, b)| Vec2::distance(a.position(), b.drawn_at(alpha))).fold(0.0, f32::max)
    }

    pub fn matches_reference(&self) -> bool {
        self.drift_px() < 0.01 && self.game.score == self.reference.score
    }
}

#[derive(Clone)]
pub struct Experiment {
    pub machine: Machine,
    pub lanes: [Lane; 4],
    pub real_time_s: f64,
}

impl Experiment {
    pub fn new(machine: Machine, mut game: Shooter2d) -> Self {
        game.rules.invulnerable = true;
        let lanes = [Loop::StepAFrame, Loop::VariableStep, Loop::FixedStep, Loop::Interpolated].map(|kind| Lane {
            kind,
            game: game.clone(),
            alpha: 1.0,
            ticks_in_frame: 0,
            plot: VecDeque::new(),
            reference: game.clone(),
            clock: Clock::new(machine.tick_hz.into()),
            last_frame_s: 0.0,
            next_frame_s: 1.0 / f64::from(machine.display_hz),
            rng: Rng::seed_from_u64(7),
        });
        Self { machine, lanes, real_time_s: 0.0 }
    }

    /// Lets real time pass, and runs the frames that fall in it.
    pub fn advance(&mut self, seconds: f64) {
        self.real_time_s += seconds;
        for lane in &mut self.lanes {
            while lane.next_frame_s <= self.real_time_s {
                lane.frame(&self.machine);
            }
        }
    }

    /// Holds up every lane's next frame.
    pub fn stall(&mut self, seconds: f64) {
        for lane in &mut self.lanes {
            lane.next_frame_s += seconds;
        }
    }
}

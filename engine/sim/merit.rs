//! What runs are ranked by: the time of a race that was won, or else the score.

use super::clock::TICKS_PER_S;
use super::state::{Kind, State};
use std::cmp::Reverse;

/// The greater is the better. The time decides first, and any time beats none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Merit {
    ticks: Option<Reverse<u32>>,
    pub points: u32,
}

impl Merit {
    pub fn new(points: u32, ticks: Option<u32>) -> Self {
        Self { ticks: ticks.map(Reverse), points }
    }

    pub fn of(kind: Kind, State { game, tick, .. }: &State) -> Self {
        Self::new(game.score(), (kind.is_race && game.over() && game.won()).then_some(*tick))
    }

    pub fn ticks(self) -> Option<u32> {
        self.ticks.map(|Reverse(ticks)| ticks)
    }

    /// Whether it can enter the best scores.
    pub fn counts(self, kind: Kind) -> bool {
        if kind.is_race { self.ticks.is_some() } else { self.points > 0 }
    }

    /// As in `37` or `1:02.35`.
    pub fn figure(self) -> String {
        let Some(ticks) = self.ticks() else { return self.points.to_string() };
        let (seconds, hundredths) = (ticks / TICKS_PER_S, ticks % TICKS_PER_S * 100 / TICKS_PER_S);
        format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}

impl std::fmt::Display for Merit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", if self.ticks.is_some() { "Time" } else { "Score" }, self.figure())
    }
}

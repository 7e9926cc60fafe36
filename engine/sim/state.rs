//! A game of any kind at one tick. The `Game` trait explains what is asked of it here.

use super::clock::{DT, TICKS_PER_S};
use super::input::{Input, Steering};
use super::seed::{Rng, Seed};
use super::{body::HitBox, camera::Camera, event::Event, event::Music, hash::Hash, heightmap::HeightMap, rules::Rules};
use super::{uses::Uses, walk::EVERY_ITEM, walk::Filter, walk::Visitor};
use rand::SeedableRng;
use std::any::Any;
use std::sync::Arc;

/// Effects are drawn from the events of this many ticks.
pub(crate) const RECENT_TICKS: u32 = TICKS_PER_S;
/// No more events of one kind are remembered, so a thousand explosions cost no more to draw than this many.
pub(crate) const MOST_OF_A_KIND: usize = 24;
/// In a crowd an event keeps its place for this long, or no explosion would get past its first picture.
const LEAST_TICKS_KEPT: u32 = 24;

/// Which game: its constants, and how to start one.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    pub rules: &'static str,
    pub goal: &'static str,
    pub uses: Uses,
    pub is_race: bool,
    pub is_3d: bool,
    pub demo: Option<&'static str>,
    pub code: Option<Hash>,
    pub maker: &'static dyn Maker,
}

#[doc(hidden)]
pub trait Maker {
    fn make(&'static self, start: Start) -> Box<dyn Logic>;
}

impl Kind {
    pub(crate) fn named(name: &str, games: &[Kind]) -> Option<Kind> {
        games.iter().copied().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    pub(crate) fn list(games: &[Kind]) -> String {
        Vec::from_iter(games.iter().map(|game| game.name)).join(" and ")
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// What a game starts from. With the inputs, this is all that decides it.
#[derive(Clone, Debug)]
pub struct Start {
    /// Random, unless the player has chosen one.
    pub seed: Seed,
    /// The ground of a 3D game.
    pub map: Arc<HeightMap>,
    #[doc(hidden)]
    pub kind: Kind,
    #[doc(hidden)]
    pub rules: Rules,
}

impl Start {
    /// The game's random numbers. Keep them in a field.
    pub fn rng(&self) -> Rng {
        Rng::seed_from_u64(self.seed.number)
    }

    /// The game's rules, as a struct with `#[derive(Deserialize)]` and a field for each.
    pub fn read_rules<T: serde::de::DeserializeOwned>(&self) -> T {
        self.rules.read(self.kind.name)
    }

    /// One of the game's rules, by its name. A switch is 0 or 1.
    pub fn rule(&self, name: &str) -> Option<f64> {
        self.rules.of(self.kind.name).find(|rule| rule.name == name).map(|rule| rule.value)
    }
}

/// How heavy a game with very many things is, so that seeks, snapshots and replays stay within their limits.
#[derive(Clone, Copy, Debug)]
pub struct Load {
    /// How many things a tick moves. There are never fewer than at the start.
    pub things: usize,
    /// The work of all its tests for hits so far, counted in such moves.
    pub searching: u64,
}

/// The pure part of `Game`, in a form that can stand behind a pointer.
#[doc(hidden)]
pub trait Logic {
    fn update(&mut self, input: Input, dt: f32, events: &mut Vec<Event>);
    fn score(&self) -> u32;
    fn over(&self) -> bool;
    fn won(&self) -> bool;
    fn ending(&self) -> String;
    fn music(&self) -> Option<&'static Music>;
    fn hit_boxes(&self) -> Vec<HitBox>;
    fn steering(&self) -> Option<Steering>;
    fn bot(&self) -> Input;
    fn camera(&self, alpha: f32) -> Option<Camera>;
    fn hash(&self) -> Hash;
    fn load(&self) -> Load;
    /// Roughly the memory that a copy takes, in bytes.
    fn size(&self) -> usize;
    fn walk_some(&self, wants: &Filter, visit: &mut Visitor);
    fn walk(&self, visit: &mut Visitor) {
        self.walk_some(EVERY_ITEM, visit);
    }
    /// Its own members of the JSON object that `sim` prints. A web page has no `sim`, and is spared its code.
    #[cfg(not(target_arch = "wasm32"))]
    fn report(&self) -> serde_json::Result<String>;
    fn as_any(&self) -> &dyn Any;
    fn copy(&self) -> Box<dyn Logic>;
}

impl Clone for Box<dyn Logic> {
    fn clone(&self) -> Self {
        self.copy()
    }
}

/// A game of any kind at one tick. A snapshot is a clone of it.
#[derive(Clone)]
pub struct State {
    /// How many ticks have been played.
    pub tick: u32,
    #[doc(hidden)]
    pub game: Box<dyn Logic>,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// Each with its tick, the oldest first. They go along with a snapshot, so a rewind brings their effects back.
    pub(crate) recent_events: Vec<(u32, Event)>,
    /// The sum of [`Load::things`] over all ticks so far.
    moves: u64,
}

impl State {
    #[doc(hidden)]
    pub fn new(start: &Start) -> Self {
        let recent_events = Vec::with_capacity(4 * MOST_OF_A_KIND);
        let events = Vec::with_capacity(MOST_OF_A_KIND);
        Self { tick: 0, game: start.kind.maker.make(start.clone()), events, recent_events, moves: 0 }
    }

    /// Plays one tick, unless the game is over.
    pub fn step(&mut self, input: Input) {
        if self.game.over() {
            return;
        }
        self.moves += self.game.load().things as u64;
        self.events.clear();
        self.game.update(input, DT, &mut self.events);
        self.tick += 1;
        for index in 0..self.events.len() {
            self.remember(self.events[index]);
        }
    }

    fn remember(&mut self, event: Event) {
        self.recent_events.retain(|&(tick, _)| tick + RECENT_TICKS > self.tick);
        let mut alike = self.recent_events.iter().enumerate().filter(|(_, (_, other))| other.kind == event.kind);
        if let Some((oldest, &(tick, _))) = alike.next()
            && 1 + alike.count() >= MOST_OF_A_KIND
        {
            if self.tick - tick < LEAST_TICKS_KEPT {
                return;
            }
            self.recent_events.remove(oldest);
        }
        self.recent_events.push((self.tick, event));
    }

    /// How many things have been moved or tested so far: a measure of time that needs no clock.
    #[doc(hidden)]
    pub fn work(&self) -> u64 {
        self.moves + self.game.load().searching
    }

    /// The game as its own type. It panics if it is another.
    pub fn as_game<G: Any>(&self) -> &G {
        self.game.as_any().downcast_ref().expect("the state should be of that game")
    }
}

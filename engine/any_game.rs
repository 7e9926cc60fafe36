//! Puts a game behind a pointer, so that the rest of the library need not know its type.

use crate::extras::Extras;
use crate::game::Game;
use crate::host::stalls::{Function, call};
use crate::sim::input::{Input, Steering};
use crate::sim::run::why;
use crate::sim::state::{Kind, Load, Logic, Maker, Start};
use crate::sim::walk::{Filter, Visitor, walk};
use crate::sim::{body::HitBox, camera::Camera, event::Event, event::Music, fields::Fields, hash::Hash};
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// About how many bytes one of a crowd takes, and one number or flag.
const BYTES_PER_THING: usize = 40;
const BYTES_PER_VALUE: usize = 8;
/// For a game that does not say: a seek plays 1,000 of its ticks in a frame, and two hours are within the limit.
const USUAL_LOAD: Load = Load { things: 1000, searching: 0 };

/// Starts any [`Game`] with no window, as for a test.
pub trait WithSeed: Game {
    /// The game at tick 0, with its default rules.
    fn with_seed(seed: u64) -> Self {
        let start = Start::usual(kind_of::<Self>(&Extras::NONE), seed);
        catch_unwind(AssertUnwindSafe(|| Self::new(start)))
            .unwrap_or_else(|cause| panic!("`new` panicked: {}", why(&*cause)))
    }
}

impl<G: Game> WithSeed for G {}

#[doc(hidden)]
pub const fn kind_of<G: Game>(extras: &'static Extras<G>) -> Kind {
    let Extras { demo, code, .. } = *extras;
    Kind {
        name: G::NAME,
        rules: G::RULES,
        goal: G::GOAL,
        uses: G::USES,
        is_race: G::RACE,
        is_3d: G::CAMERA.is_some(),
        demo,
        code,
        maker: extras,
    }
}

impl<G: Game> Maker for Extras<G> {
    fn make(&'static self, start: Start) -> Box<dyn Logic> {
        Box::new(AnyGame { game: call(Function::New, || G::new(start)), extras: self })
    }
}

#[derive(Clone)]
struct AnyGame<G: 'static> {
    game: G,
    extras: &'static Extras<G>,
}

impl<G: Game> Logic for AnyGame<G> {
    fn update(&mut self, input: Input, dt: f32, events: &mut Vec<Event>) {
        call(Function::Update, || self.game.update(input, dt));
        if let Some(new_events) = self.game.events() {
            events.append(new_events);
        }
    }

    fn score(&self) -> u32 {
        self.game.score()
    }

    fn over(&self) -> bool {
        self.game.over()
    }

    fn won(&self) -> bool {
        self.game.won()
    }

    fn music(&self) -> Option<&'static Music> {
        self.game.music()
    }

    fn ending(&self) -> String {
        self.extras.ending.map_or_else(|| self.game.ending().into(), |ending| ending(&self.game))
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        self.game.hit_boxes()
    }

    fn steering(&self) -> Option<Steering> {
        self.game.steering()
    }

    fn bot(&self) -> Input {
        call(Function::Bot, || self.game.bot())
    }

    fn camera(&self, alpha: f32) -> Option<Camera> {
        G::CAMERA.map(|camera| camera(&self.game, alpha))
    }

    fn hash(&self) -> Hash {
        self.extras.hash.map_or_else(|| Fields::of(|visit| self.walk(visit)).hash(), |hash| hash(&self.game))
    }

    fn load(&self) -> Load {
        self.extras.load.map_or(USUAL_LOAD, |load| load(&self.game))
    }

    fn size(&self) -> usize {
        let mut bytes = size_of::<G>();
        match self.extras.load {
            Some(load) => bytes += BYTES_PER_THING * load(&self.game).things,
            None => self.walk(&mut |_, _| bytes += BYTES_PER_VALUE),
        }
        bytes
    }

    fn walk_some(&self, wants: &Filter, visit: &mut Visitor) {
        walk(&self.game, wants, visit);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn report(&self) -> serde_json::Result<String> {
        match self.extras.report {
            Some(report) => Ok(report(&self.game)),
            None => Ok(format!(r#""state":{}"#, serde_json::to_string(&self.game)?)),
        }
    }

    fn as_any(&self) -> &dyn Any {
        &self.game
    }

    fn copy(&self) -> Box<dyn Logic> {
        Box::new(self.clone())
    }
}

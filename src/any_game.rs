//! Puts a game behind a pointer, so that the rest of the program need not know its type.

use crate::game::Game;
use crate::sim::input::{Input, Steering};
use crate::sim::state::{Kind, Load, Logic};
use crate::sim::walk::{Visitor, walk};
use crate::sim::{body::HitBox, camera::Camera, event::Event, hash::Hash};

/// About how many bytes one of a crowd takes, and one number or flag.
const BYTES_PER_THING: usize = 40;
const BYTES_PER_VALUE: usize = 8;
/// For a game that does not say: a seek plays 1,000 of its ticks in a frame, and two hours are within the limit.
const USUAL_LOAD: Load = Load { things: 1000, searching: 0 };

pub const fn kind_of<G: Game>() -> Kind {
    Kind {
        name: G::NAME,
        rules: G::RULES,
        is_3d: G::CAMERA.is_some(),
        beat: G::BEAT,
        demo: G::DEMO,
        code: G::CODE,
        new: |start| Box::new(G::new(start)),
    }
}

impl<G: Game> Logic for G {
    fn update(&mut self, input: Input, dt: f32, events: &mut Vec<Event>) {
        Game::update(self, input, dt);
        if let Some(new_events) = self.events() {
            events.append(new_events);
        }
    }

    fn score(&self) -> u32 {
        Game::score(self)
    }

    fn over(&self) -> bool {
        Game::over(self)
    }

    fn ending(&self) -> &str {
        Game::ending(self)
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        Game::hit_boxes(self)
    }

    fn steering(&self) -> Option<Steering> {
        Game::steering(self)
    }

    fn bot(&self) -> Input {
        Game::bot(self)
    }

    fn camera(&self, alpha: f32) -> Option<Camera> {
        G::CAMERA.map(|camera| camera(self, alpha))
    }

    fn hash(&self) -> Hash {
        Game::hash(self)
    }

    fn load(&self) -> Load {
        Game::load(self).unwrap_or(USUAL_LOAD)
    }

    fn size(&self) -> usize {
        let mut bytes = size_of::<G>();
        match Game::load(self) {
            Some(load) => bytes += BYTES_PER_THING * load.things,
            None => walk(self, &mut |_, _| bytes += BYTES_PER_VALUE),
        }
        bytes
    }

    fn walk(&self, visit: &mut Visitor) {
        walk(self, visit);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn to_json(&self, tick: u32, events: &[Event]) -> serde_json::Result<String> {
        #[derive(serde::Serialize)]
        struct Line<Report> {
            tick: u32,
            score: u32,
            over: bool,
            hash: String,
            #[serde(flatten)]
            report: Report,
            events: Vec<&'static str>,
        }
        let events = events.iter().map(|event| event.kind.name).collect();
        let hash = Game::hash(self).to_string();
        let line = Line { tick, score: Game::score(self), over: Game::over(self), hash, report: self.report(), events };
        serde_json::to_string(&line)
    }

    fn copy(&self) -> Box<dyn Logic> {
        Box::new(self.clone())
    }
}

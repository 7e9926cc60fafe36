//! The bot plays behind the title screen, in silence, and nothing that it does is saved.

use super::context::Context;
use crate::effects::Effects;
use crate::effects::layers::Layers;
use crate::sim::bot;
use crate::sim::game::{Game, Kind, Setup};
use crate::sim::heightmap::HeightMap;
use crate::sim::rules::Rules;
use crate::sim::shooter2d::FIELD;
use crate::view::View;
use crate::view::canvas::around;
use crate::view::game::{self, Options, Scene};

/// It starts afresh before the game gets frantic.
const MOST_TICKS: u32 = 60 * 60;

pub struct Demo {
    setup: Setup,
    game: Game,
    effects: Effects,
}

impl Demo {
    pub fn new(kind: Kind) -> Self {
        let setup = Setup { kind, seed: 1, rules: Rules::default(), map: HeightMap::built_in() };
        let game = Game::new(&setup);
        Self { effects: Effects::new(&game, Layers::default()), setup, game }
    }

    pub fn show(&mut self, kind: Kind) {
        if kind != self.setup.kind {
            *self = Self::new(kind);
        }
    }

    pub fn tick(&mut self) {
        if self.game.over() || self.game.tick >= MOST_TICKS {
            self.setup.seed += 1;
            self.game = Game::new(&self.setup);
        }
        self.game.step(bot::input(&self.game));
        self.effects.tick(&self.game, self.game.events(), 0.0, &mut Vec::new());
    }

    pub fn draw(&self, view: &mut View, alpha: f32, context: &Context) {
        let mut area = view.canvas.area();
        // A backdrop may be cropped, so the 2D field covers the window in place of fitting inside it.
        if self.setup.kind == Kind::TwoD {
            let size = FIELD * (area.size() / FIELD).max_element();
            area = around(area.center() - (size - area.size()) * macroquad::math::vec2(0.0, 0.5), size);
        }
        let options = Options { shake: false, drape: None, ..context.look() };
        game::draw(
            view,
            Scene { game: &self.game, effects: &self.effects, options: &options, alpha, stopped: false, area },
        );
    }
}

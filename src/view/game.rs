//! Draws either game, layer by layer.

use super::canvas::{Layout, projector};
use super::models::Shot;
use super::overlays::{self, Overlays};
use super::{View, game2d, game3d, hud, particles};
use crate::effects::Effects;
use crate::effects::layers::Part;
use crate::sim::game::{Game, World};
use crate::sim::shooter2d::{FIELD, Shooter2d};
use crate::sim::shooter3d::Shooter3d;
use macroquad::prelude::*;
use std::rc::Rc;

/// How the player, or the inspector, likes it drawn.
#[derive(Clone, Default)]
pub struct Options {
    pub shake: bool,
    pub flashes: bool,
    pub hud: bool,
    pub frame_rate: bool,
    pub best: u32,
    pub drape: Option<Rc<image::RgbaImage>>,
    pub overlays: Overlays,
}

/// All that one picture of a game is made from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub options: &'a Options,
    /// How far the picture lies between the previous tick and the current one.
    pub alpha: f32,
    /// Whether the game has ended, or its replay has.
    pub stopped: bool,
    pub area: Rect,
}

/// A game, and how its world lands on the canvas.
#[derive(Clone, Copy)]
pub enum Framing<'a> {
    /// The field fills this rectangle.
    TwoD(&'a Shooter2d, Rect),
    ThreeD(&'a Shooter3d, &'a Shot),
}

impl Scene<'_> {
    /// A game that has stopped stays on its last tick, while its effects play on.
    pub fn game_alpha(&self) -> f32 {
        if self.stopped { 1.0 } else { self.alpha }
    }

    pub fn shake(&self) -> Vec2 {
        if self.options.shake { self.effects.shake } else { Vec2::ZERO }
    }
}

/// Where the 2D field lies in an area. In a tall one it moves up, to leave room for thumbs.
pub fn field_in(area: Rect) -> Rect {
    let field = area.letterbox(FIELD);
    Rect { y: area.y + (area.h - field.h) * 0.3, ..field }
}

pub fn draw(view: &mut View, scene: Scene) {
    let shot;
    let framing = match &scene.game.world {
        World::TwoD(game) => Framing::TwoD(game, field_in(scene.area)),
        World::ThreeD(game) => {
            shot = game3d::chase(view.canvas, scene, game);
            Framing::ThreeD(game, &shot)
        }
    };
    for layer in scene.effects.layers.by_draw_order().iter().filter(|layer| layer.visible) {
        match (layer.part, framing) {
            (Part::Particles, _) => particles::draw(view, scene, framing, layer),
            (Part::Hud | Part::Timer | Part::FrameRate, _) => hud::draw(view, scene, framing, layer),
            (_, Framing::TwoD(game, field)) => game2d::draw(view, scene, game, field, layer),
            (_, Framing::ThreeD(game, shot)) => game3d::draw(view, scene, game, shot, layer),
        }
    }
    overlays::draw(view, scene, framing);
    view.canvas.select();
}

impl Framing<'_> {
    /// The part of the canvas that shows the world.
    pub fn area(self) -> Rect {
        match self {
            Framing::TwoD(_, field) => field,
            Framing::ThreeD(_, shot) => shot.area,
        }
    }

    pub fn projector(self) -> impl Fn(Vec3) -> Option<(Vec2, f32)> {
        match self {
            Framing::TwoD(_, field) => {
                projector(field, Mat4::orthographic_rh_gl(0.0, FIELD.x, FIELD.y, 0.0, -1.0, 1.0), field.w / FIELD.x)
            }
            Framing::ThreeD(_, shot) => projector(shot.area, shot.camera.matrix(), shot.focus()),
        }
    }
}

//! All that a game is told about the picture that it is to draw.

use super::layout::{Layout, around};
use super::terrain::{Land, Style};
use super::{canvas, canvas::Lens, stand_ins, viewpoint::Viewpoint};
use crate::sim::state::{RECENT_TICKS, State};
use crate::sim::{FIELD, Rng, between, clock::DT, event::EventKind, terrain::Terrain};
use ::rand::SeedableRng;
use macroquad::prelude::{Rect, Vec2, Vec3, vec2};
use std::rc::Rc;

/// How far the strongest shake throws the picture.
pub const SHAKE_PX: f32 = 12.0;
const SHAKE_RAD: f32 = 0.015;
const SHAKE_LOST_PER_S: f32 = 1.8;
const FLASH_S: f32 = 0.35;
/// The whole screen never flashes more often than this.
const FLASH_GAP_S: f32 = 0.5;

/// How the player, or the inspector, likes a game drawn.
#[derive(Clone, Default)]
pub struct DrawOptions {
    /// Whether events may shake the picture.
    pub shake: bool,
    /// False for a player who wants less flashing.
    pub flashes: bool,
    /// False under a menu.
    pub hud: bool,
    /// The frame rate, if it is to show.
    pub fps: Option<f32>,
    /// Whether the inspector shows terrain as lines.
    pub wireframe: bool,
    /// The score to beat, or 0.
    pub best: u32,
    /// In a race, the time to beat, as in `1:02.35`.
    pub best_time: Option<String>,
    /// Room beside the game, in the screen's units, for what an overlay of the inspector has to say.
    pub notes: Rect,
    #[doc(hidden)]
    pub drape: Option<Rc<image::RgbaImage>>,
}

/// One picture of the game. [`Game::draw`](crate::Game::draw) is given it.
///
/// A layer draws in the world's units: in 2D, the field's 800 by 600. Text and sights use the screen's, which fill the
/// window and do not shake.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    /// How far the picture lies between the previous tick (0) and the current one (1).
    pub alpha: f32,
    /// The part of the window that the game may use.
    pub screen: Rect,
    /// The part of that which shows its world.
    pub field: Rect,
    /// The player's and the inspector's wishes.
    pub options: &'a DrawOptions,
    /// The game when this layer last updated, which is now unless the inspector has frozen the layer.
    pub(crate) state: &'a State,
    is_frozen: bool,
    /// How far the effects are past the state's tick. They play on when the game has stopped.
    ticks_on: f32,
    pub(crate) viewpoint: Option<Viewpoint>,
    /// How the world shows, unless a 2D game chooses another camera.
    lens: Lens,
}

/// An event of the last second.
#[derive(Clone)]
pub struct Recent {
    /// What happened.
    pub kind: &'static EventKind,
    /// Where it happened.
    pub at: Vec3,
    /// How long ago.
    pub age_s: f32,
    /// Random numbers for its looks. They are the same in every frame.
    pub rng: Rng,
}

/// Where the 2D field lies in an area. In a tall one it moves up, to leave room for thumbs.
pub fn field_in(area: Rect) -> Rect {
    let field = area.letterbox(FIELD);
    Rect { y: area.y + (area.h - field.h) * 0.3, ..field }
}

impl<'a> Frame<'a> {
    /// `stopped_ticks` have passed since the game, or its replay, ended.
    pub fn new(state: &'a State, stopped_ticks: u32, alpha: f32, screen: Rect, options: &'a DrawOptions) -> Self {
        let mut frame = Self {
            alpha: if stopped_ticks > 0 { 1.0 } else { alpha },
            screen,
            field: field_in(screen),
            options,
            state,
            is_frozen: false,
            ticks_on: stopped_ticks as f32 + alpha - 1.0,
            viewpoint: None,
            lens: Lens::showing(screen, screen),
        };
        frame.lens = frame.lens_on(FIELD / 2.0);
        if let Some(mut camera) = state.game.camera(frame.alpha) {
            camera.angles.yaw += frame.shake().x * SHAKE_RAD;
            camera.angles.pitch += frame.shake().y * SHAKE_RAD;
            let viewpoint = Viewpoint::new(screen, camera);
            frame.field = screen;
            frame.lens = viewpoint.lens();
            frame.viewpoint = Some(viewpoint);
        }
        frame
    }

    pub(crate) fn freeze(&mut self, state: &'a State, options: &'a DrawOptions) {
        *self = Self { state, options, is_frozen: true, ticks_on: 0.0, ..*self };
    }

    /// A clock for animations. It rewinds with the game, and starts again each hour so that it stays precise.
    pub fn time_s(&self) -> f32 {
        ((self.state.tick % (60 * 60 * 60)) as f32 + self.ticks_on + 1.0) * DT
    }

    /// The last second's events of one kind, 24 at most, the oldest first. An effect is drawn from its event's age.
    pub fn events(&self, kind: &'static EventKind) -> impl Iterator<Item = Recent> {
        self.all_events().filter(move |event| event.kind == kind)
    }

    /// The time since the last event of a kind, or infinity after a second.
    pub fn since_s(&self, kind: &'static EventKind) -> f32 {
        self.events(kind).last().map_or(f32::INFINITY, |event| event.age_s)
    }

    fn all_events(&self) -> impl Iterator<Item = Recent> {
        self.state.recent_events.iter().filter_map(|&(tick, event)| {
            let age = (self.state.tick - tick) as f32 + self.ticks_on + 1.0;
            let rng = Rng::seed_from_u64(u64::from(tick) << 32 | u64::from(event.at.x.to_bits()));
            (age < RECENT_TICKS as f32).then_some(Recent { kind: event.kind, at: event.at, age_s: age * DT, rng })
        })
    }

    /// For a 3D game's models, sky and terrain.
    pub fn viewpoint(&self) -> &Viewpoint {
        self.viewpoint.as_ref().expect("a game that draws in 3D needs a `CAMERA`")
    }

    /// The game as it was when the inspector froze this layer, if it has.
    pub fn frozen<G: 'static>(&self) -> Option<&G> {
        self.is_frozen.then(|| self.state.as_game())
    }

    /// Where a point of the world is on the screen, and the size of a world unit there. `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        self.world().project(point)
    }

    /// Scrolls a 2D game: from now on this point of the world is at the field's centre. Particles, hit boxes and later
    /// layers follow the last call.
    pub fn look_at(&self, point: Vec2) {
        let lens = self.lens_on(point);
        canvas::set_game_lens(Some(lens));
        lens.apply();
    }

    fn lens_on(&self, point: Vec2) -> Lens {
        Lens::showing(around(point + self.shake() * SHAKE_PX, FIELD), self.field)
    }

    fn world(&self) -> Lens {
        canvas::game_lens().filter(|_| self.viewpoint.is_none()).unwrap_or(self.lens)
    }

    /// From now on, draw in the world's own units. Every layer starts so.
    pub fn use_world(&self) {
        canvas::set_field(self.field);
        self.world().apply();
    }

    /// From now on, draw on the field of 800 by 600, whatever the camera does. In a 3D game the picture may be wider
    /// or narrower than that, with 400, 300 in its middle.
    pub fn use_flat(&self) {
        stand_ins::set_default_camera();
    }

    /// From now on, draw in the units of [`Frame::screen`], which are those that [`Frame::project`] gives.
    pub fn use_screen(&self) {
        canvas::clip(self.field);
    }

    /// For an overlay: the room beside the game for what it has to say. From now on, draw in the screen's units.
    pub fn use_notes(&self) -> Rect {
        canvas::select();
        self.options.notes
    }

    /// The terrain, to be drawn with the player's texture and the inspector's wireframe.
    pub fn land<'b>(&'b self, terrain: &'b Terrain) -> Land<'b> {
        let style = if self.options.wireframe { Style::Wireframe } else { Style::Textured };
        Land { drape: self.options.drape.as_ref(), style, ..Land::new(terrain) }
    }

    /// How strongly the field flashes, from 0 to 1. An alarm starts a flash, unless another came just before it.
    pub fn flash(&self) -> f32 {
        let mut strength = 0.0;
        let mut earlier_age_s = f32::INFINITY;
        for event in self.all_events().filter(|event| event.kind.is_alarm() && self.options.flashes) {
            if earlier_age_s - event.age_s > FLASH_GAP_S {
                strength = (1.0 - event.age_s / FLASH_S).max(0.0);
            }
            earlier_age_s = event.age_s;
        }
        strength
    }

    /// Which way the picture is thrown, from -1 to 1.
    fn shake(&self) -> Vec2 {
        let mut strength = 0.0_f32;
        let mut earlier_age_s = 0.0;
        for event in self.all_events().filter(|_| self.options.shake) {
            strength = (strength - SHAKE_LOST_PER_S * (earlier_age_s - event.age_s).abs()).max(0.0);
            strength = (strength + event.kind.shake).min(1.0);
            earlier_age_s = event.age_s;
        }
        strength = (strength - SHAKE_LOST_PER_S * earlier_age_s).max(0.0);
        let mut rng = Rng::seed_from_u64(u64::from(self.state.tick) + self.ticks_on.ceil() as u64);
        // Squaring keeps small knocks small, and lets a big one die away quickly.
        vec2(between(&mut rng, -1.0, 1.0), between(&mut rng, -1.0, 1.0)) * strength * strength
    }
}

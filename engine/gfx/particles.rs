//! Flashes, explosions, trails and confetti, in 2D or 3D. Nothing here has a state: each particle's place follows from
//! the age of its event, so effects rewind with the game. For another look, draw your own from [`Frame::events`].
//! After each function here that takes a frame, drawing is in the world's units.

use super::layout::{Layout, around};
use super::sprite::{GLOW, Sprite};
use super::text::{self, CENTRE};
use super::{canvas, frame::Frame, palette::*};
use crate::sim::{Rng, between, clock::DT, event::EventKind};
use ::rand::SeedableRng;
use macroquad::prelude::{Color, Rect, Vec2, Vec3, WHITE, vec2};

static EXPLOSION: Sprite = Sprite::new(include_bytes!("../../assets/sprites/explosion.png"), 8);

const FIREBALL_S: f32 = 0.45;
const SPARKS: u32 = 24;
/// A spark loses this share of its speed each second.
const SPARK_DRAG_PER_S: f32 = 3.0;
const POINT_S: f32 = 0.8;
const CONFETTI: u32 = 140;

/// A white glow, `size` across, for a moment after each event of this kind.
pub fn flashes(frame: &Frame, kind: &'static EventKind, size: f32, life_s: f32) {
    begin(frame);
    for event in frame.events(kind).filter(|event| frame.options.flashes && event.age_s < life_s) {
        draw(frame, &GLOW, 0, event.at, size, SNOW.with_alpha(1.0 - event.age_s / life_s));
    }
    end(frame);
}

/// Blows up a thing that was `size` across, at each event of this kind.
pub fn explosions(frame: &Frame, kind: &'static EventKind, size: f32) {
    flashes(frame, kind, 2.4 * size, 0.12);
    begin(frame);
    // All the sparks and then all the fireballs, because each change of picture costs a draw call.
    for mut event in frame.events(kind) {
        let flown_s = (1.0 - (-SPARK_DRAG_PER_S * event.age_s).exp()) / SPARK_DRAG_PER_S;
        for _ in 0..SPARKS {
            let place = event.at + scatter(&mut event.rng) * 5.0 * size * flown_s;
            let age = event.age_s / between(&mut event.rng, 0.4, 0.9);
            let color = mix(bright(between(&mut event.rng, 0.0, 1.0)), EMBER, age).with_alpha(1.0 - age);
            draw(frame, &GLOW, 0, place, 0.2 * size * (1.4 - age), color);
        }
    }
    for event in frame.events(kind).filter(|event| event.age_s < FIREBALL_S) {
        // Its first pictures are white, so reduced flashing skips them.
        let first = if frame.options.flashes { 0 } else { 3 };
        let picture = (event.age_s / FIREBALL_S * EXPLOSION.frames() as f32) as usize;
        draw(frame, &EXPLOSION, picture.max(first), event.at, 1.7 * size, WHITE);
    }
    end(frame);
}

/// A "+1" at each event of this kind, which moves by `rise` each second.
pub fn points(frame: &Frame, kind: &'static EventKind, rise: Vec3) {
    canvas::clip(frame.field);
    for event in frame.events(kind).filter(|event| frame.options.hud && event.age_s < POINT_S) {
        let Some((at, _)) = frame.project(event.at + rise * (0.5 + event.age_s)) else { continue };
        let opacity = (2.0 - 2.0 * event.age_s / POINT_S).min(1.0);
        text::shadowed("+1", around(at, vec2(60.0, 30.0)), 22.0, AMBER.with_alpha(opacity), CENTRE);
    }
    frame.use_world();
}

/// How the puffs look that a missile leaves behind, one in each tick.
pub struct Trail {
    /// How wide a new puff is.
    pub size: f32,
    /// How long it lasts.
    pub life_s: f32,
    /// How fast it drifts off.
    pub scatter_per_s: f32,
}

impl Trail {
    /// For a missile that is at `head`, and has flown straight for `flown_s`. Call [`Frame::use_screen`] first.
    pub fn draw(&self, frame: &Frame, head: Vec3, velocity: Vec3, flown_s: f32) {
        let last_puff = (flown_s / DT) as u64;
        for puff in last_puff.saturating_sub((self.life_s / DT) as u64)..=last_puff {
            let age_s = flown_s - puff as f32 * DT;
            let age = (age_s / self.life_s).min(1.0);
            let drift = scatter(&mut Rng::seed_from_u64(puff)) * self.scatter_per_s - velocity;
            let Some((at, unit)) = frame.project(head + drift * age_s) else { continue };
            let size = (self.size * unit).min(24.0) * (1.0 - age);
            GLOW.draw(0, at, Vec2::splat(size), mix(AMBER, ROSE, 2.0 * age).with_alpha(0.7 * (1.0 - age)));
        }
    }
}

/// Thrown up from the bottom corners of `area`, this long ago.
pub(crate) fn confetti(area: Rect, age_s: f32) {
    let mut rng = Rng::seed_from_u64(1);
    canvas::clip(area);
    for piece in 0..CONFETTI {
        let side = (piece % 2) as f32;
        let throw = vec2((0.5 - side) * between(&mut rng, 0.1, 1.0), between(&mut rng, -1.2, -0.5));
        let place = vec2(side, 1.0 + 0.35 * age_s * age_s) + throw * age_s;
        let hue = between(&mut rng, 0.0, 1.0);
        let flutter = (10.0 * age_s + 9.0 * hue).sin();
        around(area.point() + place * area.size(), 8.0 * vec2(1.0, flutter)).fill(bright(hue));
    }
    canvas::select();
}

/// In 3D, particles are flat pictures in front of the world. In 2D they are part of it, or of a game's render target.
fn begin(frame: &Frame) {
    if frame.viewpoint.is_some() {
        frame.use_screen();
    } else if canvas::lens().is_some() {
        frame.use_world();
    }
}

fn end(frame: &Frame) {
    if frame.viewpoint.is_some() {
        frame.use_world();
    }
}

fn draw(frame: &Frame, sprite: &Sprite, picture: usize, place: Vec3, size: f32, color: Color) {
    let seen = match frame.viewpoint {
        Some(_) => frame.project(place).map(|(at, unit)| (at, (size * unit).min(0.6 * frame.field.h))),
        None => Some((place.truncate(), size)),
    };
    if let Some((at, size)) = seen.filter(|_| color.a > 0.0) {
        sprite.draw(picture, at, Vec2::splat(size), color);
    }
}

fn scatter(rng: &mut Rng) -> Vec3 {
    Vec3::new(between(rng, -1.0, 1.0), between(rng, -1.0, 1.0), between(rng, -1.0, 1.0)).clamp_length_max(1.0)
}

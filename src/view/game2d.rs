//! The 2D game's layers, in macroquad's plain calls and in the field's own pixels.

use super::View;
use super::canvas::{gradient, line};
use super::game::Scene;
use super::palette::*;
use super::sprites::Sprites;
use crate::effects::layers::{Layer, Part};
use crate::effects::stars::Stars;
use crate::sim::shooter2d::{FIELD, Shooter2d};
use macroquad::prelude::*;

const SHAKE_PX: f32 = 12.0;
const FRAMES_PER_S: f32 = 12.0;
const RECOIL_S: f32 = 0.12;
/// The backdrop reaches this far outside the field, so that a shake shows no edge.
const LEFT: f32 = -SHAKE_PX;
const RIGHT: f32 = FIELD.x + SHAKE_PX;

pub fn draw(view: &View, scene: Scene, game: &Shooter2d, field: Rect, layer: &Layer) {
    let (corner, time_s) = (scene.shake() * SHAKE_PX, layer.time_at(scene.alpha));
    view.canvas.show(Rect::new(corner.x, corner.y, FIELD.x, FIELD.y), field);
    match layer.part {
        Part::Sky => sky(view, time_s),
        Part::Stars => stars(&view.sprites, &scene.effects.stars, layer.lag_s(scene.alpha)),
        Part::Terrain => ridges(view, time_s),
        Part::Grid => grid(),
        _ => sprites(&view.sprites, game, scene.game_alpha(), time_s, scene.effects.since_shot_s),
    }
}

pub fn sprites(sprites: &Sprites, game: &Shooter2d, alpha: f32, time_s: f32, since_shot_s: f32) {
    let (rules, frame) = (&game.rules, (time_s * FRAMES_PER_S) as usize);
    for missile in game.missiles.iter().flatten() {
        sprites.missile.draw(2 * frame + 1 - frame % 2, missile.drawn_at(alpha), rules.missile_box() * 1.5, WHITE);
    }
    if !game.over {
        let recoil = if since_shot_s < RECOIL_S { 1 + (3.0 * since_shot_s / RECOIL_S) as usize } else { 0 };
        sprites.turret.draw(recoil, game.turret.drawn_at(alpha), rules.turret_size(), WHITE);
    }
    for (index, saucer) in game.saucers.iter().enumerate() {
        // It stays plainly a ghost until it is really solid.
        let opacity = if saucer.solid { 1.0 } else { 0.1 + 0.4 * (saucer.age_s / rules.fade_in_s).min(1.0) };
        sprites.saucer.draw(frame + index, saucer.body.drawn_at(alpha), rules.saucer_size(), WHITE.with_alpha(opacity));
    }
}

fn sky(view: &View, time_s: f32) {
    let stops = [(LEFT, NIGHT), (260.0, INDIGO), (430.0, PLUM), (530.0, ROSE), (FIELD.y + SHAKE_PX, EMBER)];
    gl_use_material(&view.flat);
    for pair in stops.windows(2) {
        let (top, bottom) = (pair[0].0, pair[1].0);
        gradient([vec2(LEFT, top), vec2(RIGHT, top), vec2(RIGHT, bottom), vec2(LEFT, bottom)], pair[0].1, pair[1].1);
    }
    gl_use_default_material();
    let sun = vec2(580.0, 478.0 + 4.0 * (time_s * 0.5).sin());
    view.sprites.glow.draw(0, sun, Vec2::splat(290.0), EMBER.with_alpha(0.7));
    view.sprites.sun.draw(0, sun, Vec2::splat(140.0), WHITE);
}

fn stars(sprites: &Sprites, stars: &Stars, lag_s: f32) {
    for star in &stars.0 {
        // Faster stars are nearer, so they are larger. All fade into the glow of the horizon.
        let at = star.position + vec2(0.0, star.speed_px_per_s * lag_s);
        let opacity = (1.5 - 1.5 * at.y / FIELD.y).clamp(0.0, 0.75);
        sprites.glow.draw(
            0,
            at,
            vec2(1.0, 1.6) * (3.0 + star.speed_px_per_s / 90.0),
            bright(star.hue).with_alpha(opacity),
        );
    }
}

/// Three ridges. The nearer ones are darker and drift faster.
fn ridges(view: &View, time_s: f32) {
    const STEP_PX: f32 = 22.0;
    gl_use_material(&view.flat);
    for (depth, base, top, bottom) in [
        (1.0, 552.0, mix(PLUM, ROSE, 0.3), PLUM),
        (2.0, 574.0, mix(PLUM, INDIGO, 0.6), INDIGO),
        (4.0, 596.0, NIGHT, NIGHT),
    ] {
        let scroll = time_s * 3.0 * depth;
        let peak = |index: f32| {
            let wave = |rate: f32| (index * rate + depth * 2.0).sin();
            vec2(index * STEP_PX - scroll, base - 38.0 * wave(0.13).abs() - 11.0 * wave(0.83) - 5.0 * wave(2.3))
        };
        let first = ((scroll + LEFT) / STEP_PX).floor();
        for index in (0..=((RIGHT - LEFT) / STEP_PX) as u8 + 1).map(|step| first + f32::from(step)) {
            let (left, right, floor) = (peak(index), peak(index + 1.0), FIELD.y + SHAKE_PX);
            gradient([left, right, vec2(right.x, floor), vec2(left.x, floor)], top, bottom);
        }
    }
    gl_use_default_material();
}

fn grid() {
    for at in (0..=8).map(|step| step as f32 * 100.0) {
        line(vec2(at, 0.0), vec2(at, FIELD.y), 1.5, CYAN.with_alpha(0.35));
        line(vec2(0.0, at), vec2(FIELD.x, at), 1.5, CYAN.with_alpha(0.35));
    }
}

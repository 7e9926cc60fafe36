//! The 2D game's layers, from the back to the front, in the field's own pixels.

use super::{logic::Shooter2d, rules::Rules2d, saucer::Saucer};
use crate::shared::events::{FIRED, GAME_OVER, HIT};
use crate::shared::pool::{self, MISSILE, MOST_TRAILS};
use crate::shared::stages;
use crate::shared::stars::{self, STARS};
use ufo_arcade::prelude::*;

static SAUCER: Sprite = Sprite::new(include_bytes!("../../assets/sprites/saucer.png"), 8);
static TURRET: Sprite = Sprite::new(include_bytes!("../../assets/sprites/turret.png"), 4);

const PICTURES_PER_S: f32 = 12.0;
/// More saucers than this are drawn plainly, all in one call.
const CROWD: usize = 2000;
const RECOIL_S: f32 = 0.12;
const TRAIL: particles::Trail = particles::Trail { size: 12.0, life_s: 0.25, scatter_per_s: 25.0 };
/// The backdrop reaches this far outside the field, so that a shake shows no edge.
const LEFT: f32 = -SHAKE_PX;
const RIGHT: f32 = FIELD.x + SHAKE_PX;
const FLOOR: f32 = FIELD.y + SHAKE_PX;

pub fn sky(game: &Shooter2d, frame: &Frame) {
    let daylight = stages::daylight(&game.skill);
    let [horizon, low, middle, high, top] = daylight.colours;
    let stops = [(-SHAKE_PX, top), (260.0, high), (430.0, middle), (530.0, low), (FLOOR, horizon)];
    draw_opaque(|| {
        for pair in stops.windows(2) {
            let (top, upper) = pair[0];
            let (bottom, lower) = pair[1];
            draw_gradient(Rect::new(LEFT, top, RIGHT - LEFT, bottom - top), upper, lower);
        }
    });
    let sun = vec2(580.0, 553.0 - 500.0 * daylight.sun_height + 4.0 * (frame.time_s() * 0.5).sin());
    GLOW.draw(0, sun, Vec2::splat(290.0), EMBER.with_alpha((0.3 + 3.0 * daylight.sun_height).clamp(0.0, 0.7)));
    SUN.draw(0, sun, Vec2::splat(140.0), WHITE);
    stages::draw_moon(daylight, vec2(170.0, 330.0 + 300.0 * daylight.sun_height), 64.0);
}

/// Each star falls 2 to 7 pixels a tick, and comes back at the top in another place.
pub fn stars(_: &Shooter2d, frame: &Frame) {
    const MARGIN_PX: f32 = 16.0;
    const FALL_PX: f32 = FIELD.y + 2.0 * MARGIN_PX;
    for star in 0..STARS {
        let speed_px_per_s = 120.0 + 300.0 * stars::pick(star, 1);
        let falls = stars::pick(star, 2) + speed_px_per_s * frame.time_s() / FALL_PX;
        let at = vec2(FIELD.x * stars::pick(star, 3 + falls as u64), falls.fract() * FALL_PX - MARGIN_PX);
        // Faster stars are nearer, so they are larger. All fade into the glow of the horizon.
        let opacity = (1.5 - 1.5 * at.y / FIELD.y).clamp(0.0, 0.75);
        GLOW.draw(0, at, vec2(1.0, 1.6) * (3.0 + speed_px_per_s / 90.0), stars::colour(star).with_alpha(opacity));
    }
}

/// Three ridges. The nearer ones are darker and drift faster.
pub fn ridges(game: &Shooter2d, frame: &Frame) {
    let [_, low, middle, high, _] = stages::daylight(&game.skill).colours;
    draw_opaque(|| {
        ridge(1.0, 552.0, mix(middle, low, 0.3), middle, frame.time_s());
        ridge(2.0, 574.0, mix(middle, high, 0.6), high, frame.time_s());
        ridge(4.0, 596.0, NIGHT, NIGHT, frame.time_s());
    });
}

fn ridge(nearness: f32, base_y: f32, top: Color, bottom: Color, time_s: f32) {
    const STEP_PX: f32 = 22.0;
    let scroll = time_s * 3.0 * nearness;
    let peak = |index: f32| {
        let wave = |rate: f32| (index * rate + nearness * 2.0).sin();
        vec2(index * STEP_PX - scroll, base_y - 38.0 * wave(0.13).abs() - 11.0 * wave(0.83) - 5.0 * wave(2.3))
    };
    let first = ((scroll + LEFT) / STEP_PX).floor();
    for step in 0..=((RIGHT - LEFT) / STEP_PX) as u8 + 1 {
        let left = peak(first + f32::from(step));
        let right = peak(first + f32::from(step + 1));
        draw_shaded([left, right, vec2(right.x, FLOOR), vec2(left.x, FLOOR)], top, bottom);
    }
}

pub fn sprites(game: &Shooter2d, alpha: f32, time_s: f32, since_shot_s: f32) {
    let rules = &game.rules;
    let picture = (time_s * PICTURES_PER_S) as usize;
    for missile in game.missiles.iter().flatten() {
        MISSILE.draw(picture, missile.body.drawn_at(alpha), rules.missile_box() * 1.5, WHITE);
    }
    if !game.over {
        let recoil = if since_shot_s < RECOIL_S { 1 + (3.0 * since_shot_s / RECOIL_S) as usize } else { 0 };
        TURRET.draw(recoil, game.turret.drawn_at(alpha), rules.turret_size(), WHITE);
    }
    if game.saucers.len() > CROWD {
        return crowd(game, alpha, picture);
    }
    for saucer in game.saucers.iter().take(MOST_TRAILS) {
        wake(saucer, rules, alpha);
    }
    for (index, saucer) in game.saucers.iter().enumerate() {
        // It stays plainly a ghost until it is really solid.
        let opacity = if saucer.solid { 1.0 } else { 0.1 + 0.4 * (saucer.age_s / rules.fade_in_s).min(1.0) };
        SAUCER.draw(picture + index, saucer.body.drawn_at(alpha), rules.saucer_size(), WHITE.with_alpha(opacity));
    }
}

fn crowd(game: &Shooter2d, alpha: f32, picture: usize) {
    let saucers = game.saucers.iter().zip(picture..).map(|(saucer, picture)| {
        (picture, saucer.body.drawn_at(alpha), WHITE.with_alpha(if saucer.solid { 1.0 } else { 0.3 }))
    });
    SAUCER.draw_crowd(game.rules.saucer_size(), saucers);
}

/// A saucer that is left alone gains pace, and leaves an ever longer and hotter wake.
fn wake(saucer: &Saucer, rules: &Rules2d, alpha: f32) {
    let heat = (rules.pace_per_s_alive * saucer.age_s / 0.5 - 0.25).min(1.0);
    for back in (0..6).rev().map(|puff| puff as f32 / 6.0).filter(|_| heat > 0.0) {
        let place = saucer.body.drawn_at(alpha) - saucer.body.motion() * 30.0 * heat * back;
        GLOW.draw(
            0,
            place,
            rules.saucer_size() * vec2(1.5, 2.0) * (1.0 - 0.6 * back),
            mix(AMBER, ROSE, back).with_alpha(heat * (1.0 - back)),
        );
    }
}

pub fn particles(game: &Shooter2d, frame: &Frame) {
    let rules = &game.rules;
    // The trails need the screen's units. The calls after them go back to the field's.
    frame.use_screen();
    for missile in game.missiles.iter().flatten().take(MOST_TRAILS).filter(|_| !game.over) {
        let flame = missile.body.drawn_at(frame.alpha).extend(0.0) + Vec3::Y * 20.0;
        let flown_s = missile.age_s + (frame.alpha - 1.0) * DT;
        TRAIL.draw(frame, flame, Vec3::NEG_Y * rules.missile_speed_px_per_s, flown_s);
    }
    particles::flashes(frame, &FIRED, 0.8 * rules.turret_size_px, 0.08);
    particles::explosions(frame, &HIT, rules.saucer_size_px);
    particles::explosions(frame, &GAME_OVER, 1.8 * rules.turret_size_px);
    particles::points(frame, &HIT, Vec3::NEG_Y * rules.saucer_size_px);
}

pub fn hud(game: &Shooter2d, frame: &Frame) {
    hud::score(frame, frame.since_s(&HIT));
    game.skill.draw_streak(frame, frame.since_s(&HIT));
    stages::draw_banner(&game.skill, frame);
    if let Some(places) = hud::begin(frame) {
        pool::icons(places.top[2], &game.missiles);
    }
}

pub fn pool_slots(game: &Shooter2d, frame: &Frame) {
    pool::numbers(frame, game.missiles.iter().map(|slot| slot.map(|missile| missile.body.position().extend(0.0))));
}

pub fn aim_ray(game: &Shooter2d, _: &Frame) {
    draw_segment(game.turret.position(), game.turret.position().with_y(0.0), 2.0, SNOW.with_alpha(0.7));
}

pub fn grid(_: &Shooter2d, _: &Frame) {
    for at in (0..=8).map(|step| step as f32 * 100.0) {
        draw_segment(vec2(at, 0.0), vec2(at, FIELD.y), 1.5, CYAN.with_alpha(0.35));
        draw_segment(vec2(0.0, at), vec2(FIELD.x, at), 1.5, CYAN.with_alpha(0.35));
    }
}

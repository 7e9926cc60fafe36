//! The 3D game's camera and layers.

use super::logic::Shooter3d;
use crate::shared::events::{FIRED, GAME_OVER, GROUNDED, HIT, RAMMED};
use crate::shared::pool::{self, MOST_TRAILS};
use crate::shared::stages;
use crate::shared::stars::{self, STARS};
use std::f32::consts::TAU;
use ufo_arcade::prelude::*;

const FAR: f32 = 3600.0;
/// Where the camera rides, in ship radii.
const CHASE: Vec3 = vec3(0.0, 1.75, 7.5);
/// Outlines help to find a few saucers. A crowd needs none.
const MOST_OUTLINES: usize = 30;
const TRAIL: particles::Trail = particles::Trail { size: 9.0, life_s: 0.4, scatter_per_s: 6.0 };

/// The camera follows the ship from behind and looks along its sight, so the crosshair stays near the middle.
pub fn chase(game: &Shooter3d, alpha: f32) -> Camera {
    let ship = game.ship_drawn_at(alpha);
    let along = Angles::along(game.sight(&ship).direction);
    let mut eye = ship.position + along.rotation() * CHASE * game.rules.ship_radius_units.max(3.0);
    eye.y = eye.y.max(game.ground_under(eye) + 12.0);
    Camera::new(eye, Angles { roll: ship.angles.roll * 0.12, ..along }, FAR)
}

/// The frame's viewpoint, in the light of the game's stage. The saucers stay bright enough to see.
fn viewpoint(game: &Shooter3d, frame: &Frame) -> Viewpoint {
    let daylight = stages::daylight(&game.skill);
    let mut lights = Lights::CLASSIC;
    lights.diffuses[1] = vec3(0.4, 0.6, 1.0).lerp(lights.diffuses[1], daylight.brightness.min(1.0));
    Viewpoint { daylight, lights, ..*frame.viewpoint() }
}

pub fn sky(game: &Shooter3d, frame: &Frame) {
    let viewpoint = viewpoint(game, frame);
    if frame.options.wireframe {
        sky::draw(&viewpoint, frame.time_s());
    } else {
        sky::draw_over_land(&viewpoint, frame.time_s());
    }
    frame.use_screen();
    if let Some((at, unit)) = frame.project(viewpoint.camera.eye + vec3(-280.0, 190.0, -900.0)) {
        stages::draw_moon(viewpoint.daylight, at, 80.0 * unit);
    }
}

/// The 2D game's stars, hung in the sky ahead. They twinkle in place of falling.
pub fn stars(_: &Shooter3d, frame: &Frame) {
    frame.use_screen();
    for star in 0..STARS {
        let yaw = 2.6 * star as f32 / STARS as f32 - 1.3;
        let pitch = 0.24 + 0.7 * stars::pick(star, 1);
        let place = frame.viewpoint().camera.eye + Angles { yaw, pitch, roll: 0.0 }.forward() * FAR;
        let Some((at, _)) = frame.project(place) else { continue };
        let twinkle = 0.7 + 0.3 * (frame.time_s() * 2.0 + 300.0 * stars::pick(star, 2)).sin();
        GLOW.draw(0, at, Vec2::splat(7.0), stars::colour(star).with_alpha(twinkle * (2.0 * pitch).min(1.0)));
    }
}

pub fn terrain(game: &Shooter3d, frame: &Frame) {
    let ship = frame.frozen().map_or(game.ship_drawn_at(frame.alpha), |earlier: &Shooter3d| earlier.ship);
    Land { distance: ship.distance, ..frame.land(&game.terrain) }.draw(&viewpoint(game, frame));
}

pub fn models(game: &Shooter3d, frame: &Frame) {
    // A saucer leans towards the player, to show its dome. It swells as it appears.
    let rotation = Quat::from_rotation_x(0.35) * Quat::from_rotation_y(2.0 * frame.time_s());
    let saucers = game.saucers.iter().map(|saucer| {
        let position = saucer.previous.lerp(saucer.position, frame.alpha);
        let swell = ((position.z + game.rules.spawn_distance_units) / 40.0).clamp(0.05, 1.0);
        Transform { position, rotation, scale: drawn_radius(game, position) * swell }
    });
    let missiles = game.missiles.iter().flatten().map(|missile| Transform {
        position: missile.previous.lerp(missile.position, frame.alpha),
        rotation: Angles::along(missile.velocity).rotation(),
        scale: 6.0,
    });
    let outlines = saucers.clone().take(MOST_OUTLINES).flat_map(|saucer| outline(frame, saucer));
    let viewpoint = viewpoint(game, frame);
    models::SAUCER.draw(&viewpoint, saucers.clone());
    models::SAUCER.draw(&Viewpoint { lights: Lights::NONE, ..viewpoint }, outlines);
    models::MISSILE.draw(&viewpoint, missiles.clone());
    if game.shields > 0 {
        models::SHIP.draw(&viewpoint, [hull(game, frame)]);
    }
    saucers.clone().take(MOST_OUTLINES).for_each(|saucer| stalk(game, saucer.position));
    frame.use_screen();
    for missile in missiles {
        glow(frame, missile.apply(Vec3::Z), 14.0, AMBER);
    }
    if game.shields > 0 {
        engines_and_shield(game, frame);
    }
}

/// A line from a saucer down to a ring on the ground, which shows how far away it is.
fn stalk(game: &Shooter3d, saucer: Vec3) {
    let foot = saucer.with_y(game.ground_under(saucer) + 12.0);
    let on_ring = |corner: u8| foot + (Vec2::from_angle(f32::from(corner) * TAU / 10.0) * 30.0).extend(0.0).xzy();
    draw_line_3d(saucer, foot, MINT.with_alpha(0.3));
    (0..10).for_each(|corner| draw_line_3d(on_ring(corner), on_ring(corner + 1), MINT));
}

/// A far saucer is drawn larger than it is, so that it shows from the back of a room.
pub fn drawn_radius(game: &Shooter3d, position: Vec3) -> f32 {
    let farness = ((-position.z - 600.0) / 1400.0).clamp(0.0, 1.0);
    game.rules.saucer_radius_units * (1.0 + 0.7 * farness)
}

/// A copy of a saucer that stands behind it and looks a little larger.
fn outline(frame: &Frame, saucer: Transform) -> Option<Transform> {
    let from_eye = saucer.position - frame.viewpoint().camera.eye;
    let (_, unit) = frame.project(saucer.position)?;
    let further = 1.0 + 2.0 * saucer.scale / from_eye.length();
    let scale = (saucer.scale + 3.0 / unit) * further;
    Some(Transform { position: saucer.position + from_eye * (further - 1.0), scale, ..saucer })
}

fn hull(game: &Shooter3d, frame: &Frame) -> Transform {
    let ship = game.ship_drawn_at(frame.alpha);
    let scale = game.rules.ship_radius_units;
    let recoil = Vec3::Z * (1.0 - frame.since_s(&FIRED) / 0.15).max(0.0) * 0.2 * scale;
    Transform { position: ship.position + recoil, rotation: ship.angles.rotation(), scale }
}

fn engines_and_shield(game: &Shooter3d, frame: &Frame) {
    let hull = hull(game, frame);
    let flicker = 0.55 + 0.05 * (frame.time_s() * 40.0).sin();
    for side in [-0.22, 0.22] {
        glow(frame, hull.apply(vec3(side, 0.0, 0.8)), hull.scale * flicker, CYAN.with_alpha(0.8));
    }
    let shield = (game.grace_left_s / game.rules.grace_s.max(0.01)).min(0.5);
    if shield > 0.0 {
        glow(frame, hull.position, 5.0 * hull.scale, CYAN.with_alpha(shield));
    }
}

fn glow(frame: &Frame, place: Vec3, size: f32, color: Color) {
    if let Some((at, unit)) = frame.project(place) {
        GLOW.draw(0, at, Vec2::splat((size * unit).clamp(10.0, 260.0)), color);
    }
}

pub fn particles(game: &Shooter3d, frame: &Frame) {
    let rules = &game.rules;
    frame.use_screen();
    for missile in game.missiles.iter().flatten().take(MOST_TRAILS).filter(|_| game.shields > 0) {
        let flown_s = (rules.missile_range_units - missile.range_left) / rules.missile_speed_units_per_s;
        let head = missile.previous.lerp(missile.position, frame.alpha);
        TRAIL.draw(frame, head, missile.velocity, flown_s + (frame.alpha - 1.0) * DT);
    }
    particles::flashes(frame, &FIRED, 1.2 * rules.ship_radius_units, 0.08);
    particles::explosions(frame, &HIT, 3.0 * rules.saucer_radius_units);
    particles::explosions(frame, &RAMMED, rules.saucer_radius_units);
    particles::explosions(frame, &GROUNDED, 0.75 * rules.ship_radius_units);
    particles::explosions(frame, &GAME_OVER, 2.7 * rules.ship_radius_units);
    particles::points(frame, &HIT, Vec3::Y * 3.0 * rules.saucer_radius_units);
}

pub fn pool_slots(game: &Shooter3d, frame: &Frame) {
    pool::numbers(frame, game.missiles.iter().map(|slot| slot.map(|missile| missile.position)));
}

pub fn aim_ray(game: &Shooter3d, _: &Frame) {
    let sight = game.sight(&game.ship);
    let color = if game.on_target(sight) { AMBER } else { SNOW };
    draw_line_3d(sight.origin, sight.at(game.rules.missile_range_units), color);
}

/// The floor of the box in which saucers fly.
pub fn grid(game: &Shooter3d, frame: &Frame) {
    let side = game.rules.corridor_units;
    let length = game.rules.spawn_distance_units;
    let y = game.centre.y - game.rules.corridor_height_units;
    let nearest = (game.ship_drawn_at(frame.alpha).distance % 100.0) as f32;
    for x in (-6..=6).map(|line| line as f32 / 6.0 * side) {
        draw_line_3d(vec3(x, y, 100.0), vec3(x, y, -length), MINT.with_alpha(0.7));
    }
    for z in (0..=(length / 100.0) as u16).map(|line| nearest - f32::from(line) * 100.0) {
        draw_line_3d(vec3(-side, y, z), vec3(side, y, z), MINT.with_alpha(0.7));
    }
}

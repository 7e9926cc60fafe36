//! The 3D game's camera and layers.

use super::View;
use super::game::Scene;
use super::models::Shot;
use super::palette::*;
use super::terrain::{Land, Style};
use crate::effects::layers::{Layer, Part};
use crate::sim::camera::{Angles, Transform};
use crate::sim::canvas::Canvas;
use crate::sim::shooter2d::FIELD;
use crate::sim::shooter3d::Shooter3d;
use macroquad::prelude::*;

pub const FAR: f32 = 3600.0;
/// Where the camera rides, in ship radii.
const CHASE: Vec3 = vec3(0.0, 1.75, 7.5);
/// Halos help to find a few saucers. A crowd needs none.
const MOST_HALOS: usize = 30;

/// The camera follows the ship from behind and looks along its sight, so the crosshair stays near the middle.
pub fn chase(canvas: Canvas, scene: Scene, game: &Shooter3d) -> Shot {
    let (ship, shake) = (game.ship_drawn_at(scene.game_alpha()), scene.shake() * 0.015);
    let along = Angles::along(game.sight(&ship).direction);
    let mut eye = ship.position + along.rotation() * CHASE * game.rules.ship_radius_units.max(3.0);
    eye.y = eye.y.max(game.ground_under(eye) + 12.0);
    let angles = Angles { yaw: along.yaw + shake.x, pitch: along.pitch + shake.y, roll: ship.angles.roll * 0.12 };
    Shot::new(canvas, scene.area, eye, angles, FAR)
}

pub fn draw(view: &mut View, scene: Scene, game: &Shooter3d, shot: &Shot, layer: &Layer) {
    let time_s = layer.time_at(scene.alpha);
    let distance = if layer.enabled { game.ship_drawn_at(scene.game_alpha()).distance } else { layer.distance };
    match layer.part {
        Part::Sky => view.sky.draw(shot, &view.sprites.sun, time_s),
        Part::Stars => stars(view, scene, shot, time_s),
        Part::Terrain => {
            let style = if scene.options.overlays.wireframe { Style::Wireframe } else { Style::Textured };
            let drape = scene.options.drape.as_ref();
            view.terrain
                .draw(shot, Land { terrain: &game.terrain, drape, unlit: false, repeat: true, style, distance });
        }
        Part::Grid => grid(game, shot, distance),
        _ => models(view, scene, game, shot, time_s),
    }
}

fn models(view: &View, scene: Scene, game: &Shooter3d, shot: &Shot, time_s: f32) {
    let (rules, models, alpha) = (&game.rules, &view.models, scene.game_alpha());
    let (ship, project) = (game.ship_drawn_at(alpha), shot.projector());
    let glow = |at: Vec3, size: f32, color: Color| {
        if let Some((at, unit)) = project(at) {
            view.sprites.glow.draw(0, at, Vec2::splat((size * unit).clamp(10.0, 260.0)), color);
        }
    };
    // A saucer leans towards the player, to show its dome. It swells as it appears.
    let rotation = Quat::from_rotation_x(0.35) * Quat::from_rotation_y(2.0 * time_s);
    let saucers = game.saucers.iter().map(|saucer| {
        let position = saucer.previous.lerp(saucer.position, alpha);
        let swell = ((position.z + rules.spawn_distance_units) / 40.0).clamp(0.05, 1.0);
        Transform { position, rotation, scale: rules.saucer_radius_units * swell }
    });
    let missiles = game.missiles.iter().flatten().map(|missile| Transform {
        position: missile.previous.lerp(missile.position, alpha),
        rotation: Angles::along(missile.velocity).rotation(),
        scale: 6.0,
    });
    view.canvas.clip(shot.area);
    for saucer in saucers.clone().take(MOST_HALOS) {
        glow(saucer.position, 4.5 * saucer.scale, NIGHT.with_alpha(0.8));
    }
    models.draw(shot, &models.saucer, saucers);
    models.draw(shot, &models.missile, missiles.clone());
    missiles.for_each(|missile| glow(missile.apply(Vec3::Z), 14.0, AMBER));
    if !game.over() {
        let recoil = Vec3::Z * (1.0 - scene.effects.since_shot_s / 0.15).max(0.0) * 0.2 * rules.ship_radius_units;
        let hull = Transform {
            position: ship.position + recoil,
            rotation: ship.angles.rotation(),
            scale: rules.ship_radius_units,
        };
        models.draw(shot, &models.ship, [hull]);
        for side in [-0.22, 0.22] {
            glow(
                hull.apply(vec3(side, 0.0, 0.8)),
                hull.scale * (0.55 + 0.05 * (time_s * 40.0).sin()),
                CYAN.with_alpha(0.8),
            );
        }
        let shield = (game.grace_left_s / rules.grace_s.max(0.01)).min(0.5);
        if shield > 0.0 {
            glow(ship.position, 5.0 * hull.scale, CYAN.with_alpha(shield));
        }
    }
}

/// The 2D game's stars, hung in the sky ahead. They twinkle in place of falling.
fn stars(view: &View, scene: Scene, shot: &Shot, time_s: f32) {
    view.canvas.clip(shot.area);
    let (project, eye) = (shot.projector(), shot.camera.eye);
    for (star, index) in scene.effects.stars.0.iter().zip(0_u8..) {
        let (across, up) =
            (f32::from(index) / 64.0 - 1.0, 0.24 + (star.speed_px_per_s * 7.3) % FIELD.y / FIELD.y * 0.7);
        if let Some((at, _)) = project(eye + Angles { yaw: 1.3 * across, pitch: up, roll: 0.0 }.forward() * FAR) {
            let twinkle = 0.7 + 0.3 * (time_s * 2.0 + star.speed_px_per_s).sin();
            view.sprites.glow.draw(0, at, Vec2::splat(7.0), bright(star.hue).with_alpha(twinkle * (2.0 * up).min(1.0)));
        }
    }
}

/// The floor of the box in which saucers fly.
fn grid(game: &Shooter3d, shot: &Shot, distance: f64) {
    shot.canvas.look_through(&shot.camera, shot.area);
    let (side, length) = (game.rules.corridor_units, game.rules.spawn_distance_units);
    let (y, color) = (game.centre.y - game.rules.corridor_height_units, MINT.with_alpha(0.7));
    for x in (-6..=6).map(|line| line as f32 / 6.0 * side) {
        draw_line_3d(vec3(x, y, 100.0), vec3(x, y, -length), color);
    }
    for z in (0..=(length / 100.0) as u16).map(|line| (distance % 100.0) as f32 - f32::from(line) * 100.0) {
        draw_line_3d(vec3(-side, y, z), vec3(side, y, z), color);
    }
}

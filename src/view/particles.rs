//! Draws the particles of either game as flat sprites.

use super::View;
use super::canvas::{Layout, around};
use super::game::{Framing, Scene};
use super::palette::*;
use super::text::CENTRE;
use crate::effects::layers::Layer;
use crate::effects::particles::Look;
use macroquad::prelude::*;

const FLASH_S: f32 = 0.35;

pub fn draw(view: &View, scene: Scene, framing: Framing, layer: &Layer) {
    let (area, project, lag_s) = (framing.area(), framing.projector(), layer.lag_s(scene.alpha));
    view.canvas.clip(area);
    // One look at a time, because each change of texture costs a draw call.
    for look in [Look::Trail, Look::Flash, Look::Spark, Look::Explosion, Look::Point, Look::Confetti] {
        for particle in scene.effects.particles.0.iter().filter(|particle| particle.look == look) {
            let position = particle.position + particle.velocity * lag_s;
            let place = match (look, framing) {
                (Look::Confetti, _) => Some((area.point() + position.truncate() * area.size(), 1.0)),
                _ => project(position),
            };
            let Some((at, unit)) = place else { continue };
            let age = ((particle.age_s + lag_s) / particle.life_s).max(0.0);
            let (size, left, sprites) =
                (Vec2::splat((particle.size * unit).min(0.6 * area.h)), 1.0 - age, &view.sprites);
            match look {
                Look::Trail => sprites.glow.draw(
                    0,
                    at,
                    size.min(Vec2::splat(24.0)) * left,
                    mix(AMBER, ROSE, 2.0 * age).with_alpha(0.7 * left),
                ),
                Look::Flash if scene.options.flashes => sprites.glow.draw(0, at, size, SNOW.with_alpha(left)),
                Look::Flash => {}
                Look::Spark => sprites.glow.draw(
                    0,
                    at,
                    size * (0.4 + left),
                    mix(bright(particle.hue), EMBER, age).with_alpha(left),
                ),
                Look::Explosion => {
                    // Its first two frames are white.
                    let frame = (age * sprites.explosion.frames() as f32) as usize;
                    sprites.explosion.draw(if scene.options.flashes { frame } else { frame.max(3) }, at, size, WHITE);
                }
                Look::Point if scene.options.hud => {
                    view.text.shadowed(
                        "+1",
                        around(at, vec2(60.0, 30.0)),
                        22.0,
                        AMBER.with_alpha((2.0 * left).min(1.0)),
                        CENTRE,
                    );
                }
                Look::Point => {}
                Look::Confetti => {
                    around(at, size * vec2(1.0, (30.0 * age + 9.0 * particle.hue).sin())).fill(bright(particle.hue))
                }
            }
        }
    }
    if scene.options.flashes && scene.effects.since_flash_s < FLASH_S {
        area.fill(ROSE.with_alpha(0.4 * (1.0 - scene.effects.since_flash_s / FLASH_S)));
    }
}

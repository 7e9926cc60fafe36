//! A saucer: where it appears, how it flies, and what touches it.

use super::rules::Rules2d;
use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Saucer {
    pub body: Body,
    /// In pixels a second, at pace 1.
    pub velocity: Vec2,
    pub age_s: f32,
    /// False while it fades in, harmless and untouchable.
    pub solid: bool,
}

impl Saucer {
    /// At the top of the field, away from the turret. Pick a new kind with [`chance`], so that old replays still play.
    pub fn new(rules: &Rules2d, turret: Vec2, rng: &mut Rng) -> Self {
        let size = rules.saucer_size();
        // Count along the top edge from the turret, wrapping round, and leave out the stretch on either side of it.
        let edge = FIELD.x - size.x;
        let from_turret = between(rng, rules.spawn_distance_px, edge - rules.spawn_distance_px);
        let x = (in_field(turret, size).x - size.x / 2.0 + from_turret) % edge;
        let across = between(rng, rules.saucer_slowest_px_per_s, rules.saucer_fastest_px_per_s);
        let down = between(rng, rules.saucer_slowest_px_per_s, rules.saucer_fastest_px_per_s);
        let velocity = vec2(if rng.random() { across } else { -across }, down);
        Self { body: Body::at(vec2(x, 0.0) + size / 2.0), velocity, age_s: 0.0, solid: false }
    }

    /// A new saucer that leaves a newcomer time to find the keys, if a few tries give one.
    pub fn at_start(rules: &Rules2d, turret: Vec2, rng: &mut Rng) -> Self {
        for _ in 0..12 {
            let saucer = Self::new(rules, turret, rng);
            if saucer.keeps_away(rules, Rect::around(turret, rules.turret_size())) {
                return saucer;
            }
        }
        Self::new(rules, turret, rng)
    }

    /// Flies a copy through the calm start, to see whether it ever comes to `home`.
    fn keeps_away(mut self, rules: &Rules2d, home: Rect) -> bool {
        const STEP_S: f32 = 0.125;
        for _ in 0..(rules.calm_start_s / STEP_S) as u32 {
            self.advance(rules, rules.pace_start + rules.pace_per_s * self.age_s, STEP_S);
            if home.intersects(Rect::around(self.body.position(), rules.saucer_size())) {
                return false;
            }
        }
        true
    }

    /// Flies on for `dt` seconds, bouncing off the field's edges. The bot and `at_start` call this on copies, to foresee.
    pub fn advance(&mut self, rules: &Rules2d, pace: f32, dt: f32) {
        self.age_s += dt;
        let pace = (pace + rules.pace_per_s_alive * self.age_s).min(rules.pace_cap);
        let wanted = self.body.position() + self.velocity * pace * dt;
        let allowed = in_field(wanted, rules.saucer_size());
        // Turn round on each axis on which it was held back.
        if wanted.x != allowed.x {
            self.velocity.x = -self.velocity.x;
        }
        if wanted.y != allowed.y {
            self.velocity.y = -self.velocity.y;
        }
        self.body.move_to(allowed);
    }

    pub fn box_size(&self, rules: &Rules2d) -> Vec2 {
        rules.saucer_size() * rules.saucer_hit_box
    }

    /// When in this tick, from 0 to 1, did a box of `size` on `body` first touch it?
    pub fn touched_by(&self, body: Body, size: Vec2, rules: &Rules2d) -> Option<f32> {
        if self.solid { body.touches(size, self.body, self.box_size(rules)) } else { None }
    }
}

/// The nearest centre at which something of this size is wholly inside the field.
pub fn in_field(centre: Vec2, size: Vec2) -> Vec2 {
    centre.clamp(size / 2.0, FIELD - size / 2.0)
}

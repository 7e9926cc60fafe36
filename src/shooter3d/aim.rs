//! Looks ahead, for the HUD and the bot: what a missile would hit, and whether the ground is coming.

use super::logic::{Saucer, Ship, Shooter3d};
use ufo_arcade::prelude::*;

impl Shooter3d {
    /// The path that a missile fired now would take, as the approaching saucers see it.
    pub fn sight(&self, ship: &Ship) -> Ray {
        let (origin, velocity) = self.launch(ship);
        Ray { origin, direction: (velocity - Vec3::Z * self.rules.saucer_speed_units_per_s).normalize() }
    }

    /// Where to aim from `origin`: beside the saucer, by as far as it drifts while the missile flies.
    pub fn lead(&self, saucer: &Saucer, origin: Vec3) -> Vec3 {
        let closing = self.rules.missile_speed_units_per_s + self.rules.saucer_speed_units_per_s;
        let mut later = *saucer;
        later.advance(&self.rules, (origin.z - saucer.position.z).max(0.0) / closing);
        vec3(later.position.x, saucer.position.y, saucer.position.z)
    }

    /// The first saucer that a missile on this path will meet.
    pub fn first_on(&self, path: Ray) -> Option<usize> {
        self.saucers.iter().position(|saucer| self.passes(path, self.lead(saucer, path.origin)))
    }

    /// Whether the crosshair lights up: the sight is on a saucer, or on where one will be.
    pub fn on_target(&self, sight: Ray) -> bool {
        self.saucers.iter().any(|saucer| self.passes(sight, saucer.position)) || self.first_on(sight).is_some()
    }

    fn passes(&self, path: Ray, centre: Vec3) -> bool {
        let radius = self.rules.saucer_radius_units + self.rules.missile_radius_units;
        path.to_sphere(Sphere { centre, radius }).is_some()
    }

    /// Whether the ship will touch the ground within `seconds` if it holds its course.
    pub fn hits_ground_within(&self, seconds: f32) -> bool {
        let way = self.ship.angles.forward() * self.rules.speed_units_per_s * seconds;
        let mut points = [0.25, 0.5, 0.75, 1.0].into_iter().map(|part| self.ship.position + way * part);
        points.any(|point| point.y < self.ground_under(point) + self.rules.ship_radius_units)
    }
}

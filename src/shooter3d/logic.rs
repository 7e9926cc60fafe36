//! What happens in a tick.
//!
//! An `f32` is too coarse for where a ship is after an hour. So z is measured from the ship, which stays at z = 0
//! with everything ahead at negative z, and only the distance flown is an `f64`.

use super::rules::Rules3d;
use crate::shared::events::{FIRED, GAME_OVER, GROUNDED, HIT, PASSED, RAMMED};
use crate::shared::grid::{Grid, TEST_WORK};
use crate::shared::{history::History, skill::Skill};
use std::sync::Arc;
use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ship {
    pub position: Vec3,
    pub angles: Angles,
    /// How far it has flown along -Z.
    pub distance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Missile {
    pub previous: Vec3,
    pub position: Vec3,
    pub velocity: Vec3,
    pub range_left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Saucer {
    pub previous: Vec3,
    pub position: Vec3,
    /// Its sideways speed.
    pub drift: f32,
    /// Set during the tick in which it is destroyed or gets past.
    pub gone: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Shooter3d {
    #[serde(skip)]
    pub rules: Rules3d,
    pub terrain: Terrain,
    /// The corridor's centre line.
    pub centre: Vec3,
    pub ship: Ship,
    pub previous_ship: Ship,
    /// The pool. It never grows: a missile is a slot in use.
    pub missiles: Vec<Option<Missile>>,
    /// The nearest comes first.
    pub saucers: Vec<Saucer>,
    pub score: u32,
    pub shields: u32,
    pub grace_left_s: f32,
    pub time_s: f64,
    pub skill: Skill,
    /// What happened in the last tick. `step` clears it too, for the labs and tests, which run with no loop.
    pub events: Vec<Event>,
    /// What last cost a shield, in words.
    pub(super) last_harm: &'static str,
    /// The lowest height at which a saucer clears all the ground in the corridor.
    saucer_floor: f32,
    pub(super) spawns_due: f32,
    pub(super) trigger: Trigger,
    pub(super) rng: Rng,
    #[serde(skip)]
    pub(super) grid: Grid,
    #[serde(skip)]
    pub(super) history: History,
}

impl Shooter3d {
    pub(super) fn with_rules(rules: Rules3d, rng: Rng, map: Arc<HeightMap>, history: History) -> Self {
        let terrain = Terrain::new(map, rules.terrain_size_units, rules.terrain_height_units);
        let width = rules.corridor_units.max(rules.spawn_spread_units + rules.saucer_radius_units);
        let ground = terrain.highest_within(width);
        let saucer_floor = ground + rules.saucer_radius_units + rules.saucer_clearance_units;
        let centre = vec3(0.0, saucer_floor.max(ground + rules.corridor_height_units), 0.0);
        let ship = Ship { position: centre, angles: Angles::default(), distance: 0.0 };
        let ahead = Rect { min: vec2(-width, -rules.spawn_distance_units), max: vec2(width, 0.0) };
        Self {
            rules,
            terrain,
            centre,
            ship,
            previous_ship: ship,
            missiles: vec![None; rules.missiles as usize],
            saucers: Vec::with_capacity(rules.enemies as usize),
            score: 0,
            shields: rules.shields,
            grace_left_s: 0.0,
            time_s: 0.0,
            skill: Skill::default(),
            events: Vec::with_capacity(rules.missiles as usize + 4),
            last_harm: "",
            saucer_floor,
            // The first saucer comes at once, if any ever does.
            spawns_due: if rules.spawns_per_second > 0.0 { 1.0 } else { 0.0 },
            trigger: Trigger::default(),
            rng,
            grid: Grid::new(ahead, rules.enemies),
            history,
        }
    }

    /// Plays one tick of `dt` seconds.
    pub(super) fn step(&mut self, input: Input, dt: f32) {
        self.events.clear();
        self.time_s += f64::from(dt);
        self.grace_left_s = (self.grace_left_s - dt).max(0.0);
        self.fly(input, dt);
        self.touch_ground();
        self.fire(input, dt);
        self.move_saucers(dt);
        self.move_missiles(dt);
        self.meet_saucers();
        self.spawn(dt);
    }

    fn fly(&mut self, input: Input, dt: f32) {
        self.previous_ship = self.ship;
        let rules = &self.rules;
        let ship = &mut self.ship;
        let steering = input.steering();
        // The cone keeps the nose far from straight up, where yaw would flip.
        let turn =
            |angle: f32, by: f32| (angle + by * rules.turn_rad_per_s * dt).clamp(-rules.cone_rad, rules.cone_rad);
        ship.angles.yaw = turn(ship.angles.yaw, -steering.x);
        ship.angles.pitch = turn(ship.angles.pitch, steering.y);
        ship.angles.roll += (-steering.x * rules.bank_rad - ship.angles.roll) * dt / rules.bank_s;

        let motion = ship.angles.forward() * rules.speed_units_per_s * dt;
        let corridor = vec3(rules.corridor_units, rules.corridor_units, 0.0);
        ship.position = (ship.position + motion).clamp(self.centre - corridor, self.centre + corridor);
        ship.distance -= f64::from(motion.z);
    }

    fn touch_ground(&mut self) {
        let lowest = self.ground_under(self.ship.position) + self.rules.ship_radius_units;
        if self.ship.position.y < lowest {
            self.ship.position.y = (lowest + self.rules.lift_units).min(self.centre.y + self.rules.corridor_units);
            self.ship.angles.pitch = self.ship.angles.pitch.max(self.rules.lift_rad.min(self.rules.cone_rad));
            self.lose_shield(GROUNDED.at_3d(self.ship.position), "You hit the ground");
        }
    }

    fn fire(&mut self, input: Input, dt: f32) {
        if self.trigger.pulled(input.fire, self.rules.fire_repeat_s, dt)
            && let Some(slot) = self.missiles.iter().position(Option::is_none)
        {
            let (position, velocity) = self.launch(&self.ship);
            let range_left = self.rules.missile_range_units;
            self.missiles[slot] = Some(Missile { previous: position, position, velocity, range_left });
            self.events.push(FIRED.at_3d(position));
        }
    }

    fn move_saucers(&mut self, dt: f32) {
        for saucer in &mut self.saucers {
            saucer.advance(&self.rules, dt);
        }
    }

    fn move_missiles(&mut self, dt: f32) {
        if self.missiles.iter().any(Option::is_some) {
            let radius = self.rules.saucer_radius_units;
            self.grid.fill(&self.saucers, |saucer| Some(path_from_above(saucer.previous, saucer.position, radius)));
        }
        for slot in 0..self.missiles.len() {
            let Some(mut missile) = self.missiles[slot] else { continue };
            // Its last move ends where its range does.
            let flight = (self.rules.missile_speed_units_per_s * dt).min(missile.range_left);
            missile.previous = missile.position;
            missile.position += missile.velocity * (flight / self.rules.missile_speed_units_per_s);
            missile.range_left -= flight;
            let has_hit = self.shoot_saucer(missile);
            let spent =
                has_hit || missile.range_left <= 0.0 || missile.position.y < self.ground_under(missile.position);
            self.missiles[slot] = (!spent).then_some(missile);
        }
    }

    /// Destroys the first saucer that the missile has touched in this tick, and says whether there was one.
    fn shoot_saucer(&mut self, missile: Missile) -> bool {
        let motion = missile.position - missile.previous;
        let sphere = Sphere { centre: missile.previous, radius: self.rules.missile_radius_units };
        let path = path_from_above(missile.previous, missile.position, sphere.radius);
        let hit = self.grid.first_hit(path, |index| self.saucers[index].touches(&self.rules, sphere, motion));
        if let Some(index) = hit {
            self.saucers[index].gone = true;
            self.score += 1;
            self.events.push(HIT.at_3d(self.saucers[index].position));
        }
        hit.is_some()
    }

    fn meet_saucers(&mut self) {
        let ship = Sphere { centre: self.previous_ship.position, radius: self.rules.ship_radius_units };
        let motion = self.ship.position - ship.centre;
        let reach = ship.radius + self.rules.saucer_radius_units;
        let near = self.saucers.partition_point(|saucer| saucer.position.z >= -reach);
        self.grid.work += near as u64 * TEST_WORK;
        for index in 0..near {
            let saucer = self.saucers[index];
            let rammed = saucer.touches(&self.rules, ship, motion).is_some();
            let passed = saucer.position.z > reach && !saucer.gone;
            self.saucers[index].gone |= rammed || passed;
            if rammed {
                self.lose_shield(RAMMED.at_3d(saucer.position), "You rammed a saucer");
            } else if passed {
                self.lose_shield(PASSED.at_3d(saucer.position), "A saucer got past");
            }
        }
        self.saucers.retain(|saucer| !saucer.gone);
    }

    fn lose_shield(&mut self, event: Event, harm: &'static str) {
        if self.rules.invulnerable || self.grace_left_s > 0.0 || self.shields == 0 {
            return;
        }
        self.shields -= 1;
        self.grace_left_s = self.rules.grace_s;
        self.last_harm = harm;
        self.events.push(event);
        if self.shields == 0 {
            self.events.push(GAME_OVER.at_3d(self.ship.position));
        }
    }

    fn spawn(&mut self, dt: f32) {
        let rules = &self.rules;
        let top_drift = self.top_drift();
        let gain = rules.spawns_gain_per_s * self.time_s as f32 + rules.spawns_gain_per_point * self.score as f32;
        self.spawns_due += (rules.spawns_per_second + gain) * dt;
        let cells = (rules.spawn_spread_units / rules.spawn_grid_units) as i32;
        let cells_below = (((self.centre.y - self.saucer_floor) / rules.spawn_grid_units) as i32).min(cells);
        while self.spawns_due >= 1.0 && self.saucers.len() < rules.enemies as usize {
            self.spawns_due -= 1.0;
            let column = self.rng.random_range(-cells..=cells);
            let row = self.rng.random_range(-cells_below..=cells);
            let offset = vec2(column as f32, row as f32) * rules.spawn_grid_units;
            let position = self.centre + offset.extend(-rules.spawn_distance_units);
            let drift = between(&mut self.rng, -top_drift, top_drift);
            self.saucers.push(Saucer { previous: position, position, drift, gone: false });
        }
        // A full sky does not save up a crowd for later.
        self.spawns_due = self.spawns_due.min(1.0);
    }

    /// The fastest that a new saucer may drift sideways. It keeps growing, so that every game ends: with only a few
    /// saucers at a time, faster spawning alone would never beat a good shot.
    fn top_drift(&self) -> f32 {
        (self.time_s as f32 - self.rules.drift_after_s).max(0.0) * self.rules.drift_gain_units_per_s
    }

    /// Where a missile starts, and its velocity: its own along the aim, plus the ship's. The ship's speed along z
    /// drops out, because z is measured from the ship.
    pub(super) fn launch(&self, ship: &Ship) -> (Vec3, Vec3) {
        let aim = ship.angles.forward();
        let carried = (aim.xy() * self.rules.speed_units_per_s).extend(0.0);
        (ship.position + aim * self.rules.ship_radius_units, aim * self.rules.missile_speed_units_per_s + carried)
    }

    /// Right and up from straight ahead, in radians.
    pub fn heading(&self) -> Vec2 {
        vec2(-self.ship.angles.yaw, self.ship.angles.pitch)
    }

    pub fn ground_under(&self, point: Vec3) -> f32 {
        self.terrain.height_at(dvec2(point.x.into(), f64::from(point.z) - self.ship.distance))
    }

    /// The ship between the previous tick (0) and the current one (1).
    pub fn ship_drawn_at(&self, alpha: f32) -> Ship {
        let from = self.previous_ship;
        let to = self.ship;
        Ship {
            position: from.position.lerp(to.position, alpha),
            angles: from.angles.lerp(to.angles, alpha),
            distance: from.distance + (to.distance - from.distance) * f64::from(alpha),
        }
    }
}

impl Saucer {
    /// Comes closer for `dt` seconds, bouncing between the sides of the grid on which it appeared.
    pub(super) fn advance(&mut self, rules: &Rules3d, dt: f32) {
        let wanted = self.position.x + self.drift * dt;
        let side = rules.spawn_spread_units;
        let overshoot = wanted - wanted.clamp(-side, side);
        self.previous = self.position;
        self.position.x = (wanted - 2.0 * overshoot).clamp(-side, side);
        self.position.z += rules.saucer_speed_units_per_s * dt;
        if overshoot != 0.0 {
            self.drift = -self.drift;
        }
    }

    /// When in this tick, from 0 to 1, did a sphere that moved by `motion` first touch this saucer?
    fn touches(&self, rules: &Rules3d, sphere: Sphere, motion: Vec3) -> Option<f32> {
        if self.gone {
            return None;
        }
        let ours = Sphere { centre: self.previous, radius: rules.saucer_radius_units };
        sphere.sweep(motion - (self.position - self.previous), ours)
    }
}

/// All that a sphere has passed over in this tick, in x and z.
fn path_from_above(from: Vec3, to: Vec3, radius: f32) -> Rect {
    Rect { min: from.min(to).xz() - radius, max: from.max(to).xz() + radius }
}

//! The 3D game: fly down a corridor over endless terrain and let no saucer past.
//!
//! An `f32` is too coarse for where a ship is after an hour. So z is measured from the ship, which stays at z = 0
//! with everything ahead at negative z, and only the distance flown is an `f64`.

use super::camera::Angles;
use super::event::{Event, What};
use super::geometry::{Ray, Rect, Sphere};
use super::grid::Grid;
use super::hash::Hash;
use super::heightmap::HeightMap;
use super::input::{Input, Trigger};
use super::terrain::Terrain;
use super::{Rng, between};
use glam::{Vec2, Vec3, Vec3Swizzles, dvec2, vec2, vec3};
use rand::{RngExt, SeedableRng};
use std::sync::Arc;

/// The `[3d]` table of `assets/rules/default.toml`, which explains each number.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Rules3d {
    pub enemies: u32,
    pub missiles: u32,
    pub shields: u32,
    pub invulnerable: bool,
    pub grace_s: f32,
    pub speed_units_per_s: f32,
    pub turn_rad_per_s: f32,
    pub cone_rad: f32,
    pub bank_rad: f32,
    pub bank_s: f32,
    pub ship_radius_units: f32,
    pub corridor_units: f32,
    pub corridor_height_units: f32,
    pub lift_units: f32,
    pub lift_rad: f32,
    pub missile_speed_units_per_s: f32,
    pub missile_range_units: f32,
    pub missile_radius_units: f32,
    pub fire_repeat_s: f32,
    pub saucer_radius_units: f32,
    pub saucer_speed_units_per_s: f32,
    pub saucer_clearance_units: f32,
    pub spawn_distance_units: f32,
    pub spawn_grid_units: f32,
    pub spawn_spread_units: f32,
    pub spawns_per_second: f32,
    pub spawns_gain_per_s: f32,
    pub spawns_gain_per_point: f32,
    pub drift_after_s: f32,
    pub drift_gain_units_per_s: f32,
    pub terrain_size_units: f32,
    pub terrain_height_units: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ship {
    pub position: Vec3,
    pub angles: Angles,
    /// How far it has flown along -Z.
    pub distance: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Missile {
    pub previous: Vec3,
    pub position: Vec3,
    pub velocity: Vec3,
    pub range_left: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer {
    pub previous: Vec3,
    pub position: Vec3,
    /// Its sideways speed.
    pub drift: f32,
    /// Set during the tick in which it is destroyed or gets past.
    pub gone: bool,
}

#[derive(Clone, Debug)]
pub struct Shooter3d {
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
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// How many things have been moved or tested so far: a measure of time that needs no clock.
    pub work: u64,
    /// The lowest height at which a saucer clears all the ground in the corridor.
    saucer_floor: f32,
    spawns_due: f32,
    trigger: Trigger,
    rng: Rng,
    grid: Grid,
}

impl Shooter3d {
    pub fn new(rules: Rules3d, seed: u64, map: Arc<HeightMap>) -> Self {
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
            events: Vec::with_capacity(rules.missiles as usize + 3),
            work: 0,
            saucer_floor,
            // The first saucer comes at once, if any ever does.
            spawns_due: if rules.spawns_per_second > 0.0 { 1.0 } else { 0.0 },
            trigger: Trigger::default(),
            rng: Rng::seed_from_u64(seed),
            grid: Grid::new(ahead, rules.enemies),
        }
    }

    pub fn over(&self) -> bool {
        self.shields == 0
    }

    /// Plays one tick of `dt` seconds.
    pub fn step(&mut self, input: Input, dt: f32) -> &[Event] {
        self.events.clear();
        if !self.over() {
            self.time_s += f64::from(dt);
            self.work += (self.saucers.len() + self.missiles.len()) as u64;
            self.grace_left_s = (self.grace_left_s - dt).max(0.0);
            self.fly(input, dt);
            self.touch_ground();
            self.fire(input, dt);
            self.move_saucers(dt);
            self.move_missiles(dt);
            self.meet_saucers();
            self.spawn(dt);
        }
        &self.events
    }

    fn fly(&mut self, input: Input, dt: f32) {
        self.previous_ship = self.ship;
        let (rules, ship, steering) = (&self.rules, &mut self.ship, input.steering());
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
            self.lose_shield(What::Grounded, self.ship.position);
        }
    }

    fn fire(&mut self, input: Input, dt: f32) {
        if self.trigger.pulled(input.fire, self.rules.fire_repeat_s, dt)
            && let Some(slot) = self.missiles.iter().position(Option::is_none)
        {
            let (position, velocity) = self.launch(&self.ship);
            let range_left = self.rules.missile_range_units;
            self.missiles[slot] = Some(Missile { previous: position, position, velocity, range_left });
            self.events.push(Event { what: What::Fired, at: position });
        }
    }

    fn move_saucers(&mut self, dt: f32) {
        self.saucers.iter_mut().for_each(|saucer| saucer.advance(&self.rules, dt));
    }

    fn move_missiles(&mut self, dt: f32) {
        if self.missiles.iter().any(Option::is_some) {
            self.grid.fill(self.saucers.iter().map(|saucer| saucer.position.xz()).enumerate());
        }
        for slot in 0..self.missiles.len() {
            let Some(mut missile) = self.missiles[slot] else { continue };
            // Its last move ends where its range does.
            let flight = (self.rules.missile_speed_units_per_s * dt).min(missile.range_left);
            missile.previous = missile.position;
            missile.position += missile.velocity * (flight / self.rules.missile_speed_units_per_s);
            missile.range_left -= flight;
            let spent = self.hits_saucer(missile, dt)
                || missile.range_left <= 0.0
                || missile.position.y < self.ground_under(missile.position);
            self.missiles[slot] = (!spent).then_some(missile);
        }
    }

    fn hits_saucer(&mut self, missile: Missile, dt: f32) -> bool {
        let (rules, motion) = (&self.rules, missile.position - missile.previous);
        let saucer_step = vec2(self.top_drift(), rules.saucer_speed_units_per_s) * dt;
        let margin = rules.missile_radius_units + rules.saucer_radius_units + saucer_step;
        let reach = Rect::around((missile.previous + motion / 2.0).xz(), motion.xz().abs() + 2.0 * margin);
        let sphere = Sphere { centre: missile.previous, radius: rules.missile_radius_units };
        let hit =
            self.grid.first_hit(reach, &mut self.work, |index| self.saucers[index].touches(rules, sphere, motion));
        if let Some(index) = hit {
            self.saucers[index].gone = true;
            self.score += 1;
            self.events.push(Event { what: What::Hit, at: self.saucers[index].position });
        }
        hit.is_some()
    }

    fn meet_saucers(&mut self) {
        let ship = Sphere { centre: self.previous_ship.position, radius: self.rules.ship_radius_units };
        let (motion, reach) = (self.ship.position - ship.centre, ship.radius + self.rules.saucer_radius_units);
        let near = self.saucers.partition_point(|saucer| saucer.position.z >= -reach);
        for index in 0..near {
            let saucer = self.saucers[index];
            let rammed = saucer.touches(&self.rules, ship, motion).is_some();
            if rammed || (saucer.position.z > reach && !saucer.gone) {
                self.saucers[index].gone = true;
                self.lose_shield(if rammed { What::Rammed } else { What::Passed }, saucer.position);
            }
        }
        self.saucers.retain(|saucer| !saucer.gone);
    }

    fn lose_shield(&mut self, what: What, at: Vec3) {
        if self.rules.invulnerable || self.grace_left_s > 0.0 || self.over() {
            return;
        }
        self.shields -= 1;
        self.grace_left_s = self.rules.grace_s;
        self.events.push(Event { what, at });
        if self.over() {
            self.events.push(Event { what: What::GameOver, at: self.ship.position });
        }
    }

    fn spawn(&mut self, dt: f32) {
        let (rules, top_drift) = (&self.rules, self.top_drift());
        let gain = rules.spawns_gain_per_s * self.time_s as f32 + rules.spawns_gain_per_point * self.score as f32;
        self.spawns_due += (rules.spawns_per_second + gain) * dt;
        let cells = (rules.spawn_spread_units / rules.spawn_grid_units) as i32;
        let cells_below = (((self.centre.y - self.saucer_floor) / rules.spawn_grid_units) as i32).min(cells);
        while self.spawns_due >= 1.0 && self.saucers.len() < rules.enemies as usize {
            self.spawns_due -= 1.0;
            let (column, row) = (self.rng.random_range(-cells..=cells), self.rng.random_range(-cells_below..=cells));
            let offset = vec2(column as f32, row as f32) * rules.spawn_grid_units;
            let position = self.centre + offset.extend(-rules.spawn_distance_units);
            let drift = between(&mut self.rng, -top_drift, top_drift);
            self.saucers.push(Saucer { previous: position, position, drift, gone: false });
        }
        // A full sky does not save up a crowd for later.
        self.spawns_due = self.spawns_due.min(1.0);
    }

    /// With ten saucers at most, more of them a second would never beat a good shot. This does, in the end.
    fn top_drift(&self) -> f32 {
        (self.time_s as f32 - self.rules.drift_after_s).max(0.0) * self.rules.drift_gain_units_per_s
    }

    /// Where a missile starts, and its velocity: its own along the aim, plus the ship's. The ship's speed along z
    /// drops out, because z is measured from the ship.
    fn launch(&self, ship: &Ship) -> (Vec3, Vec3) {
        let aim = ship.angles.forward();
        let carried = (aim.xy() * self.rules.speed_units_per_s).extend(0.0);
        (ship.position + aim * self.rules.ship_radius_units, aim * self.rules.missile_speed_units_per_s + carried)
    }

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

    /// Right and up from straight ahead, in radians.
    pub fn heading(&self) -> Vec2 {
        vec2(-self.ship.angles.yaw, self.ship.angles.pitch)
    }

    pub fn ground_under(&self, point: Vec3) -> f32 {
        self.terrain.height_at(dvec2(point.x.into(), f64::from(point.z) - self.ship.distance))
    }

    /// Whether the ship will touch the ground within `seconds` if it holds its course.
    pub fn hits_ground_within(&self, seconds: f32) -> bool {
        let way = self.ship.angles.forward() * self.rules.speed_units_per_s * seconds;
        let mut points = [0.25, 0.5, 0.75, 1.0].into_iter().map(|part| self.ship.position + way * part);
        points.any(|point| point.y < self.ground_under(point) + self.rules.ship_radius_units)
    }

    /// The ship between the previous tick (0) and the current one (1).
    pub fn ship_drawn_at(&self, alpha: f32) -> Ship {
        let (from, to) = (self.previous_ship, self.ship);
        Ship {
            position: from.position.lerp(to.position, alpha),
            angles: from.angles.lerp(to.angles, alpha),
            distance: from.distance + (to.distance - from.distance) * f64::from(alpha),
        }
    }

    /// Adds every field that can change what happens next.
    pub fn add_to(&self, hash: &mut Hash) {
        let Ship { position, angles, distance } = self.ship;
        hash.add_floats(&[position.x, position.y, angles.yaw, angles.pitch, angles.roll]);
        hash.add_floats(&[self.grace_left_s, self.spawns_due, self.trigger.cooldown_s]);
        hash.add(distance.to_bits());
        hash.add(self.shields);
        hash.add(self.trigger.was_held);
        for Missile { position: p, velocity: v, range_left, .. } in self.missiles.iter().flatten() {
            hash.add_floats(&[p.x, p.y, p.z, v.x, v.y, v.z, *range_left]);
        }
        for Saucer { position, drift, .. } in &self.saucers {
            hash.add_floats(&[position.x, position.y, position.z, *drift]);
        }
        hash.add(self.rng.clone().random::<u64>());
    }
}

impl Saucer {
    /// Comes closer for `dt` seconds, bouncing between the sides of the grid on which it appeared.
    fn advance(&mut self, rules: &Rules3d, dt: f32) {
        let (wanted, side) = (self.position.x + self.drift * dt, rules.spawn_spread_units);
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
        let ours = Sphere { centre: self.previous, radius: rules.saucer_radius_units };
        sphere.sweep(motion - (self.position - self.previous), ours).filter(|_| !self.gone)
    }
}

//! The 2D game: a turret, a pool of missiles and bouncing saucers. Positions are centres, in pixels, with y down.

use super::event::{Event, What};
use super::geometry::Rect;
use super::grid::Grid;
use super::hash::Hash;
use super::input::{Input, Trigger};
use super::{Rng, between};
use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};

pub use super::canvas::FIELD;

/// The `[2d]` table of `assets/rules/default.toml`, which explains each number.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct Rules2d {
    pub enemies: u32,
    pub missiles: u32,
    pub invulnerable: bool,
    pub turret_start_x_px: f32,
    pub turret_start_y_px: f32,
    pub turret_speed_px_per_s: f32,
    pub turret_size_px: f32,
    pub missile_speed_px_per_s: f32,
    pub missile_width_px: f32,
    pub fire_repeat_s: f32,
    pub saucer_size_px: f32,
    pub saucer_slowest_px_per_s: f32,
    pub saucer_fastest_px_per_s: f32,
    pub saucer_hit_box: f32,
    pub turret_hit_box: f32,
    pub fade_in_s: f32,
    pub spawn_distance_px: f32,
    pub calm_start_s: f32,
    pub pace_start: f32,
    pub pace_per_s: f32,
    pub pace_per_point: f32,
    pub pace_per_s_alive: f32,
    pub pace_cap: f32,
}

impl Rules2d {
    pub fn turret_size(&self) -> Vec2 {
        Vec2::splat(self.turret_size_px)
    }

    pub fn saucer_size(&self) -> Vec2 {
        vec2(1.0, 0.5) * self.saucer_size_px
    }

    pub fn turret_box(&self) -> Vec2 {
        self.turret_size() * self.turret_hit_box
    }

    pub fn saucer_box(&self) -> Vec2 {
        self.saucer_size() * self.saucer_hit_box
    }

    pub fn missile_box(&self) -> Vec2 {
        vec2(1.0, 2.0) * self.missile_width_px
    }
}

/// Where something is and where it was a tick ago. Drawing goes between the two, and collisions test the whole way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub previous: Vec2,
    pub position: Vec2,
}

impl Body {
    /// It has come from nowhere, so nothing is drawn or hit on the way.
    pub fn at(position: Vec2) -> Self {
        Self { previous: position, position }
    }

    pub fn drawn_at(self, alpha: f32) -> Vec2 {
        self.previous.lerp(self.position, alpha)
    }

    pub fn motion(self) -> Vec2 {
        self.position - self.previous
    }

    fn move_to(&mut self, position: Vec2) {
        *self = Self { previous: self.position, position };
    }

    /// When in this tick, from 0 to 1, did a box of `size` on this body first touch one on the other body?
    fn touches(self, size: Vec2, other: Body, other_size: Vec2) -> Option<f32> {
        let (ours, theirs) = (Rect::around(self.previous, size), Rect::around(other.previous, other_size));
        ours.sweep(self.motion() - other.motion(), theirs)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saucer {
    pub body: Body,
    /// In pixels a second, at pace 1.
    pub velocity: Vec2,
    pub age_s: f32,
    /// False while it fades in, harmless and untouchable.
    pub solid: bool,
}

#[derive(Clone, Debug)]
pub struct Shooter2d {
    pub rules: Rules2d,
    pub turret: Body,
    /// The pool. It never grows: a missile is a slot in use.
    pub missiles: Vec<Option<Body>>,
    pub saucers: Vec<Saucer>,
    pub score: u32,
    pub over: bool,
    pub time_s: f64,
    /// What happened in the last tick.
    pub events: Vec<Event>,
    /// How many things have been moved or tested so far: a measure of time that needs no clock.
    pub work: u64,
    trigger: Trigger,
    rng: Rng,
    grid: Grid,
}

impl Shooter2d {
    pub fn new(rules: Rules2d, seed: u64) -> Self {
        let start = in_field(vec2(rules.turret_start_x_px, rules.turret_start_y_px), rules.turret_size());
        let mut rng = Rng::seed_from_u64(seed);
        Self {
            rules,
            turret: Body::at(start),
            missiles: vec![None; rules.missiles as usize],
            saucers: (0..rules.enemies).map(|_| first_saucer(&rules, start, &mut rng)).collect(),
            score: 0,
            over: false,
            time_s: 0.0,
            events: Vec::with_capacity(rules.missiles as usize + 2),
            work: 0,
            trigger: Trigger::default(),
            rng,
            grid: Grid::new(Rect { min: Vec2::ZERO, max: FIELD }, rules.enemies),
        }
    }

    /// Plays one tick of `dt` seconds.
    pub fn step(&mut self, input: Input, dt: f32) -> &[Event] {
        self.events.clear();
        if !self.over {
            self.time_s += f64::from(dt);
            self.work += u64::from(self.rules.enemies + self.rules.missiles);
            self.move_turret(input, dt);
            self.fire(input, dt);
            self.move_missiles(dt);
            self.move_saucers(dt);
            self.shoot_saucers(dt);
            self.touch_turret(dt);
        }
        &self.events
    }

    fn move_turret(&mut self, input: Input, dt: f32) {
        // Up on the stick is down the screen's y axis, and a diagonal is no faster than a straight line.
        let direction = (input.steering() * vec2(1.0, -1.0)).clamp_length_max(1.0);
        let position = self.turret.position + direction * self.rules.turret_speed_px_per_s * dt;
        self.turret.move_to(in_field(position, self.rules.turret_size()));
    }

    fn fire(&mut self, input: Input, dt: f32) {
        let muzzle = self.turret.position - vec2(0.0, self.rules.turret_size_px / 2.0);
        if self.trigger.pulled(input.fire, self.rules.fire_repeat_s, dt)
            && let Some(slot) = self.missiles.iter_mut().find(|slot| slot.is_none())
        {
            *slot = Some(Body::at(muzzle));
            self.events.push(Event { what: What::Fired, at: muzzle.extend(0.0) });
        }
    }

    fn move_missiles(&mut self, dt: f32) {
        for missile in self.missiles.iter_mut().flatten() {
            missile.move_to(missile.position - vec2(0.0, self.rules.missile_speed_px_per_s * dt));
        }
    }

    fn move_saucers(&mut self, dt: f32) {
        let (rules, pace) = (&self.rules, self.pace());
        let turret = Rect::around(self.turret.position, 2.0 * rules.turret_size());
        for saucer in &mut self.saucers {
            saucer.advance(rules, pace, dt);
            // A saucer never turns solid on top of the player.
            if !saucer.solid && saucer.age_s >= rules.fade_in_s {
                saucer.solid = !turret.intersects(Rect::around(saucer.body.position, rules.saucer_size()));
            }
        }
    }

    /// The pace of a new saucer. One that is left alone gets faster still.
    pub fn pace(&self) -> f32 {
        let rules = &self.rules;
        rules.pace_start + rules.pace_per_s * self.time_s as f32 + rules.pace_per_point * self.score as f32
    }

    fn shoot_saucers(&mut self, dt: f32) {
        if self.missiles.iter().all(Option::is_none) {
            return;
        }
        self.grid.fill(
            self.saucers
                .iter()
                .map(|saucer| saucer.body.position)
                .enumerate()
                .filter(|&(index, _)| self.saucers[index].solid),
        );
        let (missile_box, saucer_box) = (self.rules.missile_box(), self.rules.saucer_box());
        for slot in 0..self.missiles.len() {
            let Some(missile) = self.missiles[slot] else { continue };
            let hit = self.grid.first_hit(self.reach(missile, missile_box, dt), &mut self.work, |index| {
                let saucer = self.saucers[index];
                missile.touches(missile_box, saucer.body, saucer_box).filter(|_| saucer.solid)
            });
            if let Some(index) = hit {
                self.score += 1;
                self.events.push(Event { what: What::Hit, at: self.saucers[index].body.position.extend(0.0) });
                // The new saucer is not solid, so a second missile cannot score it again.
                self.saucers[index] = new_saucer(&self.rules, self.turret.position, &mut self.rng);
            }
            if hit.is_some() || missile.position.y < 0.0 {
                self.missiles[slot] = None;
            }
        }
    }

    fn touch_turret(&mut self, dt: f32) {
        let (turret_box, saucer_box) = (self.rules.turret_box(), self.rules.saucer_box());
        let reach = self.reach(self.turret, turret_box, dt);
        let touches = |saucer: &Saucer| {
            saucer.solid
                && reach.intersects(Rect::around(saucer.body.position, Vec2::ZERO))
                && self.turret.touches(turret_box, saucer.body, saucer_box).is_some()
        };
        if !self.rules.invulnerable && self.saucers.iter().any(touches) {
            self.over = true;
            self.events.push(Event { what: What::GameOver, at: self.turret.position.extend(0.0) });
        }
    }

    /// A saucer whose centre ends the tick outside this rectangle cannot have touched the body.
    fn reach(&self, body: Body, size: Vec2, dt: f32) -> Rect {
        let rules = &self.rules;
        let top_pace = (self.pace() + rules.pace_per_s_alive * self.time_s as f32).min(rules.pace_cap);
        let saucer_step = rules.saucer_fastest_px_per_s.max(rules.saucer_slowest_px_per_s) * top_pace * dt;
        Rect::around(body.drawn_at(0.5), body.motion().abs() + size + rules.saucer_box() + 2.0 * (saucer_step + 1.0))
    }

    /// Adds every field that can change what happens next.
    pub fn add_to(&self, hash: &mut Hash) {
        hash.add_floats(&[self.turret.position.x, self.turret.position.y, self.trigger.cooldown_s]);
        hash.add(self.trigger.was_held);
        for missile in &self.missiles {
            hash.add_floats(&missile.map_or(Vec2::NEG_ONE, |missile| missile.position).to_array());
        }
        for Saucer { body, velocity, age_s, solid } in &self.saucers {
            hash.add_floats(&[body.position.x, body.position.y, velocity.x, velocity.y, *age_s]);
            hash.add(*solid);
        }
        hash.add(self.rng.clone().random::<u64>());
    }
}

impl Saucer {
    /// Flies on for `dt` seconds, bouncing off the field's edges.
    pub fn advance(&mut self, rules: &Rules2d, pace: f32, dt: f32) {
        self.age_s += dt;
        let pace = (pace + rules.pace_per_s_alive * self.age_s).min(rules.pace_cap);
        let wanted = self.body.position + self.velocity * pace * dt;
        let allowed = in_field(wanted, rules.saucer_size());
        self.velocity = Vec2::select(wanted.cmpeq(allowed), self.velocity, -self.velocity);
        self.body.move_to(allowed);
    }
}

fn new_saucer(rules: &Rules2d, turret: Vec2, rng: &mut Rng) -> Saucer {
    let size = rules.saucer_size();
    // Count along the top edge from the turret, wrapping round, and leave out the stretch on either side of it.
    let (edge, gap) = (FIELD.x - size.x, rules.spawn_distance_px);
    let from_turret = between(rng, gap, edge - gap);
    let x = (in_field(turret, size).x - size.x / 2.0 + from_turret) % edge;
    let mut speed = || between(rng, rules.saucer_slowest_px_per_s, rules.saucer_fastest_px_per_s);
    let velocity = vec2(speed(), speed()) * vec2(if rng.random() { 1.0 } else { -1.0 }, 1.0);
    Saucer { body: Body::at(vec2(x, 0.0) + size / 2.0), velocity, age_s: 0.0, solid: false }
}

/// A new saucer that leaves a newcomer time to find the keys, if a few tries give one.
fn first_saucer(rules: &Rules2d, turret: Vec2, rng: &mut Rng) -> Saucer {
    const STEP_S: f32 = 0.125;
    let home = Rect::around(turret, rules.turret_size());
    let keeps_away = |&(mut saucer): &Saucer| {
        (0..(rules.calm_start_s / STEP_S) as u32).all(|_| {
            saucer.advance(rules, rules.pace_start + rules.pace_per_s * saucer.age_s, STEP_S);
            !home.intersects(Rect::around(saucer.body.position, rules.saucer_size()))
        })
    };
    (0..12).map(|_| new_saucer(rules, turret, rng)).find(keeps_away).unwrap_or_else(|| new_saucer(rules, turret, rng))
}

/// The nearest centre at which something of this size is wholly inside the field.
pub fn in_field(centre: Vec2, size: Vec2) -> Vec2 {
    centre.clamp(size / 2.0, FIELD - size / 2.0)
}

//! What happens in a tick. Positions are centres, in the field's pixels, with y down.

use super::crowd::Crowd;
use super::rules::Rules2d;
use super::saucer::{Saucer, in_field};
use crate::shared::events::{FIRED, GAME_OVER, HIT};
use crate::shared::{history::History, skill::Skill};
use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Missile {
    pub body: Body,
    pub age_s: f32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Shooter2d {
    #[serde(skip)]
    pub rules: Rules2d,
    pub turret: Body,
    /// The pool. It never grows: a missile is a slot in use.
    pub missiles: Vec<Option<Missile>>,
    pub saucers: Vec<Saucer>,
    pub score: u32,
    pub over: bool,
    pub time_s: f64,
    pub skill: Skill,
    /// What happened in the last tick. `step` clears it too, for the labs and tests, which run with no loop.
    pub events: Vec<Event>,
    pub(super) trigger: Trigger,
    pub(super) rng: Rng,
    /// Only this game's own hash lets it skip fields that change. In yours, do not.
    #[serde(skip)]
    pub(super) crowd: Crowd,
    #[serde(skip)]
    pub(super) history: History,
}

impl Shooter2d {
    pub(super) fn with_rules(rules: Rules2d, mut rng: Rng, history: History) -> Self {
        let start = in_field(vec2(rules.turret_start_x_px, rules.turret_start_y_px), rules.turret_size());
        Self {
            rules,
            turret: Body::at(start),
            missiles: vec![None; rules.missiles as usize],
            saucers: (0..rules.enemies).map(|_| Saucer::at_start(&rules, start, &mut rng)).collect(),
            score: 0,
            over: false,
            time_s: 0.0,
            skill: Skill::default(),
            // Room for a hit by each missile, a shot, a streak and the end.
            events: Vec::with_capacity(rules.missiles as usize + 3),
            trigger: Trigger::default(),
            rng,
            crowd: Crowd::new(&rules),
            history,
        }
    }

    /// Plays one tick of `dt` seconds.
    pub(super) fn step(&mut self, input: Input, dt: f32) {
        self.events.clear();
        self.time_s += f64::from(dt);
        self.move_turret(input, dt);
        self.fire(input, dt);
        self.move_missiles(dt);
        self.move_saucers(dt);
        self.shoot_saucers();
        self.touch_turret();
    }

    fn move_turret(&mut self, input: Input, dt: f32) {
        let position = self.turret.position() + input.direction() * self.rules.turret_speed_px_per_s * dt;
        self.turret.move_to(in_field(position, self.rules.turret_size()));
    }

    fn fire(&mut self, input: Input, dt: f32) {
        let muzzle = self.turret.position() - vec2(0.0, self.rules.turret_size_px / 2.0);
        if self.trigger.pulled(input.fire, self.rules.fire_repeat_s, dt)
            && let Some(slot) = self.missiles.iter_mut().find(|slot| slot.is_none())
        {
            *slot = Some(Missile { body: Body::at(muzzle), age_s: 0.0 });
            self.events.push(FIRED.at(muzzle));
        }
    }

    fn move_missiles(&mut self, dt: f32) {
        for missile in self.missiles.iter_mut().flatten() {
            missile.age_s += dt;
            missile.body.move_by(vec2(0.0, -self.rules.missile_speed_px_per_s * dt));
        }
    }

    fn move_saucers(&mut self, dt: f32) {
        let pace = self.base_pace();
        let near_turret = Rect::around(self.turret.position(), 2.0 * self.rules.turret_size());
        for saucer in &mut self.saucers {
            saucer.advance(&self.rules, pace, dt);
            // A saucer never turns solid on top of the player.
            if !saucer.solid && saucer.age_s >= self.rules.fade_in_s {
                saucer.solid = !near_turret.intersects(Rect::around(saucer.body.position(), self.rules.saucer_size()));
            }
        }
    }

    /// Every saucer has at least this pace. One that is left alone gets faster still.
    pub fn base_pace(&self) -> f32 {
        let rules = &self.rules;
        rules.pace_start + rules.pace_per_s * self.time_s as f32 + rules.pace_per_point * self.score as f32
    }

    fn shoot_saucers(&mut self) {
        for slot in &mut self.missiles {
            let Some(missile) = *slot else { continue };
            let hit = self.crowd.first_hit(missile.body, &self.saucers, &self.rules, self.time_s);
            if let Some(index) = hit {
                self.score += 1;
                self.events.push(HIT.at(self.saucers[index].body.position()));
                // The new saucer is not solid, so a second missile cannot score it again.
                self.saucers[index] = Saucer::new(&self.rules, self.turret.position(), &mut self.rng);
            }
            if hit.is_some() || missile.body.position().y < 0.0 {
                *slot = None;
            }
        }
    }

    fn touch_turret(&mut self) {
        let touches = |saucer: &Saucer| saucer.touched_by(self.turret, self.rules.turret_box(), &self.rules).is_some();
        if !self.rules.invulnerable && self.saucers.iter().any(touches) {
            self.over = true;
            self.events.push(GAME_OVER.at(self.turret.position()));
        }
    }
}

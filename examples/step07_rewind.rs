//! Step 7: a pure update, tested, and handed to `Game`. Tab stops time, and Page Up rewinds.

use ufo_arcade::prelude::*;

const TURRET_SIZE: Vec2 = vec2(56.0, 56.0);
const TURRET_PX_PER_S: f32 = 300.0;
const MISSILE_SIZE: Vec2 = vec2(18.0, 36.0);
const MISSILE_PX_PER_S: f32 = 450.0;
const SAUCER_SIZE: Vec2 = vec2(64.0, 32.0);

static TURRET: Sprite = Sprite::new(include_bytes!("../assets/sprites/turret.png"), 4);
static MISSILE: Sprite = Sprite::new(include_bytes!("../assets/sprites/missile.png"), 4);
static SAUCER: Sprite = Sprite::new(include_bytes!("../assets/sprites/saucer.png"), 8);
static FIRED: EventKind = EventKind::new("fired", &[include_bytes!("../assets/sounds/fire1.wav")]);
static HIT: EventKind = EventKind::new("hit", &[include_bytes!("../assets/sounds/boom1.wav")]).shaking(0.5);

#[derive(Clone, Serialize)]
struct Saucer {
    position: Vec2,
    velocity: Vec2,
}

impl Saucer {
    fn new(rng: &mut Rng) -> Saucer {
        let position = vec2(rng.random_range(50.0..750.0), -SAUCER_SIZE.y);
        Saucer { position, velocity: vec2(rng.random_range(-180.0..180.0), rng.random_range(60.0..140.0)) }
    }

    fn fly(&mut self, dt: f32) {
        self.position += self.velocity * dt;
        // Axis 0 is x, and 1 is y.
        for axis in 0..2 {
            if self.position[axis] < SAUCER_SIZE[axis] / 2.0 {
                self.velocity[axis] = self.velocity[axis].abs();
            } else if self.position[axis] > FIELD[axis] - SAUCER_SIZE[axis] / 2.0 {
                self.velocity[axis] = -self.velocity[axis].abs();
            }
        }
    }
}

#[derive(Clone, Serialize)]
struct World {
    over: bool,
    time_s: f32,
    turret: Vec2,
    missiles: [Option<Vec2>; 5],
    saucers: [Saucer; 3],
    rng: Rng,
    score: u32,
    fire_held: bool,
    events: Vec<Event>,
}

impl World {
    fn with_seed(seed: u64) -> World {
        let mut rng = Rng::seed_from_u64(seed);
        let saucers = [Saucer::new(&mut rng), Saucer::new(&mut rng), Saucer::new(&mut rng)];
        let turret = vec2(400.0, 480.0);
        let missiles = [None; 5];
        World { over: false, time_s: 0.0, turret, missiles, saucers, rng, score: 0, fire_held: false, events: vec![] }
    }

    fn fire(&mut self) {
        for slot in &mut self.missiles {
            if slot.is_none() {
                *slot = Some(self.turret);
                self.events.push(FIRED.at(self.turret));
                return;
            }
        }
    }

    fn move_missiles(&mut self, dt: f32) {
        for slot in &mut self.missiles {
            let Some(missile) = slot else { continue };
            missile.y -= MISSILE_PX_PER_S * dt;
            let mut is_spent = missile.y < 0.0;
            for saucer in &mut self.saucers {
                if !is_spent && overlap(*missile, MISSILE_SIZE, saucer.position, SAUCER_SIZE) {
                    is_spent = true;
                    self.score += 1;
                    self.events.push(HIT.at(saucer.position));
                    *saucer = Saucer::new(&mut self.rng);
                }
            }
            if is_spent {
                *slot = None;
            }
        }
    }
}

impl Game for World {
    const NAME: &str = "shooter";

    fn new(start: Start) -> World {
        World::with_seed(start.seed.number)
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.time_s += dt;
        self.turret += input.direction() * TURRET_PX_PER_S * dt;
        self.turret = self.turret.clamp(TURRET_SIZE / 2.0, FIELD - TURRET_SIZE / 2.0);
        if input.fire && !self.fire_held {
            self.fire();
        }
        self.fire_held = input.fire;
        self.move_missiles(dt);
        for saucer in &mut self.saucers {
            saucer.fly(dt * (1.0 + self.score as f32 / 20.0));
            if overlap(self.turret, TURRET_SIZE / 2.0, saucer.position, SAUCER_SIZE) {
                self.over = true;
                self.events.push(HIT.at(self.turret));
            }
        }
    }

    fn draw(&self, frame: &Frame) {
        draw_sky(60.0 * self.time_s);
        let picture = (12.0 * self.time_s) as usize;
        for slot in self.missiles {
            let Some(missile) = slot else { continue };
            MISSILE.draw(picture, missile, MISSILE_SIZE, WHITE);
        }
        for saucer in &self.saucers {
            SAUCER.draw(picture, saucer.position, SAUCER_SIZE, WHITE);
        }
        TURRET.draw(0, self.turret, TURRET_SIZE, WHITE);
        particles::explosions(frame, &HIT, SAUCER_SIZE.x);
        draw_label(&self.score.to_string(), vec2(400.0, 40.0), 48.0, SNOW);
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn over(&self) -> bool {
        self.over
    }
}

/// Whether two boxes overlap, given their centres and sizes.
fn overlap(a: Vec2, a_size: Vec2, b: Vec2, b_size: Vec2) -> bool {
    let reach = (a_size + b_size) / 2.0;
    (a.x - b.x).abs() < reach.x && (a.y - b.y).abs() < reach.y
}

fn draw_sky(scroll_px: f32) {
    clear_background(NIGHT);
    for band in 0..60 {
        let down = band as f32 / 60.0;
        draw_rectangle(0.0, down * FIELD.y, FIELD.x, 10.0, ROSE.with_alpha(down * down * down));
    }
    for star in 0..80 {
        let nearness = 1.0 + (star % 3) as f32;
        let y = ((star * star * 31) as f32 + scroll_px * nearness) % FIELD.y;
        draw_circle((star * 197) as f32 % FIELD.x, y, 0.6 * nearness, WHITE.with_alpha(1.0 - y / FIELD.y));
    }
    draw_poly(580.0, 540.0, 64, 70.0, 0.0, AMBER);
    for hill in 0..9 {
        draw_poly(hill as f32 * 100.0, 630.0, 5, 75.0 + (hill * 17 % 40) as f32, -90.0, NIGHT);
    }
}

fn main() {
    ufo_arcade::run::<World>();
}

#[test]
fn holding_fire_shoots_once() {
    let mut world = World::with_seed(1);
    for _ in 0..10 {
        world.update(Input { fire: true, ..Input::default() }, 1.0 / 60.0);
    }
    assert!(world.missiles[0].is_some() && world.missiles[1].is_none());
}

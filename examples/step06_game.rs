//! Step 6: the whole classic game, with score, sound and screens. The arrows steer, and Space fires.

use ::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use macroquad::prelude::*;
use quad_snd::{AudioContext, Sound};

const FIELD: Vec2 = vec2(800.0, 600.0);
const TICK_S: f32 = 1.0 / 60.0;
const LONGEST_FRAME_S: f32 = 0.1;
const NIGHT: Color = Color::from_hex(0x0b0826);
const ROSE: Color = Color::from_hex(0xe0457b);
const AMBER: Color = Color::from_hex(0xffd66b);
const TURRET_SIZE: Vec2 = vec2(56.0, 56.0);
const TURRET_PX_PER_S: f32 = 300.0;
const MISSILE_SIZE: Vec2 = vec2(18.0, 36.0);
const MISSILE_PX_PER_S: f32 = 450.0;
const SAUCER_SIZE: Vec2 = vec2(64.0, 32.0);

struct Assets {
    turret: Texture2D,
    missile: Texture2D,
    saucer: Texture2D,
    speaker: AudioContext,
    shot: Sound,
    boom: Sound,
}

#[derive(PartialEq)]
enum Screen {
    Title,
    Playing,
    GameOver,
}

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

struct World {
    screen: Screen,
    time_s: f32,
    turret: Vec2,
    missiles: [Option<Vec2>; 5],
    saucers: [Saucer; 3],
    rng: Rng,
    score: u32,
}

impl World {
    fn with_seed(seed: u64) -> World {
        let mut rng = Rng::seed_from_u64(seed);
        let saucers = [Saucer::new(&mut rng), Saucer::new(&mut rng), Saucer::new(&mut rng)];
        let turret = vec2(400.0, 480.0);
        World { screen: Screen::Title, time_s: 0.0, turret, missiles: [None; 5], saucers, rng, score: 0 }
    }

    fn fire(&mut self, assets: &Assets) {
        for slot in &mut self.missiles {
            if slot.is_none() {
                *slot = Some(self.turret);
                assets.shot.play(&assets.speaker, Default::default());
                return;
            }
        }
    }

    fn move_missiles(&mut self, dt: f32, assets: &Assets) {
        for slot in &mut self.missiles {
            let Some(missile) = slot else { continue };
            missile.y -= MISSILE_PX_PER_S * dt;
            let mut is_spent = missile.y < 0.0;
            for saucer in &mut self.saucers {
                if !is_spent && overlap(*missile, MISSILE_SIZE, saucer.position, SAUCER_SIZE) {
                    is_spent = true;
                    self.score += 1;
                    assets.boom.play(&assets.speaker, Default::default());
                    *saucer = Saucer::new(&mut self.rng);
                }
            }
            if is_spent {
                *slot = None;
            }
        }
    }

    fn update(&mut self, fire: bool, dt: f32, assets: &Assets) {
        self.time_s += dt;
        if self.screen != Screen::Playing {
            return;
        }
        self.turret += steering() * TURRET_PX_PER_S * dt;
        self.turret = self.turret.clamp(TURRET_SIZE / 2.0, FIELD - TURRET_SIZE / 2.0);
        if fire {
            self.fire(assets);
        }
        self.move_missiles(dt, assets);
        for saucer in &mut self.saucers {
            saucer.fly(dt * (1.0 + self.score as f32 / 20.0));
            if overlap(self.turret, TURRET_SIZE / 2.0, saucer.position, SAUCER_SIZE) {
                self.screen = Screen::GameOver;
                assets.boom.play(&assets.speaker, Default::default());
            }
        }
    }

    fn draw(&self, assets: &Assets) {
        draw_sky(60.0 * self.time_s);
        let picture = (12.0 * self.time_s) as usize;
        for slot in self.missiles {
            let Some(missile) = slot else { continue };
            draw_sprite(&assets.missile, picture, missile, MISSILE_SIZE);
        }
        for saucer in &self.saucers {
            draw_sprite(&assets.saucer, picture, saucer.position, SAUCER_SIZE);
        }
        draw_sprite(&assets.turret, 0, self.turret, TURRET_SIZE);
        draw_text(self.score.to_string(), 20.0, 52.0, 64.0, WHITE);
        match self.screen {
            Screen::Playing => return,
            Screen::Title => draw_text("UFO SHOOTER", 130.0, 260.0, 112.0, AMBER),
            Screen::GameOver => draw_text("GAME OVER", 180.0, 260.0, 112.0, AMBER),
        };
        draw_text("Arrows steer. Space fires. Enter starts.", 120.0, 320.0, 32.0, WHITE);
    }
}

/// Whether two boxes overlap, given their centres and sizes.
fn overlap(a: Vec2, a_size: Vec2, b: Vec2, b_size: Vec2) -> bool {
    let reach = (a_size + b_size) / 2.0;
    (a.x - b.x).abs() < reach.x && (a.y - b.y).abs() < reach.y
}

/// Which way the arrow keys point.
fn steering() -> Vec2 {
    let right = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));
    let down = f32::from(is_key_down(KeyCode::Down)) - f32::from(is_key_down(KeyCode::Up));
    vec2(right, down).normalize_or_zero()
}

/// Draws one picture of a sheet. They stand side by side in it, and each has the shape of `size`.
fn draw_sprite(sheet: &Texture2D, picture: usize, centre: Vec2, size: Vec2) {
    let width = sheet.height() * size.x / size.y;
    let source = Some(Rect::new(picture as f32 * width % sheet.width(), 0.0, width, sheet.height()));
    let params = DrawTextureParams { source, dest_size: Some(size), ..Default::default() };
    draw_texture_ex(sheet, centre.x - size.x / 2.0, centre.y - size.y / 2.0, WHITE, params);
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

#[macroquad::main("UFO shooter")]
async fn main() {
    // The field fills the window, whatever its size. y runs down.
    set_camera(&Camera2D::from_display_rect(Rect::new(0.0, FIELD.y, FIELD.x, -FIELD.y)));
    let speaker = AudioContext::new();
    let assets = Assets {
        turret: Texture2D::from_file_with_format(include_bytes!("../assets/sprites/turret.png"), None),
        missile: Texture2D::from_file_with_format(include_bytes!("../assets/sprites/missile.png"), None),
        saucer: Texture2D::from_file_with_format(include_bytes!("../assets/sprites/saucer.png"), None),
        shot: Sound::load(&speaker, include_bytes!("../assets/sounds/fire1.wav")),
        boom: Sound::load(&speaker, include_bytes!("../assets/sounds/boom1.wav")),
        speaker,
    };
    let mut world = World::with_seed(0);
    let mut accumulator_s = 0.0;
    let mut tap_waiting = false;
    loop {
        let can_start = world.screen == Screen::Title || world.screen == Screen::GameOver;
        if can_start && is_key_pressed(KeyCode::Enter) {
            world = World::with_seed(miniquad::date::now() as u64);
            world.screen = Screen::Playing;
        }
        // A frame may run no tick, or several. A tap waits until one tick takes it.
        tap_waiting = tap_waiting || is_key_pressed(KeyCode::Space);
        accumulator_s += get_frame_time().min(LONGEST_FRAME_S);
        while accumulator_s >= TICK_S {
            accumulator_s -= TICK_S;
            world.update(tap_waiting, TICK_S, &assets);
            tap_waiting = false;
        }
        world.draw(&assets);
        next_frame().await;
    }
}

//! A game that uses one part of the library for each seed, for `test_own_game.py` to look at and listen to.

use std::sync::LazyLock;
use ufo_arcade::prelude::*;

/// A green tile between two red ones, with red gaps.
static TILES: Sprite = Sprite::new(include_bytes!("media/tiles.png"), 3).gap(1);
static PHOTO: Sprite = Sprite::new(include_bytes!("media/orange.jpg"), 1);
static TOO_WIDE: Sprite = Sprite::new(include_bytes!("media/wide.png"), 8000);
static FONT: Typeface = Typeface::new(include_bytes!("../assets/font/arcade.ttf"));
static TEXTURED: Model = Model::from_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3", "newmtl a\nmap_Kd brick.png");
static TONE: Music = Music::new(include_bytes!("media/tone.mp3"));
static NOISE: EventKind = EventKind::new("noise", &[b"not a sound"]);
static FLASH: EventKind = EventKind::new("flash", &[]);
static TARGET: LazyLock<RenderTarget> = LazyLock::new(|| render_target(8, 8));

const CAMERAS: u64 = 1;
const SEAMS: u64 = 2;
const MUSIC: u64 = 3;
const BAD_FILES: u64 = 4;
const ENDLESS: u64 = 5;
const FAR_AWAY: Vec2 = vec2(5000.0, -3000.0);

#[derive(Clone, Serialize)]
struct Probe {
    part: u64,
    events: Vec<Event>,
}

impl Game for Probe {
    const NAME: &str = "probe";

    fn new(start: Start) -> Self {
        Probe { part: start.seed.number, events: Vec::new() }
    }

    fn update(&mut self, input: Input, _: f32) {
        self.events.push(if self.part == BAD_FILES { &NOISE } else { &FLASH }.at(FAR_AWAY + vec2(150.0, 0.0)));
        while self.part == ENDLESS && std::hint::black_box(input.fire) {}
    }

    fn draw(&self, frame: &Frame) {
        match self.part {
            CAMERAS => {
                set_camera(&Camera2D { render_target: Some(TARGET.clone()), ..Default::default() });
                clear_background(Color::from_hex(0xff00ff));
                set_camera(&Camera2D { target: FAR_AWAY, zoom: 4.0 / FIELD, ..Default::default() });
                clear_background(Color::from_hex(0x0000ff));
                draw_circle(FAR_AWAY.x, FAR_AWAY.y, 50.0, Color::from_hex(0x00ff00));
                // Neither of these cameras may move the flashes, the hit box or the inspector.
                push_camera_state();
                set_camera(&Camera2D::default());
                pop_camera_state();
                macroquad::camera::set_camera(&Camera2D { render_target: Some(TARGET.clone()), ..Default::default() });
                particles::flashes(frame, &FLASH, 40.0, 1.0);
                set_default_camera();
                let params = DrawTextureParams { dest_size: Some(vec2(100.0, 100.0)), ..Default::default() };
                draw_texture_ex(&TARGET.texture, 0.0, 250.0, WHITE, params);
            }
            SEAMS => {
                clear_background(Color::from_hex(0xff0000));
                frame.look_at(vec2(37.3, 11.9) * (frame.time_s() % 9.0));
                for index in 0..100 * 100 {
                    let place = ivec2(index % 100 - 50, index / 100 - 50).as_vec2() * 23.0;
                    TILES.draw(1, place, Vec2::splat(23.0), WHITE);
                }
            }
            _ => {
                PHOTO.draw(0, FIELD / 2.0, FIELD, WHITE);
                FONT.draw_label("PROBE", FIELD / 2.0, 120.0, SNOW);
            }
        }
        if self.part == BAD_FILES {
            TOO_WIDE.draw(0, FIELD / 2.0, Vec2::ONE, WHITE);
            assert_eq!(TEXTURED.mesh.triangles.len(), 1);
        }
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        (self.part == MUSIC).then_some(&TONE)
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        vec![Body::at(FAR_AWAY).hit_box(Vec2::splat(100.0), Role::Player)]
    }
}

fn main() {
    ufo_arcade::run::<Probe>();
}

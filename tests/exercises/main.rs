//! Checks the course's exercises, one at a time: `cargo test --test exercises NAME`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../../course/exercises"]
mod student {
    pub mod frame;
    pub mod ground;
    pub mod light;
    pub mod pool;
    pub mod rewind;
    pub mod sweep;
    pub mod tap;
    pub mod ticks;
}

#[path = "../common/mod.rs"]
mod common;

use glam::{Vec3, dvec2, vec2, vec3};
use ufo_arcade::sim::geometry::Rect;
use ufo_arcade::sim::state::State;
use ufo_arcade::sim::terrain::Terrain;

/// Lesson 1's game: a ship on a line.
#[derive(Default)]
pub struct Toy {
    steering: i32,
    x: i32,
    pictures: Vec<i32>,
}

#[allow(dead_code)]
impl Toy {
    pub fn read_input(&self) -> i32 {
        self.steering
    }

    pub fn update(&mut self, input: i32) {
        self.x += input;
    }

    pub fn draw(&mut self) {
        self.pictures.push(self.x);
    }
}

#[test]
fn frame() {
    let mut toy = Toy::default();
    for (frames, steering, x) in [(1, 1, 1), (2, 1, 2), (3, -1, 1), (4, 0, 1)] {
        toy.steering = steering;
        student::frame::frame(&mut toy);
        assert!(
            toy.x == x,
            "the ship should be at {x} and is at {}: update once a frame, with what read_input gave",
            toy.x
        );
        assert!(
            toy.pictures.len() == frames,
            "{frames} frames made {} pictures: draw once a frame",
            toy.pictures.len()
        );
        let shown = toy.pictures[frames - 1];
        assert!(shown == x, "the ship is at {x} but the picture has it at {shown}: the player sees it one frame late");
    }
}

#[test]
fn ticks() {
    for hz in [144, 240, 60, 50, 24] {
        let mut accumulator_s = 0.0;
        let ticks: u32 = (0..10 * hz).map(|_| student::ticks::ticks_due(&mut accumulator_s, 1.0 / f64::from(hz))).sum();
        let ratio = f64::from(ticks) / 600.0;
        assert!(
            ticks <= 601,
            "at {hz} Hz your ship went {ratio:.1} times too far: a short frame may run no tick at all"
        );
        assert!(
            ticks >= 599,
            "at {hz} Hz your ship went only {:.0}% of the way: carry the rest over, and allow several ticks",
            100.0 * ratio
        );
    }
    let mut accumulator_s = 0.0;
    let ticks: u32 = [5.0, 0.0, 0.0].map(|frame_s| student::ticks::ticks_due(&mut accumulator_s, frame_s)).iter().sum();
    assert!((5..=6).contains(&ticks), "a stall of five seconds ran {ticks} ticks: count it as LONGEST_FRAME_S");
}

#[test]
fn tap() {
    for hz in [60_u32, 144, 30, 240] {
        let (mut waiting, mut shots) = (false, 0);
        for frame in 0..1300 {
            let ticks = (frame + 1) * 60 / hz - frame * 60 / hz;
            let seen = student::tap::presses(&mut waiting, frame % 13 == 0, ticks);
            assert!(
                seen.len() == ticks as usize,
                "a frame of {ticks} ticks got {} answers: give one for each tick",
                seen.len()
            );
            shots += seen.iter().filter(|&&pressed| pressed).count();
        }
        assert!(
            shots >= 100,
            "at {hz} Hz, {} of 100 taps were lost: what becomes of a press in a frame with no tick?",
            100 - shots
        );
        assert!(
            shots <= 100,
            "at {hz} Hz, 100 taps fired {shots} times: the first tick that sees a press should use it up"
        );
    }
}

#[test]
fn pool() {
    let (mut pool, muzzle) = ([None; 5], |shot: usize| vec2(shot as f32, 400.0));
    for shot in 0..5 {
        let fired = student::pool::fire(&mut pool, muzzle(shot));
        let started = pool.iter().filter(|&&slot| slot == Some(muzzle(shot))).count();
        assert!(
            started == 1,
            "one press started {started} missiles at the muzzle: take one free slot, then stop looking"
        );
        assert!(
            pool.iter().flatten().count() == shot + 1,
            "a missile in flight vanished: use only a slot that is free"
        );
        assert!(fired, "a missile started, so return true");
    }
    let full = pool;
    assert!(!student::pool::fire(&mut pool, muzzle(5)) && pool == full, "with five in the air, fire should do nothing");
    pool[2] = None;
    student::pool::fire(&mut pool, muzzle(6));
    assert!(pool[2] == Some(muzzle(6)), "slot 2 came free and was not used again: missiles do not end in order");
}

#[test]
fn sweep() {
    let saucer = Rect { min: vec2(100.0, 200.0), max: vec2(148.0, 224.0) };
    for (x, from_y, to_y, hit, lesson) in [
        (120.0, 228.0, 220.0, true, "it ended inside the saucer, and you said it missed"),
        (90.0, 228.0, 220.0, false, "it passed on the left, and you said it hit"),
        (160.0, 400.0, 100.0, false, "it passed on the right, and you said it hit"),
        (120.0, 400.0, 300.0, false, "it has not reached the saucer yet"),
        (120.0, 150.0, 100.0, false, "it was already above the saucer"),
        (
            120.0,
            230.0,
            190.0,
            true,
            "it tunnelled: it was below in one tick and above in the next. Test the whole move",
        ),
        (120.0, 9000.0, -1000.0, true, "it tunnelled between the points that you tried. Compare the two ranges of y"),
    ] {
        assert!(
            student::sweep::hits(x, from_y, to_y, saucer) == hit,
            "a missile at x = {x} went from y = {from_y} to {to_y}: {lesson}"
        );
    }
}

#[test]
fn light() {
    for (normal, expected, lesson) in [
        (
            Vec3::Y,
            0.6,
            "a floor faces a light from above. If it is dark, it is lit from the wrong side: the light travels towards it",
        ),
        (Vec3::X, 0.1, "a wall only grazes a light from above, so it has just the ambient"),
        (Vec3::NEG_Y, 0.1, "a ceiling faces away. Light cannot be negative, and it does not shine through"),
        (vec3(0.866, 0.5, 0.0), 0.35, "at 60 degrees the same light is spread over twice the area"),
    ] {
        let brightness = student::light::brightness(normal, Vec3::NEG_Y, 0.1, 0.5);
        assert!((brightness - expected).abs() < 0.001, "you gave {brightness:.2} for {expected}: {lesson}");
    }
}

#[test]
fn ground() {
    let corners = [0_u16, 30, 70, 20];
    // One cell of the game's own terrain.
    let terrain = Terrain::new(common::map(2, 2, |x, y| corners[(2 * y + x) as usize]), 1.0, 70.0);
    for (x, z) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (0.5, 0.5), (0.2, 0.3), (0.9, 0.6), (0.3, 0.8)] {
        let (yours, drawn) =
            (student::ground::height(corners.map(f32::from), x as f32, z as f32), terrain.surface(dvec2(x, z)).0);
        let hint = if x.fract() == 0.0 {
            "that is a corner"
        } else {
            "blending all four makes a curved surface. Find the triangle, and use its three"
        };
        assert!(
            (yours - drawn).abs() < 0.01,
            "at x = {x}, z = {z} your ship stands at {yours:.1} on ground drawn at {drawn:.1}: {hint}"
        );
    }
}

#[test]
fn rewind() {
    let mut run = common::bot_run(common::setup(common::TWO_D, 1, "invulnerable=true"), 400);
    let inputs = run.inputs().to_vec();
    let mut played_to = |tick| -> State {
        run.seek(tick, u64::MAX);
        run.state().clone()
    };
    let snapshots = [0, 100, 200, 300].map(&mut played_to);
    for tick in [0, 40, 100, 190, 201, 400] {
        let game = student::rewind::game_at(&snapshots, &inputs, tick);
        assert!(
            game.tick == tick,
            "asked for tick {tick}, you gave tick {}: start at or before it, as a game only steps forward",
            game.tick
        );
        assert!(
            game.game.hash() == played_to(tick).game.hash(),
            "tick {tick} is another game: you played the wrong inputs. A snapshot at tick t needs inputs[t] next"
        );
    }
}

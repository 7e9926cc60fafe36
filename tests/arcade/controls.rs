//! The second button, the pointer and the second player, on each device and in replays.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::{EventHandler, KeyCode::*, MouseButton, TouchPhase::*};
use proptest::prelude::*;
use ufo_arcade::prelude::{Serialize, Uses, Vec2, vec2};

const PLAIN: u8 = 0;
const JUMPS: u8 = 1;
const POINTS: u8 = 2;
const AIMS: u8 = 3;
const TWO: u8 = 4;
/// A gamepad's buttons.
const PAD_A: usize = 0;
const PAD_B: usize = 1;
const PAD_X: usize = 2;

/// Every part of every input goes into its state.
#[derive(Clone, Serialize)]
struct Echo<const CONTROLS: u8> {
    sums: [f32; 10],
    ticks: u32,
}

impl<const CONTROLS: u8> Game for Echo<CONTROLS> {
    const NAME: &str = "echo";
    const GOAL: &str = "Press things.";
    const USES: Uses = match CONTROLS {
        PLAIN => Uses::new().stick("move"),
        JUMPS => Uses::new().stick("run").fire("shoot").second("jump"),
        POINTS => Uses::new().pointer("point").fire("open").second("flag"),
        AIMS => Uses::new().stick("run").pointer("aim").fire("shoot"),
        _ => Uses::new().stick("fly").fire("dash").second("brake").players(2),
    };

    fn new(_: Start) -> Self {
        Self { sums: [0.0; 10], ticks: 0 }
    }

    fn update(&mut self, input: Input, _: f32) {
        let numbers = |it: Input| [it.x.into(), it.y.into(), it.fire.into(), it.second.into()];
        let all = [&numbers(input.player(0))[..], &numbers(input.player(1)), &input.pointer().to_array()].concat();
        self.sums.iter_mut().zip(all).for_each(|(sum, number)| *sum += number);
        self.ticks += 1;
    }

    fn draw(&self, _: &Frame) {}

    fn over(&self) -> bool {
        self.ticks == 600
    }
}

/// Does something, lets a tick see it, and gives that tick's input.
fn after(desk: &mut Desk, act: impl FnOnce(&mut Desk)) -> Input {
    act(desk);
    desk.frames(1);
    desk.last_input()
}

/// Where a label is in the window.
fn place_of(desk: &Desk, label: &str) -> Vec2 {
    desk.shown().iter().find(|(text, _)| text == label).unwrap().1.center() * desk.controls.canvas.scale
}

#[test]
fn the_hints_name_the_goal_and_only_the_controls_that_a_game_has() {
    let (desk, _folder) = playing_own::<Echo<PLAIN>>();
    assert!(desk.shows("Press things.") && desk.shows("Arrows or WASD move") && !desk.shows("Space"));
    assert!(playing_own::<Echo<JUMPS>>().0.shows("Space shoot  ·  X jump"));
    assert!(playing_own::<Echo<POINTS>>().0.shows("Click open  ·  Right-click flag"));
    assert!(playing_own::<Echo<TWO>>().0.shows("Player 2: Arrows fly  ·  Enter dash  ·  L brake"));
}

#[test]
fn every_device_has_the_second_button() {
    let (mut desk, _folder) = playing_own::<Echo<JUMPS>>();
    for down in [true, false] {
        assert_eq!(after(&mut desk, |desk| desk.key(X, down)), Input { second: down, ..IDLE });
    }
    for (button, down) in [(PAD_B, true), (PAD_B, false), (PAD_X, true), (PAD_X, false)] {
        assert_eq!(after(&mut desk, |desk| desk.pad(button, down)), Input { second: down, ..IDLE });
    }
    assert!(after(&mut desk, |desk| desk.controls.mouse_button_down_event(MouseButton::Right, 9.0, 9.0)).second);
    assert!(!after(&mut desk, |desk| desk.controls.mouse_button_up_event(MouseButton::Right, 9.0, 9.0)).second);

    desk.touch(Started, 1, 100.0, 300.0);
    desk.touch(Moved, 1, 200.0, 300.0);
    let button = place_of(&desk, "JUMP");
    assert_eq!(
        after(&mut desk, |desk| desk.touch(Started, 2, button.x, button.y)),
        Input { x: 100, second: true, ..IDLE }
    );
}

#[test]
fn a_game_without_it_keeps_the_right_button_for_pausing_and_writes_format_1() {
    let (mut desk, _folder) = playing_own::<Echo<PLAIN>>();
    assert_eq!(after(&mut desk, |desk| desk.key(X, true)), IDLE);
    desk.controls.mouse_button_down_event(MouseButton::Right, 9.0, 9.0);
    desk.frames(1);
    desk.click("Save the replay");
    assert!(last_download().1.starts_with("format = 1\n"));
}

#[test]
fn the_pointer_is_in_the_fields_pixels_in_any_window_and_in_the_inspector() {
    let (mut desk, _folder) = playing_own::<Echo<POINTS>>();
    desk.controls.canvas = Canvas::new(vec2(2000.0, 1200.0), 1.0, 1.0);
    let mut pointer_at = |x, y| after(&mut desk, |desk| desk.controls.mouse_motion_event(x, y)).pointer();
    assert_eq!(pointer_at(401.0, 101.0), vec2(100.0, 50.0));
    assert_eq!(pointer_at(1999.0, 1199.0), vec2(799.0, 599.0), "it stays on the field");

    desk.press(&[Tab, P]);
    let middle = desk.controls.stage.center() * desk.controls.canvas.scale;
    let input = after(&mut desk, |desk| desk.controls.mouse_motion_event(middle.x, middle.y));
    assert!(input.pointer().distance(FIELD / 2.0) < 2.0);
}

#[test]
fn two_clicks_within_one_frame_each_land_where_they_were_made() {
    let (mut desk, _folder) = playing_own::<Echo<POINTS>>();
    for x in [100.0, 500.0] {
        desk.controls.mouse_motion_event(x, 200.0);
        desk.controls.mouse_button_down_event(MouseButton::Left, x, 200.0);
        desk.controls.mouse_button_up_event(MouseButton::Left, x, 200.0);
    }
    desk.controls.mouse_motion_event(700.0, 200.0);
    desk.frames(6);
    let clicks = desk.app.run().unwrap().inputs().iter().filter(|input| input.fire).map(|input| input.pointer().x);
    assert_eq!(Vec::from_iter(clicks), [100.0, 500.0]);
}

#[test]
fn a_finger_points_and_fires_or_is_the_second_button_while_its_switch_is_on() {
    let (mut desk, _folder) = playing_own::<Echo<POINTS>>();
    let tap = |desk: &mut Desk, at: Vec2| {
        let input = after(desk, |desk| desk.touch(Started, 1, at.x, at.y));
        desk.touch(Ended, 1, at.x, at.y);
        input
    };
    let cell = vec2(120.0, 80.0);
    assert_eq!(tap(&mut desk, cell), FIRE.pointing_at(cell));
    let switch = place_of(&desk, "FLAG");
    assert_eq!(tap(&mut desk, switch), IDLE.pointing_at(cell));
    assert_eq!(tap(&mut desk, 2.0 * cell), Input { second: true, ..IDLE }.pointing_at(2.0 * cell));
    tap(&mut desk, switch);
    assert_eq!(tap(&mut desk, cell), FIRE.pointing_at(cell));
}

#[test]
fn a_stick_moves_the_pointer_and_so_do_keys_that_have_nothing_to_steer() {
    let (mut desk, _folder) = playing_own::<Echo<POINTS>>();
    desk.controls.set_stick(0, Vec2::X);
    desk.key(Up, true);
    desk.frames(200);
    assert_eq!(desk.last_input(), IDLE.pointing_at(vec2(799.0, 0.0)));
}

#[test]
fn a_game_that_steers_and_aims_gives_each_its_own_hand() {
    let (mut desk, _folder) = playing_own::<Echo<AIMS>>();
    desk.key(A, true);
    let input = after(&mut desk, |desk| desk.controls.mouse_button_down_event(MouseButton::Left, 700.0, 100.0));
    assert_eq!(input, Input { x: -100, ..FIRE }.pointing_at(vec2(700.0, 100.0)));

    let (mut desk, _folder) = playing_own::<Echo<AIMS>>();
    desk.touch(Started, 1, 600.0, 50.0);
    let stick = place_of(&desk, "RUN");
    desk.touch(Started, 2, stick.x, stick.y);
    let input = after(&mut desk, |desk| desk.touch(Moved, 2, stick.x + 60.0, stick.y));
    assert_eq!(input, Input { x: 100, ..FIRE }.pointing_at(vec2(600.0, 50.0)));
}

#[test]
fn two_players_each_have_half_the_keys_a_gamepad_or_half_the_screen() {
    let both = Input::of_two(Input { x: -100, ..FIRE }, Input { y: 100, second: true, ..IDLE });
    let (mut desk, _folder) = playing_own::<Echo<TWO>>();
    assert_eq!(after(&mut desk, |desk| [A, Space, Up, L].into_iter().for_each(|key| desk.key(key, true))), both);

    let (mut desk, _folder) = playing_own::<Echo<TWO>>();
    desk.controls.set_stick(0, Vec2::NEG_X);
    desk.controls.set_stick(1, Vec2::Y);
    pad_button(&mut desk.controls, 0, PAD_A, true);
    assert_eq!(after(&mut desk, |desk| pad_button(&mut desk.controls, 1, PAD_B, true)), both);

    let (mut desk, _folder) = playing_own::<Echo<TWO>>();
    for (finger, from, to) in [(1, vec2(300.0, 300.0), vec2(200.0, 300.0)), (2, vec2(600.0, 300.0), vec2(600.0, 200.0))]
    {
        desk.touch(Started, finger, from.x, from.y);
        desk.touch(Moved, finger, to.x, to.y);
    }
    desk.touch(Started, 3, 100.0, 100.0);
    desk.touch(Started, 4, 750.0, 500.0);
    assert_eq!(after(&mut desk, |_| {}), both);
}

#[test]
fn no_button_that_is_mashed_through_the_end_chooses_anything() {
    let (mut desk, _folder) = playing_own::<Echo<TWO>>();
    for _ in 0..200 {
        desk.press(&[Enter, L, X]);
        [true, false].into_iter().for_each(|down| desk.pad(PAD_B, down));
        desk.frames(1);
    }
    assert_eq!(desk.heading(), "Game over");
}

#[test]
fn the_inspector_shows_each_control() {
    let (mut desk, _folder) = playing_own::<Echo<POINTS>>();
    after(&mut desk, |desk| desk.controls.mouse_motion_event(120.0, 80.0));
    desk.press(&[Tab]);
    assert!(desk.shows("second: false") && desk.shows("pointer_x: 120"));
}

fn any_player() -> impl Strategy<Value = Input> {
    (-100..=100_i8, -100..=100_i8, any::<[bool; 2]>()).prop_map(|(x, y, [fire, second])| Input {
        x,
        y,
        fire,
        second,
        ..IDLE
    })
}

proptest! {
    #![proptest_config(cases(30))]

    /// Also the controls that the game has not named, which only a bot can use.
    #[test]
    fn any_inputs_come_back_from_a_file_and_verify(
        rows in prop::collection::vec((any_player(), any_player(), -2e4..2e4_f32, 0.0..600_f32, 1..9_usize), 1..60),
    ) {
        let kind = kind_of::<Echo<JUMPS>>(&Extras::NONE);
        let inputs = rows.iter().flat_map(|&(first, other, x, y, ticks)| vec![Input::of_two(first, other).pointing_at(vec2(x, y)); ticks]);
        let mut run = Run::with_inputs(Start::usual(kind, 1), inputs.collect());
        run.seek(u32::MAX, u64::MAX);
        let file = Replay::of(&mut run, Vec::new()).to_toml();
        prop_assert!(file.starts_with("format = 2\n") && file.lines().all(|line| line.len() <= 76));
        prop_assert_eq!(&Replay::read(file.as_bytes(), &[kind]).unwrap().inputs, run.inputs());
        let mut marker = Marker::new(&[kind], HeightMap::built_in());
        marker.add("file", Ok(file.into()), true);
        prop_assert_eq!(marker.finish().remove(0).error, None);
    }
}

#[test]
fn a_typed_replay_names_its_columns_in_any_order() {
    let read = |columns: &str, row: &str| {
        let file = format!("format = 2\ngame = 'echo'\nseed = 1\ncolumns = {columns}\ninputs = [[{row}]]");
        Replay::read(file.as_bytes(), &[kind_of::<Echo<POINTS>>(&Extras::NONE)]).map(|replay| replay.inputs)
    };
    assert_eq!(read("'Ticks, pointer_y,fire'", "2, 30, 1"), Ok(vec![FIRE.pointing_at(vec2(0.0, 30.0)); 2]));
    assert_says(&read("'ticks, jump'", "1, 1").unwrap_err(), &["line 4", "second, pointer_x"]);
    assert_says(&read("'ticks, x, x'", "1, 1, 1").unwrap_err(), &["once each"]);
    assert_says(&read("'ticks, second'", "1, 2").unwrap_err(), &["line 5", "second goes from 0 to 1"]);
    assert_says(&read("'ticks, second'", "1, 0, 0").unwrap_err(), &["[ticks, second]"]);
}

//! Games of one's own, on the whole program but its drawing.

use crate::common::desk::{Desk, desk, own_setup, playing_own};
use crate::common::{Extras, Kind, MarkedFile, Marker, Replay, Rules, TWO_D, Target};
use crate::common::{assert_says, kind_of};
use macroquad::miniquad::{EventHandler, KeyCode::*, MouseButton, TouchPhase};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use ufo_arcade::prelude::*;

const SOUND: &[&[u8]] = &[include_bytes!("../../assets/sounds/menu.wav")];
static SCORED: EventKind = EventKind::new("scored", SOUND);

const PURE: u8 = 0;
const GLOBAL_RANDOM: u8 = 1;
const CLOCK: u8 = 2;
const KEYS: u8 = 3;
const PANICS: u8 = 4;
const HASH_SET: u8 = 5;
const PAIRS_AS_KEYS: u8 = 6;
const SCORE_FALLS: u8 = 7;
const OVER_AT_ONCE: u8 = 8;
const HASH_MAP: u8 = 9;
const NOT_A_NUMBER: u8 = 10;
const MOUSE: u8 = 11;
const TEXTURE: u8 = 12;

thread_local!(static A_KEY_IS_DOWN: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// It scores once a second, and ends after five.
#[derive(Clone, Serialize)]
struct Walk<const FAULT: u8> {
    walker: Body,
    luck: f64,
    ticks: u32,
    rng: Rng,
    seen: HashSet<u32>,
    cells: BTreeMap<(u32, u32), bool>,
    prices: HashMap<u32, u32>,
}

impl<const FAULT: u8> Game for Walk<FAULT> {
    const NAME: &str = "a walk_1";

    fn new(start: Start) -> Self {
        if FAULT == TEXTURE {
            Texture2D::from_rgba8(1, 1, &[0; 4]);
        }
        Self {
            prices: (1..if FAULT == HASH_MAP { 50 } else { 0 }).map(|item| (item, item)).collect(),
            walker: Body::at(FIELD / 2.0),
            luck: 0.0,
            ticks: 0,
            rng: start.rng(),
            seen: HashSet::new(),
            cells: BTreeMap::new(),
        }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.ticks += 1;
        self.walker.move_by(input.direction() * 60.0 * dt);
        assert!(FAULT != PANICS || !input.fire, "it cannot fire");
        self.seen.extend((FAULT == HASH_SET && self.ticks > 40).then_some(self.ticks));
        self.cells.extend((FAULT == PAIRS_AS_KEYS).then_some(((1, 2), true)));
        self.luck += match FAULT {
            GLOBAL_RANDOM => macroquad::rand::gen_range(0.0, 1.0),
            CLOCK => f64::from(std::time::UNIX_EPOCH.elapsed().unwrap().subsec_nanos()),
            KEYS => A_KEY_IS_DOWN.get().into(),
            HASH_MAP => self.prices.values().zip(0..).map(|(price, place)| f64::from(price * place)).sum(),
            NOT_A_NUMBER if self.ticks >= 37 => Vec2::ZERO.normalize().x.into(),
            MOUSE => mouse_position().0.into(),
            _ => self.rng.random_range(0.0..1.0),
        };
    }

    fn draw(&self, _: &Frame) {}

    fn score(&self) -> u32 {
        if FAULT == SCORE_FALLS && self.ticks > 200 { 1 } else { self.ticks / 60 }
    }

    fn over(&self) -> bool {
        self.ticks == 300 || FAULT == OVER_AT_ONCE
    }
}

/// The same game a week later, with a rule that cannot be 0, an event, and a field that old runs leave at 0.
#[derive(Clone, Serialize)]
struct LaterWalk {
    shots: u32,
    #[serde(flatten)]
    walk: Walk<PURE>,
    #[serde(skip)]
    rules: LaterRules,
    events: Vec<Event>,
}

#[derive(Clone, Deserialize)]
struct LaterRules {
    can_shoot: bool,
    shots_per_tick: u32,
}

impl Game for LaterWalk {
    const NAME: &str = Walk::<PURE>::NAME;
    const RULES: &str =
        "can_shoot = true  # Whether fire does anything.\nshots_per_tick = 2  # 1 to 9\ngravity = 1  # 0.1 to 5.";

    fn new(start: Start) -> Self {
        Self { shots: 0, rules: start.read_rules(), walk: Walk::new(start), events: Vec::new() }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.walk.update(input, dt);
        self.shots += u32::from(input.fire && self.rules.can_shoot) * self.rules.shots_per_tick;
        self.events.extend(self.walk.ticks.is_multiple_of(60).then(|| SCORED.at(Vec2::ONE)));
    }

    fn draw(&self, _: &Frame) {}

    fn score(&self) -> u32 {
        self.walk.score()
    }

    fn over(&self) -> bool {
        self.walk.over()
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }
}

fn only_file(folder: &Path) -> Vec<u8> {
    let files = Vec::from_iter(std::fs::read_dir(folder).unwrap());
    assert_eq!(files.len(), 1);
    std::fs::read(files[0].as_ref().unwrap().path()).unwrap()
}

fn mark<G: Game>(replay: Vec<u8>) -> MarkedFile {
    let mut marker = Marker::new(&[kind_of::<G>(&Extras::NONE)], HeightMap::built_in());
    marker.add("file", Ok(replay), true);
    marker.finish().remove(0)
}

/// With some steering and firing.
fn recorded_walk() -> Vec<u8> {
    let (mut desk, folder) = playing_own::<Walk<PURE>>();
    desk.press(&[Left, Space, Up, Space]);
    desk.die();
    only_file(&folder.path().join("runs"))
}

#[test]
fn it_has_a_title_a_result_scores_and_replays() {
    let (mut desk, _folder) = desk(own_setup::<Walk<PURE>>(Target::Title));
    assert!(!desk.shows("Labs"));
    desk.play("A WALK_1");
    desk.die();
    desk.wait(2.0);
    assert_says(desk.status(), &["New best!", "Score 5."]);
    desk.click("Title screen");
    desk.click("Best scores");
    assert!(desk.shows("1.   Score 5"));
    for row in ["Back", "Replays", "A WALK_1 Score 5", "Watch"] {
        desk.click(row);
    }
    assert_says(desk.status(), &["Replay verified: score 5"]);
}

#[test]
fn it_rewinds_and_a_pure_game_gets_no_warning() {
    let (mut desk, _folder) = playing_own::<Walk<PURE>>();
    desk.frames(99);
    let hash = desk.state().game.hash();
    desk.frames(60);
    desk.press(&[Tab, LeftBracket]);
    assert_eq!((desk.state().tick, desk.state().game.hash()), (100, hash));
    desk.press(&[PageUp, PageUp, T, Left, Up]);
    desk.die();
    assert_eq!(desk.notices(), [""; 0]);
}

#[test]
fn without_a_place_to_steer_to_the_mouse_and_a_finger_work_as_a_stick() {
    let (mut desk, _folder) = playing_own::<Walk<PURE>>();
    desk.controls.mouse_button_down_event(MouseButton::Left, 700.0, 300.0);
    desk.frames(1);
    assert_eq!(desk.last_input(), Input { x: 100, y: 0, fire: true, ..Input::default() });
    desk.controls.mouse_button_up_event(MouseButton::Left, 700.0, 300.0);
    desk.touch(TouchPhase::Started, 1, 100.0, 500.0);
    desk.touch(TouchPhase::Moved, 1, 100.0, 440.0);
    desk.frames(3);
    assert_eq!(desk.last_input(), Input { x: 0, y: 100, fire: false, ..Input::default() });
    desk.touch(TouchPhase::Ended, 1, 100.0, 440.0);
    assert_eq!(desk.last_input(), Input::default());
}

#[test]
fn a_changed_seed_or_input_fails_to_verify() {
    let text = String::from_utf8(recorded_walk()).unwrap();
    assert!(mark::<Walk<PURE>>(text.clone().into()).error.is_none());
    for (from, to) in [("seed = ", "seed = 1"), (",-100,", ",-99,")] {
        assert_says(
            &mark::<Walk<PURE>>(text.replacen(from, to, 1).into()).error.unwrap(),
            &["differs", "has `update` changed"],
        );
    }
}

#[test]
fn a_new_rule_event_or_field_leaves_an_old_replay_alone() {
    assert_eq!(mark::<LaterWalk>(recorded_walk()).error, None);
}

#[test]
fn its_rules_can_be_changed_and_its_events_sound() {
    let (mut desk, _folder) = playing_own::<LaterWalk>();
    desk.press(&[Tab, Left, Down, Down, Right, P, Space]);
    desk.frames(60);
    assert_eq!((desk.state().as_game::<LaterWalk>().shots, desk.app.take_sounds().sounds), (3, vec![SCORED.sound]));

    let mut rules = desk.app.run().unwrap().start().rules.clone();
    rules.assign("shots_per_tick=7").unwrap();
    desk.drop_file("rules.toml", rules.to_toml());
    assert_eq!(desk.app.run().unwrap().start().rules.changed(LaterWalk::NAME), ["a walk_1.shots_per_tick=7"]);
}

#[test]
fn a_replay_of_another_game_says_which_it_needs() {
    let (mut desk, _folder) = playing_own::<Walk<PURE>>();
    desk.drop_file("run.toml", crate::common::TWO_D.demo.unwrap());
    assert_says(desk.status(), &["needs the game `2d`", "plays a walk_1"]);
}

#[test]
#[cfg(debug_assertions)]
fn a_faulty_update_is_told_of_with_its_field_and_its_cause() {
    fn warning<G: Game>() -> String {
        let (mut desk, _folder) = playing_own::<G>();
        for is_down in [true, false, true, false] {
            A_KEY_IS_DOWN.set(is_down);
            desk.frames(20);
        }
        assert!(desk.app.speed() > 0.0, "it plays on");
        desk.notices().concat()
    }
    assert_says(&warning::<Walk<GLOBAL_RANDOM>>(), &["differs in `luck`.", "macroquad's random numbers"]);
    assert_says(&warning::<Walk<CLOCK>>(), &["differs in `luck`.", "reads the clock"]);
    assert_says(&warning::<Walk<KEYS>>(), &["differs in `luck`.", "reads the keys"]);
    assert_says(&warning::<Walk<HASH_SET>>(), &["differs in `seen[", "HashSet"]);
    assert_says(&warning::<Walk<HASH_MAP>>(), &["differs in `luck`.", "the HashMap `prices`"]);
    assert_says(&warning::<Walk<NOT_A_NUMBER>>(), &["`luck` became NaN", "in tick 37.", "normalize_or_zero"]);
    assert_says(&warning::<Walk<MOUSE>>(), &["`mouse_position`", "input.pointer()"]);
}

#[test]
#[should_panic(expected = "Make each picture a `static` Sprite")]
fn a_texture_made_in_new_is_told_of_where_there_is_no_window() {
    Walk::<TEXTURE>::with_seed(1);
}

#[test]
fn a_map_may_have_pairs_as_keys() {
    let (mut desk, folder) = playing_own::<Walk<PAIRS_AS_KEYS>>();
    desk.die();
    assert_eq!(mark::<Walk<PAIRS_AS_KEYS>>(only_file(&folder.path().join("runs"))).score, Some(5));
}

#[test]
fn a_score_that_falls_after_a_pause_leaves_the_best_score_its_replay() {
    let (mut desk, _folder) = playing_own::<Walk<SCORE_FALLS>>();
    desk.frames(190);
    desk.press(&[Escape, Escape]);
    desk.die();
    desk.wait(2.0);
    assert_says(desk.status(), &["Game over. Score 1."]);
    desk.click("Title screen");
    desk.click("Replays");
    assert!(desk.shows("Score 3 ★") && desk.shows("Score 1"));
}

#[test]
#[should_panic(expected = "with the value in that range")]
fn a_default_outside_its_range_is_refused_before_it_can_spoil_a_replay() {
    Rules::defaults(&[Kind { rules: "speed = 1000.0  # 1 to 900. Too fast.", ..TWO_D }]);
}

#[test]
fn a_panic_keeps_the_run_and_its_command_opens_the_tick_before() {
    let (mut desk, folder) = playing_own::<Walk<PANICS>>();
    desk.frames(129);
    let hash = desk.state().game.hash();
    desk.press(&[Space]);
    desk.frames(5);
    assert_says(desk.status(), &["panicked in tick 131: it cannot fire", " watch ", "tick131.toml --at 130"]);
    assert_eq!((desk.state().tick, desk.state().game.hash(), desk.app.speed()), (130, hash, 0.0));
    let kept = mark::<Walk<PANICS>>(only_file(&folder.path().join("runs")));
    assert_eq!((kept.error.is_none(), kept.ticks, kept.score), (true, Some(130), Some(2)));

    let file = only_file(&folder.path().join("panics"));
    assert_says(&mark::<Walk<PANICS>>(file.clone()).error.unwrap(), &["panicked in tick 131"]);
    fn watching<G: Game>(file: &[u8], folder: &Path) -> Desk {
        let replay = Replay::read(file, &[kind_of::<G>(&Extras::NONE)]).unwrap();
        Desk::new(folder, own_setup::<G>(Target::Watch(replay.into(), Some(130))))
    }
    let broken = watching::<Walk<PANICS>>(&file, folder.path());
    assert_eq!((broken.state().tick, broken.state().game.hash()), (130, hash));
    assert_says(broken.status(), &["it cannot fire"]);
    let mut mended = watching::<Walk<PURE>>(&file, folder.path());
    mended.press(&[PageDown]);
    assert_eq!((mended.state().tick, mended.last_input().fire), (131, true));
}

#[test]
fn a_panic_outside_update_still_keeps_the_run() {
    let (mut desk, folder) = playing_own::<Walk<PURE>>();
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(move || {
        desk.frames(99);
        panic!("as in a game's drawing");
    }));
    assert!(outcome.is_err());
    assert_eq!(mark::<Walk<PURE>>(only_file(&folder.path().join("runs"))).ticks, Some(100));
}

#[test]
fn a_game_that_is_over_at_once_gets_its_row() {
    let inputs = "[40, 0, 0, 0], [40, 0, 0, 1], ".repeat(9);
    let row =
        mark::<Walk<OVER_AT_ONCE>>(format!("format = 1\ngame = 'a walk_1'\nseed = 1\ninputs = [{inputs}]").into());
    assert_eq!((row.error.is_none(), row.ticks), (true, Some(0)));
}

#[test]
fn a_rule_whose_range_has_a_fraction_takes_fractions() {
    let (mut desk, _folder) = playing_own::<LaterWalk>();
    desk.press(&[Tab, Left, Down, Down, Down, Left]);
    assert_eq!(desk.app.run().unwrap().start().rules.changed(LaterWalk::NAME), ["a walk_1.gravity=0.95"]);
}

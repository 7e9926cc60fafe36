//! What the tests share.
#![allow(dead_code, unused_imports)]

pub mod desk;
pub mod picture;
#[path = "../../src/main.rs"]
mod ufo;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::sync::Arc;
// The games' own files look for these in the root of the crate.
pub use ufo::{labs, shared, shooter2d, shooter3d};
pub use ufo_arcade::internals::for_labs::{Clock, Quality};
pub use ufo_arcade::internals::for_tests::*;
pub use ufo_arcade::prelude::{Angles, Body, Camera, DT, DrawOptions, EventKind, FIELD, Frame, HeightMap, Input};
pub use ufo_arcade::prelude::{Seed, Start, Terrain, Transform};
pub use ufo_arcade::{Game, Program, extras::Extras, sim::state::State};

pub const TWO_D: Kind = kind_of(&shooter2d::EXTRAS);
pub const THREE_D: Kind = kind_of(&shooter3d::EXTRAS);
pub const BOTH: [Kind; 2] = [TWO_D, THREE_D];
pub const RULES_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/common/rules.toml");
pub const IDLE: Input =
    Input { x: 0, y: 0, fire: false, second: false, pointer_px: (0, 0), other_player: (0, 0, false, false) };
pub const FIRE: Input = Input { fire: true, ..IDLE };

/// The real program, on its title screen.
pub fn setup() -> Setup {
    Setup::new(&ufo::arcade())
}

/// Takes what follows the `?`.
pub fn open_link(query: &str) -> Setup {
    let split =
        |parameter: &str| <[&str; 2]>::from(parameter.split_once('=').unwrap_or((parameter, ""))).map(String::from);
    link::read(&Vec::from_iter(query.split('&').map(split)), &setup().program)
}

pub fn default_rules() -> Rules {
    Rules::defaults(&BOTH)
}

pub fn read_replay(bytes: &[u8]) -> Result<Replay, String> {
    Replay::read(bytes, &BOTH)
}

/// The tests' own rules, with changes to one game's such as `"enemies=1 missiles=2"`.
pub fn rules(kind: Kind, changes: &str) -> Rules {
    let mut rules = default_rules();
    BOTH.iter().for_each(|game| rules.switch_off(game.name));
    let mut rules = rules.with_file(include_bytes!("rules.toml")).unwrap();
    changes.split_whitespace().for_each(|change| rules.assign(&format!("{}.{change}", kind.name)).unwrap());
    rules
}

pub fn start(kind: Kind, seed: u64, changes: &str) -> Start {
    Start { kind, seed: seed.into(), rules: rules(kind, changes), map: hills() }
}

pub fn map(width: u32, height: u32, sample: impl Fn(u32, u32) -> u16) -> Arc<HeightMap> {
    let samples = (0..width * height).map(|index| sample(index % width, index / width)).collect();
    Arc::new(HeightMap::new("test.png", width, samples).unwrap())
}

/// Rough ground with peaks everywhere.
pub fn hills() -> Arc<HeightMap> {
    map(65, 49, |x, y| ((x * x * 31 + y * y * 17 + x * y * 7) % 101 * 600) as u16)
}

/// As `ufo verify` marks a folder of these files, given the rough map.
pub fn mark_all<Bytes: Into<Vec<u8>> + Clone>(files: &[(&str, Bytes)]) -> Vec<MarkedFile> {
    let mut marker = Marker::new(&BOTH, hills());
    files.iter().for_each(|(name, bytes)| marker.add(name, Ok(bytes.clone().into()), false));
    while let Some(index) = marker.next_picture() {
        marker.try_as_map(index, &files[index].1.clone().into());
    }
    marker.finish()
}

pub fn mark(bytes: impl Into<Vec<u8>>) -> MarkedFile {
    mark_all(&[("run.toml", bytes.into())]).remove(0)
}

pub fn seed_of(row: &MarkedFile) -> u64 {
    row.seed.as_ref().unwrap().number
}

/// One of the files in `tests/cases`, which are as people really save them.
pub fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn encoded(picture: impl Into<image::DynamicImage>, format: image::ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.into().write_to(&mut file, format).unwrap();
    file.into_inner()
}

pub fn bot_run(start: Start, ticks: u32) -> Run {
    let mut run = Run::new(start);
    (0..ticks).for_each(|_| run.play(run.state().game.bot()));
    run
}

/// The same cases every time, so that a failure can be seen again.
pub fn cases(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

pub fn any_kind() -> impl Strategy<Value = Kind> {
    prop::sample::select(BOTH.to_vec())
}

/// Up to a minute of play, in stretches of one input.
pub fn any_inputs() -> impl Strategy<Value = Vec<Input>> {
    let stretch = (1..60_usize, -100..=100_i8, -100..=100_i8, any::<bool>());
    let ticks = |(ticks, x, y, fire)| vec![Input { x, y, fire, ..Input::default() }; ticks];
    prop::collection::vec(stretch.prop_map(ticks), 1..60).prop_map(|stretches| stretches.concat())
}

#[track_caller]
pub fn assert_near(actual: impl Into<f64>, expected: f64, tolerance: f64) {
    let actual = actual.into();
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[track_caller]
pub fn assert_says(message: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(message.contains(part), "`{message}` does not say `{part}`"));
}

/// A text as people's editors and shells save it.
pub fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
    // Windows in Taiwan saves its comments in Big5.
    let big5 = encoding_rs::BIG5.encode(&format!("# 飛碟的規則\n{text}")).0.into_owned();
    let utf8 = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r"),
        text.replace(" = ", "\u{a0}=\u{3000}"),
        text.replace('\n', "\r\n"),
        format!("# 飞碟\n{text}"),
        text.trim_end().into(),
    ];
    utf8.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), big5]).collect()
}

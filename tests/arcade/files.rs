//! Files as people really type and save them, dropped on the window and read by a command.

use crate::common::desk::*;
use crate::common::*;
use image::{ImageFormat, Rgb, RgbImage};
use proptest::prelude::*;

const TYPED: &str = "format = 1\ngame = \"2d\"\nseed = 7\ninputs = [[30, -100, 0, 0], [1, 0, 0, 1], [59, 0, 0, 0]]\n";

/// The number of saucers, or the problem: by a command, and then by a drop under a name that tells nothing.
fn saucers_by(bytes: &[u8]) -> [Result<f64, String>; 2] {
    let saucers = |rules: &Rules| rules.of("2d").find(|rule| rule.name == "enemies").unwrap().value;
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.drop_file("download", bytes);
    let notice = desk.notices().concat();
    let dropped = if notice.starts_with("Playing by") {
        Ok(saucers(&desk.app.run().unwrap().start().rules))
    } else {
        Err(notice)
    };
    [default_rules().with_file(bytes).map(|rules| saucers(&rules)), dropped]
}

#[test]
fn rules_read_as_the_clean_file_does() {
    for (name, saucers) in [("capital-table", 12.0), ("spaced-table", 12.0), ("wide-digit", 5.0), ("wide-space", 5.0)] {
        assert_eq!(saucers_by(&case(&format!("text/rules-{name}.toml"))), [Ok(saucers), Ok(saucers)], "{name}");
    }
    for text in [
        "2D.Enemies = 9",
        "[2d]\n2d.enemies = 9\nInvulnerable = TRUE",
        "【２ｄ】\nenemies＝９ ＃ “nine”",
        "\u{200b}[2d]\renemies = 9",
    ] {
        assert_eq!(saucers_by(text.as_bytes()), [Ok(9.0), Ok(9.0)], "{text}");
    }
}

#[test]
fn rules_that_are_in_doubt_get_the_cause() {
    for (bytes, parts) in [
        (case("text/rules-no-table.toml"), &["line 1", "[2d] or [3d]"][..]),
        (case("text/rules-decimal-comma.toml"), &["line 3", "Write 0.5"]),
        (case("text/rules-rich-text.toml"), &["Save it as plain text"]),
        ("[2d]\nfade_in_s = .5".into(), &["line 2", "Write 0.5"]),
        ("[2d]\nenemies = 1,000".into(), &["Write 1000 or 1.000"]),
        ("[2d]\nenemies = 五".into(), &["line 2", "U+4E94"]),
        (b"PK\x03\x04..[Content_Types].xml".into(), &["Word", "plain text"]),
        (b"PK\x03\x04..rules.toml".into(), &["Unpack"]),
    ] {
        saucers_by(&bytes).into_iter().for_each(|outcome| assert_says(&outcome.unwrap_err(), parts));
    }
}

#[test]
fn a_typed_replay_reads_as_the_clean_file_does() {
    let clean = read_replay(TYPED.as_bytes()).unwrap();
    let cases = ["capital-key", "curly-quotes"].map(|name| case(&format!("text/replay-{name}.toml")));
    let edits =
        [("7", "007"), ("7", "\"7\" # mine"), ("7", "0x7"), ("-100", "–100"), (", ", "，"), ("], ", "], # [\n")];
    let edited = edits.map(|(old, new)| TYPED.replace(old, new).into_bytes());
    for bytes in cases.into_iter().chain(edited).chain([TYPED.to_uppercase().into()]).chain(as_people_save(TYPED)) {
        assert_eq!(read_replay(&bytes).as_ref(), Ok(&clean), "{}", String::from_utf8_lossy(&bytes));
        let (mut desk, _folder) = desk(setup());
        desk.drop_file("download", bytes);
        desk.frames(1);
        assert_says(&desk.notices().concat(), &["A typed replay"]);
    }
    assert_eq!(mark(case("text/replay-dotted-rule.toml")).changed_rules, ["2d.enemies=5"]);
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn no_line_of_a_replay_is_long_enough_for_mail_to_wrap(inputs in any_inputs(), name in "[ a“”王\"'\\\\\n#]{0,150}") {
        let replay = Replay {
            inputs,
            practice: Reason::read_list(&name),
            map: Some(MapId { name, fingerprint: "0123456789abcdef".into() }),
            ..Replay::of(&mut bot_run(start(THREE_D, u64::MAX / 2, "invulnerable=true"), 2400), Vec::new())
        };
        let file = replay.to_toml();
        prop_assert!(file.lines().all(|line| line.len() <= 72), "{}", file);
        let read = read_replay(file.as_bytes()).unwrap();
        prop_assert_eq!((read.inputs, read.practice, read.map), (replay.inputs, replay.practice, replay.map));
    }
}

fn map_in(name: &str) -> Result<HeightMap, String> {
    HeightMap::decode(name, &case(&format!("maps/{name}")))
}

#[test]
fn a_photo_stands_as_a_viewer_shows_it_in_all_eight_ways() {
    let (clean, turned) = (map_in("clean.jpg").unwrap(), map_in("exif6.jpg").unwrap());
    assert_eq!((turned.width, turned.height), (clean.width, clean.height));
    assert!(clean.samples.iter().zip(&turned.samples).all(|(a, b)| a.abs_diff(*b) < 8 * 257));

    // Stored 32 wide and 16 tall, and bright only at the top left.
    let stored = encoded(RgbImage::from_fn(32, 16, |x, y| Rgb([255 * u8::from(x < 8 && y < 8); 3])), ImageFormat::Jpeg);
    let corners = [(0, 0), (31, 0), (31, 15), (0, 15), (0, 0), (15, 0), (15, 31), (0, 31)];
    for (orientation, (x, y)) in (1..).zip(corners) {
        let exif =
            [b"\xff\xe1\0\x22Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation][..], &[0; 7]]
                .concat();
        let map = HeightMap::decode("a.jpg", &[&stored[..2], &exif, &stored[2..]].concat()).unwrap();
        assert!(map.sample(x, y) > 60_000 && map.width == if orientation < 5 { 32 } else { 16 }, "{orientation}");
    }
}

#[test]
fn a_raw_map_may_have_either_byte_order_but_r16_must_be_16_bit() {
    assert_eq!(map_in("be.r16").unwrap().samples, map_in("le.r16").unwrap().samples);
    assert_eq!(map_in("le.r16").unwrap().samples[0].to_le_bytes(), case("maps/le.r16")[..2]);
    assert_says(&map_in("128x64.r16").unwrap_err(), &["16-bit", "square"]);
}

#[test]
fn an_elevation_tile_has_one_peak() {
    let map = map_in("terrain-rgb.png").unwrap();
    assert_eq!(map.sample(32, 32), map.highest);
    assert_says(&map.remark().unwrap(), &["elevation tile"]);
    // Mapbox's and Terrarium's, from gentle country to mountains.
    for (sea_level, peak) in [(100_000, 900), (100_000, 60_000), (1 << 23, 20_000), (1 << 23, 900_000)] {
        let pixel = |x: u32, y: u32| {
            let [_, red, green, blue] =
                (sea_level + peak * (128 - x.abs_diff(64) / 2 * 2 - y.abs_diff(64)) / 128).to_be_bytes();
            Rgb([red, green, blue])
        };
        let map = HeightMap::decode("a.png", &encoded(RgbImage::from_fn(129, 129, pixel), ImageFormat::Png)).unwrap();
        assert!((0..64).all(|y| map.sample(64, y) < map.sample(64, y + 1)), "{sea_level} {peak}");
    }
}

#[test]
fn of_two_replays_that_are_dropped_together_the_second_is_not_passed_over_in_silence() {
    let (mut desk, _folder) = desk(setup());
    let typed = |game: &str| format!("format = 1\ngame = \"{game}\"\nseed = 1\ninputs = [[60, 0, 0, 0]]").into_bytes();
    desk.controls.frame.files.push(("a.toml".into(), Ok(typed("2d"))));
    desk.drop_file("b.toml", typed("3d"));
    assert_eq!(desk.app.run().unwrap().start().kind.name, "2d");
    assert_says(&desk.notices().concat(), &["b.toml", "one replay"]);
}

#[test]
fn a_number_that_is_too_long_is_refused_and_not_cut_short() {
    let typed = format!("format = 1\ngame = \"2d\"\nseed = 1\ninputs = [[1, 0x{}5, 0, 0]]", "0".repeat(70));
    assert!(read_replay(typed.as_bytes()).is_err());
    assert!(read_replay(typed.replace("00000", "").as_bytes()).is_ok());
}

#[test]
fn a_flat_map_says_why() {
    let (mut desk, _folder) = desk(setup());
    desk.drop_file("a.png", case("maps/black-on-transparent.png"));
    assert_says(&desk.notices().concat(), &["is flat", "transparency"]);
}

#[test]
fn a_colour_picture_beside_a_grey_one_is_the_texture_whatever_their_names() {
    let grass = encoded(RgbImage::from_fn(8, 8, |x, y| Rgb([9 * x as u8, 99 + y as u8, 0])), ImageFormat::Png);
    for grey in ["clean.jpg", "terrain-rgb.png"] {
        for grass_comes_first in [true, false] {
            let (mut desk, _folder) = desk(setup());
            let mut files = [("colour map", case(&format!("maps/{grey}"))), ("grass.png", grass.clone())];
            files.rotate_left(grass_comes_first.into());
            let [(name, bytes), (last_name, last)] = files;
            desk.controls.frame.files.push((name.into(), Ok(bytes)));
            desk.drop_file(last_name, last);
            assert_eq!(desk.app.run().unwrap().start().map.name, "colour map");
        }
    }
}

#[test]
fn every_file_gets_a_row_that_says_what_it_is() {
    let rows = mark_all(&[
        ("run.txt", TYPED.into()),
        ("run.png", TYPED.into()),
        ("mail.txt", format!("[CS101] Here's my run:\n{TYPED}").into()),
        ("rules.txt", b"[2d]\nenemies = 3".to_vec()),
        ("run.docx", b"PK\x03\x04..word/document.xml".into()),
        ("run.toml", case("text/rules-rich-text.toml")),
        ("photo.jpg", case("maps/clean.jpg")),
        ("essay", "BMW = fast".into()),
    ]);
    let verdicts = Vec::from_iter(rows.iter().map(|row| row.verdict.name()));
    assert_eq!(verdicts, ["typed", "typed", "failed", "other", "other", "failed", "other", "other"]);
    for (row, why) in
        rows[2..].iter().zip(["before `format`", "rules", "Word", "rich text", "a picture", "not a replay"])
    {
        assert_says(row.error.as_ref().unwrap(), &[why]);
    }
}

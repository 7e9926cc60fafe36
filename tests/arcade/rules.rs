//! Rules files, as people write them.

use crate::common::*;
use crate::shooter2d::Rules2d;
use crate::shooter3d::Rules3d;

fn read(text: &str) -> Result<Rules, String> {
    default_rules().with_file(text.as_bytes())
}

#[test]
fn the_printed_rules_read_back_and_every_default_is_in_its_range() {
    assert_eq!(read(&default_rules().to_toml()), Ok(default_rules()));
}

#[test]
fn a_file_changes_only_the_keys_that_it_names() {
    let rules = read("[2d]\nenemies = 1234\n").unwrap();
    assert_eq!((rules.changed("2d"), rules.changed("3d")), (vec!["2d.enemies=1234".into()], vec![]));
    assert_eq!(read("2d.enemies = 1_234.0"), Ok(rules));
}

#[test]
fn classic_is_a_rules_file() {
    let rules = read(setup().program.classic_rules.unwrap()).unwrap();
    let (flat, flight): (Rules2d, Rules3d) = (rules.read("2d"), rules.read("3d"));
    assert_eq!(
        (flat.missile_speed_px_per_s, flat.fire_repeat_s, flat.pace_start, flat.pace_cap),
        (900.0, 0.0, 1.0, 1.0)
    );
    assert_eq!((flight.speed_units_per_s, flight.turn_rad_per_s, flight.spawns_per_second), (0.0, 0.2, 1.0));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = read("[2d]\nturret_speed_px_per_s = 321.0\ninvulnerable = true\n");
    for bytes in as_people_save("[2d]\nturret_speed_px_per_s = 321  # fast\ninvulnerable = true\n") {
        assert_eq!(default_rules().with_file(&bytes), clean);
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_its_key_and_what_would_do() {
    for (text, parts) in [
        ("[2d]\n\nenemys = 3", &["line 3", "2d.enemys", "enemies, missiles"][..]),
        ("[2d]\nenemies = \"many\"", &["line 2", "2d.enemies", "whole number from 0 to 100000", "many"]),
        ("[2d]\nenemies = 2.5", &["line 2", "whole number"]),
        ("[3d]\nenemies = 100001", &["line 2", "3d.enemies", "0 to 100000"]),
        ("[2d]\npace_cap = nan", &["line 2", "pace_cap", "a number from"]),
        ("[2d]\ninvulnerable = 1", &["line 2", "true or false"]),
        ("[2d]\npace_cap = 1,5", &["line 2", "pace_cap = 1,5"]),
        ("[2d]\nenemies = 3\nenemies = 4", &["line 3", "duplicate"]),
        ("enemies = 3", &["line 1", "[2d] or [3d]"]),
        ("\n[4d]", &["line 2", "4d", "[2d] or [3d]"]),
        ("\0\u{1}", &["not a text file"]),
    ] {
        assert_says(&read(text).unwrap_err(), parts);
    }
}

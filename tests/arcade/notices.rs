//! News passes, an error stays, and neither covers anything.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::KeyCode::*;
use macroquad::prelude::vec2;

#[test]
fn news_passes_on_a_still_screen_which_then_rests_for_good() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Escape, M]);
    desk.wait(2.0);
    assert_eq!(desk.notices(), ["Sound off"]);
    desk.wait(2.0);
    assert_eq!((desk.notices().len(), desk.app.still_until_s()), (0, Some(f64::INFINITY)));
}

#[test]
fn an_error_outlasts_time_news_and_other_screens_until_it_is_dismissed() {
    let dismissals: [fn(&mut Desk); 4] = [
        |desk| desk.press(&[Escape]),
        |desk| desk.press(&[Back]),
        |desk| desk.click_at(vec2(770.0, 15.0)),
        |desk| {
            desk.pad(1, true);
            desk.frames(1);
        },
    ];
    for dismiss in dismissals {
        let (mut desk, _folder) = desk(setup());
        desk.drop_file("bad.png", "oops");
        desk.press(&[M]);
        desk.wait(60.0);
        desk.play("2D");
        desk.press(&[Escape]);
        assert!(desk.shows("PAUSED"), "Esc pauses a game that is running");
        assert_eq!(desk.notices().len(), 1);
        assert_says(&desk.notices()[0], &["bad.png"]);
        dismiss(&mut desk);
        assert!(desk.notices().is_empty() && desk.shows("PAUSED"), "dismissing does nothing else");
    }
}

#[test]
fn each_bad_file_of_a_drop_is_named_and_the_next_drop_starts_afresh() {
    let (mut desk, _folder) = desk(setup());
    desk.controls.frame.files.push(("first.png".into(), Ok("oops".into())));
    desk.drop_file("second.png", "oops");
    assert_says(&desk.notices()[0], &["first.png", "second.png"]);
    desk.drop_file("rules.toml", "[2d]");
    assert_eq!(desk.notices(), ["Playing by the rules in rules.toml"]);
}

#[test]
fn a_damaged_or_newer_save_is_reported_at_the_start() {
    for (save, error) in [("format = 1\n[[scores]]\npoin", "save-damaged-1.toml"), ("format = 2", "newer version")] {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("save.toml"), save).unwrap();
        let mut desk = Desk::new(folder.path(), setup());
        desk.wait(60.0);
        assert_says(&desk.notices()[0], &[error]);
    }
}

#[test]
fn no_notice_covers_a_heading_a_row_or_the_field_at_any_size() {
    let tour = [
        &[][..],
        &[Tab],
        &[Tab, Escape],
        &[Up, Up, Enter],
        &[Up, Enter, Down, Enter],
        &[Down, Down, Enter],
        &[Up, Enter, Down, Enter],
    ];
    for size in [vec2(800.0, 600.0), vec2(360.0, 640.0), vec2(740.0, 360.0), vec2(3440.0, 1440.0)] {
        for text_size in [1.0, 1.5] {
            let (mut desk, _folder) = desk(playing(TWO_D, ""));
            desk.controls.canvas = Canvas::new(size, 1.0, text_size);
            desk.drop_file(&"a long name ".repeat(20), "oops");
            for keys in tour {
                desk.press(keys);
                desk.press(&[M]);
                assert_eq!(desk.notices().len(), 2);
                let lowest = desk.seen().last().unwrap().place.bottom();
                for (text, place) in desk.shown() {
                    let fits = place.top() >= lowest - 0.01 && place.bottom() <= desk.controls.canvas.size.y + 0.01;
                    assert!(fits, "{text} at {size} and {text_size}");
                }
            }
            assert!(desk.shows("The bot's"), "the tour ends on the Replays page");
        }
    }
}

#[test]
fn rows_stay_where_they_are_when_a_short_notice_comes() {
    for size in [vec2(800.0, 600.0), vec2(360.0, 640.0), vec2(740.0, 360.0)] {
        let (mut desk, _folder) = desk(playing(TWO_D, ""));
        desk.controls.canvas = Canvas::new(size, 1.0, 1.5);
        desk.press(&[Escape]);
        let before = desk.rows();
        desk.click("Save the replay");
        assert_eq!((desk.notices().len(), desk.rows()), (1, before));
    }
}

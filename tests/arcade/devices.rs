//! Keyboards of other lands, two thumbs, and a phone's screen.

use crate::common::desk::*;
use crate::common::*;
use macroquad::miniquad::{EventHandler, KeyCode, KeyCode::*, TouchPhase};
use macroquad::prelude::vec2;

const COMMANDS: [Action; 9] = {
    use Action::*;
    [Mute, PlayOrPause, TakeOver, StepBack, StepOn, JumpBack, JumpOn, Slower, Faster]
};

fn type_key(controls: &mut Controls, place: KeyCode, letter: char, letter_first: bool) -> Vec<Action> {
    controls.begin_frame();
    for is_letter in [letter_first, !letter_first] {
        if is_letter {
            controls.char_event(letter, Default::default(), false);
        } else {
            controls.key_down_event(place, Default::default(), false);
        }
    }
    COMMANDS.into_iter().flat_map(|action| vec![action; controls.presses(action).into()]).collect()
}

#[test]
fn a_command_goes_by_its_letter_and_on_a_russian_keyboard_by_its_place() {
    let keys = [
        (M, 'm', &[Action::Mute][..]),
        // German
        (RightBracket, '+', &[Action::Faster]),
        (Slash, '-', &[Action::Slower]),
        (Key8, '[', &[Action::JumpBack]),
        // French
        (Semicolon, 'm', &[Action::Mute]),
        (M, ',', &[Action::StepBack]),
        (Comma, '.', &[Action::StepOn]),
        (Minus, ']', &[Action::JumpOn]),
        (Minus, ')', &[]),
        // Russian
        (M, 'ь', &[Action::Mute]),
        (P, 'з', &[Action::PlayOrPause]),
        (T, 'е', &[Action::TakeOver]),
        // Dvorak, where this key steers
        (W, ',', &[]),
    ];
    for (place, letter, actions) in keys {
        for letter_first in [true, false] {
            let mut controls = Controls::default();
            assert_eq!(type_key(&mut controls, place, letter, letter_first), actions, "{letter}");
            assert_eq!(controls.held(Action::Steer(Direction::Up)), place == W);
            assert_eq!(type_key(&mut controls, place, letter, letter_first), [], "a repeat is no press");
        }
    }
}

#[test]
fn a_firing_thumb_that_slides_does_not_take_the_steering() {
    for slides_first in [true, false] {
        let (mut desk, _folder) = desk(playing(TWO_D, "enemies=0"));
        desk.touch(TouchPhase::Started, 1, 100.0, 500.0);
        desk.touch(TouchPhase::Started, 2, 700.0, 500.0);
        if slides_first {
            desk.touch(TouchPhase::Moved, 2, 710.0, 500.0);
        }
        desk.touch(TouchPhase::Moved, 1, 160.0, 500.0);
        desk.frames(60);
        let aim = desk.aim();
        desk.touch(TouchPhase::Moved, 2, 700.0, 520.0);
        desk.frames(10);
        assert_eq!((desk.aim(), desk.last_input()), (aim, FIRE));
        desk.touch(TouchPhase::Moved, 2, 600.0, 520.0);
        assert!(desk.last_input().x < 0, "a real drag does");
    }
}

#[test]
fn larger_text_always_makes_the_rows_larger_and_back_stays_in_view() {
    for size in [vec2(740.0, 360.0), vec2(360.0, 640.0), vec2(800.0, 600.0), vec2(1024.0, 500.0)] {
        for page in ["Settings", "Best scores", "Replays", "Labs"] {
            let row_px = |text_size| {
                let (mut desk, _folder) = desk(setup());
                desk.click(page);
                desk.controls.canvas = Canvas::new(size, 1.0, text_size);
                desk.frames(1);
                let (text, place) = desk.rows().pop().unwrap();
                assert!(text == "Back" && place.bottom() <= desk.controls.canvas.size.y);
                place.h * desk.controls.canvas.scale
            };
            let [usual, larger, largest] = [1.0, 1.25, 1.5].map(row_px);
            assert!(larger > 1.04 * usual && largest > 1.04 * larger, "{page} at {size}: {usual} {larger} {largest}");
        }
    }
}

#[test]
fn the_row_that_makes_the_text_larger_stays_in_view() {
    let (mut desk, _folder) = desk(setup());
    desk.click("Settings");
    desk.press(&[Up, Up, Up]);
    desk.controls.canvas = Canvas::new(vec2(740.0, 360.0), 1.0, 1.5);
    desk.frames(1);
    assert!(desk.shows("Text size"));
}

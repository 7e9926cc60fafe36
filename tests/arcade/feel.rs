//! What makes a player try again: the first minute, stages, streaks, music, and menus that do what a hand means.

use crate::common::desk::*;
use crate::common::*;
use crate::shared::music;
use macroquad::miniquad::{EventHandler, KeyCode::*, TouchPhase::*};
use shooter2d::Shooter2d;
use shooter3d::Shooter3d;
use ufo_arcade::prelude::{Music, Vec2, vec2};

fn tune(desk: &mut Desk) -> Option<*const Music> {
    desk.app.take_sounds().tune.filter(|tune| tune.is_heard).map(|tune| std::ptr::from_ref(tune.music))
}

fn tap(desk: &mut Desk, at: Vec2) {
    desk.touch(Started, 1, at.x, at.y);
    desk.touch(Ended, 1, at.x, at.y);
}

#[test]
fn the_title_is_silent_in_the_background() {
    let (mut desk, _folder) = desk(setup());
    assert!(tune(&mut desk).is_some());
    macroquad::miniquad::EventHandler::window_minimized_event(&mut desk.controls);
    desk.frames(1);
    assert!(tune(&mut desk).is_none());
}

#[test]
fn a_newcomers_first_game_waits_and_the_next_does_not() {
    let (mut desk, _folder) = desk(setup());
    desk.press(&[Space]);
    desk.press(&[Escape, Escape]);
    desk.wait(5.0);
    assert!(desk.state().tick == 0 && desk.shows("Shoot the saucers") && desk.shows("Space fire"));
    desk.press(&[Space]);
    assert_eq!(desk.last_input(), FIRE, "the press that starts it counts");
    desk.score(1);
    desk.leave();
    desk.click("Play 2D");
    desk.frames(5);
    assert!(desk.state().tick >= 5);
}

#[test]
fn the_music_changes_with_the_score_and_stops_with_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut desk = Desk::with_layer(folder.path(), playing(TWO_D, "invulnerable=true"), "HUD");
    let calm = tune(&mut desk).unwrap();
    desk.score(10);
    assert!(tune(&mut desk).is_some_and(|urgent| urgent != calm) && desk.shows("STAGE 2  ·  TWILIGHT"));
    for (key, is_heard) in [(Tab, false), (Home, false), (P, true), (Escape, true), (Escape, false)] {
        desk.press(&[key]);
        assert_eq!(tune(&mut desk).is_some(), is_heard, "after {key:?}");
    }
    desk.click("Title screen");
    assert_eq!(tune(&mut desk), Some(std::ptr::from_ref(music::TITLE.at_score(0))));
}

#[test]
fn every_tune_is_a_wav_that_does_not_clip_and_quickens() {
    for tune in [&music::TITLE, &music::GUARDING, &music::FLYING] {
        let lengths = [0, 10, 30, 60].map(|score| {
            let wav = hound::WavReader::new(tune.at_score(score).file).unwrap();
            let samples = Vec::from_iter(wav.into_samples::<i16>().map(|sample| sample.unwrap().unsigned_abs()));
            assert!((10_000..31_000).contains(samples.iter().max().unwrap()));
            samples.len()
        });
        assert!(lengths.is_sorted_by(|slower, faster| slower > faster));
    }
}

#[test]
fn every_missile_is_a_hit_a_miss_or_in_the_air_and_a_miss_ends_the_streak() {
    let mut state = State::new(&start(TWO_D, 4, "invulnerable=true"));
    let (mut fired, mut streak, mut best_streak) = (0, 0, 0);
    for _ in 0..6000 {
        let before = state.as_game::<Shooter2d>().skill;
        state.step(state.game.bot());
        let game = state.as_game::<Shooter2d>();
        let count = |name| state.events.iter().filter(|event| event.kind.name == name).count() as u32;
        fired += count("fired");
        streak = count("hit") + if game.skill.misses > before.misses { 0 } else { streak };
        best_streak = best_streak.max(streak);
        assert_eq!(game.score + game.skill.misses + game.missiles.iter().flatten().count() as u32, fired);
        assert_eq!(count("streak"), u32::from(count("hit") > 0 && streak >= 2));
    }
    assert!(best_streak > 2 && state.as_game::<Shooter2d>().skill.best_streak == best_streak);
}

#[test]
fn the_result_says_what_ended_the_run_and_how_well_it_went() {
    for (kind, cause) in [(TWO_D, "A saucer touched you."), (THREE_D, "You rammed a saucer.")] {
        let (mut desk, _folder) = desk(playing(kind, ""));
        desk.score_and_die(2);
        assert_says(desk.status(), &[cause, "Accuracy ", "Best streak "]);
    }
}

#[test]
fn only_passing_an_earlier_best_is_marked_and_cheered() {
    let cheers = |desk: &mut Desk| desk.app.take_sounds().sounds.iter().filter(|&&sound| sound == audio::BEST).count();
    let (mut desk, _folder) = desk(Setup { opening: Target::Play(TWO_D), ..setup() });
    let best = desk.score_and_die(1);
    assert_eq!(cheers(&mut desk), 0);
    desk.press(&[Enter]);
    desk.score(best + 1);
    assert!(cheers(&mut desk) == 1 && desk.shows("★ NEW BEST"));
    desk.score_and_die(0);
    assert_eq!(cheers(&mut desk), 1);
}

#[test]
fn after_a_click_on_resume_the_mouse_steers_as_soon_as_it_moves() {
    let (mut desk, _folder) = desk(playing(TWO_D, "enemies=0"));
    desk.press(&[Escape]);
    desk.click("Resume");
    desk.frames(5);
    assert_eq!(desk.last_input(), IDLE);
    desk.controls.mouse_motion_event(790.0, 400.0);
    desk.frames(2);
    assert!(desk.last_input().x > 0);
}

#[test]
fn a_tap_a_second_on_play_again_starts_a_game_and_firing_there_does_not() {
    for (gap_s, taps, starts) in [(1.0, 4, true), (0.3, 30, false)] {
        let (mut desk, _folder) = desk(playing(TWO_D, ""));
        desk.die();
        while desk.heading() != "Game over" {
            tap(&mut desk, vec2(400.0, 100.0));
        }
        let row = desk.place_of("Play again");
        for _ in 0..taps {
            desk.wait(gap_s);
            tap(&mut desk, row);
        }
        assert_eq!(!desk.state().game.over(), starts);
    }
}

#[test]
fn on_a_sideways_phone_more_taps_on_one_spot_go_on_changing_the_text_size() {
    let (mut desk, _folder) = desk(setup());
    desk.click("Settings");
    desk.press(&[Up, Up, Up]);
    let mut spot = None;
    for _ in 0..5 {
        desk.controls.canvas = Canvas::new(vec2(740.0, 360.0), 1.0, desk.app.settings().text_size / 100.0);
        desk.wait(0.7);
        let at = *spot.get_or_insert_with(|| {
            let row = desk.place_of("Text size");
            vec2(row.x + 170.0, row.y) * desk.controls.canvas.scale
        });
        tap(&mut desk, at);
    }
    let settings = desk.app.settings();
    assert_eq!((settings.text_size, settings.fullscreen, settings.frame_rate), (150.0, false, false));
    desk.press(&[Escape]);
    assert!(desk.shows("Settings") && desk.shows("Quit"), "the title shows all its rows");
}

#[test]
fn an_upright_phone_is_asked_to_turn() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.controls.canvas = Canvas::new(vec2(360.0, 640.0), 1.0, 1.0);
    tap(&mut desk, vec2(100.0, 300.0));
    assert!(desk.shows("Turn the screen"));
}

#[test]
fn a_watched_replay_goes_back_to_the_list() {
    let (mut desk, _folder) = desk(setup());
    desk.click("Replays");
    desk.press(&[Enter]);
    desk.frames(9);
    desk.press(&[Escape]);
    desk.click("Replays");
    assert_eq!(desk.heading(), "Replays");
    desk.press(&[Escape]);
    assert_eq!(desk.heading(), "Title screen");
}

#[test]
fn a_picked_saucer_keeps_its_rows_when_an_older_one_leaves() {
    let (mut desk, _folder) =
        desk(playing(THREE_D, "invulnerable=true spawns_per_second=0.5 drift_gain_units_per_s=0"));
    let saucers = |desk: &Desk| desk.state().as_game::<Shooter3d>().saucers.clone();
    while saucers(&desk).first().is_none_or(|first| first.position.z < 0.0) {
        desk.frames(1);
    }
    desk.press(&[Tab]);
    let index = saucers(&desk).iter().position(|saucer| saucer.position.z < -900.0).unwrap();
    let picked = saucers(&desk)[index].position;
    let options = DrawOptions::default();
    let (at, _) = Frame::new(desk.state(), 0, 1.0, desk.controls.stage, &options).project(picked).unwrap();
    desk.click_at(at);
    let shows_it = |desk: &Desk| {
        desk.shows(&format!("position.x {}", picked.x)) && desk.shows(&format!("position.y {:.2}", picked.y))
    };
    assert!(shows_it(&desk), "{picked} in {:?}", desk.rows());
    desk.press(&[PageDown; 60]);
    assert!(
        saucers(&desk)[index - 1].position.x == picked.x
            && saucers(&desk)[index].position.x != picked.x
            && shows_it(&desk)
    );
    desk.press(&[LeftBracket]);
    desk.frames(2);
    assert!(saucers(&desk)[index].position == picked && shows_it(&desk));
}

#[test]
fn a_typed_rule_is_read_whole_and_its_error_shows_after_an_earlier_change() {
    let (mut desk, _folder) = desk(playing(TWO_D, ""));
    desk.press(&[Tab, Left]);
    desk.click("missiles");
    let mut enter = |text: &str| {
        text.chars().for_each(|letter| desk.controls.char_event(letter, Default::default(), false));
        desk.frames(1);
        desk.press(&[Enter]);
        (desk.app.run().unwrap().start().rule("missiles"), desk.shows("is not a number"))
    };
    assert_eq!(enter("1e3"), (Some(1000.0), false));
    assert_eq!(enter("1x"), (Some(1000.0), true));
}

#[test]
fn a_reset_stays_in_the_collision_labs_scene() {
    let (mut desk, _folder) = desk(open_link("lab=collision"));
    desk.press(&[Right]);
    desk.click("Reset");
    assert!(desk.shows("Shape against shape"));
}

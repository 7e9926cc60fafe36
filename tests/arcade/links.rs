//! A web link's parameters, as teachers type them and course sites pass them on.

use crate::common::*;

#[test]
fn what_a_site_adds_is_ignored() {
    let added =
        "embed=1 authuser=0 forcedownload=0 utm_source=x fbclid=y t=1 id=4 tab=2 sec=3 plan=free feed=9 lang=en role v";
    for parameter in added.split(' ') {
        let setup = open_link(&format!("{parameter}&play=2D&seed=b7"));
        assert_eq!(setup.seed, "B7".parse().ok(), "{parameter}");
        assert!(matches!(setup.opening, Target::Play(game) if game == TWO_D));
    }
}

#[test]
fn a_slip_opens_the_title_screen_and_says_what_was_meant() {
    for (query, why) in [
        ("play=2d&sed=7", "did you mean seed?"),
        ("play=2d&seeds=7", "did you mean seed?"),
        ("paly=2d", "did you mean play?"),
        ("game=3d", "did you mean play?"),
        ("play=2d&rule=classic", "did you mean rules?"),
        ("play=2d&insepct", "did you mean inspect?"),
        ("play=2d&2d.enemies=9", "did you mean set=2d.enemies=9?"),
        ("play=2d&seed=7&seed=8", "it has a seed already"),
        ("set=3d.shields=1&play=2d", "a rule of 3d, and the link plays 2d"),
        ("play=2d&seed=-1", "write a whole number"),
        ("play=2d&set=2d.fade_in_s=0,5", "Write 0.5"),
        ("play=4d", "the games are"),
        ("play=2d&lab=loop", "only one of"),
        ("watch=mine", "demo-2d and demo-3d"),
        ("at=5", "it needs watch"),
    ] {
        let setup = open_link(&format!("{query}&mute"));
        assert!(matches!(setup.opening, Target::BadLink(problem) if problem.contains(why)) && setup.mute, "{query}");
    }
}

#[test]
fn a_bad_link_keeps_the_students_number() {
    let setup = open_link("play=2d&seed=b7&set=2d.enemys=20");
    assert_eq!((matches!(setup.opening, Target::BadLink(_)), setup.seed), (true, "B7".parse().ok()));
}

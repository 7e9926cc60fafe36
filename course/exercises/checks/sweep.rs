//! Checks `../sweep.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../sweep.rs"]
mod student;

use glam::vec2;
use ufo_arcade::sim::geometry::Rect;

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
            student::hits(x, from_y, to_y, saucer) == hit,
            "a missile at x = {x} went from y = {from_y} to {to_y}: {lesson}"
        );
    }
}

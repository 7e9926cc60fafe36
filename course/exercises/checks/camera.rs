//! Checks `../camera.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, unused_imports, dead_code)]
#[path = "../camera.rs"]
mod student;

use glam::{Vec3, vec2, vec3};
use std::f32::consts::FRAC_PI_2 as LEFT;

#[test]
fn camera() {
    let (home, away) = (Vec3::ZERO, vec3(50.0, 0.0, -20.0));
    for (point, eye, yaw_rad, expected, lesson) in [
        (vec3(0.0, 0.0, -10.0), home, 0.0, Some((400.0, 300.0)), "what is straight ahead is in the middle"),
        (
            vec3(0.0, 5.0, -10.0),
            home,
            0.0,
            Some((400.0, 150.0)),
            "the angle is in radians, you must divide by w, and the screen's y runs down",
        ),
        (
            vec3(5.0, 0.0, -10.0),
            home,
            0.0,
            Some((550.0, 300.0)),
            "a pixel is as wide as it is high, so the aspect is 800 / 600",
        ),
        (vec3(5.0, 0.0, -20.0), home, 0.0, Some((475.0, 300.0)), "twice as far is half as large"),
        (vec3(0.0, 0.0, 10.0), home, 0.0, None, "this point is behind the camera, where w is negative"),
        (vec3(50.0, 0.0, -30.0), away, 0.0, Some((400.0, 300.0)), "the view moves the world by minus the eye"),
        (
            vec3(-10.0, 0.0, 0.0),
            home,
            LEFT,
            Some((400.0, 300.0)),
            "when the camera turns left, the view turns the world right",
        ),
        (
            vec3(40.0, 0.0, -25.0),
            away,
            LEFT,
            Some((550.0, 300.0)),
            "the view must move first and then turn, and a product does its right side first",
        ),
    ] {
        let answer = student::on_screen(point, eye, yaw_rad);
        let is_right = match (answer, expected) {
            (Some(pixel), Some((x, y))) => pixel.distance(vec2(x, y)) < 0.5,
            (answer, expected) => answer.is_none() && expected.is_none(),
        };
        let answer = answer.map(|pixel| (pixel.x.round(), pixel.y.round()));
        assert!(is_right, "for the point {point} you gave {answer:?}, and it should be {expected:?}: {lesson}");
    }
}

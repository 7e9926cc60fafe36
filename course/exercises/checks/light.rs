//! Checks `../light.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../light.rs"]
mod student;

use glam::{Vec3, vec3};

#[test]
fn light() {
    for (normal, expected, lesson) in [
        (
            Vec3::Y,
            0.6,
            "a floor faces a light from above. If it is dark, it is lit from the wrong side: the light travels towards it",
        ),
        (Vec3::X, 0.1, "a wall only grazes a light from above, so it has just the ambient"),
        (Vec3::NEG_Y, 0.1, "a ceiling faces away. Light cannot be negative, and it does not shine through"),
        (vec3(0.866, 0.5, 0.0), 0.35, "at 60 degrees the same light is spread over twice the area"),
    ] {
        let brightness = student::brightness(normal, Vec3::NEG_Y, 0.1, 0.5);
        assert!((brightness - expected).abs() < 0.001, "you gave {brightness:.2} for {expected}: {lesson}");
    }
}

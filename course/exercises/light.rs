//! Lesson 9: diffuse light. Check it with `cargo test --test light`.

use glam::Vec3;

/// How bright is a surface? It always gets `ambient`. It also gets all of `strength` if it faces the light
/// squarely, less as it turns, and none if it faces away. `normal` points out of the surface, and `direction` is
/// the way that the light travels. Both have length 1, so `a.dot(b)` is the cosine of the angle between two.
pub fn brightness(normal: Vec3, direction: Vec3, ambient: f32, strength: f32) -> f32 {
    todo!("write this function")
}

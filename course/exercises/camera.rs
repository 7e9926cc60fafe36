//! Lesson 8: from the world to the screen. Check it with `cargo test --test camera`.

use glam::{Mat4, Vec2, Vec3, vec2};

/// A camera stands at `eye`. It looks along -z, and has then been turned to the left by `yaw_rad`, which is what
/// `Mat4::from_rotation_y(yaw_rad)` does. Its field of view is 90°, its near end 1, its far end 1,000, and its screen
/// 800 by 600 pixels with y down. Return the pixel at which `point` appears, or `None` if it is behind the camera.
/// `Mat4` and `vec2` are here for you to use.
pub fn on_screen(point: Vec3, eye: Vec3, yaw_rad: f32) -> Option<Vec2> {
    todo!("write this function")
}

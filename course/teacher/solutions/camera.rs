//! Lesson 8: from the world to the screen. Check it with `cargo test --test camera`.

use glam::{Mat4, Vec2, Vec3, vec2};

/// A camera stands at `eye`. It looks along -z, and has then been turned to the left by `yaw_rad`, which is what
/// `Mat4::from_rotation_y(yaw_rad)` does. Its field of view is 90°, its near end 1, its far end 1,000, and its screen
/// 800 by 600 pixels with y down. Return the pixel at which `point` appears, or `None` if it is behind the camera.
/// `Mat4` and `vec2` are here for you to use.
pub fn on_screen(point: Vec3, eye: Vec3, yaw_rad: f32) -> Option<Vec2> {
    let view = Mat4::from_rotation_y(-yaw_rad) * Mat4::from_translation(-eye);
    let projection = Mat4::perspective_rh_gl(90_f32.to_radians(), 800.0 / 600.0, 1.0, 1000.0);
    let clip = projection * view * point.extend(1.0);
    if clip.w <= 0.0 {
        return None;
    }
    Some(vec2(400.0, 300.0) + vec2(400.0 * clip.x, -300.0 * clip.y) / clip.w)
}

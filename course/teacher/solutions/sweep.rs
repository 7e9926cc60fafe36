//! Lesson 5: no tunnelling. Check it with `cargo test --test sweep`.

use ufo_arcade::sim::geometry::Rect;

/// In one tick a missile, which is just a point, climbs straight up at `x`, from `from_y` to `to_y`. Remember that
/// y grows downwards. Did it touch the saucer, whose corners are `saucer.min` and `saucer.max`?
pub fn hits(x: f32, from_y: f32, to_y: f32, saucer: Rect) -> bool {
    let in_line = saucer.min.x <= x && x <= saucer.max.x;
    in_line && to_y <= saucer.max.y && from_y >= saucer.min.y
}

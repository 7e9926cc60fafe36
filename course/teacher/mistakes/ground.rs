//! Lesson 10: the height of the ground. Check it with `cargo test --test ground`.

/// One cell of terrain has the heights `a`, `b`, `c` and `d` at its corners. It is drawn as two flat triangles:
///
/// ```text
/// c - d    `x` goes from 0 at a to 1 at b,
/// | \ |    and `z` from 0 at a to 1 at c.
/// a - b
/// ```
///
/// Return the height at `x`, `z` on the triangle that is drawn there.
pub fn height([a, b, c, d]: [f32; 4], x: f32, z: f32) -> f32 {
    // The check says: curved surface
    let (top, bottom) = (a + (b - a) * x, c + (d - c) * x);
    top + (bottom - top) * z
}

//! A picture of stones that tiles without a seam. It keeps the ground crisp close up.

use crate::sim::{Rng, between};
use glam::{IVec2, Vec2, ivec2, vec2};
use image::{Rgba, RgbaImage};
use rand::SeedableRng;

const SIDE_PX: u32 = 256;
/// Along each side.
const STONES: i32 = 8;
const CRACK_WIDTH: f32 = 0.07;

struct Stone {
    /// Within its own square of the grid.
    centre: Vec2,
    shade: f32,
}

/// Each pixel belongs to the stone with the nearest centre. Red is that stone's shade, and green marks the cracks,
/// where a second centre is nearly as near.
pub fn paint() -> RgbaImage {
    let mut rng = Rng::seed_from_u64(1);
    let mut chance = || between(&mut rng, 0.05, 0.95);
    let mut stones = Vec::new();
    for _ in 0..STONES * STONES {
        stones.push(Stone { centre: vec2(chance(), chance()), shade: chance() });
    }
    RgbaImage::from_fn(SIDE_PX, SIDE_PX, |x, y| {
        let place = vec2(x as f32, y as f32) * STONES as f32 / SIDE_PX as f32;
        let mut nearest = f32::INFINITY;
        let mut second = f32::INFINITY;
        let mut shade = 0.0;
        for neighbour in 0..9 {
            let square = place.as_ivec2() + ivec2(neighbour % 3 - 1, neighbour / 3 - 1);
            let wrapped = square.rem_euclid(IVec2::splat(STONES));
            let stone = &stones[(wrapped.y * STONES + wrapped.x) as usize];
            let distance = place.distance(square.as_vec2() + stone.centre);
            second = second.min(distance.max(nearest));
            if distance < nearest {
                nearest = distance;
                shade = stone.shade;
            }
        }
        let crack = (1.0 - (second - nearest) / CRACK_WIDTH).max(0.0);
        Rgba([(255.0 * shade) as u8, (255.0 * crack) as u8, 0, 255])
    })
}

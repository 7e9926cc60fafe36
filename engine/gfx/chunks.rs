//! Cuts the endless terrain into square chunks: small and fine near the eye, large and coarse far from it.
//!
//! Every chunk has the same number of cells, and one of the next level is twice as wide. So the cost of a picture
//! hardly depends on the size of the map.

use crate::host::canvas::Quality;
use crate::sim::geometry::{Aabb, Containment, Frustum};
use crate::sim::terrain::Terrain;
use glam::{DVec2, DVec3, I64Vec2, Vec2, Vec3, Vec3Swizzles, vec2};

/// A chunk splits into four when the eye is nearer than this many of its widths.
const SPLIT: f32 = 1.75;
/// A map with larger cells has them halved, so that fog, which is worked out at the corners, stays smooth.
const LARGEST_STEP: f32 = 32.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chunk {
    /// Its first grid point.
    pub corner: I64Vec2,
    /// Its cells are 2 to this power grid steps wide.
    pub level: u32,
    /// Its width.
    pub steps: i64,
}

/// Along a chunk's side. Without a GPU, triangles are dear.
pub fn cells(quality: Quality) -> i64 {
    match quality {
        Quality::High => 16,
        Quality::Low => 8,
    }
}

/// A terrain's grid, seen from one place.
pub struct Survey<'a> {
    terrain: &'a Terrain,
    repeat: bool,
    cells: i64,
    /// The length of a grid step, and how many of them make one of the map's cells.
    pub step: f32,
    pub steps_per_cell: i64,
    /// The eye, in grid steps.
    pub eye: DVec2,
    eye_height: f32,
    /// The eye's height over the ground. Nothing counts as nearer than that.
    pub altitude: f32,
}

impl<'a> Survey<'a> {
    pub fn new(terrain: &'a Terrain, repeat: bool, quality: Quality, eye: DVec3) -> Self {
        let steps_per_cell = ((terrain.cell / LARGEST_STEP).ceil() as u64).next_power_of_two() as i64;
        Self {
            terrain,
            repeat,
            cells: cells(quality),
            step: terrain.cell / steps_per_cell as f32,
            steps_per_cell,
            eye: terrain.to_cells(eye.xz()) * steps_per_cell as f64,
            eye_height: eye.y as f32,
            altitude: (eye.y as f32 - terrain.height_at(eye.xz())).abs(),
        }
    }

    /// The chunks within `far` that a frustum with the eye at its origin may see, nearest first, and those culled.
    pub fn chunks(&self, frustum: &Frustum, far: f32) -> (Vec<Chunk>, Vec<Chunk>) {
        let level = ((far / self.step / self.cells as f32).ceil() as u64).next_power_of_two().ilog2();
        let steps = self.cells << level;
        let middle = (self.eye / steps as f64).floor().as_i64vec2();
        let mut open: Vec<_> = (0..9)
            .map(|i| Chunk { corner: (middle + I64Vec2::new(i % 3 - 1, i / 3 - 1)) * steps, level, steps })
            .collect();
        let mut seen = Vec::new();
        let mut culled = Vec::new();
        while let Some(chunk) = open.pop() {
            let on_map = chunk.corner.cmplt(self.map_steps()).all() && chunk.corner.cmpge(I64Vec2::ZERO).all();
            if !self.repeat && !on_map {
                continue;
            }
            if frustum.contains_box(self.bounds(chunk, self.terrain.peak())) == Containment::Disjoint {
                culled.push(chunk);
            } else if chunk.level > 0 && self.distance(chunk) < SPLIT * self.width(chunk) {
                let steps = chunk.steps / 2;
                for quarter in 0..4 {
                    let corner = chunk.corner + I64Vec2::new(quarter % 2, quarter / 2) * steps;
                    open.push(Chunk { corner, level: chunk.level - 1, steps });
                }
            } else {
                seen.push(chunk);
            }
        }
        seen.sort_unstable_by(|&a, &b| self.distance(a).total_cmp(&self.distance(b)));
        (seen, culled)
    }

    /// The distances between which a chunk's vertices slide from fine to coarse. They start beyond the reach of
    /// any finer neighbour, and arrive before any coarser one begins.
    pub fn slide(&self, chunk: Chunk) -> (f32, f32) {
        ((SPLIT + 1.01) * self.width(chunk), (2.0 * SPLIT - 0.01) * self.width(chunk))
    }

    /// A chunk's box, from the eye, given its highest point.
    pub fn bounds(&self, chunk: Chunk, top: f32) -> Aabb {
        let min = self.offset(chunk.corner);
        let max = min + self.width(chunk);
        Aabb { min: Vec3::new(min.x, -self.eye_height, min.y), max: Vec3::new(max.x, top - self.eye_height, max.y) }
    }

    /// From the eye to a grid point, in world units.
    pub fn offset(&self, point: I64Vec2) -> Vec2 {
        (point.as_dvec2() - self.eye).as_vec2() * self.step
    }

    /// The size of one copy of the map, in grid steps.
    pub fn map_steps(&self) -> I64Vec2 {
        self.terrain.cells() * self.steps_per_cell
    }

    /// Where on the map a grid point lies, from 0 to 1. Every other copy is a reflection.
    pub fn on_map(&self, point: I64Vec2) -> Vec2 {
        let map = self.map_steps();
        1.0 - (point.rem_euclid(2 * map).as_vec2() / map.as_vec2() - 1.0).abs()
    }

    /// Row by row: each vertex, and the vertex of the next coarser level that it slides to.
    pub fn vertices(&self, chunk: Chunk) -> Vec<[Vec3; 2]> {
        let vertex = |index: i64| {
            let point =
                chunk.corner + I64Vec2::new(index % (self.cells + 1), index / (self.cells + 1)) * (1 << chunk.level);
            let point = if self.repeat { point } else { point.min(self.map_steps()) };
            let height = self.terrain.surface(point.as_dvec2() / self.steps_per_cell as f64).0;
            (point - chunk.corner).as_vec2().extend(height).xzy()
        };
        let fine: Vec<Vec3> = (0..(self.cells + 1).pow(2)).map(vertex).collect();
        let side = self.cells as usize + 1;
        let even = |index: usize| index - index % 2;
        (0..fine.len()).map(|i| [fine[i], fine[even(i / side) * side + even(i % side)]]).collect()
    }

    fn width(&self, chunk: Chunk) -> f32 {
        chunk.steps as f32 * self.step
    }

    fn distance(&self, chunk: Chunk) -> f32 {
        let min = self.offset(chunk.corner);
        vec2(0.0, 0.0).clamp(min, min + self.width(chunk)).abs().max_element().max(self.altitude)
    }
}

/// The triangles of a square grid, cut as [`Terrain::surface`] cuts them.
pub fn triangles(cells: u16) -> Vec<[u16; 3]> {
    let side = cells + 1;
    let corners = (0..cells * cells).map(|cell| cell / cells * side + cell % cells);
    corners.flat_map(|a| [[a, a + side, a + 1], [a + 1, a + side, a + side + 1]]).collect()
}

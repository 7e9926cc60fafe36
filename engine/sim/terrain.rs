//! A height map laid out in the world, and repeated without end.
//!
//! The map's middle column is at x = 0 and its bottom row at z = 0, so flying forward goes up the picture. Each
//! repeat is a reflection of its neighbour, which is why they join without a seam.

use super::heightmap::HeightMap;
use glam::{DVec2, I64Vec2, Vec2, Vec3, dvec2, vec2, vec3};
use std::sync::Arc;

/// The ground of a 3D game: it answers how high it is at any place.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Terrain {
    /// Shared, so that a snapshot of a game does not copy it.
    #[serde(skip)]
    pub map: Arc<HeightMap>,
    /// The distance between neighbouring samples.
    pub cell: f32,
    /// The height of one step of a sample's value.
    pub step: f32,
}

impl Terrain {
    /// The map's longer side gets the length `size`. Its lowest sample stands at 0 and its highest at `height`.
    pub fn new(map: Arc<HeightMap>, size: f32, height: f32) -> Self {
        let cell = size / (map.width.max(map.height) - 1) as f32;
        Self { cell, step: height / f32::from((map.highest - map.lowest).max(1)), map }
    }

    /// The number of cells across and down one copy of the map.
    pub fn cells(&self) -> I64Vec2 {
        I64Vec2::new(self.map.width.into(), self.map.height.into()) - 1
    }

    /// From the world's x and z to a column and a row.
    pub fn to_cells(&self, at: DVec2) -> DVec2 {
        at / f64::from(self.cell) + self.cells().as_dvec2() * dvec2(0.5, 1.0)
    }

    /// The height of any sample of the endless grid.
    pub fn sample(&self, column: i64, row: i64) -> f32 {
        let cells = self.cells();
        self.height_of(self.map.sample(reflect(column, cells.x), reflect(row, cells.y)))
    }

    /// The height of the highest ground.
    pub fn peak(&self) -> f32 {
        self.height_of(self.map.highest)
    }

    /// The height of the ground at the world's x and z.
    pub fn height_at(&self, at: DVec2) -> f32 {
        self.surface(self.to_cells(at)).0
    }

    /// The direction straight out of the ground, at the world's x and z.
    pub fn normal_at(&self, at: DVec2) -> Vec3 {
        let rise = self.surface(self.to_cells(at)).1;
        vec3(-rise.x, self.cell, -rise.y).normalize()
    }

    /// No ground is higher than this, anywhere from x = -`reach` to `reach`.
    pub fn highest_within(&self, reach: f32) -> f32 {
        let tops = &self.map.highest_by_column;
        let cells = self.cells().x;
        let first = self.to_cells(dvec2((-reach).into(), 0.0)).x.floor().max(0.0) as usize;
        self.height_of(tops[first..=cells as usize - first].iter().copied().fold(0, u16::max))
    }

    /// The height at a column and a row, and how much its triangle rises over one cell in x and in z.
    ///
    /// ```text
    /// a - b    Each cell is two triangles, cut from b to c,
    /// | / |    just as it is drawn.
    /// c - d
    /// ```
    pub fn surface(&self, cells: DVec2) -> (f32, Vec2) {
        let I64Vec2 { x, y } = cells.floor().as_i64vec2();
        let within = (cells - cells.floor()).as_vec2();
        let (b, c) = (self.sample(x + 1, y), self.sample(x, y + 1));
        if within.x + within.y <= 1.0 {
            let a = self.sample(x, y);
            let rise = vec2(b - a, c - a);
            (a + rise.dot(within), rise)
        } else {
            let d = self.sample(x + 1, y + 1);
            let rise = vec2(d - c, d - b);
            (d + rise.dot(within - 1.0), rise)
        }
    }

    fn height_of(&self, sample: u16) -> f32 {
        f32::from(sample - self.map.lowest) * self.step
    }
}

/// Counts 0, 1, … `last`, then back down to 0, and so on in both directions.
fn reflect(index: i64, last: i64) -> u32 {
    let inside = (0..=last).contains(&index);
    (if inside { index } else { last - (index.rem_euclid(2 * last) - last).abs() }) as u32
}

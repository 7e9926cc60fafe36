//! Finds the saucers near a missile without asking them all, so that 100,000 saucers and 1,000 missiles cost their
//! sum and not their product. With a handful of saucers it is a single cell.

use super::geometry::Rect;
use glam::{IVec2, Vec2};

const END: u32 = u32::MAX;
/// Testing a saucer for a hit takes about this many times as long as moving it.
pub const TEST_WORK: u64 = 5;

/// Each cell is a chain of rising indices: `first` starts it and `next` continues it.
#[derive(Clone, Debug)]
pub struct Grid {
    origin: Vec2,
    cells_per_unit: Vec2,
    side: i32,
    first: Vec<u32>,
    next: Vec<u32>,
}

impl Grid {
    /// A grid for up to `capacity` points. Points outside `area` go into the cells at its edge.
    pub fn new(area: Rect, capacity: u32) -> Self {
        let side = (capacity / 16).isqrt().clamp(1, 64) as i32;
        Self {
            origin: area.min,
            cells_per_unit: side as f32 / (area.max - area.min),
            side,
            first: vec![END; (side * side) as usize],
            next: vec![END; capacity as usize],
        }
    }

    /// Forgets the old points and takes these, each with its index.
    pub fn fill(&mut self, points: impl DoubleEndedIterator<Item = (usize, Vec2)>) {
        self.first.fill(END);
        for (index, point) in points.rev() {
            let cell = self.cell(point);
            self.next[index] = std::mem::replace(&mut self.first[(cell.y * self.side + cell.x) as usize], index as u32);
        }
    }

    /// Of the points in or near `area`, the one that is hit first: `time_of_hit` says when each is, if at all.
    /// Adds its cost to `work`.
    pub fn first_hit(&self, area: Rect, work: &mut u64, time_of_hit: impl Fn(usize) -> Option<f32>) -> Option<usize> {
        let (min, max) = (self.cell(area.min), self.cell(area.max));
        *work += 3 * TEST_WORK + (max - min + 1).element_product() as u64;
        let mut best = (f32::INFINITY, None);
        for y in min.y..=max.y {
            for x in min.x..=max.x {
                let mut index = self.first[(y * self.side + x) as usize];
                // Once one is hit at the very start, no later index can beat it.
                while index != END && (0.0, Some(index as usize)) < best {
                    let candidate = index as usize;
                    // A tie goes to the lower index, so the grid's shape never decides a game.
                    if let Some(time) = time_of_hit(candidate).filter(|&time| (time, Some(candidate)) < best) {
                        best = (time, Some(candidate));
                    }
                    index = self.next[candidate];
                    *work += TEST_WORK;
                }
            }
        }
        best.1
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_unit).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(self.side - 1))
    }
}

//! Finds the saucers near a missile without asking them all, so that 100,000 saucers and 1,000 missiles cost their
//! sum and not their product. With a handful of saucers it is a single cell.

use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::Rect;

const END: u32 = u32::MAX;
/// Testing a thing for a hit takes about this many times as long as moving it.
pub const TEST_WORK: u64 = 5;

/// Each cell is a chain of rising indices: `first` starts it and `next` continues it.
#[derive(Clone, Debug)]
pub struct Grid {
    /// The cost of all its searches so far.
    pub work: u64,
    origin: Vec2,
    cells_per_unit: Vec2,
    side: i32,
    first: Vec<u32>,
    next: Vec<u32>,
    /// The size of the largest path in it. It is measured, so no thing is too fast or too large to be found.
    largest: Vec2,
}

impl Grid {
    /// A grid for about `expected` things. Those outside `area` go into the cells at its edge.
    pub fn new(area: Rect, expected: u32) -> Self {
        let side = (expected / 16).isqrt().clamp(1, 64) as i32;
        Self {
            work: 0,
            origin: area.min,
            cells_per_unit: side as f32 / (area.max - area.min),
            side,
            first: vec![END; (side * side) as usize],
            next: Vec::with_capacity(expected as usize),
            largest: Vec2::ZERO,
        }
    }

    /// Forgets the old things and takes these. `path` gives all that one has passed over in this tick, or `None` if
    /// it cannot be hit.
    pub fn fill<T>(&mut self, things: &[T], path: impl Fn(&T) -> Option<Rect>) {
        self.first.fill(END);
        self.next.resize(things.len(), END);
        self.largest = Vec2::ZERO;
        // Each goes to the front of its chain, so going backwards leaves the indices rising.
        for (index, thing) in things.iter().enumerate().rev() {
            let Some(Rect { min, max }) = path(thing) else { continue };
            let cell = self.cell((min + max) / 2.0);
            let first = &mut self.first[(cell.y * self.side + cell.x) as usize];
            self.next[index] = *first;
            *first = index as u32;
            self.largest = self.largest.max(max - min);
        }
    }

    /// Of the things near `path`, the one that is hit first: `time_of_hit` says when each is, if at all.
    pub fn first_hit(&mut self, path: Rect, time_of_hit: impl Fn(usize) -> Option<f32>) -> Option<usize> {
        let min = self.cell(path.min - self.largest / 2.0);
        let max = self.cell(path.max + self.largest / 2.0);
        self.work += 3 * TEST_WORK + (max - min + 1).element_product() as u64;
        // A time and an index. Pairs compare by their first parts, and then by their second.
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
                    self.work += TEST_WORK;
                }
            }
        }
        best.1
    }

    fn cell(&self, point: Vec2) -> IVec2 {
        ((point - self.origin) * self.cells_per_unit).as_ivec2().clamp(IVec2::ZERO, IVec2::splat(self.side - 1))
    }
}

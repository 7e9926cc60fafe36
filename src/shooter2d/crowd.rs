//! Finds the saucer that a missile hits first. It gives the answer that asking every saucer would, but stays quick
//! when there are 100,000.

use super::rules::Rules2d;
use super::saucer::Saucer;
use crate::shared::grid::Grid;
use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::Rect;

#[derive(Clone, Debug)]
pub struct Crowd {
    grid: Grid,
    filled_at_s: Option<f64>,
}

impl Crowd {
    pub fn new(rules: &Rules2d) -> Self {
        Self { grid: Grid::new(Rect { min: Vec2::ZERO, max: FIELD }, rules.enemies), filled_at_s: None }
    }

    /// The index of the saucer. All the missiles of one `time_s` share the work of sorting the saucers.
    pub fn first_hit(&mut self, missile: Body, saucers: &[Saucer], rules: &Rules2d, time_s: f64) -> Option<usize> {
        if self.filled_at_s != Some(time_s) {
            self.filled_at_s = Some(time_s);
            self.grid.fill(saucers, |saucer| saucer.solid.then(|| saucer.body.path(saucer.box_size(rules))));
        }
        let size = rules.missile_box();
        self.grid.first_hit(missile.path(size), |index| saucers[index].touched_by(missile, size, rules))
    }

    /// What its searches have cost so far.
    pub fn work(&self) -> u64 {
        self.grid.work
    }
}

//! An `Input` as a row of whole numbers, as a replay's file has it.

use crate::sim::input::{Input, POINTER_REACH_PX};
use crate::sim::uses::Uses;
use std::ops::RangeInclusive;

/// One of an input's numbers, by its place in [`NAMES`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column(usize);

/// These words are part of the format.
pub const NAMES: [&str; 10] = ["x", "y", "fire", "second", "pointer_x", "pointer_y", "x1", "y1", "fire1", "second1"];
/// All that format 1 has.
pub const FIRST_THREE: [Column; 3] = [Column(0), Column(1), Column(2)];

impl Column {
    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().position(|known| *known == name).map(Column)
    }

    /// Those of a game's controls, and any other that its bot has put into `inputs`.
    pub fn needed(uses: Uses, inputs: &[Input]) -> Vec<Self> {
        let is_used = |column: &Column| match column.name() {
            "x" | "y" | "fire" => true,
            "second" => uses.second.is_some(),
            "pointer_x" | "pointer_y" => uses.pointer.is_some(),
            "second1" => uses.players == 2 && uses.second.is_some(),
            _ => uses.players == 2,
        };
        let is_needed = |column: &Column| is_used(column) || inputs.iter().any(|&input| column.of(input) != 0);
        (0..NAMES.len()).map(Column).filter(is_needed).collect()
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    pub fn range(self) -> RangeInclusive<i16> {
        match self.name() {
            "x" | "y" | "x1" | "y1" => -100..=100,
            "pointer_x" | "pointer_y" => -POINTER_REACH_PX..=POINTER_REACH_PX,
            _ => 0..=1,
        }
    }

    pub fn of(self, input: Input) -> i16 {
        let Input { x, y, fire, second, pointer_px, other_player: (x1, y1, fire1, second1) } = input;
        let (pointer_x, pointer_y) = pointer_px;
        let numbers = [
            x.into(),
            y.into(),
            fire.into(),
            second.into(),
            pointer_x,
            pointer_y,
            x1.into(),
            y1.into(),
            fire1.into(),
            second1.into(),
        ];
        numbers[self.0]
    }
}

/// The input that a row stands for. The error is the first column whose number is not in its range.
pub fn input_from(columns: &[Column], row: &[i64]) -> Result<Input, Column> {
    let mut numbers = [0; NAMES.len()];
    for (&column, &number) in columns.iter().zip(row) {
        numbers[column.0] = number.try_into().ok().filter(|number| column.range().contains(number)).ok_or(column)?;
    }
    let [x, y, fire, second, pointer_x, pointer_y, x1, y1, fire1, second1] = numbers;
    Ok(Input {
        x: x as i8,
        y: y as i8,
        fire: fire == 1,
        second: second == 1,
        pointer_px: (pointer_x, pointer_y),
        other_player: (x1 as i8, y1 as i8, fire1 == 1, second1 == 1),
    })
}

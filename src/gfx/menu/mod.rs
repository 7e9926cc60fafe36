//! A list of rows that works by keys, mouse, touch and gamepad. Every page, lab and inspector tab is one.
//!
//! A screen builds its rows afresh in each update, and a row borrows the very value that it changes.

mod line;
mod rows;

pub use line::Field;
pub use rows::{Control, Row, row};

use super::canvas::Layout;
use super::materials::draw_shapes;
use super::palette::CYAN;
use crate::sim::controls::{Action, Controls, Direction};
use line::Line;
use macroquad::prelude::{Rect, Vec2, vec2};

/// Which keys work a menu, because a game or a lab beside it may need the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    All,
    ArrowsAndEnter,
    None,
}

/// Which row stays in view while the others scroll.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pinned {
    #[default]
    None,
    First,
    Last,
}

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
    lines: Vec<Line>,
    area: Rect,
    row_height: f32,
    columns: usize,
    /// How many rows have scrolled off the top.
    scroll: f32,
    /// Whether the next update must scroll to the selected row.
    has_jumped: bool,
    pub pinned: Pinned,
    pub one_column: bool,
}

impl Menu {
    /// Lays the rows out in `area`, in as many columns as it is wide for, and lets the player work them.
    pub fn update<Target: Clone>(
        &mut self,
        mut rows: Vec<Row<Target>>,
        area: Rect,
        row_height: f32,
        controls: &Controls,
        keys: Keys,
    ) -> Option<Target> {
        let rows_shown_before = self.rows_shown();
        self.area = area;
        self.row_height = row_height;
        self.columns = if self.one_column { 1 } else { ((area.w / 230.0) as usize).max(1) };
        let count = rows.len();
        let (moves, mut step) = read_keys(controls, keys);
        self.selected = (self.selected.min(count - 1) as i32 + moves).rem_euclid(count as i32) as usize;

        self.scroll -= self.rows_scrolled_by_hand(controls);
        let place = (self.selected / self.columns) as f32;
        if std::mem::take(&mut self.has_jumped) {
            self.scroll = place - (self.rows_shown() / 2) as f32;
        } else if moves != 0 || self.rows_shown() < rows_shown_before {
            // Just far enough that the selected row is in view, and not under a pinned one.
            let highest = place - f32::from(self.pin() == Pinned::First);
            let scrolling_rows = self.rows_shown() - usize::from(self.pin() == Pinned::Last);
            self.scroll = self.scroll.min(highest).max(place + 1.0 - scrolling_rows as f32);
        }
        let hidden_rows = count.div_ceil(self.columns).saturating_sub(self.rows_shown());
        self.scroll = self.scroll.clamp(0.0, hidden_rows as f32);

        let pointer = controls.frame.tap.or(controls.frame.mouse_moved.then_some(controls.mouse));
        if let Some((index, cell)) = pointer.and_then(|at| self.cells(count).find(|(_, cell)| cell.contains(at))) {
            self.selected = index;
            if let Some(tap) = controls.frame.tap {
                step = line_of(&rows[index]).step_at(cell, tap.x);
            }
        }
        let target = step.and_then(|step| rows[self.selected].1.apply(step));
        self.lines = rows.iter().map(line_of).collect();
        target
    }

    /// Selects a row, and brings it to the middle in the next update.
    pub fn select(&mut self, index: usize) {
        self.selected = index;
        self.has_jumped = true;
    }

    /// The text of each row that is in view, with its place.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        self.cells(self.lines.len()).map(|(index, cell)| (self.lines[index].text(), cell)).collect()
    }

    /// Rows that are not `ready` are faint, and none of them is selected.
    pub fn draw(&self, ready: bool) {
        let selected = ready.then_some(self.selected);
        let opacity = if ready { 1.0 } else { 0.45 };
        let cells = || self.cells(self.lines.len());
        // All the shapes and then all the text, because each change between them costs a draw call.
        draw_shapes(|| {
            for (index, cell) in cells() {
                self.lines[index].draw_shapes(cell, Some(index) == selected, opacity);
            }
        });
        let total = self.lines.len().div_ceil(self.columns.max(1));
        if total > self.rows_shown() {
            let unit = self.area.h / total as f32;
            let top = self.area.y + self.scroll.round() * unit;
            Rect::new(self.area.right(), top, 3.0, self.rows_shown() as f32 * unit).fill(CYAN);
        }
        for (index, cell) in cells() {
            self.lines[index].draw_text(cell, Some(index) == selected, opacity);
        }
    }

    /// By dragging and by the wheel, in this frame.
    fn rows_scrolled_by_hand(&self, controls: &Controls) -> f32 {
        let inside = controls.pointers.iter().filter(|pointer| self.area.contains(pointer.start));
        let dragged: f32 = inside.map(|pointer| pointer.moved.y).sum();
        let wheel = if self.area.contains(controls.mouse) { controls.frame.wheel } else { 0.0 };
        dragged / self.row_height + wheel
    }

    /// With room for only one row, none can be pinned.
    fn pin(&self) -> Pinned {
        if self.rows_shown() > 1 { self.pinned } else { Pinned::None }
    }

    fn rows_shown(&self) -> usize {
        ((self.area.h / self.row_height + 0.01) as usize).max(1)
    }

    /// The rows that are in view, each with its place.
    fn cells(&self, count: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let columns = self.columns.max(1);
        let corner = self.area.point();
        let size = vec2(self.area.w / columns as f32, self.row_height);
        let room = self.rows_shown().saturating_mul(columns);
        let mut in_view: Vec<usize> = (self.scroll.round() as usize * columns..count).take(room).collect();
        match (self.pin(), &mut in_view[..]) {
            (Pinned::First, [first, ..]) => *first = 0,
            (Pinned::Last, [.., last]) => *last = count - 1,
            _ => {}
        }
        in_view.into_iter().enumerate().map(move |(place, index)| {
            let Vec2 { x, y } = corner + size * vec2((place % columns) as f32, (place / columns) as f32);
            (index, Rect::new(x, y, size.x, size.y))
        })
    }
}

/// How far the selection moves, and the step to apply to it, if any.
fn read_keys(controls: &Controls, keys: Keys) -> (i32, Option<i32>) {
    if keys == Keys::None {
        return (0, None);
    }
    let steps = |less, more| {
        let by_steering = if keys == Keys::All { controls.steps(Action::Steer(less), Action::Steer(more)) } else { 0 };
        controls.steps(Action::Choose(less), Action::Choose(more)) + by_steering
    };
    let is_chosen = controls.pressed(Action::Confirm) || (keys == Keys::All && controls.pressed(Action::Fire));
    let sideways = steps(Direction::Left, Direction::Right);
    let step = if is_chosen { Some(0) } else { (sideways != 0).then_some(sideways) };
    (steps(Direction::Up, Direction::Down), step)
}

fn line_of<Target: Clone>(Row(label, control): &Row<Target>) -> Line {
    Line { label: label.clone(), value: control.value() }
}

//! A list of rows that works by keys, mouse, touch and gamepad. Every page, lab and inspector tab is one.
//!
//! In each frame a screen calls [`Menu::begin`], then one method for each row, and then [`Menu::end`].

mod row;

pub use row::{Field, Row, Shows};

use super::{headless::paint, layout::Layout, materials::draw_shapes, palette::CYAN};
use crate::host::controls::{Action, Controls, Direction};
use macroquad::prelude::{Rect, Vec2, draw_triangle, vec2};
use std::ops::RangeInclusive;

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
    pub rows: Vec<Row>,
    pub pinned: Pinned,
    pub one_column: bool,
    /// What the player does to the selected row in this frame: -1 or 1 for left or right, and 0 for choosing it.
    step: Option<i32>,
    area: Rect,
    row_height: f32,
    /// How many rows have scrolled off the top.
    scroll: f32,
    /// Whether the selection has moved, and so must come into view.
    has_moved: bool,
    last_tap: Option<Tap>,
}

/// Where and when a row was tapped, and what that did.
struct Tap {
    pixel: Vec2,
    scale: f32,
    at_s: f64,
    row: usize,
    step: Option<i32>,
}

impl Menu {
    /// Reads what the player does to the rows that they can see, and clears those for this frame's.
    pub fn begin(&mut self, controls: &Controls, keys: Keys) {
        self.step = None;
        if !self.rows.is_empty() {
            self.read_keys(controls, keys);
            self.read_pointers(controls);
        }
        self.rows.clear();
    }

    /// Adds a row. If the player has worked it, this returns -1 or 1 for left or right, and 0 for choosing it.
    pub fn add(&mut self, label: &str, shows: Shows) -> Option<i32> {
        let step = self.step_for_next_row();
        self.rows.push(Row { label: label.into(), shows });
        step
    }

    /// Says whether it was chosen.
    pub fn button(&mut self, label: &str) -> bool {
        self.add(label, Shows::Nothing) == Some(0)
    }

    pub fn switch(&mut self, label: &str, on: &mut bool) {
        if self.step_for_next_row().is_some() {
            *on = !*on;
        }
        self.add(label, Shows::Switch(*on));
    }

    pub fn number(&mut self, label: &str, value: &mut f32, range: RangeInclusive<f32>, by: f32, unit: &str) {
        if let Some(step) = self.step_for_next_row().filter(|&step| step != 0) {
            let stepped = ((*value / by).round() + step as f32) * by;
            *value = stepped.clamp(*range.start(), *range.end());
        }
        let parts = if by < 1.0 { 100.0 } else { 1.0 };
        // Adding zero turns -0 into 0.
        let rounded = (*value * parts).round() / parts + 0.0;
        self.stepper(label, format!("{rounded}{unit}"));
    }

    /// Goes round a list of values, each with its name.
    pub fn choice<T: Clone + PartialEq>(&mut self, label: &str, value: &mut T, choices: &[(T, impl AsRef<str>)]) {
        let mut index = choices.iter().position(|(choice, _)| choice == value).unwrap_or(0);
        if let Some(step) = self.step_for_next_row() {
            index = wrap(index, if step == 0 { 1 } else { step }, choices.len());
        }
        let (choice, name) = &choices[index];
        *value = choice.clone();
        self.stepper(label, name.as_ref().into());
    }

    /// A text between two arrows. Returns -1 or 1 for a step left or right, and otherwise 0.
    pub fn stepper(&mut self, label: &str, text: String) -> i32 {
        self.add(label, Shows::Arrows { text, can_be_typed: false }).unwrap_or(0)
    }

    /// Lays the rows out in `area`, in as many columns as it is wide for.
    pub fn end(&mut self, area: Rect, row_height: f32) {
        let rows_shown_before = self.rows_shown();
        self.area = area;
        self.row_height = row_height;
        self.selected = self.selected.min(self.rows.len() - 1);
        if std::mem::take(&mut self.has_moved) || self.rows_shown() < rows_shown_before {
            // Just far enough that the selected row is in view, and not under a pinned one.
            let place = (self.selected / self.columns()) as f32;
            let highest = place - f32::from(self.pin() == Pinned::First);
            let scrolling_rows = self.rows_shown() - usize::from(self.pin() == Pinned::Last);
            self.scroll = self.scroll.min(highest).max(place + 1.0 - scrolling_rows as f32);
        }
        let hidden_rows = self.rows.len().div_ceil(self.columns()).saturating_sub(self.rows_shown());
        self.scroll = self.scroll.clamp(0.0, hidden_rows as f32);
    }

    /// Selects a row, and brings it to the middle.
    pub fn select(&mut self, index: usize) {
        self.selected = index;
        self.scroll = (index / self.columns()) as f32 - (self.rows_shown() / 2) as f32;
        self.has_moved = true;
    }

    /// The rows that are in view, each by its index and with its place.
    pub fn cells(&self) -> Vec<(usize, Rect)> {
        let columns = self.columns();
        let size = vec2(self.area.w / columns as f32, self.row_height);
        let first = self.scroll.round() as usize * columns;
        let mut in_view = Vec::from_iter((first..self.rows.len()).take(self.rows_shown().saturating_mul(columns)));
        match (self.pin(), &mut in_view[..]) {
            (Pinned::First, [first, ..]) => *first = 0,
            (Pinned::Last, [.., last]) => *last = self.rows.len() - 1,
            _ => {}
        }
        let mut cells = Vec::new();
        for (place, index) in in_view.into_iter().enumerate() {
            let Vec2 { x, y } = self.area.point() + size * vec2((place % columns) as f32, (place / columns) as f32);
            cells.push((index, Rect::new(x, y, size.x, size.y)));
        }
        cells
    }

    /// Rows that are not `ready` are faint, and none of them is selected.
    pub fn draw(&self, ready: bool) {
        let selected = ready.then_some(self.selected);
        let opacity = if ready { 1.0 } else { 0.45 };
        // All the shapes and then all the text, because each change between them costs a draw call.
        draw_shapes(|| {
            for (index, cell) in self.cells() {
                self.rows[index].draw_shapes(cell, Some(index) == selected, opacity);
            }
        });
        let total = self.rows.len().div_ceil(self.columns());
        if total > self.rows_shown() {
            let height = (self.area.h * self.rows_shown() as f32 / total as f32).max(12.0);
            let top = self.area.y + (self.area.h - height) * self.scroll.round() / (total - self.rows_shown()) as f32;
            Rect::new(self.area.right(), top, 3.0, height).fill(CYAN);
            if (self.scroll.round() as usize) < total - self.rows_shown() {
                let tip = vec2(self.area.center().x, self.area.bottom() + 9.0);
                paint(|| draw_triangle(tip, tip - vec2(12.0, 8.0), tip + vec2(12.0, -8.0), CYAN));
            }
        }
        for (index, cell) in self.cells() {
            self.rows[index].draw_text(cell, Some(index) == selected, opacity);
        }
    }

    fn read_keys(&mut self, controls: &Controls, keys: Keys) {
        if keys == Keys::None {
            return;
        }
        let has_all = keys == Keys::All;
        let steps = |less, more| {
            let by_steering = if has_all { controls.steps(Action::Steer(less), Action::Steer(more)) } else { 0 };
            controls.steps(Action::Choose(less), Action::Choose(more)) + by_steering
        };
        let before = self.selected;
        self.selected = wrap(self.selected, steps(Direction::Up, Direction::Down), self.rows.len());
        if has_all {
            let pages = controls.steps(Action::StepBack, Action::StepOn) * (self.rows_shown() as i32 - 1);
            let to_an_end = controls.steps(Action::JumpToStart, Action::JumpToEnd) * self.rows.len() as i32;
            self.selected = self.selected.saturating_add_signed((pages + to_an_end) as isize).min(self.rows.len() - 1);
        }
        self.has_moved |= self.selected != before;

        let sideways = steps(Direction::Left, Direction::Right);
        if controls.pressed(Action::Confirm) || (has_all && controls.pressed(Action::Fire)) {
            self.step = Some(0);
        } else if sideways != 0 {
            self.step = Some(sideways);
        }
    }

    fn read_pointers(&mut self, controls: &Controls) {
        if self.repeats_last_tap(controls) {
            return;
        }
        let pointer = controls.frame.tap.or(controls.frame.mouse_moved.then_some(controls.mouse));
        if let Some(at) = pointer
            && let Some((index, cell)) = self.cells().into_iter().find(|(_, cell)| cell.contains(at))
        {
            self.selected = index;
            if controls.frame.tap.is_some() {
                self.step = self.rows[index].step_at(cell, at.x);
                let scale = controls.canvas.scale;
                self.last_tap =
                    Some(Tap { pixel: at * scale, scale, at_s: controls.now_s, row: index, step: self.step });
            }
        }
        for pointer in controls.pointers.iter().filter(|pointer| self.area.contains(pointer.start)) {
            self.scroll -= pointer.moved.y / self.row_height;
        }
        if self.area.contains(controls.mouse) {
            self.scroll -= controls.frame.wheel;
        }
    }

    /// A tap on "Text size" moves every row. Another tap on the same spot is meant for the same row.
    fn repeats_last_tap(&mut self, controls: &Controls) -> bool {
        let (Some(at), Some(last)) = (controls.frame.tap, &mut self.last_tap) else { return false };
        let scale = controls.canvas.scale;
        let repeats = scale != last.scale && at.distance(last.pixel / scale) < 16.0 && controls.now_s < last.at_s + 3.0;
        if repeats {
            last.at_s = controls.now_s;
            self.selected = last.row;
            self.step = last.step;
        }
        repeats
    }

    fn step_for_next_row(&self) -> Option<i32> {
        self.step.filter(|_| self.rows.len() == self.selected)
    }

    /// With room for only one row, none can be pinned.
    fn pin(&self) -> Pinned {
        if self.rows_shown() > 1 { self.pinned } else { Pinned::None }
    }

    fn columns(&self) -> usize {
        if self.one_column { 1 } else { ((self.area.w / 230.0) as usize).max(1) }
    }

    fn rows_shown(&self) -> usize {
        ((self.area.h / self.row_height + 0.01) as usize).max(1)
    }
}

/// Counts on from `index`, and goes round at either end of a list.
fn wrap(index: usize, steps: i32, length: usize) -> usize {
    (index as i32 + steps).rem_euclid(length as i32) as usize
}

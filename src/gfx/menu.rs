//! A list of rows that works by keys, mouse, touch and gamepad. Every page, lab and inspector tab is one.
//!
//! A screen builds its rows afresh in each update, and a row borrows the very value that it changes.

use super::canvas::Layout;
use super::palette::*;
use super::text::{self, CENTRE, LEFT, RIGHT};
use crate::sim::controls::{Action, Controls, Direction};
use macroquad::prelude::{Rect, Vec2, vec2};

/// `Target` is where a page's rows can lead.
pub enum Control<'a, Target = ()> {
    Go(Target),
    /// As `Go`, for a row of a table: a short label, and three more cells.
    TableRow([String; 3], Target),
    /// Sets its flag when it is chosen.
    Press(&'a mut bool),
    Switch(&'a mut bool),
    /// With its least value, its greatest, its step and its unit.
    Number(&'a mut f32, f32, f32, f32, &'static str),
    Choice(&'a mut usize, Vec<String>),
    /// Shows the text, and adds -1 or 1 for a step left or right.
    Stepper(String, &'a mut i32),
    Text(String),
}

pub struct Row<'a, Target = ()>(pub String, pub Control<'a, Target>);

pub fn row<'a, Target>(label: impl Into<String>, control: Control<'a, Target>) -> Row<'a, Target> {
    Row(label.into(), control)
}

impl<'a, Target: Clone> Control<'a, Target> {
    pub fn choice(index: &'a mut usize, names: &[&str]) -> Self {
        Control::Choice(index, names.iter().map(|&name| name.into()).collect())
    }

    /// `step` is -1 or 1 for left or right, and 0 for choosing it.
    fn apply(&mut self, step: i32) -> Option<Target> {
        match self {
            Control::Go(go) | Control::TableRow(_, go) if step == 0 => return Some(go.clone()),
            Control::Press(pressed) if step == 0 => **pressed = true,
            Control::Switch(on) => **on ^= true,
            Control::Number(value, min, max, by, _) => {
                **value = (((**value / *by).round() + step as f32) * *by).clamp(*min, *max)
            }
            Control::Choice(index, names) => {
                **index = (**index as i32 + if step == 0 { 1 } else { step }).rem_euclid(names.len() as i32) as usize;
            }
            Control::Stepper(_, steps) => **steps += step,
            Control::Go(_) | Control::TableRow(..) | Control::Press(_) | Control::Text(_) => {}
        }
        None
    }

    fn value(&self) -> Value {
        match self {
            Control::Go(_) | Control::Press(_) => Value::None,
            Control::TableRow(cells, _) => Value::Cells(cells.clone()),
            Control::Switch(on) => Value::Switch(**on),
            Control::Number(value, _, _, step, unit) => {
                let parts = if *step < 1.0 { 100.0 } else { 1.0 };
                Value::Knob(format!("{}{unit}", (**value * parts).round() / parts + 0.0))
            }
            Control::Choice(index, names) => Value::Knob(names[**index].clone()),
            Control::Stepper(text, _) => Value::Knob(text.clone()),
            Control::Text(text) => Value::Text(text.clone()),
        }
    }
}

/// Which keys work a menu, because a game or a lab beside it may need the others.
#[derive(Clone, Copy, PartialEq)]
pub enum Keys {
    All,
    ArrowsAndEnter,
    None,
}

/// A row as the last update left it, for drawing.
struct Line {
    label: String,
    value: Value,
}

/// What a row shows beside its label.
enum Value {
    None,
    Text(String),
    Switch(bool),
    /// Between two arrows.
    Knob(String),
    Cells([String; 3]),
}

impl Value {
    fn text(&self) -> String {
        match self {
            Value::None => String::new(),
            Value::Text(text) | Value::Knob(text) => text.clone(),
            Value::Switch(on) => if *on { "On" } else { "Off" }.into(),
            Value::Cells(cells) => cells.join(" "),
        }
    }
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
    /// Whether the last row stays in view while the others scroll, because it is the way back.
    pub pins_last: bool,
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
        self.area = area;
        self.row_height = row_height;
        self.columns = ((area.w / 230.0) as usize).max(1);
        let count = rows.len();
        self.pins_last &= self.rows_shown() > 1;
        let (moves, mut step) = read_keys(controls, keys);
        self.selected = (self.selected.min(count - 1) as i32 + moves).rem_euclid(count as i32) as usize;

        let dragged: f32 = controls
            .pointers
            .iter()
            .filter(|pointer| area.contains(pointer.start))
            .map(|pointer| pointer.moved.y)
            .sum();
        self.scroll -= dragged / row_height + if area.contains(controls.mouse) { controls.frame.wheel } else { 0.0 };
        if moves != 0 {
            let place = (self.selected / self.columns) as f32;
            let scrolling_rows = self.rows_shown() - usize::from(self.pins_last);
            self.scroll = self.scroll.min(place).max(place + 1.0 - scrolling_rows as f32);
        }
        self.scroll = self.scroll.clamp(0.0, count.div_ceil(self.columns).saturating_sub(self.rows_shown()) as f32);

        let pointer = controls.frame.tap.or(controls.frame.mouse_moved.then_some(controls.mouse));
        if let Some((index, cell)) = pointer.and_then(|at| self.cells(count).find(|(_, cell)| cell.contains(at))) {
            self.selected = index;
            if let Some(tap) = controls.frame.tap {
                let knob = knob(cell, &rows[index].0);
                let on_knob = matches!(rows[index].1.value(), Value::Knob(_)) && tap.x > knob.x - 8.0;
                step = Some(if on_knob { (tap.x - knob.center().x).signum() as i32 } else { 0 });
            }
        }
        let go = step.and_then(|step| rows[self.selected].1.apply(step));
        self.lines = rows.into_iter().map(|Row(label, control)| Line { label, value: control.value() }).collect();
        go
    }

    /// The text of each row that is in view, with its place.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        let text = |line: &Line| format!("{} {}", line.label, line.value.text()).trim().to_string();
        self.cells(self.lines.len()).map(|(index, cell)| (text(&self.lines[index]), cell)).collect()
    }

    /// Rows that are not `ready` are faint, and none of them is selected.
    pub fn draw(&self, ready: bool) {
        let selected = ready.then_some(self.selected);
        let opacity = if ready { 1.0 } else { 0.45 };
        let size = 0.56 * self.row_height;
        let cells = || self.cells(self.lines.len());
        // All the shapes and then all the text, because each change between them costs a draw call.
        for (index, cell) in cells() {
            cell.inset(1.5, 1.5).fill(if Some(index) == selected { AMBER } else { INDIGO.with_alpha(0.85 * opacity) });
        }
        let total = self.lines.len().div_ceil(self.columns.max(1));
        if total > self.rows_shown() {
            let unit = self.area.h / total as f32;
            let top = self.area.y + self.scroll.round() * unit;
            Rect::new(self.area.right(), top, 3.0, self.rows_shown() as f32 * unit).fill(CYAN);
        }
        for (index, cell) in cells() {
            let Line { label, value } = &self.lines[index];
            let (ink, accent) = if Some(index) == selected { (NIGHT, NIGHT) } else { (SNOW.with_alpha(opacity), CYAN) };
            let mut inside = cell.inset(10.0, 0.0);
            match value {
                Value::None => text::line(label, inside, size, ink, CENTRE),
                Value::Knob(value) => {
                    let mut knob = knob(cell, label);
                    text::line(label, inside.cut_left(knob.x - inside.x - 2.0), size, ink, LEFT);
                    text::line("◀", knob.cut_left(size), size, accent, CENTRE);
                    text::line("▶", knob.cut_right(size), size, accent, CENTRE);
                    text::line(value, knob.inset(2.0, 0.0), size, ink, CENTRE);
                }
                Value::Cells([first, second, third]) => {
                    let size = size.min(inside.w / 24.0);
                    let width = inside.w;
                    text::line(label, inside.cut_left(0.09 * width), size, accent, LEFT);
                    text::line(first, inside.cut_left(0.27 * width), size, ink, LEFT);
                    text::line(third, inside.cut_right(0.26 * width), size, accent, RIGHT);
                    text::line(second, inside.inset(3.0, 0.0), size, ink, LEFT);
                }
                Value::Text(_) | Value::Switch(_) => {
                    let is_faint = matches!(value, Value::Switch(false)) && Some(index) != selected;
                    let words = value.text();
                    let place = inside.cut_right(text::width(&words, size).min(0.6 * inside.w) + 6.0);
                    text::line(&words, place, size, if is_faint { dim() } else { accent }, RIGHT);
                    text::line(label, inside, size, ink, LEFT);
                }
            }
        }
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
        if self.pins_last && in_view.pop().is_some() {
            in_view.push(count - 1);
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

/// Where a row's value and its two arrows stand: on the right, or across the whole of a row with no label.
fn knob(cell: Rect, label: &str) -> Rect {
    let share = match label.len() {
        0 => 1.0,
        1..=8 => 0.62,
        _ => 0.42,
    };
    cell.inset(6.0, 0.0).cut_right(share * cell.w)
}

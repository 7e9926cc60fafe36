//! What a menu's rows can be, and what working one does.

use super::line::{Field, Value};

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
    /// As `Stepper`, and sets its flag when the value itself is chosen.
    Entry(String, &'a mut i32, &'a mut bool),
    /// A line of a tree. A branch adds 1 to be opened, and -1 to be closed.
    Field(Field, &'a mut i32),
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
    pub(super) fn apply(&mut self, step: i32) -> Option<Target> {
        match self {
            Control::Go(target) | Control::TableRow(_, target) if step == 0 => return Some(target.clone()),
            Control::Press(pressed) if step == 0 => **pressed = true,
            Control::Switch(on) => **on = !**on,
            Control::Number(value, min, max, by, _) if step != 0 => {
                **value = (((**value / *by).round() + step as f32) * *by).clamp(*min, *max)
            }
            Control::Choice(index, names) => {
                let step = if step == 0 { 1 } else { step };
                **index = (**index as i32 + step).rem_euclid(names.len() as i32) as usize;
            }
            Control::Entry(_, _, chosen) if step == 0 => **chosen = true,
            Control::Field(Field { open: Some(open), .. }, steps) if step == 0 => **steps = if *open { -1 } else { 1 },
            Control::Stepper(_, steps) | Control::Entry(_, steps, _) => **steps += step,
            Control::Field(field, steps) => **steps = if field.open.is_some() { step } else { 0 },
            Control::Go(_) | Control::TableRow(..) | Control::Press(_) | Control::Number(..) | Control::Text(_) => {}
        }
        None
    }

    pub(super) fn value(&self) -> Value {
        let knob = |text| Value::Knob { text, can_be_typed: matches!(self, Control::Entry(..)) };
        match self {
            Control::Go(_) | Control::Press(_) => Value::None,
            Control::TableRow(cells, _) => Value::Cells(cells.clone()),
            Control::Switch(on) => Value::Switch(**on),
            Control::Number(value, _, _, step, unit) => {
                let parts = if *step < 1.0 { 100.0 } else { 1.0 };
                // Adding zero turns -0 into 0.
                let rounded = (**value * parts).round() / parts + 0.0;
                knob(format!("{rounded}{unit}"))
            }
            Control::Choice(index, names) => knob(names[**index].clone()),
            Control::Stepper(text, _) | Control::Entry(text, ..) => knob(text.clone()),
            Control::Field(field, _) => Value::Field(field.clone()),
            Control::Text(text) => Value::Text(text.clone()),
        }
    }
}

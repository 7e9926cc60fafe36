//! How a menu's row looks.

use crate::gfx::text::{self, CENTRE, LEFT, RIGHT};
use crate::gfx::{headless::paint, layout::Layout, palette::*};
use macroquad::prelude::{Color, Rect, draw_poly, vec2};

pub struct Row {
    pub label: String,
    pub shows: Shows,
}

/// What a row shows beside its label.
pub enum Shows {
    Nothing,
    Text(String),
    Switch(bool),
    Arrows {
        text: String,
        can_be_typed: bool,
    },
    /// Three more texts, so that the row has one in each corner.
    Corners {
        below: String,
        right: String,
        below_right: String,
    },
    Field(Field),
}

/// A line of a tree of values.
#[derive(Clone)]
pub struct Field {
    pub depth: usize,
    /// `None` unless it is a branch.
    pub open: Option<bool>,
    pub value: String,
    pub old_value: Option<String>,
    pub changed: bool,
}

impl Row {
    /// Where its value and its two arrows stand: on the right, or across the whole of a row with no label.
    pub fn knob(&self, cell: Rect) -> Rect {
        let share = match self.label.len() {
            0 => 1.0,
            1..=8 => 0.62,
            _ => 0.42,
        };
        cell.inset(6.0, 0.0).cut_right(share * cell.w)
    }

    /// The step that a click at `x` asks for: -1 or 1 on an arrow, and 0 to choose the row. Elsewhere on a knob's row
    /// it only selects.
    pub fn step_at(&self, cell: Rect, x: f32) -> Option<i32> {
        let Shows::Arrows { can_be_typed, .. } = self.shows else { return Some(0) };
        let knob = self.knob(cell);
        match (x - knob.x) / knob.w {
            along if self.label.is_empty() => Some(if along < 0.5 { -1 } else { 1 }),
            ..-0.1 => None,
            ..0.25 => Some(-1),
            ..0.75 => can_be_typed.then_some(0),
            _ => Some(1),
        }
    }

    pub fn draw_shapes(&self, cell: Rect, selected: bool, opacity: f32) {
        let mut inside = cell.inset(1.5, 1.5);
        inside.fill(if selected { AMBER } else { INDIGO.with_alpha(0.85 * opacity) });
        let Shows::Field(field) = &self.shows else { return };
        if field.changed {
            inside.cut_left(4.0).fill(ROSE);
        }
        if let Some(open) = field.open {
            let at = vec2(cell.x + field.indent() - 6.0, cell.center().y);
            paint(|| draw_poly(at.x, at.y, 3, 4.5, if open { 90.0 } else { 0.0 }, if selected { NIGHT } else { CYAN }));
        }
    }

    pub fn draw_text(&self, cell: Rect, selected: bool, opacity: f32) {
        let label = &self.label;
        let size = 0.56 * cell.h;
        let (ink, accent) = if selected { (NIGHT, NIGHT) } else { (SNOW.with_alpha(opacity), CYAN) };
        let mut inside = cell.inset(10.0, 0.0);
        let mut on_the_right = |words: &str, color: Color| {
            let place = inside.cut_right(text::width(words, size).min(0.6 * inside.w) + 6.0);
            text::line(words, place, size, color, RIGHT);
        };
        match &self.shows {
            Shows::Nothing => return text::line(label, inside, size, ink, CENTRE),
            Shows::Text(words) => on_the_right(words, accent),
            Shows::Switch(true) => on_the_right("On", accent),
            Shows::Switch(false) => on_the_right("Off", if selected { accent } else { dim() }),
            Shows::Arrows { text: value, .. } => {
                let mut knob = self.knob(cell);
                inside.w = knob.x - inside.x - 2.0;
                text::line("◀", knob.cut_left(size), size, accent, CENTRE);
                text::line("▶", knob.cut_right(size), size, accent, CENTRE);
                text::line(value, knob.inset(2.0, 0.0), size, ink, CENTRE);
            }
            Shows::Corners { below, right, below_right } => {
                let mut lower = inside.inset(0.0, 3.0);
                let mut upper = lower.cut_top(0.55 * lower.h);
                text::line(right, upper.cut_right(0.3 * inside.w), 0.36 * cell.h, accent, RIGHT);
                text::line(below_right, lower.cut_right(0.14 * inside.w), 0.33 * cell.h, accent, RIGHT);
                text::line(below, lower, 0.33 * cell.h, ink, LEFT);
                return text::line(label, upper, 0.44 * cell.h, ink, LEFT);
            }
            Shows::Field(field) => return field.draw_text(label, cell, selected),
        }
        text::line(label, inside, size, ink, LEFT);
    }
}

impl Field {
    fn indent(&self) -> f32 {
        20.0 + 9.0 * self.depth as f32
    }

    fn draw_text(&self, name: &str, mut cell: Rect, selected: bool) {
        cell.cut_left(self.indent());
        cell.cut_right(7.0);
        let old = self.old_value.as_ref().map_or(String::new(), |old| format!("{old} → "));
        // All three shrink alike if they must.
        let size = 0.62 * cell.h;
        let size = size * (cell.w / text::width(&format!("{name}  {old}{}", self.value), size)).min(1.0);
        let colour = |usual| if selected { NIGHT } else { usual };
        let value = cell.cut_right(text::width(&self.value, size) + 1.0);
        text::line(&self.value, value, size, colour(if self.changed { AMBER } else { CYAN }), RIGHT);
        text::line(&old, cell, size, colour(dim()), RIGHT);
        text::line(name, cell, size, colour(SNOW), LEFT);
    }
}

//! Takes a number from the keyboard, or from buttons on the screen.

use crate::gfx::text::{self, CENTRE};
use crate::gfx::{layout::Layout, palette::*};
use crate::host::controls::{Action, Controls};
use macroquad::math::Rect;

const MOST_CHARACTERS: usize = 12;
/// Each row has four characters, and a button that does what a key does.
const ROWS: [(&str, &str, Action); 3] =
    [("123-", "←", Action::Erase), ("456.", "Cancel", Action::Back), ("7890", "OK", Action::Confirm)];

#[derive(Default)]
pub struct Keypad {
    /// What was wrong with the number, until the next key.
    pub problem: Option<String>,
    text: String,
    display: Rect,
    buttons: Vec<(&'static str, Option<Action>, Rect)>,
}

impl Keypad {
    /// Returns the text once it is entered, or an empty one if it is cancelled.
    pub fn update(&mut self, controls: &Controls, area: Rect) -> Option<String> {
        // The click or the Enter that opened it is not meant for it.
        let is_new = self.buttons.is_empty();
        self.lay_out(area);
        let tap = controls.frame.tap.filter(|_| !is_new);
        let tapped = self.buttons.iter().find(|(.., button)| tap.is_some_and(|at| button.contains(at)));
        let asks = |action| controls.pressed(action) || tapped.is_some_and(|&(_, its, _)| its == Some(action));
        let label = tapped.filter(|(_, action, _)| action.is_none()).map_or("", |(label, ..)| label);
        for character in controls.frame.text.chars().chain(label.chars()).filter(char::is_ascii_graphic) {
            if self.problem.take().is_some() {
                self.text.clear();
            }
            self.text.push(character);
            self.text.truncate(MOST_CHARACTERS);
        }
        if asks(Action::Erase) {
            self.problem = None;
            self.text.pop();
        } else if asks(Action::Back) || tap.is_some_and(|at| !area.contains(at)) {
            return Some(String::new());
        } else if asks(Action::Confirm) && !(is_new && self.text.is_empty()) {
            return Some(self.text.clone());
        }
        None
    }

    fn lay_out(&mut self, mut area: Rect) {
        let height = (area.h / 4.0).min(48.0);
        self.display = area.cut_top(height);
        self.buttons.clear();
        for (characters, label, action) in ROWS {
            let mut row = area.cut_top(height);
            for index in 0..characters.len() {
                self.buttons.push((&characters[index..=index], None, row.cut_left(0.18 * area.w)));
            }
            self.buttons.push((label, Some(action), row));
        }
    }

    /// `name` says what the number is for.
    pub fn draw(&self, name: &str) {
        for (.., area) in &self.buttons {
            area.inset(2.0, 2.0).fill(PLUM);
        }
        text::line(&format!("{name} = {}_", self.text), self.display.inset(5.0, 0.0), 20.0, AMBER, CENTRE);
        for (label, _, area) in &self.buttons {
            text::line(label, area.inset(5.0, 0.0), 20.0, SNOW, CENTRE);
        }
    }
}

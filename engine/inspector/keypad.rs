//! Takes a number from the keyboard, or from buttons on the screen.

use crate::gfx::text::{self, CENTRE};
use crate::gfx::{layout::Layout, palette::*};
use crate::host::controls::{Action, Controls};
use macroquad::math::Rect;

const MOST_CHARACTERS: usize = 12;

#[derive(Clone, Copy)]
enum Key {
    Character(char),
    Erase,
    Cancel,
    Enter,
}

#[derive(Default)]
pub struct Keypad {
    /// What was wrong with the number, until the next key.
    pub problem: Option<String>,
    text: String,
    display: Rect,
    buttons: Vec<(Key, Rect)>,
}

impl Keypad {
    /// Returns the text once it is entered, or an empty one if it is cancelled.
    pub fn update(&mut self, controls: &Controls, area: Rect) -> Option<String> {
        // The click or the Enter that opened it is not meant for it.
        let is_new = self.buttons.is_empty();
        self.lay_out(area);
        let mut keys = Vec::from_iter(controls.frame.text.chars().map(Key::Character));
        if controls.pressed(Action::Erase) {
            keys.push(Key::Erase);
        } else if controls.pressed(Action::Back) {
            keys.push(Key::Cancel);
        } else if controls.pressed(Action::Confirm) && !(is_new && keys.is_empty()) {
            keys.push(Key::Enter);
        }
        if let Some(tap) = controls.frame.tap.filter(|_| !is_new) {
            keys.extend(self.buttons.iter().find(|(_, button)| button.contains(tap)).map(|&(key, _)| key));
            if !area.contains(tap) {
                keys.push(Key::Cancel);
            }
        }
        keys.into_iter().find_map(|key| self.press(key))
    }

    fn press(&mut self, key: Key) -> Option<String> {
        match key {
            Key::Character(character @ ('0'..='9' | '.' | ',' | '-')) => {
                if self.problem.take().is_some() {
                    self.text.clear();
                }
                self.text.push(character);
                self.text.truncate(MOST_CHARACTERS);
            }
            Key::Character(_) => {}
            Key::Erase => {
                self.problem = None;
                self.text.pop();
            }
            Key::Enter => return Some(self.text.clone()),
            Key::Cancel => return Some(String::new()),
        }
        None
    }

    fn lay_out(&mut self, mut area: Rect) {
        let height = (area.h / 4.0).min(48.0);
        self.display = area.cut_top(height);
        self.buttons.clear();
        for (characters, last) in [("123-", Key::Erase), ("456.", Key::Cancel), ("7890", Key::Enter)] {
            let mut row = area.cut_top(height);
            for character in characters.chars() {
                self.buttons.push((Key::Character(character), row.cut_left(0.18 * area.w)));
            }
            self.buttons.push((last, row));
        }
    }

    /// `name` says what the number is for.
    pub fn draw(&self, name: &str) {
        for (_, area) in &self.buttons {
            area.inset(2.0, 2.0).fill(PLUM);
        }
        text::line(&format!("{name} = {}_", self.text), self.display.inset(5.0, 0.0), 20.0, AMBER, CENTRE);
        for (key, area) in &self.buttons {
            let label = match key {
                Key::Character(character) => &character.to_string(),
                Key::Erase => "←",
                Key::Cancel => "Cancel",
                Key::Enter => "OK",
            };
            text::line(label, area.inset(5.0, 0.0), 20.0, SNOW, CENTRE);
        }
    }
}

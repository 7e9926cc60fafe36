//! The inspector's tab for changing a rule on the spot: step it with the arrows, or type a number.

use crate::gfx::menu::{Control, Row, row};
use crate::sim::controls::{Action, Controls};
use crate::sim::rules::{Rule, Rules, Type};
use crate::sim::state::{Kind, Start};

#[derive(Default)]
pub struct RuleEditor {
    /// What the rows did to each rule in this update.
    steps: Vec<i32>,
    reset: bool,
    selected: Option<usize>,
    typed: String,
    help: Option<String>,
}

impl RuleEditor {
    pub fn rows<'a>(&'a mut self, start: &'a Start, selected: Option<usize>) -> impl Iterator<Item = Row<'a>> {
        self.steps = vec![0; start.rules.of(start.kind.name).count()];
        let typed = &self.typed;
        let rules =
            start.rules.of(start.kind.name).zip(&mut self.steps).enumerate().map(move |(index, (rule, steps))| {
                let value =
                    if selected == Some(index) && !typed.is_empty() { format!("{typed}_") } else { rule.text() };
                let changed = if rule.value == rule.default { "" } else { "★" };
                row(format!("{changed}{:9}", rule.name), Control::Stepper(value, steps))
            });
        rules.chain([row("Back to the defaults", Control::Press(&mut self.reset))])
    }

    /// After the menu has worked the rows. Returns the rules if they have changed.
    pub fn update(&mut self, controls: &Controls, start: &Start, selected: Option<usize>) -> Option<Rules> {
        if std::mem::take(&mut self.reset) {
            return Some(Kind::default_rules(&[start.kind]));
        }
        let chosen = selected.and_then(|index| Some((index, start.rules.of(start.kind.name).nth(index)?)));
        if std::mem::replace(&mut self.selected, selected) != selected || chosen.is_none() {
            self.typed.clear();
            self.help =
                chosen.map(|(_, rule)| format!("{}: {}\nStep it, or type a number and Enter.", rule.name, rule.help));
        }
        let (index, rule) = chosen?;
        for character in controls.frame.text.chars() {
            if self.typed.len() < 12 && (character.is_ascii_digit() || (character == '.' && self.is_typing())) {
                self.typed.push(character);
            }
        }
        if controls.pressed(Action::Erase) {
            self.typed.pop();
        }
        let value = match self.steps.get(index).map_or(0, |steps| steps.signum()) {
            0 if self.is_typing() && controls.pressed(Action::Confirm) => std::mem::take(&mut self.typed),
            0 => return None,
            step => Rule { value: nudged(rule, step.into()), ..rule.clone() }.text(),
        };
        let mut rules = start.rules.clone();
        if let Err(problem) = rules.set(&rule.key(), &value) {
            self.help = Some(problem);
        }
        (rules != start.rules).then_some(rules)
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }
}

/// The next round value up or down: 3 goes to 4, 300 to 350 and 0.14 to 0.2.
fn nudged(rule: &Rule, step: f64) -> f64 {
    if rule.kind == Type::Switch {
        return 1.0 - rule.value;
    }
    let size = 10_f64.powf((rule.value * (1.0 + 0.001 * step)).max(0.002).log10().floor()) / 2.0;
    let size = if rule.kind == Type::Whole { size.ceil() } else { size };
    let value = ((rule.value / size).round() + step) * size;
    ((value * 1e4).round() / 1e4).clamp(rule.min, rule.max)
}

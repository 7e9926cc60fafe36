//! The inspector's tab for changing a rule on the spot: step it with the arrows, or type a number.

use super::keypad::{Keypad, Typed};
use crate::gfx::menu::{Control, Row, row};
use crate::sim::controls::{Controls, Device};
use crate::sim::rules::{Rule, Rules, Type};
use crate::sim::state::Start;
use macroquad::math::Rect;

#[derive(Default)]
pub struct RuleEditor {
    /// What the rows did to each rule in this update: its steps, and whether its value was chosen.
    rows: Vec<(i32, bool)>,
    reset: bool,
    /// While a number is typed: for which rule.
    pub typing: Option<(Rule, Keypad)>,
}

impl RuleEditor {
    pub fn rows<'a>(&'a mut self, start: &Start) -> Vec<Row<'a>> {
        let rules = Vec::from_iter(start.rules.of(start.kind.name));
        self.rows = vec![(0, false); rules.len()];
        let mut rows = Vec::new();
        for (rule, (steps, chosen)) in rules.into_iter().zip(&mut self.rows) {
            let changed = if rule.value == rule.default { "" } else { "★" };
            rows.push(row(format!("{changed}{:9}", rule.name), Control::Entry(rule.text(), steps, chosen)));
        }
        rows.push(row("Back to the defaults", Control::Press(&mut self.reset)));
        rows
    }

    /// After the menu has worked the rows. Returns the rules as the player wants them.
    pub fn update(&mut self, controls: &Controls, start: &Start, selected: Option<usize>) -> Rules {
        let mut rules = start.rules.clone();
        if std::mem::take(&mut self.reset) {
            rules.reset(start.kind.name);
        }
        let Some((rule, &(steps, chosen))) = selected.and_then(|row| rule_at(start, row).zip(self.rows.get(row)))
        else {
            return rules;
        };
        // The minus key also slows time, so it starts a number only where one can be negative.
        let starts_a_number = |key: char| key.is_ascii_digit() || ".,".contains(key) || (key == '-' && rule.min < 0.0);
        let is_typed = controls.frame.text.starts_with(starts_a_number);
        if steps != 0 || (chosen && rule.kind == Type::Switch) {
            let value = Rule { value: nudged(rule, steps.signum().into()), ..rule.clone() }.text();
            rules.set(&rule.key(), &value).expect("a step should stay in the rule's range");
        } else if rule.kind != Type::Switch && (is_typed || chosen) && controls.device != Device::Gamepad {
            self.typing = Some((rule.clone(), Keypad::default()));
        }
        rules
    }

    /// While a number is typed. Returns the rules once one has been entered.
    pub fn type_on(&mut self, controls: &Controls, start: &Start, area: Rect) -> Option<Rules> {
        let (rule, keypad) = self.typing.as_mut()?;
        let mut rules = start.rules.clone();
        match keypad.update(controls, area)? {
            Typed::Number(text) => keypad.problem = as_toml(&text).and_then(|it| rules.set(&rule.key(), &it)).err(),
            Typed::Cancelled => keypad.problem = None,
        }
        if keypad.problem.is_none() {
            self.typing = None;
        }
        Some(rules)
    }
}

pub fn rule_at(start: &Start, row: usize) -> Option<&Rule> {
    start.rules.of(start.kind.name).nth(row)
}

/// People type `.5`, `5.`, `007` and `1,5`, none of which TOML takes.
fn as_toml(typed: &str) -> Result<String, String> {
    if let Some((whole, thousands)) = typed.split_once(',')
        && thousands.len() == 3
        && whole.parse::<i32>().is_ok_and(|whole| whole != 0)
    {
        return Err(format!("Is that {whole}{thousands} or {whole}.{thousands}? Type one of those."));
    }
    let number: f64 = typed.replace(',', ".").parse().or(Err(format!("{typed} is not a number.")))?;
    Ok(number.to_string())
}

/// The next round value up or down: 3 goes to 4, 300 to 350 and 0.14 to 0.2. It stops at the default on its way.
fn nudged(rule: &Rule, step: f64) -> f64 {
    if rule.kind == Type::Switch {
        return 1.0 - rule.value;
    }
    // The size of a step goes by a value just ahead, so that 100 goes up to 150 but down to 95.
    let ahead = rule.value + 0.001 * step * rule.value.abs();
    let size = 10_f64.powf(ahead.abs().max(0.002).log10().floor()) / 2.0;
    let size = if rule.kind == Type::Whole { size.ceil() } else { size };
    let rounds = (rule.value / size * step + 1e-6).floor() + 1.0;
    let value = (rounds * step * size * 1e4).round() / 1e4;
    let passes_default = (rule.default - rule.value) * (value - rule.default) > 0.0;
    // Adding zero turns -0 into 0.
    if passes_default { rule.default } else { value.clamp(rule.min, rule.max) + 0.0 }
}

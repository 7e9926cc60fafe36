//! The inspector's tab for changing a rule on the spot: step it with the arrows, or type a number.

use super::keypad::Keypad;
use crate::formats::toml_text;
use crate::gfx::menu::{Menu, Shows};
use crate::host::controls::{Controls, Device};
use crate::sim::rules::{Rule, Rules, Type};
use crate::sim::state::Start;
use macroquad::math::Rect;

#[derive(Default)]
pub struct RuleEditor {
    /// While a number is typed: for which rule.
    pub typing: Option<(Rule, Keypad)>,
}

impl RuleEditor {
    /// Returns the rules as the player wants them.
    pub fn add_rows(&mut self, menu: &mut Menu, controls: &Controls, start: &Start) -> Rules {
        let mut rules = start.rules.clone();
        for rule in start.rules.of(start.kind.name) {
            let is_selected = menu.selected == menu.rows.len();
            let star = if rule.value == rule.default { "" } else { "★" };
            let step =
                menu.add(&format!("{star}{:9}", rule.name), Shows::Arrows { text: rule.text(), can_be_typed: true });
            // The minus key also slows time, so it starts a number only where one can be negative.
            let starts_a_number =
                |key: char| key.is_ascii_digit() || ".,".contains(key) || (key == '-' && rule.min < 0.0);
            let wants_to_type = step == Some(0) || (is_selected && controls.frame.text.starts_with(starts_a_number));
            if let Some(step) = step.filter(|&step| step != 0 || rule.kind == Type::Switch) {
                let value = Rule { value: nudged(rule, step.signum().into()), ..rule.clone() }.text();
                rules.set(&rule.key(), &value).expect("a step should stay in the rule's range");
            } else if wants_to_type && rule.kind != Type::Switch && controls.device != Device::Gamepad {
                self.typing = Some((rule.clone(), Keypad::default()));
            }
        }
        if menu.button("Back to the defaults") {
            rules.copy(start.kind.name, &Rules::defaults(&[start.kind]));
        }
        rules
    }

    /// While a number is typed. Returns the rules once one has been entered.
    pub fn type_on(&mut self, controls: &Controls, start: &Start, area: Rect) -> Option<Rules> {
        let (rule, keypad) = self.typing.as_mut()?;
        let mut rules = start.rules.clone();
        let text = keypad.update(controls, area)?;
        keypad.problem = as_toml(&text).and_then(|it| rules.set(&rule.key(), &it)).err();
        if text.is_empty() || keypad.problem.is_none() {
            self.typing = None;
        }
        Some(rules)
    }
}

/// People type `.5`, `5.`, `007` and `1,5`, none of which TOML takes.
fn as_toml(typed: &str) -> Result<String, String> {
    if let Some(question) = toml_text::thousands_or_fraction(typed) {
        return Err(format!("Is that {question}? Type one of those."));
    }
    let number: f64 = typed.replace(',', ".").parse().or(Err(format!("{typed} is not a number.")))?;
    Ok(number.to_string())
}

/// The next round value up or down: 300 goes to 350, and 0.14 to 0.15. It stops at the default on its way.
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

//! The inspector's panel: a top row that picks a tab, that tab's rows, and a few lines of help.

use super::overlays::Overlays;
use super::rule_editor::{RuleEditor, rule_at};
use super::state_tab::StateTab;
use crate::gfx::layers::Layers;
use crate::gfx::menu::{Control, Keys, Menu, Pinned, Row, row};
use crate::sim::controls::{Controls, Device};
use crate::sim::{body::HitBox, rules::Rules, run::Run};
use macroquad::math::Rect;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    State,
    Overlays,
    Updating,
    Drawing,
    Order,
    Rules,
}

const TABS: [Tab; 6] = [Tab::State, Tab::Overlays, Tab::Updating, Tab::Drawing, Tab::Order, Tab::Rules];
const TAB_NAMES: [&str; 6] = ["State", "Overlays", "Layers: updating", "Layers: drawing", "Layers: order", "Rules"];

pub struct Panel {
    pub overlays: Overlays,
    /// The inspector's own copy, so that a game is whole again once it closes.
    pub layers: Layers,
    pub state: StateTab,
    tab: usize,
    /// Its row 0 picks the tab, so a tab's own rows count from 1.
    menu: Menu,
    editor: RuleEditor,
}

impl Panel {
    pub fn new(layers: Layers) -> Self {
        let overlays = Overlays { hit_boxes: true, input: true, ..Overlays::default() };
        let mut menu = Menu::default();
        menu.pinned = Pinned::First;
        Self { overlays, layers, state: StateTab::default(), tab: 0, menu, editor: RuleEditor::default() }
    }

    /// Returns the rules if the player has changed one. While a number is typed, it uses up the frame's keys.
    pub fn update(&mut self, controls: &mut Controls, area: Rect, run: &Run, keys: Keys) -> Option<Rules> {
        let mut rules = None;
        if self.editor.typing.is_none() {
            let tab = self.tab;
            rules = self.work_rows(controls, area, run, keys);
            // The rows must show what has just been done to them.
            if self.tab != tab || self.is_behind(run) {
                self.work_rows(&Controls::default(), area, run, Keys::None);
            }
        }
        if self.editor.typing.is_some() {
            rules = self.editor.type_on(controls, run.start(), area);
            controls.take_keys();
        }
        rules.filter(|rules| *rules != run.start().rules)
    }

    fn work_rows(&mut self, controls: &Controls, area: Rect, run: &Run, keys: Keys) -> Option<Rules> {
        let tab = TABS[self.tab];
        if let Some(found) = self.state.take_found() {
            self.menu.select(found + 1);
        }
        if tab != Tab::State {
            self.state.forget();
        }
        let mut moves = vec![0; self.layers.picture.len()];
        let mut rows = vec![row("", Control::choice(&mut self.tab, &TAB_NAMES))];
        let switch = |label, on| -> Row { row(label, Control::Switch(on)) };
        let on = &mut self.overlays;
        let picture = self.layers.picture.iter_mut();
        match tab {
            Tab::State => rows.extend(self.state.rows(run)),
            Tab::Overlays => {
                rows.push(switch("Hit boxes and spheres", &mut on.hit_boxes));
                rows.push(switch("Velocities", &mut on.velocities));
                rows.push(switch("Previous and current", &mut on.ghosts));
                rows.push(switch("This tick's Input", &mut on.input));
                rows.extend(self.layers.overlays.iter_mut().map(|layer| switch(layer.name, &mut layer.visible)));
                if run.start().kind.is_3d {
                    rows.extend([switch("Wireframe", &mut on.wireframe), switch("Chunks", &mut on.chunks)]);
                }
            }
            Tab::Updating => rows.extend(picture.map(|layer| switch(layer.name, &mut layer.enabled))),
            Tab::Drawing => rows.extend(picture.map(|layer| switch(layer.name, &mut layer.visible))),
            Tab::Order => {
                for (place, (layer, by)) in (1..).zip(picture.zip(&mut moves)) {
                    rows.push(row(format!("{:9}", layer.name), Control::Stepper(place.to_string(), by)));
                }
            }
            Tab::Rules => rows.extend(self.editor.rows(run.start())),
        }
        self.menu.one_column = tab == Tab::State;
        let is_compact = tab == Tab::State && area.h < 600.0;
        self.menu.update(rows, area, if is_compact { 25.0 } else { 30.0 }, controls, keys);

        self.state.update();
        if let Some(from) = moves.iter().position(|&by| by != 0) {
            let to = from.saturating_add_signed(moves[from].signum() as isize).min(moves.len() - 1);
            self.layers.picture.swap(from, to);
            self.menu.select(to + 1);
        }
        (tab == Tab::Rules).then(|| self.editor.update(controls, run.start(), self.menu.selected.checked_sub(1)))
    }

    /// Turns to the fields of the thing that has this hit box.
    pub fn reveal(&mut self, run: &Run, thing: HitBox) {
        self.tab = 0;
        self.state.reveal(run, thing);
    }

    pub fn is_typing(&self) -> bool {
        self.editor.typing.is_some()
    }

    /// Whether it needs another frame to show the run's tick.
    pub fn is_behind(&self, run: &Run) -> bool {
        TABS[self.tab] == Tab::State && self.state.is_behind(run)
    }

    /// About the selected row, if there is anything to say.
    pub fn help(&self, run: &Run, device: Device) -> Option<String> {
        if let Some((rule, keypad)) = &self.editor.typing {
            return Some(keypad.problem.clone().unwrap_or(rule.help.into()));
        }
        if TABS[self.tab] != Tab::Rules {
            return None;
        }
        let rule = rule_at(run.start(), self.menu.selected.checked_sub(1)?)?;
        let typing = ["Step it, or type a number.", "Click the number to type.", "Tap the number to type.", ""];
        Some(format!("{}: {}\n{}", rule.name, rule.help, device.pick(typing)))
    }

    pub fn shown(&self) -> Vec<(String, Rect)> {
        match &self.editor.typing {
            Some((rule, keypad)) => keypad.shown(rule.name),
            None => self.menu.shown(),
        }
    }

    pub fn draw(&self) {
        match &self.editor.typing {
            Some((rule, keypad)) => keypad.draw(rule.name),
            None => self.menu.draw(true),
        }
    }
}

//! The inspector's panel: a top row that picks a tab, that tab's rows, and a few lines of help.

use super::{overlays::Overlays, paths::Paths, rule_editor::RuleEditor, state_tab::StateTab};
use crate::gfx::layers::{Layer, Layers};
use crate::gfx::menu::{Keys, Menu, Pinned};
use crate::host::controls::{Controls, Device};
use crate::sim::{body::HitBox, rules::Rules, run::Run};
use macroquad::math::Rect;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    State,
    Overlays,
    Updating,
    Drawing,
    Order,
    Rules,
}

const TABS: [(Tab, &str); 6] = [
    (Tab::State, "State"),
    (Tab::Overlays, "Overlays"),
    (Tab::Updating, "Layers: updating"),
    (Tab::Drawing, "Layers: drawing"),
    (Tab::Order, "Layers: order"),
    (Tab::Rules, "Rules"),
];

#[derive(Default)]
pub struct Panel {
    pub overlays: Overlays,
    /// The inspector's own copy, so that a game is whole again once it closes.
    pub layers: Layers,
    pub state: StateTab,
    pub paths: Paths,
    tab: Tab,
    /// Its row 0 picks the tab, so a tab's own rows count from 1.
    menu: Menu,
    editor: RuleEditor,
}

impl Panel {
    pub fn new(layers: Layers) -> Self {
        let overlays = Overlays { hit_boxes: true, input: true, ..Overlays::default() };
        let mut menu = Menu::default();
        menu.pinned = Pinned::First;
        Self { overlays, layers, menu, ..Self::default() }
    }

    /// Returns the rules if the player has changed one. While a number is typed, it uses up the frame's keys.
    pub fn update(&mut self, controls: &mut Controls, area: Rect, run: &Run, keys: Keys) -> Option<Rules> {
        let mut rules = None;
        if self.editor.typing.is_none() {
            rules = self.work_rows(controls, area, run, keys);
        }
        if self.editor.typing.is_some() {
            rules = self.editor.type_on(controls, run.start(), area);
            controls.take_keys();
        }
        rules.filter(|rules| *rules != run.start().rules)
    }

    fn work_rows(&mut self, controls: &Controls, area: Rect, run: &Run, keys: Keys) -> Option<Rules> {
        let menu = &mut self.menu;
        let on = &mut self.overlays;
        let picture = &mut self.layers.picture;
        let mut rules = None;
        menu.begin(controls, keys);
        menu.choice("", &mut self.tab, &TABS);
        match self.tab {
            Tab::State => self.state.add_rows(menu, run),
            Tab::Overlays => {
                menu.switch("Hit boxes and spheres", &mut on.hit_boxes);
                menu.switch("Paths", &mut on.paths);
                menu.switch("Velocities", &mut on.velocities);
                menu.switch("Previous and current", &mut on.ghosts);
                menu.switch("This tick's Input", &mut on.input);
                for layer in &mut self.layers.overlays {
                    menu.switch(layer.name, &mut layer.visible);
                }
                if run.start().kind.is_3d {
                    menu.switch("Wireframe", &mut on.wireframe);
                    menu.switch("Chunks", &mut on.chunks);
                }
            }
            Tab::Updating => picture.iter_mut().for_each(|layer| menu.switch(layer.name, &mut layer.enabled)),
            Tab::Drawing => picture.iter_mut().for_each(|layer| menu.switch(layer.name, &mut layer.visible)),
            Tab::Order => add_order_rows(menu, picture),
            Tab::Rules => rules = Some(self.editor.add_rows(menu, controls, run.start())),
        }
        if self.tab != Tab::State {
            self.state.forget();
        }
        menu.one_column = self.tab == Tab::State;
        menu.end(area, if self.tab == Tab::State && area.h < 600.0 { 25.0 } else { 30.0 });
        rules
    }

    pub fn follow(&mut self, run: &Run) {
        if self.tab == Tab::State {
            self.state.follow(run);
        }
        if self.overlays.paths {
            self.paths.follow(run);
        } else {
            self.paths = Paths::default();
        }
    }

    /// Turns to the fields of the thing that has this hit box.
    pub fn reveal(&mut self, run: &Run, thing: HitBox) {
        self.tab = Tab::State;
        self.state.reveal(run, thing);
    }

    pub fn is_typing(&self) -> bool {
        self.editor.typing.is_some()
    }

    /// Whether it needs another frame to show the run's tick.
    pub fn is_behind(&self, run: &Run) -> bool {
        (self.tab == Tab::State && self.state.is_behind(run)) || (self.overlays.paths && self.paths.is_behind(run))
    }

    /// About the selected row, if there is anything to say.
    pub fn help(&self, run: &Run, device: Device) -> Option<String> {
        if let Some((rule, keypad)) = &self.editor.typing {
            return Some(keypad.problem.clone().unwrap_or(rule.help.into()));
        }
        if self.tab != Tab::Rules {
            return None;
        }
        let rule = run.start().rules.of(run.start().kind.name).nth(self.menu.selected.checked_sub(1)?)?;
        let typing = match device {
            Device::Keys => "Step it, or type a number.",
            Device::Mouse => "Click the number to type.",
            Device::Touch => "Tap the number to type.",
            Device::Gamepad => "",
        };
        Some(format!("{}: {}\n{typing}", rule.name, rule.help))
    }

    pub fn draw(&self) {
        match &self.editor.typing {
            Some((rule, keypad)) => keypad.draw(rule.name),
            None => self.menu.draw(true),
        }
    }
}

/// A step moves a layer up or down the list, and the selection goes along.
fn add_order_rows(menu: &mut Menu, layers: &mut [Layer]) {
    let mut moved = None;
    for (index, layer) in layers.iter().enumerate() {
        let steps = menu.stepper(&format!("{:9}", layer.name), (index + 1).to_string());
        if steps != 0 {
            moved = Some((index, index.saturating_add_signed(steps.signum() as isize).min(layers.len() - 1)));
        }
    }
    if let Some((from, to)) = moved {
        layers.swap(from, to);
        menu.select(to + 1);
    }
}

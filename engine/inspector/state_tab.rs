//! The inspector's tab that answers "what changed in this tick?".

use super::picked::Picked;
use super::tree::{self, Node, Open, PAGE, Path};
use crate::gfx::frame::Frame;
use crate::gfx::menu::{Field, Menu, Shows};
use crate::sim::run::{Run, WORK_PER_FRAME};
use crate::sim::{body::HitBox, state::State, walk::Step};
use std::collections::HashMap;

#[derive(Default)]
pub struct StateTab {
    open: Open,
    /// A copy of the game that follows one tick behind it.
    before: Option<State>,
    /// The tick that the lines show, once they are whole.
    shown_tick: Option<u32>,
    lines: Vec<Line>,
    /// The field that was pointed at, until the menu has gone to it.
    found: Option<Path>,
    /// The thing that was pointed at, and its field.
    picked: Option<(Picked, Path)>,
}

struct Line {
    path: Path,
    name: String,
    field: Field,
    /// For a long list that is open: the first item that shows, and how many it has.
    page: Option<(usize, usize)>,
}

impl StateTab {
    /// For when the run may have changed behind its back.
    pub fn forget(&mut self) {
        self.before = None;
        self.shown_tick = None;
        self.picked = None;
    }

    pub fn is_behind(&self, run: &Run) -> bool {
        self.shown_tick != Some(run.state().tick)
    }

    /// Brings the copy to the tick before the run's, or as near as fits in a frame.
    pub fn follow(&mut self, run: &Run) {
        if let Some(tick) = run.state().tick.checked_sub(1) {
            run.follow(&mut self.before, tick, WORK_PER_FRAME);
        }
        let Some((picked, path)) = self.picked.take_if(|(picked, _)| picked.is_behind(run)) else { return };
        match picked.follow(run) {
            Some(picked) if field_of(picked.thing, run) == path => self.picked = Some((picked, path)),
            Some(picked) => self.reveal(run, picked.thing),
            // Its rows would now be those of another thing.
            None => self.open.retain(|other, _| other.len() < 2 || other.first() != path.first()),
        }
    }

    pub fn draw_mark(&self, frame: &Frame) {
        if let Some((picked, _)) = &self.picked {
            picked.draw(frame);
        }
    }

    pub fn add_rows(&mut self, menu: &mut Menu, run: &Run) {
        if self.is_behind(run) {
            self.list(run);
        }
        let found = self.found.take();
        let was_open = self.open.clone();
        for Line { path, name, field, page } in &self.lines {
            if found.as_ref() == Some(path) {
                menu.select(menu.rows.len());
            }
            match (field.open, menu.add(name, Shows::Field(field.clone()))) {
                (Some(true), Some(..=0)) => self.open.remove(path),
                (Some(false), Some(0..)) => self.open.insert(path.clone(), 0),
                _ => None,
            };
            let Some((first, items)) = *page else { continue };
            let steps = menu.stepper("", format!("{first} to {}", items.min(first + PAGE) - 1));
            if steps != 0 {
                let page = ((first / PAGE) as i32 + steps).rem_euclid(items.div_ceil(PAGE) as i32);
                self.open.insert(path.clone(), page as usize * PAGE);
            }
        }
        if self.open != was_open {
            self.shown_tick = None;
        }
    }

    /// Opens the way to the fields of the thing that has this hit box.
    pub fn reveal(&mut self, run: &Run, thing: HitBox) {
        let path = field_of(thing, run);
        // What an earlier look opened in the same list would be in the way.
        self.open.retain(|other, _| other.first() != path.first());
        for depth in 1..path.len() {
            let first = if let Step::Index(index) = path[depth] { index - index % PAGE } else { 0 };
            self.open.insert(path[..depth].into(), first);
        }
        self.picked = Some((Picked::new(thing, run), path.clone()));
        self.found = Some(path);
        self.list(run);
    }

    fn list(&mut self, run: &Run) {
        let now = run.state();
        let has_caught_up = self.before.as_ref().is_some_and(|before| before.tick + 1 == now.tick);
        self.shown_tick = (has_caught_up || now.tick == 0 || now.tick > run.length()).then_some(now.tick);
        let mut nodes = tree::nodes(&*now.game, &self.open);
        // A list may have shrunk away from under its open page.
        let is_past_end = |node: &&Node| self.open.get(&node.path).is_some_and(|&first| first >= node.items.max(1));
        if let Some(node) = nodes.iter().find(is_past_end) {
            self.open.insert(node.path.clone(), 0);
            nodes = tree::nodes(&*now.game, &self.open);
        }
        let before = self.before.as_ref().filter(|_| has_caught_up).map(|state| tree::nodes(&*state.game, &self.open));
        let by_path: HashMap<_, _> = before.iter().flatten().map(|node| (&node.path, node)).collect();

        self.lines.clear();
        for node in &nodes {
            let first = self.open.get(&node.path).copied().filter(|_| node.value.is_none());
            let old = by_path.get(&node.path);
            let value = node.text();
            let old_value = old.map(|old| old.text()).filter(|old| *old != value);
            let mut field = Field {
                depth: node.depth(),
                open: node.value.is_none().then_some(first.is_some()),
                value,
                old_value,
                changed: has_caught_up && old.is_none_or(|old| (old.hash, old.items) != (node.hash, node.items)),
            };
            // The game's own list is empty, because each tick moves its events into the state.
            if node.path == [Step::Field("events")] && !now.events.is_empty() {
                field.value = Vec::from_iter(now.events.iter().take(3).map(|event| event.kind.name)).join(", ");
                field.changed = true;
            }
            let page = first.filter(|&first| node.items > PAGE && first < node.items).map(|first| (first, node.items));
            self.lines.push(Line { path: node.path.clone(), name: node.name(), field, page });
        }
    }
}

fn field_of(thing: HitBox, run: &Run) -> Path {
    let place = &thing.position.to_array()[..if run.start().kind.is_3d { 3 } else { 2 }];
    // A field may hold its corner in place of its centre.
    tree::find(&*run.state().game, place, (thing.size.x + thing.size.y) / 2.0 + 1.0)
}

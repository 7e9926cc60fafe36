//! A game's fields as the lines of a tree. Only what is open costs memory, so a crowd stays quick.

use crate::formats::text;
use crate::sim::walk::{Step, Value, path_text};
use crate::sim::{fields::hash_of, hash::Hash, state::Logic};
use std::collections::HashMap;

/// A longer list shows this many items at a time.
pub const PAGE: usize = 20;
/// Of a longer list than this, a change is marked only if it is in these first items, or on the page that shows.
const MOST_COMPARED: usize = 1000;

pub type Path = Vec<Step>;
/// Each open branch, with the first of its items that shows.
pub type Open = HashMap<Path, usize>;

pub struct Node {
    pub path: Path,
    /// A number, a text or a flag. A branch has none.
    pub value: Option<String>,
    /// How many items it has, if it is a list or a map.
    pub items: usize,
    /// Of all that it holds, whether that shows or not.
    pub hash: Hash,
    last_part: Option<Step>,
}

impl Node {
    /// A vector's axes need no branch of their own: they show as `position.x` and `position.y`.
    fn name_length(&self) -> usize {
        if let [_, .., Step::Axis(_)] = self.path[..] { 2 } else { 1 }
    }

    pub fn depth(&self) -> usize {
        self.path.len().saturating_sub(self.name_length())
    }

    pub fn name(&self) -> String {
        path_text(&self.path[self.depth()..])
    }

    /// What stands beside its name.
    pub fn text(&self) -> String {
        match (&self.value, self.items) {
            (Some(value), _) => value.clone(),
            (None, 0) => "…".into(),
            (None, 1) => "1 item".into(),
            (None, items) => format!("{items} items"),
        }
    }
}

/// The nodes that show, from the top down.
pub fn nodes(game: &dyn Logic, open: &Open) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    // The branches that hold the latest value, from the outside in: each one's place, and its first item if it is open.
    let mut branches: Vec<(usize, Option<usize>)> = Vec::new();
    let pages = Vec::from_iter(open.values().copied().filter(|&first| first + PAGE > MOST_COMPARED));
    let wants = |index| index < MOST_COMPARED || pages.iter().any(|&first| (first..first + PAGE).contains(&index));
    game.walk_some(&wants, &mut |path, value| {
        while branches.last().is_some_and(|&(place, _)| !path.starts_with(&nodes[place].path)) {
            branches.pop();
        }
        let hash = hash_of(value);
        // Adds the nodes that lead from the innermost branch down to this value, as far as they are open.
        loop {
            let mut depth = 0;
            if let Some(&(place, first)) = branches.last() {
                let parent = &mut nodes[place];
                depth = parent.path.len();
                let part = &path[depth];
                if matches!(part, Step::Index(_) | Step::Key(_)) && parent.last_part.as_ref() != Some(part) {
                    parent.items = if let Step::Index(index) = part { index + 1 } else { parent.items + 1 };
                    parent.last_part = Some(part.clone());
                }
                let item = parent.items.saturating_sub(1);
                if !first.is_some_and(|first| parent.items == 0 || (first..first + PAGE).contains(&item)) {
                    break;
                }
            }
            let is_leaf = matches!(path[depth..], [] | [_] | [_, Step::Axis(_)]);
            let mut node = Node { path: path.into(), value: None, items: 0, hash: Hash::default(), last_part: None };
            if is_leaf {
                nodes.push(Node { value: Some(short(value)), hash, ..node });
                break;
            }
            node.path.truncate(depth + 1);
            branches.push((nodes.len(), open.get(&node.path).copied()));
            nodes.push(node);
        }
        for &(place, _) in &branches {
            nodes[place].hash.add(hash.0);
        }
    });
    nodes
}

/// Short enough for two to stand side by side.
fn short(value: Value) -> String {
    let text = value.to_string();
    match (value, value.as_number()) {
        (Value::Single(_) | Value::Double(_), Some(number)) if text.len() > 7 => match number.abs() {
            0.001..100.0 => format!("{number:.3}"),
            100.0..1e7 => format!("{number:.2}"),
            _ => format!("{number:.2e}"),
        },
        (Value::Whole(_), _) => text::excerpt(&text, 10),
        _ => text::excerpt(&text, 24),
    }
}

/// The path of the first of the neighbouring numbers that are nearest to `place`, or an empty one if none are within
/// `reach`. That finds a thing whether its place is a vector or two plain fields.
pub fn find(game: &dyn Logic, place: &[f32], reach: f32) -> Path {
    let mut latest = [f32::INFINITY; 3];
    let mut best = Path::new();
    let mut least_distance = reach;
    let mut best_is_position = false;
    game.walk(&mut |path, value| {
        latest = [latest[1], latest[2], value.as_number().map_or(f32::INFINITY, |number| number as f32)];
        let distance: f32 = latest.iter().rev().zip(place.iter().rev()).map(|(a, b)| (a - b).abs()).sum();
        // A thing that stands still has the same numbers in `previous` and `position`, and `position` wins the tie.
        let is_position = || path.contains(&Step::Field("position"));
        if distance < least_distance || (distance == least_distance && !best_is_position && is_position()) {
            best = path.into();
            least_distance = distance;
            best_is_position = is_position();
        }
    });
    if let Some(Step::Axis(axis)) = best.last_mut() {
        *axis = 'x';
    }
    best
}

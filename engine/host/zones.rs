//! What a finger does, by where it comes down on a game.

use crate::sim::uses::Uses;
use macroquad::math::{Rect, Vec2};

/// In canvas units. A thumb finds these without a look.
const BUTTON: f32 = 104.0;
const STICK: f32 = 140.0;
/// The hints stand under them.
const ABOVE_BOTTOM: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    /// A player's part of the game, where a finger steers, points and fires.
    Field(usize),
    /// A player's second button.
    Second(usize),
    /// Steers in a game whose field is for pointing.
    Stick,
}

impl Default for Zone {
    fn default() -> Self {
        Zone::Field(0)
    }
}

/// The buttons that a game shows to fingers, in the bottom corners of its `stage`.
pub fn buttons(uses: Uses, stage: Rect) -> Vec<(Zone, Rect)> {
    let left = |side| Rect::new(stage.x, stage.bottom() - ABOVE_BOTTOM - side, side, side);
    let right = |side| Rect { x: stage.right() - side, ..left(side) };
    let mut buttons = Vec::new();
    if uses.pointer.is_some() && uses.stick.is_some() {
        buttons.push((Zone::Stick, left(STICK)));
    }
    if uses.second.is_some() && has_halves(uses) {
        buttons.extend([(Zone::Second(0), left(BUTTON)), (Zone::Second(1), right(BUTTON))]);
    } else if uses.second.is_some() {
        buttons.push((Zone::Second(0), right(BUTTON)));
    }
    buttons
}

pub fn zone_at(uses: Uses, stage: Rect, at: Vec2) -> Zone {
    match buttons(uses, stage).into_iter().find(|(_, area)| area.contains(at)) {
        Some((zone, _)) => zone,
        None if has_halves(uses) && at.x > stage.center().x => Zone::Field(1),
        None => Zone::Field(0),
    }
}

/// Two players who share a pointer each need the whole field.
fn has_halves(uses: Uses) -> bool {
    uses.players == 2 && uses.pointer.is_none()
}

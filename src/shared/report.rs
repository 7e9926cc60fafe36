//! What `ufo sim` prints of either shooter.

use std::fmt::Debug;

/// As members of a JSON object. Rust prints a list of numbers just as JSON has it.
pub fn positions<Position: Debug>(player: Position, enemies: Vec<Position>, missiles: Vec<Position>) -> String {
    format!(r#""player":{player:?},"enemies":{enemies:?},"missiles":{missiles:?}"#).replace(' ', "")
}

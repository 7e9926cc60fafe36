//! What the two shooters have in common.

pub mod events;
pub mod grid;
pub mod history;
pub mod music;
pub mod pool;
pub mod skill;
pub mod stages;
pub mod stars;

use ufo_arcade::prelude::*;

/// Where holding fire does not repeat, a bot lets go of it for half of every fifth of a second.
pub fn tapping(input: Input, time_s: f64, fire_repeat_s: f32) -> Input {
    let lets_go = fire_repeat_s == 0.0 && time_s % 0.2 > 0.1;
    Input { fire: input.fire && !lets_go, ..input }
}

/// What `ufo sim` prints, as members of a JSON object.
pub fn report_positions<At: Serialize>(player: At, enemies: Vec<At>, missiles: Vec<At>) -> String {
    format!(r#""player":{},"enemies":{},"missiles":{}"#, json(player), json(enemies), json(missiles))
}

/// A web page has no `sim`, and is spared this code.
fn json(numbers: impl Serialize) -> String {
    if cfg!(target_arch = "wasm32") {
        String::new()
    } else {
        serde_json::to_string(&numbers).expect("numbers fit JSON")
    }
}

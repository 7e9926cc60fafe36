//! The `ufo` program: two games and the labs. The loop that runs them is the library's, in `engine/game_loop.rs`.

pub mod labs;
pub mod shared;
pub mod shooter2d;
pub mod shooter3d;

use ufo_arcade::Program;
use ufo_arcade::prelude::Sprite;

static LOGO: Sprite = Sprite::new(include_bytes!("../assets/sprites/logo.png"), 1);

pub fn arcade() -> Program {
    let mut arcade = Program::new(env!("APP_TITLE"), env!("APP_SAVE_NAME"));
    arcade.add_game_with(&shooter2d::EXTRAS);
    arcade.add_game_with(&shooter3d::EXTRAS);
    arcade.labs = &labs::ALL;
    arcade.logo = Some(&LOGO);
    arcade.music = Some(|| shared::music::TITLE.at_score(0));
    arcade.classic_rules = Some(include_str!("../assets/rules/classic.toml"));
    arcade
}

fn main() {
    ufo_arcade::run_program(arcade());
}

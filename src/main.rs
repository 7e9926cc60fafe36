//! The `ufo` program: two games and the labs.

use ufo_arcade::Program;
use ufo_arcade::classroom::labs;
use ufo_arcade::games::{shooter2d::Shooter2d, shooter3d::Shooter3d};
use ufo_arcade::gfx::sprite::Sprite;

static LOGO: Sprite = Sprite::new(include_bytes!("../assets/sprites/logo.png"), 1);

pub fn arcade() -> Program {
    let mut arcade = Program::new(env!("APP_TITLE"), env!("APP_SAVE_NAME"));
    arcade.add_game::<Shooter2d>();
    arcade.add_game::<Shooter3d>();
    arcade.labs = &labs::ALL;
    arcade.logo = Some(&LOGO);
    arcade.classic_rules = Some(include_str!("../assets/rules/classic.toml"));
    arcade
}

fn main() {
    ufo_arcade::run_program(arcade());
}

//! What a program is made of: its names, its games and its labs.

use crate::any_game::kind_of;
use crate::classroom::lab::LabKind;
use crate::game::Game;
use crate::gfx::{layers::Layers, sprite::Sprite};
use crate::sim::{replay::Replay, state::Kind};

#[derive(Clone, Default)]
pub struct Program {
    pub title: &'static str,
    /// Names the folder of its scores, settings and runs.
    pub save_name: &'static str,
    /// For the title screen, in place of the title.
    pub logo: Option<&'static Sprite>,
    pub labs: &'static [LabKind],
    /// The rules file that `classic` stands for.
    pub classic_rules: Option<&'static str>,
    games: Vec<Kind>,
    /// In the order of `games`.
    layers: Vec<Layers>,
}

impl Program {
    pub fn new(title: &'static str, save_name: &'static str) -> Self {
        Self { title, save_name, ..Self::default() }
    }

    pub fn add_game<G: Game>(&mut self) {
        // It goes into the names of files and into TOML.
        let is_plain = !G::NAME.is_empty() && G::NAME.chars().all(|c| c.is_alphanumeric() || " -_".contains(c));
        assert!(is_plain, "a game's NAME may hold only letters, digits, spaces, - and _, not `{}`", G::NAME);
        self.games.push(kind_of::<G>());
        self.layers.push(Layers::new(G::layers()));
    }

    pub fn games(&self) -> &[Kind] {
        &self.games
    }

    /// With only one game, the name may be left empty.
    pub fn game(&self, name: &str) -> Result<Kind, String> {
        match self.games[..] {
            [only] if name.is_empty() => Ok(only),
            [only] => Kind::named(name, &self.games).ok_or(format!("the only game is {}", only.name)),
            _ => Kind::named(name, &self.games).ok_or(format!("the games are {}", Kind::list(&self.games))),
        }
    }

    pub fn lab(&self, name: &str) -> Result<LabKind, String> {
        let lab = self.labs.iter().copied().find(|lab| lab.name.eq_ignore_ascii_case(name));
        match self.labs {
            [] => Err("this program has no labs".into()),
            labs => lab.ok_or(format!("the labs are {}", Vec::from_iter(labs.iter().map(|lab| lab.name)).join(", "))),
        }
    }

    pub fn demo(&self, kind: Kind) -> Result<Replay, String> {
        Replay::read(kind.demo.ok_or("that game has no built-in replay")?.as_bytes(), &self.games)
    }

    pub fn layers(&self, kind: Kind) -> Layers {
        self.layers[self.games.iter().position(|&game| game == kind).expect("the game should be added")].clone()
    }
}

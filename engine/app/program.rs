//! What a program is made of: its names, its games and its labs.

use crate::any_game::kind_of;
use crate::extras::Extras;
use crate::formats::replay::Replay;
use crate::game::Game;
use crate::gfx::{layers::Layers, sprite::Sprite};
use crate::lab::LabKind;
use crate::sim::event::Music;
use crate::sim::{rules::Rules, state::Kind};

/// A program with any number of games, for [`run_program`](crate::run_program).
#[derive(Clone, Default)]
pub struct Program {
    /// For the window and the title screen.
    pub title: &'static str,
    /// Names the folder of its scores, settings and runs.
    pub save_name: &'static str,
    /// For the title screen, in place of the title.
    pub logo: Option<&'static Sprite>,
    /// Gives the music of the title screen and its pages.
    pub music: Option<fn() -> &'static Music>,
    /// The rules file that `classic` stands for.
    pub classic_rules: Option<&'static str>,
    #[doc(hidden)]
    pub labs: &'static [LabKind],
    /// In the order of the games.
    #[doc(hidden)]
    pub layers: Vec<Layers>,
    games: Vec<Kind>,
}

impl Program {
    /// With no game yet.
    pub fn new(title: &'static str, save_name: &'static str) -> Self {
        Self { title, save_name, ..Self::default() }
    }

    /// Gives it a row on the title screen.
    pub fn add_game<G: Game>(&mut self) {
        self.add_game_with::<G>(&Extras::NONE);
    }

    /// As [`Program::add_game`].
    pub fn add_game_with<G: Game>(&mut self, extras: &'static Extras<G>) {
        // It goes into the names of files and into TOML.
        let is_plain = !G::NAME.is_empty() && G::NAME.chars().all(|c| c.is_alphanumeric() || " -_".contains(c));
        assert!(is_plain, "a game's NAME may hold only letters, digits, spaces, - and _, not `{}`", G::NAME);
        self.games.push(kind_of(extras));
        self.layers.push(Layers::new(G::layers()));
    }

    pub(crate) fn games(&self) -> &[Kind] {
        &self.games
    }

    /// With only one game, the name may be left empty.
    pub(crate) fn game(&self, name: &str) -> Result<Kind, String> {
        match self.games[..] {
            [only] if name.is_empty() => Ok(only),
            [only] => Kind::named(name, &self.games).ok_or(format!("the only game is {}", only.name)),
            _ => Kind::named(name, &self.games).ok_or(format!("the games are {}", Kind::list(&self.games))),
        }
    }

    pub(crate) fn lab(&self, name: &str) -> Result<LabKind, String> {
        let lab = self.labs.iter().copied().find(|lab| lab.name.eq_ignore_ascii_case(name));
        match self.labs {
            [] => Err("this program has no labs".into()),
            labs => lab.ok_or(format!("the labs are {}", Vec::from_iter(labs.iter().map(|lab| lab.name)).join(", "))),
        }
    }

    pub(crate) fn default_rules(&self) -> Rules {
        Rules::defaults(&self.games)
    }

    /// The rules that a name stands for, in place of a file. `None` unless it is `classic`.
    pub(crate) fn rules_named(&self, name: &str) -> Option<Rules> {
        let file = self.classic_rules.filter(|_| name.eq_ignore_ascii_case("classic"))?;
        let rules = self.default_rules().with_file(file.as_bytes());
        Some(rules.unwrap_or_else(|problem| panic!("the classic rules: {problem}")))
    }

    pub(crate) fn demo(&self, kind: Kind) -> Result<Replay, String> {
        Replay::read(kind.demo.ok_or("that game has no built-in replay")?.as_bytes(), &self.games)
    }

    pub(crate) fn layers(&self, kind: Kind) -> Layers {
        self.layers[self.games.iter().position(|&game| game == kind).expect("the game should be added")].clone()
    }
}

//! How long three kinds of player last: `cargo bench --bench difficulty [-- 2d|3d KEY=VALUE...]`.

use glam::Vec2;
use std::collections::VecDeque;
use ufo_arcade::internals::for_tests::*;
use ufo_arcade::prelude::{Game, HeightMap, Input, Start};
use ufo_arcade::sim::state::State;

#[allow(dead_code, unused_imports)]
#[path = "../src/main.rs"]
mod ufo;
use shooter2d::Shooter2d;
use shooter3d::Shooter3d;
use ufo::{shared, shooter2d, shooter3d};

const TWO_D: Kind = kind_of(&shooter2d::EXTRAS);
const THREE_D: Kind = kind_of(&shooter3d::EXTRAS);
const BOTH: [Kind; 2] = [TWO_D, THREE_D];
const SEEDS: u64 = 200;
const MOST_TICKS: u32 = 15 * 60 * 60;

/// The bot with a person's limits. It sees saucers and missiles as they were 250 ms ago, though it knows where it
/// is itself, has only keys, and changes them at most every 100 ms.
fn human_like() -> impl FnMut(&State) -> Input {
    let (mut seen, mut keys) = (VecDeque::new(), Input::default());
    move |game| {
        seen.push_back(game.clone());
        let late = if seen.len() > 15 { seen.pop_front().unwrap() } else { seen[0].clone() };
        if game.tick.is_multiple_of(6) {
            let wanted = late_bot(&late, game);
            keys = Input::new(wanted.steering().trunc(), wanted.fire);
        }
        keys
    }
}

/// What the bot would do in the `late` game, if its own place were as it is `now`.
fn late_bot(late: &State, now: &State) -> Input {
    if now.game.as_any().is::<Shooter2d>() {
        let mut seen = late.as_game::<Shooter2d>().clone();
        seen.turret = now.as_game::<Shooter2d>().turret;
        seen.bot()
    } else {
        let mut seen = late.as_game::<Shooter3d>().clone();
        seen.ship = now.as_game::<Shooter3d>().ship;
        seen.bot()
    }
}

fn report<P: FnMut(&State) -> Input>(setup: &Start, name: &str, player: impl Fn() -> P) {
    let (mut seconds, mut scores) = (Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        let (mut game, mut player) = (State::new(&Start { seed: seed.into(), ..setup.clone() }), player());
        while !game.game.over() && game.tick < MOST_TICKS {
            game.step(player(&game));
        }
        seconds.push(game.tick / 60);
        scores.push(game.game.score());
    }
    let spread = |values: &mut Vec<u32>| {
        values.sort();
        [0, 10, 50, 90, 100].map(|percent| values[(values.len() - 1) * percent / 100].to_string()).join(" / ")
    };
    println!("| {} | {name} | {} | {} |", setup.kind.name, spread(&mut seconds), spread(&mut scores));
}

fn main() {
    let mut rules = Rules::defaults(&BOTH);
    std::env::args().filter(|arg| arg.contains('=')).for_each(|setting| rules.assign(&setting).unwrap());
    println!("| Game | Player | Seconds: least / 10% / median / 90% / most | Score |\n|---|---|---|---|");
    let only = std::env::args().find_map(|arg| BOTH.into_iter().find(|kind| kind.name == arg));
    for kind in BOTH.into_iter().filter(|&kind| only.is_none_or(|only: Kind| only == kind)) {
        let setup = Start { kind, seed: 0.into(), rules: rules.clone(), map: HeightMap::built_in() };
        report(&setup, "idle", || |_: &State| Input::default());
        report(&setup, "human-like", human_like);
        report(&setup, "exact bot", || |game: &State| game.game.bot());
        report(&setup, "exact bot, never firing", || |game: &State| Input { fire: false, ..game.game.bot() });
        for (name, x, y) in [("top left", -1, 1), ("top right", 1, 1), ("bottom left", -1, -1), ("bottom right", 1, -1)]
        {
            let hide = Input::new(Vec2::new(x as f32, y as f32), true);
            report(&setup, &format!("firing from the {name} corner"), || move |_: &State| hide);
        }
    }
}

//! How long three kinds of player last: `cargo bench --bench difficulty [-- 2d|3d KEY=VALUE...]`.

use glam::Vec2;
use std::collections::VecDeque;
use ufo_arcade::sim::bot;
use ufo_arcade::sim::game::{Game, Kind, Setup, World};
use ufo_arcade::sim::heightmap::HeightMap;
use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::rules::Rules;

const SEEDS: u64 = 200;
const MOST_TICKS: u32 = 15 * 60 * 60;

/// The bot with a person's limits. It sees saucers and missiles as they were 250 ms ago, though it knows where it
/// is itself, has only keys, and changes them at most every 100 ms.
fn human_like() -> impl FnMut(&Game) -> Input {
    let (mut seen, mut keys) = (VecDeque::new(), Input::default());
    move |game| {
        seen.push_back(game.clone());
        let mut late = if seen.len() > 15 { seen.pop_front().unwrap() } else { seen[0].clone() };
        match (&mut late.world, &game.world) {
            (World::TwoD(late), World::TwoD(now)) => late.turret = now.turret,
            (World::ThreeD(late), World::ThreeD(now)) => late.ship = now.ship,
            _ => unreachable!(),
        }
        if game.tick.is_multiple_of(6) {
            let wanted = bot::input(&late);
            keys = Input::new(wanted.steering().trunc(), wanted.fire);
        }
        keys
    }
}

fn report<P: FnMut(&Game) -> Input>(setup: &Setup, name: &str, player: impl Fn() -> P) {
    let (mut seconds, mut scores) = (Vec::new(), Vec::new());
    for seed in 0..SEEDS {
        let (mut game, mut player) = (Game::new(&Setup { seed, ..setup.clone() }), player());
        while !game.over() && game.tick < MOST_TICKS {
            game.step(player(&game));
        }
        seconds.push(game.tick / 60);
        scores.push(game.score());
    }
    let spread = |values: &mut Vec<u32>| {
        values.sort();
        [0, 10, 50, 90, 100].map(|percent| values[(values.len() - 1) * percent / 100].to_string()).join(" / ")
    };
    println!("| {} | {name} | {} | {} |", setup.kind.name(), spread(&mut seconds), spread(&mut scores));
}

fn main() {
    let mut rules = Rules::default();
    std::env::args().filter(|arg| arg.contains('=')).for_each(|setting| rules.assign(&setting).unwrap());
    println!("| Game | Player | Seconds: least / 10% / median / 90% / most | Score |\n|---|---|---|---|");
    let only = std::env::args().find_map(|arg| arg.parse().ok());
    for kind in Kind::BOTH.into_iter().filter(|&kind| only.is_none_or(|only: Kind| only == kind)) {
        let setup = Setup { kind, seed: 0, rules: rules.clone(), map: HeightMap::built_in() };
        report(&setup, "idle", || |_: &Game| Input::default());
        report(&setup, "human-like", human_like);
        report(&setup, "exact bot", || bot::input);
        report(&setup, "exact bot, never firing", || |game: &Game| Input { fire: false, ..bot::input(game) });
        for (name, x, y) in [("top left", -1, 1), ("top right", 1, 1), ("bottom left", -1, -1), ("bottom right", 1, -1)]
        {
            let hide = Input::new(Vec2::new(x as f32, y as f32), true);
            report(&setup, &format!("firing from the {name} corner"), || move |_: &Game| hide);
        }
    }
}

//! How long three kinds of player last: `cargo bench --bench difficulty [-- 2d|3d KEY=VALUE...]`.

use glam::Vec2;
use std::any::Any;
use std::collections::VecDeque;
use ufo_arcade::any_game::kind_of;
use ufo_arcade::games::{shooter2d::Shooter2d, shooter3d::Shooter3d};
use ufo_arcade::sim::heightmap::HeightMap;
use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::state::{Kind, Start, State};

const TWO_D: Kind = kind_of::<Shooter2d>();
const THREE_D: Kind = kind_of::<Shooter3d>();
const BOTH: [Kind; 2] = [TWO_D, THREE_D];
const SEEDS: u64 = 200;
const MOST_TICKS: u32 = 15 * 60 * 60;

/// The bot with a person's limits. It sees saucers and missiles as they were 250 ms ago, though it knows where it
/// is itself, has only keys, and changes them at most every 100 ms.
fn human_like() -> impl FnMut(&State) -> Input {
    let (mut seen, mut keys) = (VecDeque::new(), Input::default());
    move |game| {
        seen.push_back(game.clone());
        let mut late = if seen.len() > 15 { seen.pop_front().unwrap() } else { seen[0].clone() };
        let earlier: &mut dyn Any = &mut *late.game;
        if let Some(earlier) = earlier.downcast_mut::<Shooter2d>() {
            earlier.turret = game.as_game::<Shooter2d>().turret;
        } else if let Some(earlier) = earlier.downcast_mut::<Shooter3d>() {
            earlier.ship = game.as_game::<Shooter3d>().ship;
        }
        if game.tick.is_multiple_of(6) {
            let wanted = late.game.bot();
            keys = Input::new(wanted.steering().trunc(), wanted.fire);
        }
        keys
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
    let mut rules = Kind::default_rules(&BOTH);
    std::env::args().filter(|arg| arg.contains('=')).for_each(|setting| rules.assign(&setting).unwrap());
    println!("| Game | Player | Seconds: least / 10% / median / 90% / most | Score |\n|---|---|---|---|");
    let only = std::env::args().find_map(|arg| Kind::named(&arg, &BOTH));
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

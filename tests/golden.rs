//! The golden replays in `assets/replays` pin what both games do, bit for bit.

use ufo_arcade::screens::built_in_replay;
use ufo_arcade::sim::bot;
use ufo_arcade::sim::game::{Kind, Setup};
use ufo_arcade::sim::heightmap::HeightMap;
use ufo_arcade::sim::input::Input;
use ufo_arcade::sim::replay::Replay;
use ufo_arcade::sim::rules::Rules;
use ufo_arcade::sim::run::Run;

const RECORD: &str = "cargo test --test golden -- --ignored";

#[test]
fn the_golden_replays_still_give_their_hashes() {
    for kind in Kind::BOTH {
        let checked = Replay::read(built_in_replay(kind))
            .and_then(|replay| replay.check(&mut replay.start(&HeightMap::built_in())?));
        if let Err(problem) = checked {
            panic!(
                "The {} game has changed: {problem}.\nIf you meant it to, record the replays anew:\n\n    {RECORD}\n",
                kind.name()
            );
        }
    }
}

#[test]
#[ignore = "overwrites the golden replays"]
fn record_the_golden_replays() {
    for kind in Kind::BOTH {
        let play = |seed| {
            let mut run = Run::new(Setup { kind, seed, rules: Rules::default(), map: HeightMap::built_in() });
            while !run.game().over() && run.length() < 200 * 60 {
                // Coarse steering, held for a few ticks, keeps the file small.
                let wanted = bot::input(run.game());
                (0..6).for_each(|_| run.play(Input::new((wanted.steering() * 2.0).trunc() / 2.0, wanted.fire)));
            }
            run
        };
        // The longest run that reaches its end, so that the end is pinned too.
        let mut run = (1..=20).map(play).max_by_key(|run| (run.game().over(), run.length())).unwrap();
        let replay = Replay::of(&mut run, Some("the bot".into()));
        std::fs::write(format!("assets/replays/demo-{}.toml", kind.name()), replay.to_toml()).unwrap();
    }
}

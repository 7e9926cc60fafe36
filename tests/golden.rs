//! The golden replays in `assets/replays` pin what both games do, bit for bit.

mod common;

use common::*;

const RECORD: &str = "cargo test --test golden -- --ignored";
const NEW_RULE: &str =
    "Old replays play with a new rule at 0. It must then use no random number, as `chance` does not.";

#[test]
fn the_golden_replays_still_give_their_hashes() {
    for kind in BOTH {
        let checked = read_replay(kind.demo.unwrap().as_bytes())
            .and_then(|replay| replay.check(&mut replay.begin(&HeightMap::built_in())?));
        if let Err(problem) = checked {
            panic!(
                "The {} game has changed: {problem}.\n{NEW_RULE}\nIf you meant to change the old game too, record the replays anew:\n\n    {RECORD}\n",
                kind.name
            );
        }
    }
}

#[test]
#[ignore = "overwrites the golden replays"]
fn record_the_golden_replays() {
    for kind in BOTH {
        let play = |seed| {
            let mut run = Run::new(Start::usual(kind, seed));
            while !run.state().game.over() && run.length() < 200 * 60 {
                // Coarse steering, held for a few ticks, keeps the file small.
                let wanted = run.state().game.bot();
                (0..6).for_each(|_| run.play(Input::new((wanted.steering() * 2.0).trunc() / 2.0, wanted.fire)));
            }
            run
        };
        // The longest run that reaches its end, so that the end is pinned too.
        let mut run = (1..=20).map(play).max_by_key(|run| (run.state().game.over(), run.length())).unwrap();
        let replay = Replay::of(&mut run, vec![Reason::Bot]);
        std::fs::write(format!("assets/replays/demo-{}.toml", kind.name), replay.to_toml()).unwrap();
    }
}

#[test]
fn a_new_rule_that_cannot_be_0_leaves_their_hashes_alone() {
    for kind in BOTH {
        let rules = kind.rules.replace("\nmissiles =", "\na_later_rule = 90.0  # 1 to 900. A later rule.\nmissiles =");
        let later = Kind { rules: rules.leak(), ..kind };
        let replay = Replay::read(kind.demo.unwrap().as_bytes(), &[later]).unwrap();
        assert!(replay.rules.of(kind.name).any(|rule| rule.name == "a_later_rule" && rule.value == 90.0));
        assert_eq!(replay.check(&mut replay.begin(&HeightMap::built_in()).unwrap()), Ok(()));
    }
}

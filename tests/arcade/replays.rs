//! Recording, seeking and verifying.

use crate::common::*;
use proptest::prelude::*;

const TYPED: &str = "format = 1\ngame = \"2d\"\nseed = 7\ninputs = [[30, -100, 0, 0], [1, 0, 0, 1], [59, 0, 0, 0]]  # ticks, x, y, fire\n";

fn recorded(kind: Kind) -> Replay {
    Replay::of(&mut bot_run(start(kind, 5, ""), 1500), Vec::new())
}

fn played(setup: &Start, inputs: &[Input]) -> State {
    let mut game = State::new(setup);
    inputs.iter().for_each(|&input| game.step(input));
    game
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn seeking_gives_the_state_that_playing_gives(kind in any_kind(), seed: u32, inputs in any_inputs(), stops: [usize; 8]) {
        let setup = start(kind, seed.into(), "");
        let mut run = Run::with_inputs(setup.clone(), inputs.clone());
        for tick in stops.map(|stop| stop % (inputs.len() + 1)) {
            while !run.seek(tick as u32, 500) {}
            prop_assert_eq!(run.state().game.hash(), played(&setup, &inputs[..tick]).game.hash());
        }
    }

    #[test]
    fn record_write_read_and_verify_agree_even_after_taking_over(
        kind in any_kind(), seed: u32, first in any_inputs(), second in any_inputs(), back_to: u32, look_at: u32,
    ) {
        let mut run = Run::new(start(kind, seed.into(), "missiles=7"));
        first.iter().for_each(|&input| run.play(input));
        run.seek(back_to % run.length(), u64::MAX);
        run.cut();
        second.iter().for_each(|&input| run.play(input));
        let (score, hash) = (run.state().game.score(), run.state().game.hash().to_string());
        run.seek(look_at % run.length(), u64::MAX);

        let replay = Replay::of(&mut run, vec![Reason::Other("a \"rewind\"".into())]);
        let read = read_replay(replay.to_toml().as_bytes()).unwrap();
        prop_assert_eq!(read.to_toml(), replay.to_toml());
        let row = mark(replay.to_toml());
        prop_assert_eq!((row.error, row.score, row.hash), (None, Some(score), Some(hash)));
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_mangled_replay_or_rules_file_gets_an_answer(edits in prop::collection::vec((any::<usize>(), any::<u8>()), 1..4), cut: Option<usize>) {
        let replay = Replay::of(&mut bot_run(start(THREE_D, 5, ""), 20), Vec::new());
        let mangled = |text: String| {
            let mut bytes = text.into_bytes();
            let length = bytes.len();
            edits.iter().for_each(|&(at, byte)| bytes[at % length] = byte);
            bytes.truncate(cut.map_or(length, |cut| cut % length));
            bytes
        };
        let row = mark(mangled(replay.to_toml()));
        prop_assert!(row.error.is_some() || row.hash == replay.result.map(|result| result.hash));
        if let Err(problem) = default_rules().with_file(&mangled(replay.rules.to_toml())) {
            prop_assert!(problem.starts_with("line ") || problem == "not a text file", "{}", problem);
        }
    }
}

#[test]
fn a_changed_score_seed_rule_or_input_fails() {
    for kind in BOTH {
        let honest = recorded(kind);
        assert!(mark(honest.to_toml()).error.is_none());
        let forged = |change: &dyn Fn(&mut Replay)| {
            let mut replay = honest.clone();
            change(&mut replay);
            mark(replay.to_toml()).error.unwrap()
        };
        assert_says(&forged(&|replay| replay.result.as_mut().unwrap().score = 999), &["claims 999 points"]);
        assert_says(&forged(&|replay| replay.seed = 6.into()), &["checkpoint of tick 600"]);
        // This rule makes no difference to a bot that is never touched.
        assert_says(&forged(&|replay| replay.rules = rules(kind, "invulnerable=true")), &["tick 600"]);
        assert_says(
            &forged(&|replay| replay.inputs[700].x = if replay.inputs[700].x > 0 { -100 } else { 100 }),
            &["tick 1200"],
        );
        assert_says(&forged(&|replay| replay.checkpoints[0].0 = 777), &["checkpoint of tick 777"]);
        assert_says(&forged(&|replay| replay.result = None), &["cut off"]);
        assert_says(&forged(&|replay| replay.inputs.truncate(1499)), &["in 1500 ticks"]);
        assert_says(
            &forged(&|replay| (replay.seed, replay.code) = (0.into(), Some("edited".into()))),
            &["other game code"],
        );
    }
}

#[test]
fn a_changed_input_fails_even_if_the_turret_ends_up_in_the_same_corner() {
    let mut run = Run::new(start(TWO_D, 1, "enemies=0"));
    (0..300).for_each(|_| run.play(Input { x: -100, y: -100, fire: false, ..Input::default() }));
    let mut replay = Replay::of(&mut run, Vec::new());
    replay.inputs[0] = IDLE;
    assert!(mark(replay.to_toml()).error.is_some());
}

#[test]
fn a_rule_that_a_recorded_replay_never_heard_of_is_switched_off() {
    let file = Replay::of(&mut bot_run(start(TWO_D, 5, "pace_per_point=0"), 700), Vec::new()).to_toml();
    assert!(
        file.contains("pace_per_point = 0.0\n") && mark(file.replace("pace_per_point = 0.0\n", "")).error.is_none()
    );
}

#[test]
fn a_typed_replay_is_called_typed_and_has_its_score() {
    let row = mark(TYPED);
    assert_eq!((row.error.is_none(), row.verdict.name(), row.ticks, row.score), (true, "typed", Some(90), Some(0)));
}

#[test]
fn a_replay_reads_the_same_however_it_was_saved() {
    let text = recorded(TWO_D).to_toml().replace("= 300.0", "= 300");
    assert!(as_people_save(&text).into_iter().all(|bytes| mark(bytes).error.is_none()));
}

#[test]
fn an_unusable_file_gets_a_message_that_names_the_cause() {
    let whole = recorded(TWO_D).to_toml();
    for (file, parts) in [
        (String::new(), &["empty"][..]),
        (whole[..whole.len() / 2].into(), &["not a whole replay", "line "]),
        ("\u{89}PNG\0\0".into(), &["not a text file"]),
        (" ".repeat(text::LARGEST_FILE + 1), &["20 MB"]),
        ("a.a=1\n".repeat(100_000), &["not a replay"]),
        (TYPED.to_owned() + &"a.a=1\n".repeat(100_000), &["limit of 100000 words"]),
        (TYPED.to_owned() + "x = [" + &"[[[[]]]],".repeat(800_000), &["limit of 100000 words"]),
        (TYPED.replace("[30,", &"[[[[]]]],".repeat(800_000)), &["line 4", "an input is"]),
        ("format = 3\nsomething_new = 1".into(), &["format 3", "newer version"]),
        ("[2d]\nenemies = 3".into(), &["not a replay"]),
        (TYPED.replace("-100", "-101"), &["line 4", "-100 to 100"]),
        (TYPED.replace("[30,", "[9223372036854775807,"), &["line 4", "two hours"]),
        (TYPED.replace("seed", "sead"), &["line 3", "sead"]),
        (TYPED.replace("2d", "4d"), &["needs the game `4d`", "2d and 3d"]),
        (TYPED.to_owned() + "[rules]\nenemies = -1", &["line 6", "2d.enemies"]),
        (TYPED.replace("[30,", "[400000,") + "[rules]\nenemies = 100000", &["limit on work"]),
    ] {
        assert_says(&mark(file).error.unwrap(), parts);
    }
}

#[test]
fn a_replay_notices_the_wrong_map_and_says_which_it_needs() {
    let replay = recorded(THREE_D);
    assert_says(&replay.begin(&HeightMap::built_in()).err().unwrap(), &["needs the height map test.png"]);
    // One recorded on the built-in map plays whichever map is on offer.
    let built_in = Start { map: HeightMap::built_in(), ..start(THREE_D, 1, "") };
    assert!(mark(Replay::of(&mut bot_run(built_in, 100), Vec::new()).to_toml()).error.is_none());
}

#[test]
fn a_run_plays_on_past_two_hours_and_what_it_recorded_can_be_read() {
    let mut run = Run::new(start(TWO_D, 1, "enemies=0"));
    // The longest way to write each tick, and no two alike.
    (0..MOST_TICKS + 50).for_each(|tick| run.play(Input { x: -100, y: -100, fire: tick % 2 == 0, ..Input::default() }));
    assert_eq!((run.state().tick, run.length()), (MOST_TICKS + 50, MOST_TICKS));
    let row = mark(Replay::of(&mut run, Vec::new()).to_toml());
    assert_eq!((row.error, row.ticks), (None, Some(MOST_TICKS)));
}

#[test]
fn searching_an_empty_grid_counts_as_work() {
    let work_with = |room| {
        let empty_sky = "spawns_per_second=0 spawns_gain_per_s=0 missile_radius_units=500";
        let mut game = State::new(&start(THREE_D, 1, &format!("enemies={room} {empty_sky}")));
        (0..100).for_each(|_| game.step(FIRE));
        game.work()
    };
    assert!(work_with(100_000) > 30 * work_with(10));
}

#[test]
fn a_crowds_history_stays_within_its_cap_and_a_seek_can_be_done_in_pieces() {
    let mut run = Run::new(start(THREE_D, 1, "enemies=100000 invulnerable=true spawns_per_second=1e7"));
    (0..1300).for_each(|_| run.play(IDLE));
    let hash = run.state().game.hash();
    assert!(run.history_size() <= MOST_HISTORY);
    assert!(run.seek(0, 1) && !run.seek(100, 1) && run.state().tick == 1);
    assert!(run.seek(1300, u64::MAX) && run.state().game.hash() == hash);
}

//! The speed of the logic, and of keeping runs: `cargo bench --bench logic`.

use std::hint::black_box;
use std::time::Instant;
use ufo_arcade::internals::for_tests::*;
use ufo_arcade::prelude::{HeightMap, Input, Start};
use ufo_arcade::sim::state::State;

#[allow(dead_code, unused_imports)]
#[path = "../src/main.rs"]
mod ufo;
use ufo::{shared, shooter2d, shooter3d};

const TWO_D: Kind = kind_of(&shooter2d::EXTRAS);
const THREE_D: Kind = kind_of(&shooter3d::EXTRAS);
const BOTH: [Kind; 2] = [TWO_D, THREE_D];
const HOUR: u32 = 60 * 60 * 60;

fn ms<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1e3
}

fn setup(kind: Kind, settings: &[String]) -> Start {
    let mut rules = Rules::defaults(&BOTH);
    settings.iter().for_each(|setting| rules.assign(&format!("{}.{setting}", kind.name)).unwrap());
    Start { kind, seed: 1.into(), rules, map: HeightMap::built_in() }
}

fn played_by_the_bot(setup: Start, ticks: u32) -> Run {
    let mut run = Run::new(setup);
    (0..ticks).for_each(|_| run.play(run.state().game.bot()));
    run
}

/// From a file's bytes to its verdict, in multiples of real time.
fn verify_speed(run: &mut Run) -> f64 {
    let file = Replay::of(run, Vec::new()).to_toml().into_bytes();
    let mut marker = Marker::new(&BOTH, HeightMap::built_in());
    let best_ms = (0..5).map(|_| ms(|| marker.add("", Ok(file.clone()), true))).fold(f64::MAX, f64::min);
    assert!(marker.finish().iter().all(|row| row.error.is_none()));
    f64::from(run.length()) / 60.0 * 1e3 / best_ms
}

/// The 3D bot steers differently in most ticks, so its replays are the largest.
fn keeping_runs() {
    println!("| Run | File | Runs kept already | Keeping it | Listing all |\n|---|---|---|---|---|");
    for (minutes, others) in [(2, 0), (120, 0), (2, 10_000)] {
        let folder = tempfile::tempdir().unwrap();
        let mut runs = Runs::new(platform::Storage(folder.path().into()), &BOTH, None);
        let mut run = played_by_the_bot(setup(THREE_D, &["invulnerable=true".into()]), minutes * HOUR / 60);
        let kept = |number: u32| {
            let (date, time) = platform::date_and_time();
            KeptRun {
                number,
                date,
                time,
                game: THREE_D,
                seed: 1.into(),
                merit: Merit::new(1, None),
                standing: Standing::Practice,
                old_file: None,
            }
        };
        std::fs::create_dir(folder.path().join("runs")).unwrap();
        (0..others).for_each(|number| std::fs::write(folder.path().join(kept(number).path()), "").unwrap());
        let mut keep = || {
            let replay = Replay::of(&mut run, Vec::new());
            let stop = Stop {
                run: kept(runs.next_number()),
                progress: Progress::Ended,
                earlier_part: None,
                replay: replay.to_toml(),
            };
            runs.add(stop, replay);
            assert!(runs.write(&SaveFile::default()).is_empty());
        };
        let mut times: Vec<f64> = (0..21).map(|_| ms(&mut keep)).collect();
        times.sort_by(f64::total_cmp);
        let file_kb = Replay::of(&mut run, Vec::new()).to_toml().len() / 1000;
        let list_ms = ms(|| runs.list(&SaveFile::default()));
        println!("| {minutes} minutes | {file_kb} kB | {others} | {:.1} ms | {list_ms:.2} ms |", times[10]);
    }
    println!();
}

fn main() {
    keeping_runs();
    println!(
        "| Game | Verify, the bot's game | Verify, an hour | Slowest seek in an hour | History |\n|---|---|---|---|---|"
    );
    for kind in BOTH {
        let mut game = played_by_the_bot(setup(kind, &[]), HOUR);
        // No run lasts an hour unless it is invulnerable.
        let mut hour = played_by_the_bot(setup(kind, &["invulnerable=true".into()]), HOUR);
        let (game_speed, hour_speed) = (verify_speed(&mut game), verify_speed(&mut hour));
        let seek_ms = (1..1000).map(|step| ms(|| hour.seek(step * 7919 % HOUR, u64::MAX))).fold(0.0, f64::max);
        let history_mb = hour.history_size() as f64 / 1e6;
        println!("| {} | {game_speed:.0}× | {hour_speed:.0}× | {seek_ms:.2} ms | {history_mb:.1} MB |", kind.name);
    }
    println!("\n| Game | Saucers | Missiles | Mean tick | Slowest tick | History |\n|---|---|---|---|---|---|");
    for (kind, crowd) in [
        (TWO_D, ["missile_speed_px_per_s=20", "fade_in_s=17"]),
        (THREE_D, ["missile_speed_units_per_s=50", "spawns_per_second=1e7"]),
    ] {
        for (saucers, missiles) in
            [1_000, 10_000, 100_000].into_iter().flat_map(|saucers| [(saucers, 5), (saucers, 1000)])
        {
            // Slow missiles, fired every tick, fill the pool before the saucers can be hit.
            let mut settings = vec![format!("enemies={saucers}"), format!("missiles={missiles}")];
            settings.extend(["invulnerable=true", "fire_repeat_s=0.001", crowd[0], crowd[1]].map(String::from));
            let mut run = Run::new(setup(kind, &settings));
            let sweep = |game: &State| Input {
                x: if game.tick % 200 < 100 { 100 } else { -100 },
                y: 0,
                fire: true,
                ..Input::default()
            };
            let ticks: Vec<f64> = (0..1500).map(|_| ms(|| run.play(sweep(run.state())))).collect();
            let (mean, slowest) = (ticks.iter().sum::<f64>() / 1500.0, ticks.iter().copied().fold(0.0, f64::max));
            println!(
                "| {} | {saucers} | {missiles} | {mean:.3} ms | {slowest:.2} ms | {:.0} MB |",
                kind.name,
                run.history_size() as f64 / 1e6
            );
        }
    }
}

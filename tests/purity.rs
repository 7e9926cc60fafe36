//! The walls between the modules, and the promise that a tick allocates nothing.

mod common;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use ufo_arcade::sim::bot;
use ufo_arcade::sim::game::{Game, Kind};

fn assert_never_names(folder: &str, words: &[&str]) {
    for entry in std::fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_file()) {
        let source = std::fs::read_to_string(entry.path()).unwrap().replace("'static", "");
        for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
            assert!(!words.iter().any(|word| line.contains(word)), "{}: {line}", entry.path().display());
        }
    }
}

#[test]
fn sim_knows_no_engine_clock_file_or_global() {
    let outside = [
        "macroquad",
        "miniquad",
        "quad_snd",
        "std::time",
        "std::fs",
        "std::env",
        "std::thread",
        "std::process",
        "std::{",
        "println!",
    ];
    assert_never_names("src/sim", &outside);
    assert_never_names(
        "src/sim",
        &["static ", "thread_local", "unsafe", "crate::effects", "crate::view", "crate::screens", "crate::host"],
    );
    // These differ between platforms or between runs.
    assert_never_names(
        "src/sim",
        &[".sin(", ".cos(", ".sin_cos(", ".tan(", ".atan2(", ".powf(", ".powi(", ".exp(", "HashMap", "HashSet"],
    );
}

#[test]
fn imports_run_one_way() {
    assert_never_names("src/effects", &["macroquad", "crate::view", "crate::screens", "crate::host"]);
    assert_never_names("src/view", &["crate::screens", "crate::host"]);
}

#[test]
fn the_loop_fits_on_one_screen() {
    assert!(include_str!("../src/game_loop.rs").lines().count() <= 50);
}

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_tick_allocates_nothing() {
    for kind in Kind::BOTH {
        let mut game = Game::new(&common::setup(kind, 1, ""));
        let before = ALLOCATIONS.get();
        (0..6000).for_each(|_| game.step(bot::input(&game)));
        assert!(before > 0 && game.score() > 10);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}

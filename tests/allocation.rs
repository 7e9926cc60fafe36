//! The promise that a tick allocates nothing.

mod common;

use common::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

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
    for kind in BOTH {
        let mut game = State::new(&start(kind, 1, ""));
        let before = ALLOCATIONS.get();
        (0..6000).for_each(|_| game.step(game.game.bot()));
        assert!(before > 0 && game.game.score() > 10);
        assert_eq!(ALLOCATIONS.get(), before);
    }
}

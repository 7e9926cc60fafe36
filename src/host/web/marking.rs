//! `ufo verify` for the page. `assets/web/marking.js` calls these for one file at a time, between frames.

use super::files::{File, files_in};
use super::page;
use crate::sim::heightmap::HeightMap;
use crate::sim::marking::{COLUMNS, Marker, Row, to_csv};
use crate::sim::replay::Replay;
use std::cell::RefCell;
use std::sync::Arc;

thread_local! {
    // JavaScript cannot hold a Rust value, so the work in hand waits here between calls.
    static MARKER: RefCell<Marker> = RefCell::new(Marker::new(HeightMap::built_in()));
    static ROWS: RefCell<Vec<Row>> = const { RefCell::new(Vec::new()) };
    static BUILT_IN: Arc<HeightMap> = HeightMap::built_in();
}

fn receive_file() -> Option<File> {
    files_in(page::receive()).pop()
}

/// Forgets the last table. Answers with the columns' names.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_begin() {
    MARKER.set(Marker::new(BUILT_IN.with(Arc::clone)));
    ROWS.take();
    page::send(&COLUMNS);
}

/// Receives a replay. Answers with the fingerprint of its height map, unless that is the built-in one.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_map_needed() {
    let map = receive_file().and_then(|(_, bytes)| Replay::read(&bytes.ok()?).ok()?.map);
    let built_in = BUILT_IN.with(|map| map.fingerprint.to_string());
    page::send(map.map(|map| map.fingerprint).filter(|needed| *needed != built_in).as_slice());
}

/// Receives the map for the next replays, and answers with its fingerprint. No file, or one that is no height map,
/// chooses the built-in map.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_use_map() {
    let map = receive_file().and_then(|(name, bytes)| HeightMap::decode(&name, &bytes.ok()?).ok());
    let map = map.map_or_else(|| BUILT_IN.with(Arc::clone), Arc::new);
    page::send(&[map.fingerprint.to_string()]);
    MARKER.with_borrow_mut(|marker| marker.map = map);
}

/// Receives a replay. Answers with its row's cells.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_mark() {
    let Some((path, bytes)) = receive_file() else { return };
    let row = MARKER.with_borrow_mut(|marker| marker.mark(&path, bytes));
    page::send(&row.cells());
    ROWS.with_borrow_mut(|rows| rows.push(row));
}

/// Answers with the rows so far, as CSV.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_csv() {
    page::send(&[page::text(&ROWS.with_borrow(|rows| to_csv(rows)))]);
}

//! `ufo verify` for the page. `assets/web/marking.js` calls these for one file at a time, between frames.

use crate::app::drops::is_text;
use crate::classroom::marking::{self, COLUMNS, Marker, Row, to_csv};
use crate::host::{files::too_large, platform::page};
use crate::sim::heightmap::{self, HeightMap};
use crate::sim::{controls::File, replay::Replay, state::Kind, text};
use std::cell::RefCell;
use std::sync::Arc;

thread_local! {
    // JavaScript cannot hold a Rust value, so the work in hand waits here between calls.
    pub static GAMES: RefCell<Vec<Kind>> = const { RefCell::new(Vec::new()) };
    static MARKER: RefCell<Marker> = RefCell::new(new_marker());
    static ROWS: RefCell<Vec<Row>> = const { RefCell::new(Vec::new()) };
    static BUILT_IN: Arc<HeightMap> = HeightMap::built_in();
}

fn new_marker() -> Marker {
    GAMES.with_borrow(|games| Marker::new(games, BUILT_IN.with(Arc::clone)))
}

fn receive_file() -> Option<File> {
    page::files(page::receive()).pop()
}

/// Receives a path. Answers with the file's kind, and with why it must not be read (empty if it may be).
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn judge_file(size: f64) {
    let path = page::texts(page::receive()).concat();
    let kind = if marking::is_litter(&path) {
        "litter"
    } else if marking::is_replay_name(&path) {
        "replay"
    } else if is_text(&path) {
        "text"
    } else {
        "other"
    };
    let limit = if is_text(&path) { text::LARGEST_FILE } else { heightmap::LARGEST_FILE };
    page::send(&[kind, &if size > limit as f64 { too_large(limit) } else { String::new() }]);
}

/// Forgets the last table. Answers with the columns' names.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_begin() {
    MARKER.set(new_marker());
    ROWS.take();
    page::send(&COLUMNS);
}

/// Receives a replay. Answers with the fingerprint of its height map, unless that is the built-in one.
// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn marking_map_needed() {
    let bytes = receive_file().and_then(|(_, bytes)| bytes.ok()).unwrap_or_default();
    let map = GAMES.with_borrow(|games| Replay::read(&bytes, games)).ok().and_then(|replay| replay.map);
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

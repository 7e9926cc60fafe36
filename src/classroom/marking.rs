//! Marks a pile of replays: one row each, whatever is wrong with the others.

use crate::sim::{hash::Hash, heightmap::HeightMap, replay::Replay, state::Kind, text::excerpt};
use std::collections::BTreeMap;
use std::sync::Arc;

/// `ticks`, `score` and `hash` are what the inputs really earn, not what the file claims.
#[derive(Clone, Debug, Default, serde::Serialize)]
pub struct Row {
    pub file: String,
    pub ok: bool,
    pub game: Option<&'static str>,
    pub ticks: Option<u32>,
    pub score: Option<u32>,
    pub hash: Option<String>,
    pub seed: Option<u64>,
    pub map: Option<String>,
    pub changed_rules: Vec<String>,
    pub practice: Option<String>,
    pub same_as: Option<String>,
    pub error: Option<String>,
}

pub const COLUMNS: [&str; 12] =
    ["file", "ok", "game", "ticks", "score", "hash", "seed", "map", "changed_rules", "practice", "same_as", "error"];

impl Row {
    /// One text for each of [`COLUMNS`].
    pub fn cells(&self) -> [String; 12] {
        fn cell(value: &Option<impl ToString>) -> String {
            value.as_ref().map(ToString::to_string).unwrap_or_default()
        }
        [
            self.file.clone(),
            self.ok.to_string(),
            cell(&self.game),
            cell(&self.ticks),
            cell(&self.score),
            cell(&self.hash),
            cell(&self.seed),
            cell(&self.map),
            self.changed_rules.join(" "),
            cell(&self.practice),
            cell(&self.same_as),
            cell(&self.error),
        ]
    }
}

pub struct Marker {
    games: Vec<Kind>,
    /// It may change between two files.
    pub map: Arc<HeightMap>,
    /// The first file with each game, seed and inputs.
    seen: BTreeMap<u64, String>,
}

impl Marker {
    /// `map` is for the replays that need one.
    pub fn new(games: &[Kind], map: Arc<HeightMap>) -> Self {
        Self { games: games.into(), map, seen: BTreeMap::new() }
    }

    /// Marks one file, given its bytes or why they could not be read.
    pub fn mark(&mut self, file: &str, bytes: Result<Vec<u8>, String>) -> Row {
        let mut row = Row { file: file.into(), ..Row::default() };
        row.error = bytes.and_then(|bytes| self.play(&Replay::read(&bytes, &self.games)?, &mut row)).err();
        row.ok = row.error.is_none();
        row
    }

    fn play(&mut self, replay: &Replay, row: &mut Row) -> Result<(), String> {
        row.game = Some(replay.kind.name);
        row.seed = Some(replay.seed);
        row.changed_rules = replay.rules.changed(replay.kind.name);
        row.practice = replay.practice.as_ref().map(|why| excerpt(why, 200));
        row.map = replay.map.as_ref().map(|map| excerpt(&map.name, 200));

        let mut run = replay.begin(&self.map)?;
        // The map that was played on, whatever the file calls it.
        row.map = replay.kind.is_3d.then(|| run.start().map.name.clone());
        let outcome = run.outcome();
        replay.check_end(&run)?;
        row.ticks = Some(outcome.ticks);
        row.score = Some(outcome.score);
        row.hash = Some(outcome.hash);

        let mut played = Hash(replay.seed);
        played.add_text(replay.kind.name);
        for input in run.inputs() {
            played.add(u32::from_le_bytes([input.x as u8, input.y as u8, input.fire.into(), 0]));
        }
        row.same_as = self.seen.get(&played.0).cloned();
        self.seen.entry(played.0).or_insert_with(|| row.file.clone());
        replay.check(&mut run)
    }
}

/// Whether a path in a class's unpacked download names a replay. Notepad adds `.txt`.
pub fn is_replay_name(path: &str) -> bool {
    let path = path.to_lowercase();
    path.ends_with(".toml") || path.ends_with(".toml.txt")
}

/// Whether a path is something that a Mac adds to an archive or a folder.
pub fn is_litter(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| part == "__MACOSX" || part == ".DS_Store" || part.starts_with("._"))
}

/// The rows as Excel reads them. The leading mark tells it that the names are UTF-8.
pub fn to_csv(rows: &[Row]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    let lines = std::iter::once(COLUMNS.map(String::from)).chain(rows.iter().map(|row| row.cells().map(as_text)));
    for line in lines {
        writer.write_record(line).expect("writing to memory cannot fail");
    }
    writer.into_inner().expect("writing to memory cannot fail")
}

/// An apostrophe stops a spreadsheet from running a cell as a formula, or rounding a long hash or seed.
fn as_text(cell: String) -> String {
    let formula = cell.trim_start().starts_with(['=', '+', '-', '@']) || cell.starts_with(['\t', '\r']);
    let long_number = cell.len() > 15 && cell.parse::<f64>().is_ok();
    if formula || long_number { format!("'{cell}") } else { cell }
}

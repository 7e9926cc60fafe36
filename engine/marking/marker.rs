//! Plays a pile of replays: one row for each file, whatever is wrong with the others.

use super::copies::Copies;
use super::file::{MarkedFile, Verdict};
use crate::formats::file_type::{self, FileType};
use crate::formats::{replay::Replay, text::excerpt};
use crate::sim::merit::Merit;
use crate::sim::{heightmap::HeightMap, state::Kind};
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Default)]
pub struct Marker {
    games: Vec<Kind>,
    map: Arc<HeightMap>,
    rows: Vec<MarkedFile>,
    copies: Copies,
    /// Replays whose map has not turned up, each with its row.
    stranded: Vec<(usize, Replay)>,
    /// The rows of the pictures that have not been tried as those maps.
    pictures: VecDeque<usize>,
}

impl Marker {
    /// `map` is for the replays that need it, and for typed ones.
    pub fn new(games: &[Kind], map: Arc<HeightMap>) -> Self {
        Self { games: games.into(), map, ..Self::default() }
    }

    /// Gives a file the next row. Of one that is not text, the start is enough. If it is `expected` to be a replay, or
    /// named as one, it fails when it is not.
    pub fn add(&mut self, file: &str, bytes: Result<Vec<u8>, String>, expected: bool) {
        let index = self.rows.len();
        let name = file.to_lowercase();
        let expected = expected || name.ends_with(".toml") || name.ends_with(".toml.txt");
        let verdict = if expected { Verdict::Failed } else { Verdict::Other };
        self.rows.push(MarkedFile { index, file: file.into(), verdict, ..MarkedFile::default() });
        if let Err(problem) = bytes.and_then(|bytes| self.open(index, &bytes)) {
            self.rows[index].error = Some(problem);
        }
    }

    fn open(&mut self, index: usize, bytes: &[u8]) -> Result<(), String> {
        let row = &mut self.rows[index];
        match file_type::of(&row.file, bytes)? {
            FileType::Rules => return Err("not a replay: it has no `format` or `inputs`; is it a rules file?".into()),
            FileType::Picture => {
                self.pictures.push_back(index);
                return Err("a picture, not a replay".into());
            }
            FileType::Replay => row.verdict = Verdict::Failed,
        }
        // The seed of a damaged replay still says whose it is.
        let replay = Replay::read(bytes, &self.games).inspect_err(|_| row.seed = Replay::seed_in(bytes))?;
        row.game = Some(replay.kind.name);
        row.seed = Some(replay.seed.clone());
        row.changed_rules = replay.rules.changed(replay.kind.name);
        row.rules = Some(replay.rules.clone());
        row.practice = replay.practice.clone();
        row.map = replay.map.as_ref().map(|map| excerpt(&map.name, 200));
        let map = replay.find_map(&self.map).inspect_err(|_| self.stranded.push((index, replay.clone())))?;
        self.play(index, &replay, &map)
    }

    fn play(&mut self, index: usize, replay: &Replay, map: &Arc<HeightMap>) -> Result<(), String> {
        let row = &mut self.rows[index];
        let mut run = replay.begin(map)?;
        // The map that was played on, whatever the file calls it.
        row.map = replay.kind.is_3d.then(|| map.name.clone());
        let outcome = run.outcome();
        replay.check_end(&run)?;
        row.ticks = Some(outcome.ticks);
        row.score = Some(outcome.score);
        row.merit = Some(Merit::of(replay.kind, run.state()));
        row.hash = Some(outcome.hash);
        self.copies.add(index, &run);
        replay.check(&mut run)?;
        row.verdict = if replay.is_typed() { Verdict::Typed } else { Verdict::Verified };
        Ok(())
    }

    /// Once all the files are in: the row of a picture to read whole and give to [`Marker::try_as_map`]. A class's
    /// folder may be full of photos, so none is opened unless a replay lacks its map.
    pub fn next_picture(&mut self) -> Option<usize> {
        if self.stranded.is_empty() { None } else { self.pictures.pop_front() }
    }

    pub fn try_as_map(&mut self, picture: usize, bytes: &[u8]) {
        let name = self.rows[picture].file_name();
        let Ok(map) = HeightMap::decode_for_replay(name, bytes).map(Arc::new) else { return };
        for (index, replay) in std::mem::take(&mut self.stranded) {
            let Some(map) = replay.match_map(&map) else {
                self.stranded.push((index, replay));
                continue;
            };
            self.rows[index].error = self.play(index, &replay, &map).err();
            self.rows[index].map_row = Some(picture);
            self.rows[picture].verdict = Verdict::Map;
            self.rows[picture].error = None;
        }
    }

    pub fn finish(mut self) -> Vec<MarkedFile> {
        for index in 0..self.rows.len() {
            let copy = self.copies.of(index);
            self.rows[index].same_as = copy.map(|other| self.rows[other].file.clone());
            self.rows[index].first_alike =
                copy.filter(|&other| other < index).map_or(index, |other| self.rows[other].first_alike);
        }
        self.rows
    }
}

/// Whether a path is something that a Mac or Windows adds to an archive or a folder.
pub fn is_litter(path: &str) -> bool {
    const NAMES: [&str; 4] = ["__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"];
    path.split(['/', '\\']).any(|part| NAMES.contains(&part) || part.starts_with("._"))
}

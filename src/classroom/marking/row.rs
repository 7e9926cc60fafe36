//! What came of one file.

use crate::classroom::sheet;
use crate::sim::{heightmap::BUILT_IN, replay::CHOSEN_SEED, rules::Rules, seed::Seed};
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Verified,
    /// A replay that plays, and claims nothing.
    Typed,
    Failed,
    /// The height map of one of the replays.
    Map,
    /// No replay, and not named as one.
    #[default]
    Other,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Verified => "verified",
            Verdict::Typed => "typed",
            Verdict::Failed => "failed",
            Verdict::Map => "map",
            Verdict::Other => "other",
        }
    }
}

/// `ticks`, `score` and `hash` are what the inputs really earn, not what the file claims.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Row {
    pub file: String,
    pub ok: bool,
    pub game: Option<&'static str>,
    pub ticks: Option<u32>,
    pub score: Option<u32>,
    pub hash: Option<String>,
    pub seed: Option<Seed>,
    pub map: Option<String>,
    pub changed_rules: Vec<String>,
    pub practice: Option<String>,
    pub same_as: Option<String>,
    pub error: Option<String>,
    pub verdict: Verdict,
    /// Its place among the rows, and that of the first row with the same run.
    #[serde(skip)]
    pub index: usize,
    #[serde(skip)]
    pub first_alike: usize,
    #[serde(skip)]
    pub rules: Option<Rules>,
    /// The row of the picture that it was played on.
    #[serde(skip)]
    pub map_row: Option<usize>,
}

pub const COLUMNS: [&str; 13] = [
    "file",
    "ok",
    "game",
    "ticks",
    "score",
    "hash",
    "seed",
    "map",
    "changed_rules",
    "practice",
    "same_as",
    "error",
    "verdict",
];

impl Row {
    /// One text for each of [`COLUMNS`].
    pub fn cells(&self) -> [String; 13] {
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
            self.verdict.name().into(),
        ]
    }

    /// What a teacher should know of it, besides any error.
    pub fn notes(&self) -> Vec<String> {
        let labelled = [
            ("same as", self.same_as.clone()),
            ("rules", Some(self.changed_rules.join(" "))),
            ("map", self.map.clone().filter(|name| name != BUILT_IN)),
            // Homework is always on a chosen seed.
            ("practice", self.practice.clone().filter(|why| why != CHOSEN_SEED)),
        ];
        let mut notes = Vec::new();
        for (label, note) in labelled {
            if let Some(note) = note.filter(|note| !note.is_empty()) {
                notes.push(format!("{label}: {note}"));
            }
        }
        notes
    }

    pub fn file_name(&self) -> &str {
        self.file.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.verdict, Verdict::Verified | Verdict::Typed | Verdict::Failed)
    }
}

pub fn summary(rows: &[Row]) -> String {
    let count = |verdict| rows.iter().filter(|row| row.verdict == verdict).count();
    let mut parts = match count(Verdict::Verified) + count(Verdict::Failed) {
        0 if count(Verdict::Typed) == 0 => vec!["Found no replay".into()],
        0 => Vec::new(),
        claims => vec![format!("{} of {claims} verified", count(Verdict::Verified))],
    };
    let copies = rows.iter().filter(|row| row.same_as.is_some()).count();
    for (number, what) in [(count(Verdict::Typed), "typed"), (copies, "alike"), (count(Verdict::Other), "other")] {
        if number > 0 {
            parts.push(format!("{number} {what}"));
        }
    }
    parts.join(", ")
}

pub fn to_csv(rows: &[Row]) -> Vec<u8> {
    sheet::to_csv(&COLUMNS, rows.iter().map(|row| row.cells().into()))
}

//! What came of one file.

use super::sheet::{Cell, Cells};
use crate::formats::{heightmap::BUILT_IN, replay::Reason, text};
use crate::sim::{merit::Merit, rules::Rules, seed::Seed};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
#[derive(Clone, Debug, Default)]
pub struct MarkedFile {
    pub file: String,
    pub game: Option<&'static str>,
    pub ticks: Option<u32>,
    pub score: Option<u32>,
    pub hash: Option<String>,
    pub seed: Option<Seed>,
    pub map: Option<String>,
    pub changed_rules: Vec<String>,
    pub practice: Vec<Reason>,
    pub same_as: Option<String>,
    pub error: Option<String>,
    pub verdict: Verdict,
    /// Its place among the rows, and that of the first row with the same run.
    pub index: usize,
    pub first_alike: usize,
    pub rules: Option<Rules>,
    pub merit: Option<Merit>,
    /// The row of the picture that it was played on.
    pub map_row: Option<usize>,
}

impl MarkedFile {
    /// Its row in every form of the table.
    pub fn cells(&self) -> Cells {
        let text = |text: Option<&str>| text.map_or(Cell::Empty, |text| Cell::Text(text.into()));
        let number = |number: Option<u32>| number.map_or(Cell::Empty, |number| Cell::Number(number.into()));
        let seed = |seed: &Seed| if seed.is_plain() { Cell::Number(seed.number) } else { Cell::Text(seed.to_string()) };
        Cells(vec![
            ("file", text(Some(&self.file))),
            ("ok", Cell::Flag(!matches!(self.verdict, Verdict::Failed | Verdict::Other))),
            ("game", text(self.game)),
            ("ticks", number(self.ticks)),
            ("score", number(self.score)),
            ("hash", text(self.hash.as_deref())),
            ("seed", self.seed.as_ref().map_or(Cell::Empty, seed)),
            ("map", text(self.map.as_deref())),
            ("changed_rules", Cell::List(self.changed_rules.clone())),
            ("practice", text(self.why_practice().as_deref())),
            ("same_as", text(self.same_as.as_deref())),
            ("error", text(self.error.as_deref())),
            ("verdict", text(Some(self.verdict.name()))),
        ])
    }

    fn why_practice(&self) -> Option<String> {
        (!self.practice.is_empty()).then(|| text::excerpt(&Reason::list(&self.practice), 200))
    }

    /// What a teacher should know of it, besides any error.
    pub fn notes(&self) -> Vec<String> {
        let labelled = [
            ("same as", self.same_as.clone()),
            ("rules", Some(self.changed_rules.join(" "))),
            ("map", self.map.clone().filter(|name| name != BUILT_IN)),
            // Homework is always on a chosen seed.
            ("practice", self.why_practice().filter(|_| self.practice != [Reason::ChosenSeed])),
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

pub fn summary(rows: &[MarkedFile]) -> String {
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

//! Why a run does not count for the best scores, and the words for that in a replay.

#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    ChangedRules,
    ChosenSeed,
    OtherMap,
    Bot,
    NoPlayer,
    SlowMotion,
    Stepping,
    Rewind,
    Restart,
    Resumed,
    TakenOver,
    /// What someone has typed.
    Other(String),
}

/// These words are part of the format.
const WORDS: [(Reason, &str); 11] = [
    (Reason::ChangedRules, "changed rules"),
    (Reason::ChosenSeed, "a chosen seed"),
    (Reason::OtherMap, "another map"),
    (Reason::Bot, "the bot"),
    (Reason::NoPlayer, "no player"),
    (Reason::SlowMotion, "slow motion"),
    (Reason::Stepping, "stepping"),
    (Reason::Rewind, "a rewind"),
    (Reason::Restart, "a restart"),
    (Reason::Resumed, "resumed"),
    (Reason::TakenOver, "taken over from a replay"),
];

impl Reason {
    pub fn read_list(text: &str) -> Vec<Reason> {
        let read = |words: &str| match WORDS.into_iter().find(|(_, known)| *known == words) {
            Some((reason, _)) => reason,
            None => Reason::Other(words.into()),
        };
        text.splitn(WORDS.len() + 1, ", ").map(read).collect()
    }

    pub fn list(reasons: &[Reason]) -> String {
        Vec::from_iter(reasons.iter().map(Reason::words)).join(", ")
    }

    fn words(&self) -> &str {
        match self {
            Reason::Other(words) => words,
            _ => WORDS.iter().find(|(reason, _)| reason == self).map_or("", |(_, words)| words),
        }
    }
}

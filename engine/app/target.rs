//! Where a screen can lead.

use super::saves::kept::KeptRun;
use crate::lab::LabKind;
use crate::sim::{rules::Rules, state::Kind};

#[derive(Clone)]
pub enum Target {
    Back,
    Title,
    Play(Kind),
    /// The pause page, or the result.
    Stop,
    Again,
    Inspect,
    ChangeRules(Rules),
    Settings,
    Scores,
    Replays,
    Run(KeptRun),
    /// With no kept run, the one on the stage.
    Export(Option<KeptRun>),
    Watch(KeptRun),
    WatchBot(Kind),
    AskToDelete(KeptRun),
    Delete(KeptRun),
    Labs,
    Lab(LabKind),
    ResetRulesAndMap,
    ResetSeed,
    Quit,
    QuitAnyway,
}

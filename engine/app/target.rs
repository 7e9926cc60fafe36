//! Where a screen, a command line or a link can lead.

use super::saves::kept::KeptRun;
use crate::formats::replay::Replay;
use crate::lab::LabKind;
use crate::sim::state::Kind;

#[derive(Clone)]
pub enum Target {
    Back,
    Title,
    /// The title screen, which says what is wrong with the link.
    BadLink(String),
    Play(Kind),
    Resume(Box<Replay>),
    /// The pause page, or the result. It has the time in seconds.
    Stop(f64),
    Again,
    Inspect,
    Settings,
    Scores,
    Replays,
    Run(KeptRun),
    /// With no kept run, the one on the stage.
    Export(Option<KeptRun>),
    /// With the tick on which to open, paused.
    Watch(Box<Replay>, Option<u32>),
    WatchKept(KeptRun),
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

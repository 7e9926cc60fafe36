//! Where a screen can lead.

use crate::classroom::lab::LabKind;
use crate::host::kept::KeptRun;
use crate::sim::state::Kind;

#[derive(Clone)]
pub enum Target {
    Open(PageKind),
    Back,
    Title,
    Play(Kind),
    Again,
    Inspect,
    /// With no kept run, the one on the stage.
    Export(Option<KeptRun>),
    Watch(KeptRun),
    WatchBot(Kind),
    Delete(KeptRun),
    Lab(LabKind),
    StandardGame,
    RandomSeeds,
    Quit,
    QuitAnyway,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PageKind {
    Title,
    Pause,
    Result,
    Settings,
    Scores,
    Replays,
    Run(KeptRun),
    /// Asks before it deletes the run.
    Delete(KeptRun),
    /// Asks before it quits with runs that could not be written.
    Unsaved,
    Labs,
}

/// What a page says about the run that it is for.
#[derive(Clone, Default)]
pub struct Summary {
    pub heading: String,
    pub score: u32,
    pub note: String,
    pub watching: bool,
}

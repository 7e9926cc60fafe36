//! What a player can do with a replay: watch it, take it out as a file, or delete it.

use super::notices::Topic;
use super::pages::{PageKind, Summary};
use super::play::Play;
use super::{App, Go, Stage};
use crate::host::runs::KeptRun;
use crate::sim::replay::Replay;
use crate::view::text::minutes;

impl App {
    /// A replay that lacks its height map waits for that to be dropped.
    pub(super) fn watch(&mut self, replay: Replay, at: Option<u32>) -> Result<(), String> {
        match Play::watch(&replay, at, &self.context) {
            Ok(play) => {
                self.stranded = None;
                self.context.notices.resolve(Topic::Replay);
                self.play(play);
                Ok(())
            }
            Err(problem) => {
                self.stranded = Some(replay);
                Err(problem)
            }
        }
    }

    pub(super) fn watch_or_say_why(&mut self, replay: Result<Replay, String>, at: Option<u32>) {
        if let Err(problem) = replay.and_then(|replay| self.watch(replay, at)) {
            self.context.fail(Topic::Replay, format!("Cannot play that replay: {problem}"));
        }
    }

    /// What a kept run's own page says about it.
    pub(super) fn describe(&self, run: &KeptRun) -> Summary {
        let label = &run.label;
        let when = format!("{} {}", label.date, label.time);
        let details = match self.context.runs.read(run) {
            Ok(replay) => {
                let practice = replay.practice.map(|why| format!(" Practice: {why}.")).unwrap_or_default();
                format!("Time {}.{practice}", minutes(replay.inputs.len() as u32))
            }
            Err(_) => "Its file cannot be read.".into(),
        };
        let note = format!("Seed {}. Played: {}.\n{details}", label.seed, when.trim());
        Summary {
            heading: format!("{} run", label.game.name().to_uppercase()),
            score: label.score,
            note,
            ..Summary::default()
        }
    }

    /// Hands over a kept run, or with `None` the run on the stage, under a name of its own.
    pub(super) fn export(&mut self, run: Option<KeptRun>) {
        let replay = match (run, &mut self.stage) {
            (Some(run), _) => self.context.runs.read(&run),
            (None, Stage::Play(play)) => Ok(play.replay()),
            (None, Stage::Demo(_) | Stage::Lab(_)) => return,
        };
        match replay.and_then(|replay| (self.context.launch.outside.export)(&file_name(&replay), &replay.to_toml())) {
            Ok(news) => {
                self.context.notices.resolve(Topic::Export);
                self.context.tell(news);
            }
            Err(problem) => self.context.fail(Topic::Export, format!("Cannot save the replay: {problem}")),
        }
    }

    pub(super) fn delete(&mut self, run: &KeptRun) {
        if let Err(problem) = self.context.runs.delete(run) {
            self.context.fail(Topic::Replay, format!("Cannot delete that replay: {problem}"));
        }
        // There may now be room for a run that waits.
        self.context.write_quietly();
        self.pages.truncate(1);
        self.go(Go::Open(PageKind::Replays));
    }
}

fn file_name(replay: &Replay) -> String {
    let ending = match &replay.result {
        Some(result) => {
            // A dropped file may claim any text as its hash.
            let hash: String = result.hash.chars().filter(char::is_ascii_hexdigit).take(8).collect();
            format!("score{}-{hash}", result.score)
        }
        None => "typed".into(),
    };
    format!("ufo-{}-seed{}-{ending}.toml", replay.kind.name(), replay.seed)
}

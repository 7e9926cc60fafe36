//! What a player can do with a replay besides watching it: read about it, take it out as a file, or delete it.

use super::context::Context;
use super::notices::Topic;
use super::target::Summary;
use crate::gfx::text::minutes;
use crate::host::runs::KeptRun;
use crate::sim::replay::Replay;

/// What a kept run's own page says about it.
pub fn describe(run: &KeptRun, context: &Context) -> Summary {
    let label = &run.label;
    let when = format!("{} {}", label.date, label.time);
    let details = match context.runs.read(run) {
        Ok(replay) => {
            let practice = replay.practice.map(|why| format!(" Practice: {why}.")).unwrap_or_default();
            format!("Time {}.{practice}", minutes(replay.inputs.len() as u32))
        }
        Err(_) => "Its file cannot be read.".into(),
    };
    let note = format!("Seed {}. Played: {}.\n{details}", label.seed, when.trim());
    Summary { heading: format!("{} run", label.game.name.to_uppercase()), score: label.score, note, watching: false }
}

/// Hands it over under a name of its own.
pub fn export(replay: Result<Replay, String>, context: &mut Context) {
    let outside = &context.outside;
    match replay.and_then(|replay| (outside.export)(&outside.storage, &file_name(&replay), &replay.to_toml())) {
        Ok(news) => {
            context.notices.resolve(Topic::Export);
            context.tell(news);
        }
        Err(problem) => context.fail(Topic::Export, format!("Cannot save the replay: {problem}")),
    }
}

pub fn delete(run: &KeptRun, context: &mut Context) {
    if let Err(problem) = context.runs.delete(run) {
        context.fail(Topic::Replay, format!("Cannot delete that replay: {problem}"));
    }
    // There may now be room for a run that waits.
    context.write_quietly();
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
    format!("ufo-{}-seed{}-{ending}.toml", replay.kind.name, replay.seed.to_name())
}

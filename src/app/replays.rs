//! What a player can do with a replay besides watching it: read about it, take it out as a file, or delete it.

use super::context::{Context, Details};
use super::notices::Topic;
use super::target::Summary;
use crate::gfx::text::minutes;
use crate::host::kept::{KeptRun, Standing};
use crate::host::platform::now_s;
use crate::sim::replay::Replay;

/// A list waits no longer than this for one run to be played again. One that holds until then is taken to verify.
const LONGEST_CHECK_S: f64 = 0.05;

/// Reads and plays each run only once.
pub fn details(run: &KeptRun, context: &mut Context) -> Details {
    let Context { details, runs, built_in_map, .. } = context;
    let examine = || {
        let Ok(replay) = runs.read(run) else { return Details::default() };
        let changed_rules = replay.rules.changed(run.game.name);
        let had_usual_rules = matches!(run.standing, Standing::Ranked | Standing::Chosen);
        let until_s = now_s() + LONGEST_CHECK_S;
        let is_outdated =
            (had_usual_rules && !changed_rules.is_empty()) || replay.is_outdated(built_in_map, || now_s() < until_s);
        Details { changed_rules, is_outdated }
    };
    details.entry(run.path()).or_insert_with(examine).clone()
}

/// Sends each best score whose run is outdated to the bottom of its table.
pub fn check_best_scores(context: &mut Context) {
    for run in context.runs.list(context.store.save()) {
        let score = context.store.save().all_scores().find(|score| run.is_behind(score)).cloned();
        if let Some(score) = score
            && details(&run, context).is_outdated
        {
            context.store.outdated.push(score);
        }
    }
}

/// What a kept run's own page says about it.
pub fn describe(run: &KeptRun, context: &mut Context) -> Summary {
    let when = format!("{} {}", run.date, run.time);
    let about = match context.runs.read(run) {
        Ok(_) if details(run, context).is_outdated => {
            "The game has been edited since. Play anew to hand one in.".into()
        }
        Ok(replay) => {
            let practice = replay.practice.map(|why| format!(" Practice: {why}.")).unwrap_or_default();
            format!("Time {}.{practice}", minutes(replay.inputs.len() as u32))
        }
        Err(_) => "Its file cannot be read.".into(),
    };
    let note = format!("Seed {}. Played: {}.\n{about}", run.seed, when.trim());
    Summary { heading: format!("{} run", run.game.name.to_uppercase()), score: run.score, note, watching: false }
}

/// Hands it over under a name of its own.
pub fn export(replay: Result<Replay, String>, context: &mut Context) {
    let outside = &context.outside;
    let save =
        |replay: Replay| Ok(((outside.export)(&outside.storage, &file_name(&replay), &replay.to_toml())?, replay));
    match replay.and_then(save) {
        Ok((news, replay)) if replay.is_outdated(&context.built_in_map, || true) => {
            context.fail(Topic::Export, format!("{news}, but it no longer verifies: the game has been edited since."))
        }
        Ok((news, _)) => {
            context.notices.resolve(Topic::Export);
            context.tell(news);
        }
        Err(problem) => context.fail(Topic::Export, format!("Cannot save the replay: {problem}")),
    }
}

pub fn delete(run: &KeptRun, context: &mut Context) {
    match context.runs.delete(run) {
        // Without the run, nothing would show any more that its score is outdated.
        Ok(()) => context.store.remove_outdated(|score| run.is_behind(score)),
        Err(problem) => context.fail(Topic::Replay, format!("Cannot delete that replay: {problem}")),
    }
    // There may now be room for a run that waits.
    context.write_quietly(false);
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

//! Hands a replay to the user as a file.

use super::notices::{Notices, Topic};
use super::setup::Outside;
use crate::formats::replay::Replay;

pub fn export(replay: Result<Replay, String>, outside: &Outside, notices: &mut Notices) {
    let save = |replay: &Replay| (outside.export)(&outside.storage, &file_name(replay), &replay.to_toml());
    match replay.and_then(|replay| Ok((save(&replay)?, replay.is_outdated(|| true)))) {
        Ok((news, false)) => {
            notices.resolve(Topic::Export);
            notices.tell(news);
        }
        Ok((news, true)) => {
            notices.fail(Topic::Export, format!("{news}, but it no longer verifies: the game has been edited since."))
        }
        Err(problem) => notices.fail(Topic::Export, format!("Cannot save the replay: {problem}")),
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
    format!("ufo-{}-seed{}-{ending}.toml", replay.kind.name, replay.seed.to_name())
}

//! Files dropped on the window: a picture is a height map, and text is a replay or rules.

use super::notices::Topic;
use super::screens::{App, Stage};
use super::target::Target;
use crate::gfx::ground;
use crate::sim::heightmap::{self, HeightMap};
use crate::sim::{controls::File, replay::Replay, rules::Rules, state::Kind, text};

pub fn take(mut files: Vec<File>, app: &mut App) {
    // Maps go first, so that a replay may come together with the one it needs.
    files.sort_by_key(|(name, _)| is_text(name));
    let mut problems = Vec::new();
    for (name, bytes) in files {
        let name = text::excerpt(&name, 200);
        let take = if is_text(&name) { take_text } else { take_picture };
        if let Err(problem) = bytes.and_then(|bytes| take(&name, &bytes, app)) {
            problems.push(format!("{name}: {problem}"));
        }
    }
    if !problems.is_empty() {
        app.context.fail(Topic::File, text::excerpt(&problems.join("  ·  "), 800));
    }
}

fn take_text(name: &str, bytes: &[u8], app: &mut App) -> Result<(), String> {
    let games = app.context.program.games();
    let defaults = Kind::default_rules(games);
    if defaults.is_rules_file(bytes) {
        return take_rules(defaults.with_file(bytes), &format!("Playing by the rules in {name}"), app);
    }
    app.watch(Replay::read(bytes, games)?, None)
}

pub fn take_rules(rules: Result<Rules, String>, news: &str, app: &mut App) -> Result<(), String> {
    let context = &mut app.context;
    context.rules = rules.map_err(|problem| format!("{problem}. The old rules stay."))?;
    if let Stage::Play(play) = &mut app.stage {
        play.change_rules(context.rules.clone(), context)?;
        app.pages.clear();
    }
    context.notices.resolve(Topic::Rules);
    context.tell(news.into());
    Ok(())
}

fn take_picture(name: &str, bytes: &[u8], app: &mut App) -> Result<(), String> {
    let flight = app.context.program.games().iter().copied().find(|game| game.is_3d);
    let flight = flight.ok_or("not a replay or rules, and this game takes no height map")?;
    let mut words = name.split(|c: char| !c.is_alphabetic());
    if words.any(|word| ["texture", "color", "colour"].contains(&word.to_lowercase().as_str())) {
        app.context.ground.drape = Some(ground::drape(heightmap::decode_picture(name, bytes)?).into());
        app.context.tell(format!("Draped {name} over the map"));
        return Ok(());
    }
    let map = HeightMap::decode(name, bytes)?;
    let colour = if map.coloured { "; it has colour, so its green channel is the height" } else { "" };
    let news = format!("Flying over {name}, {}x{}{colour}", map.width, map.height);
    app.context.ground.map = map.into();
    if app.stranded.take().is_some_and(|replay| app.watch(replay, None).is_ok()) {
        return Ok(());
    }
    if !matches!(&app.stage, Stage::Lab(lab) if lab.shows_the_map()) {
        app.go(Target::Play(flight));
    }
    app.context.tell(news);
    Ok(())
}

/// Whether a file is taken as a replay or rules, and not as a picture.
pub fn is_text(name: &str) -> bool {
    matches!(heightmap::extension(name).as_str(), "toml" | "txt")
}

//! Files dropped on the window, or opened in the page: height maps, textures, rules and replays.

use super::notices::Topic;
use super::play::Play;
use super::screens::{App, Stage};
use super::target::Target;
use crate::gfx::ground::{self, Ground};
use crate::sim::controls::{File, HandedIn};
use crate::sim::file_type::{self, FileType};
use crate::sim::heightmap::{Channel, HeightMap};
use crate::sim::{picture, replay::Replay, rules::Rules, state::Kind, text};
use std::sync::Arc;

struct Picture {
    name: String,
    bytes: Vec<u8>,
    map: Result<HeightMap, String>,
}

pub fn take(files: Vec<File>, app: &mut App) {
    let mut problems = Vec::new();
    let mut pictures = Vec::new();
    let mut replay = None;
    for (name, bytes) in files {
        let name = text::excerpt(&name, 200);
        let outcome = bytes.and_then(|bytes| match file_type::of(&name, &bytes)? {
            FileType::Picture => {
                pictures.push(Picture { name: name.clone(), map: HeightMap::decode(&name, &bytes), bytes });
                Ok(())
            }
            FileType::Rules => {
                let rules = Kind::default_rules(app.context.program.games()).with_file(&bytes);
                take_rules(rules, &format!("Playing by the rules in {name}"), app)
            }
            FileType::Replay => {
                replay = Some((name.clone(), Replay::read(&bytes, app.context.program.games())?));
                Ok(())
            }
        });
        problems.extend(outcome.err().map(|problem| format!("{name}: {problem}")));
    }
    // The replay waits for the pictures, because one of them may be its map.
    if let Some((_, replay)) = &replay {
        app.stranded = Some(replay.clone());
    }
    let greyest = pictures.iter().filter_map(Picture::channel).min();
    let are_alike = greyest == pictures.iter().filter_map(Picture::channel).max();
    for picture in pictures {
        let name = picture.name.clone();
        let is_texture = if are_alike { picture.is_named_as_texture() } else { picture.channel() > greyest };
        let outcome = take_picture(picture, is_texture, replay.is_some(), app);
        problems.extend(outcome.err().map(|problem| format!("{name}: {problem}")));
    }
    if let Some((name, replay)) = replay {
        problems.extend(app.watch(replay, None).err().map(|problem| format!("{name}: {problem}")));
    }
    if !problems.is_empty() {
        app.context.fail(Topic::File, text::excerpt(&problems.join("  ·  "), 800));
    }
}

impl Picture {
    fn channel(&self) -> Option<Channel> {
        self.map.as_ref().ok().map(|map| map.channel)
    }

    fn is_named_as_texture(&self) -> bool {
        let mut words = self.name.split(|c: char| !c.is_alphabetic());
        words.any(|word| ["texture", "color", "colour"].contains(&word.to_lowercase().as_str()))
    }

    /// The map that a replay was recorded on, if this is it. The game may have come to refuse the file since.
    fn is_map_of(&self, replay: &Replay) -> Option<HeightMap> {
        let map = Arc::new(HeightMap::decode_for_replay(&self.name, &self.bytes).ok()?);
        let is_needed = replay.match_map(&map).is_some();
        Arc::into_inner(map).filter(|_| is_needed)
    }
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

/// If a replay has come with it, that is about to open, and no game must start.
fn take_picture(picture: Picture, is_texture: bool, with_replay: bool, app: &mut App) -> Result<(), String> {
    let flight = app.context.program.games().iter().copied().find(|game| game.is_3d);
    let flight = flight.ok_or("not a replay or rules, and this game takes no height map")?;
    let name = &picture.name;
    let waiting = app.stranded.as_ref().filter(|replay| replay.map.is_some());
    if let Some(map) = waiting.and_then(|replay| picture.is_map_of(replay)) {
        app.context.ground.map = map.into();
        return app.stranded.take().filter(|_| !with_replay).map_or(Ok(()), |replay| app.watch(replay, None));
    }
    if is_texture {
        app.context.ground.drape = Some(ground::drape(picture::decode(name, &picture.bytes)?).into());
        app.context.tell(format!("Draped {name} over the map"));
        return Ok(());
    }
    let map = picture.map?;
    let remark = map.remark().map(|remark| format!("; it {remark}")).unwrap_or_default();
    let news = format!("Flying over {name}, {}x{}{remark}", map.width, map.height);
    app.context.ground.map = map.into();
    if !with_replay && !matches!(&app.stage, Stage::Lab(lab) if lab.shows_the_map()) {
        app.go(Target::Play(flight));
    }
    app.context.tell(news);
    Ok(())
}

/// Plays a row of the table of marks just as it was marked, with nothing left over from the row before.
pub fn take_handed_in(HandedIn { replay, map }: HandedIn, app: &mut App) {
    let context = &mut app.context;
    context.ground = Ground::default();
    context.notices.resolve(Topic::File);
    let open = || {
        let map = match map {
            Some((name, bytes)) => HeightMap::decode_for_replay(&name, &bytes?)?.into(),
            None => context.ground.map.clone(),
        };
        Play::watch(&Replay::read(&replay.1?, context.program.games())?, None, &map, context)
    };
    let play = open();
    app.show_or_say_why(play);
}

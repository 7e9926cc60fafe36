//! Files dropped on the window, or opened in the page: height maps, textures, rules and replays.

use super::screens::{App, Stage};
use super::{notices::Topic, pages::PageKind, pages::contents, play::Play, program::Program, target::Target};
use crate::formats::file_type::{self, FileType};
use crate::formats::{picture, replay::Replay, text};
use crate::gfx::terrain_picture;
use crate::host::controls::{Controls, File, HandedIn};
use crate::sim::heightmap::{Channel, HeightMap};
use crate::sim::rules::Rules;
use std::sync::Arc;

struct Picture {
    name: String,
    bytes: Vec<u8>,
    map: Result<Arc<HeightMap>, String>,
}

/// Once a frame. It also looks whether the rules file has been saved again.
pub fn take(controls: &mut Controls, app: &mut App) {
    // The last frame's files are taken now, and this frame's wait their turn.
    let files = std::mem::replace(&mut app.dropped, std::mem::take(&mut controls.frame.files));
    if !files.is_empty() {
        take_files(files, app);
        controls.frame.any = true;
    }
    if let Some(handed_in) = controls.frame.handed_in.take() {
        take_handed_in(handed_in, app);
        controls.frame.any = true;
    }
    if let Some((name, _)) = app.dropped.first() {
        app.notices.resolve(Topic::File);
        app.notices.tell(format!("Loading {}…", text::excerpt(name, 200)));
    }
    if app.setup.rules_source.has_changed() {
        let rules = app.setup.rules_source.load(app.setup.program.default_rules());
        if let Err(problem) = take_rules(rules, "Reloaded the rules", app) {
            app.notices.fail(Topic::Rules, problem);
        }
        controls.frame.any = true;
    }
    if let Some(title) = app.pages.first_mut().filter(|page| controls.frame.any && matches!(page.kind, PageKind::Title))
    {
        title.renew(contents::title(&app.setup));
    }
}

fn take_files(files: Vec<File>, app: &mut App) {
    let mut problems = Vec::new();
    let mut pictures = Vec::new();
    let mut replay = None;
    for (name, bytes) in files {
        let name = text::excerpt(&name, 200);
        let outcome = bytes.and_then(|bytes| match file_type::of(&name, &bytes)? {
            FileType::Picture => {
                let map = HeightMap::decode(&name, &bytes).map(Arc::new);
                pictures.push(Picture { name: name.clone(), bytes, map });
                Ok(())
            }
            FileType::Rules => {
                let rules = app.setup.program.default_rules().with_file(&bytes);
                take_rules(rules, &format!("Playing by the rules in {name}"), app)
            }
            FileType::Replay if replay.is_some() => Err("only one replay can play at a time".into()),
            FileType::Replay => {
                replay = Some((name.clone(), Replay::read(&bytes, app.setup.program.games())?));
                Ok(())
            }
        });
        if let Err(problem) = outcome {
            problems.push(format!("{name}: {problem}"));
        }
    }
    // The replay waits for the pictures, because one of them may be its map.
    if let Some((_, replay)) = &replay {
        app.stranded = Some(replay.clone());
    }
    // The greyest picture is the map, and the others are textures. If all are equally grey, their names decide.
    let greyest = pictures.iter().filter_map(Picture::channel).min();
    let are_alike = greyest == pictures.iter().filter_map(Picture::channel).max();
    for picture in pictures {
        let name = picture.name.clone();
        let is_texture = if are_alike { picture.is_named_as_texture() } else { picture.channel() > greyest };
        if let Err(problem) = take_picture(picture, is_texture, replay.is_some(), app) {
            problems.push(format!("{name}: {problem}"));
        }
    }
    if let Some((name, replay)) = replay
        && let Err(problem) = app.watch(replay, None)
    {
        problems.push(format!("{name}: {problem}"));
    }
    if !problems.is_empty() {
        app.notices.fail(Topic::File, text::excerpt(&problems.join("  ·  "), 800));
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

    /// The map that a replay was recorded on, if this is it.
    fn as_map_of(&self, replay: &Replay) -> Option<Arc<HeightMap>> {
        let map = match &self.map {
            Ok(map) => map.clone(),
            // A replay may need a file that is refused for a new game.
            Err(_) => Arc::new(HeightMap::decode_for_replay(&self.name, &self.bytes).ok()?),
        };
        replay.match_map(&map).is_some().then_some(map)
    }
}

fn take_rules(rules: Result<Rules, String>, news: &str, app: &mut App) -> Result<(), String> {
    app.setup.rules = rules.map_err(|problem| format!("{problem}. The old rules stay."))?;
    if let Stage::Play(play) = &mut app.stage {
        play.change_rules(app.setup.rules.clone(), &app.setup, &mut app.saves)?;
        app.pages.clear();
        app.announce();
    }
    app.notices.resolve(Topic::Rules);
    app.notices.tell(news.into());
    Ok(())
}

/// If a replay has come with it, that is about to open, and no game must start.
fn take_picture(picture: Picture, is_texture: bool, with_replay: bool, app: &mut App) -> Result<(), String> {
    let flight = app.setup.program.games().iter().copied().find(|game| game.is_3d);
    let flight = flight.ok_or("not a replay or rules, and this game takes no height map")?;
    let name = &picture.name;
    let waiting = app.stranded.as_ref().filter(|replay| replay.map.is_some());
    if let Some(map) = waiting.and_then(|replay| picture.as_map_of(replay)) {
        app.setup.map = map;
        return match app.stranded.take() {
            Some(replay) if !with_replay => app.watch(replay, None),
            _ => Ok(()),
        };
    }
    if is_texture {
        app.setup.drape = Some(terrain_picture::drape(picture::decode(name, &picture.bytes)?).into());
        app.notices.tell(format!("Draped {name} over the map"));
        return Ok(());
    }
    let map = picture.map?;
    let remark = map.remark().map(|remark| format!("; it {remark}")).unwrap_or_default();
    let news = format!("Flying over {name}, {}x{}{remark}", map.width, map.height);
    let is_shown = if let Stage::Lab(screen) = &mut app.stage { screen.lab.take_map(&map) } else { false };
    app.setup.map = map;
    if !with_replay && !is_shown {
        app.go(Target::Play(flight));
    }
    app.notices.tell(news);
    Ok(())
}

/// Plays a row of the table of marks just as it was marked, with nothing left over from the row before.
fn take_handed_in(handed_in: HandedIn, app: &mut App) {
    app.setup.reset_map();
    app.notices.resolve(Topic::File);
    let play = open_handed_in(handed_in, &app.setup.program);
    app.show_or_say_why(play);
}

fn open_handed_in(HandedIn { replay: (_, replay), map }: HandedIn, program: &Program) -> Result<Play, String> {
    let map = match map {
        Some((name, bytes)) => HeightMap::decode_for_replay(&name, &bytes?)?.into(),
        None => HeightMap::built_in(),
    };
    Play::watch(&Replay::read(&replay?, program.games())?, None, &map, program)
}

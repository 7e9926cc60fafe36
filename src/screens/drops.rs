//! Files dropped on the window: a picture is a height map, and text is a replay or rules.

use super::labs::LabKind;
use super::notices::Topic;
use super::{App, Go, Stage};
use crate::sim::controls::Controls;
use crate::sim::game::Kind;
use crate::sim::heightmap::{self, HeightMap};
use crate::sim::replay::Replay;
use crate::sim::rules::Rules;
use crate::sim::text;
use crate::view::ground;

impl App {
    pub(super) fn take_drops(&mut self, controls: &mut Controls) {
        let mut files = std::mem::replace(&mut self.dropped, std::mem::take(&mut controls.frame.files));
        // Maps go first, so that a replay may come together with the one it needs.
        files.sort_by_key(|(name, _)| is_text(name));
        let mut problems = Vec::new();
        for (name, bytes) in files {
            let name = text::excerpt(&name, 200);
            let taken = bytes.and_then(|bytes| {
                if is_text(&name) { self.take_text(&name, &bytes) } else { self.take_picture(&name, &bytes) }
            });
            if let Err(problem) = taken {
                problems.push(format!("{name}: {problem}"));
            }
            controls.frame.any = true;
        }
        if !problems.is_empty() {
            self.context.fail(Topic::File, text::excerpt(&problems.join("  ·  "), 800));
        }
        if let Some((name, _)) = self.dropped.first() {
            self.context.notices.resolve(Topic::File);
            self.context.tell(format!("Loading {}…", text::excerpt(name, 200)));
        }
    }

    fn take_text(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        if Rules::is_rules_file(bytes) {
            return self.take_rules(Rules::from_file(bytes), &format!("Playing by the rules in {name}"));
        }
        self.watch(Replay::read(bytes)?, None)
    }

    /// A run has one set of rules, so a game in play starts again on the same seed.
    pub(super) fn take_rules(&mut self, rules: Result<Rules, String>, news: &str) -> Result<(), String> {
        self.context.launch.rules = rules.map_err(|problem| format!("{problem}. The old rules stay."))?;
        if let Stage::Play(play) = &mut self.stage {
            play.restart_with(self.context.launch.rules.clone(), &mut self.context);
            self.pages.clear();
        }
        self.context.notices.resolve(Topic::Rules);
        self.context.tell(news.into());
        Ok(())
    }

    fn take_picture(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let mut words = name.split(|c: char| !c.is_alphabetic());
        if words.any(|word| ["texture", "color", "colour"].contains(&word.to_lowercase().as_str())) {
            self.context.launch.drape = Some(ground::drape(heightmap::decode_picture(name, bytes)?).into());
            self.context.tell(format!("Draped {name} over the map"));
            return Ok(());
        }
        let map = HeightMap::decode(name, bytes)?;
        let colour = if map.coloured { "; it has colour, so its green channel is the height" } else { "" };
        let news = format!("Flying over {name}, {}x{}{colour}", map.width, map.height);
        self.context.launch.map = map.into();
        if self.stranded.take().is_some_and(|replay| self.watch(replay, None).is_ok()) {
            return Ok(());
        }
        if !matches!(&self.stage, Stage::Lab(lab) if lab.kind == LabKind::Terrain) {
            self.go(Go::Play(Kind::ThreeD));
        }
        self.context.tell(news);
        Ok(())
    }
}

/// Whether a file is taken as a replay or rules, and not as a picture.
pub fn is_text(name: &str) -> bool {
    matches!(heightmap::extension(name).as_str(), "toml" | "txt")
}

//! The menu pages: title, pause, result, settings, best scores, replays and labs.

use super::Go;
use super::context::Context;
use super::labs::LabKind;
use super::menu::{Control, Keys, Menu, Row, row};
use crate::effects::sound::Sound;
use crate::host::controls::Controls;
use crate::host::platform;
use crate::host::save::SCORES_KEPT;
use crate::host::store::Slot;
use crate::sim::game::Kind;
use crate::view::View;
use crate::view::canvas::{Layout, around};
use crate::view::palette::*;
use crate::view::text::CENTRE;
use macroquad::prelude::{KeyCode, Rect, WHITE, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PageKind {
    Title,
    Pause,
    Result,
    Settings,
    Scores,
    Replays,
    Labs,
}

/// What the pause and result pages say about the run behind them.
#[derive(Clone, Default)]
pub struct Summary {
    pub heading: &'static str,
    pub score: u32,
    pub note: String,
    pub watching: bool,
}

pub struct Page {
    pub kind: PageKind,
    summary: Summary,
    menu: Menu,
    /// Which game's scores are shown.
    game: usize,
    /// The replays that there are to watch.
    replays: Vec<(Option<Slot>, Kind)>,
    heading: Rect,
    note: Rect,
}

impl Page {
    pub fn new(kind: PageKind, summary: Summary, context: &Context) -> Self {
        let slots =
            [Some(Slot::Last), Some(Slot::Best), None].into_iter().flat_map(|slot| Kind::BOTH.map(|game| (slot, game)));
        let replays =
            slots.filter(|&(slot, game)| kind == PageKind::Replays && context.replay(slot, game).is_some()).collect();
        Self { kind, summary, menu: Menu::default(), game: 0, replays, heading: Rect::default(), note: Rect::default() }
    }

    pub fn update(&mut self, controls: &Controls, context: &mut Context) -> Option<Go> {
        let (mut menu, mut fullscreen) = (std::mem::take(&mut self.menu), context.launch.fullscreen);
        let (selected, has_note) = (menu.selected, !self.note(context).is_empty());
        let (kind, screen) = (self.kind, controls.canvas.area());
        let rows = self.rows(context, &mut fullscreen);

        // The heading, the note and the rows share the height, and the rows scroll if they must.
        let roomy = (screen.h / 600.0).min(1.0);
        let heading_height = roomy
            * match kind {
                PageKind::Title => (screen.w / 4.4).min(170.0),
                PageKind::Result => 140.0,
                _ => 64.0,
            };
        let note_height = if has_note { 46.0 } else { 8.0 };
        let room = screen.h - 44.0 - heading_height - note_height;
        let row_height = (room / rows.len() as f32).clamp(27.0, 40.0);
        let rows_height = (rows.len() as f32).min((room / row_height + 0.01).floor()) * row_height;
        let size = vec2((screen.w - 24.0).min(720.0), heading_height + note_height + rows_height);
        let mut column = around(screen.center() - vec2(0.0, 14.0), size);
        let (heading, note) = (column.cut_top(heading_height), column.cut_top(note_height));
        let width = column.w.min(if kind == PageKind::Title { 280.0 } else { 380.0 });
        let go = menu.update(rows, around(column.center(), vec2(width, column.h)), row_height, controls, Keys::All);

        if go.is_some() || menu.selected != selected {
            context.sounds.push(Sound::Menu);
        }
        if fullscreen != context.launch.fullscreen {
            context.set_fullscreen(fullscreen);
        }
        (self.menu, self.heading, self.note) = (menu, heading, note);
        go.or(self.shortcut(controls))
    }

    fn rows<'a>(&'a mut self, context: &'a mut Context, fullscreen: &'a mut bool) -> Vec<Row<'a>> {
        let go = |label: &str, go| row(label, Control::Go(go));
        let open = |label: &str, kind| go(label, Go::Open(kind));
        let export = (platform::CAN_EXPORT && !self.summary.watching).then(|| go("Save the replay", Go::Export));
        let again = go(if self.summary.watching { "Watch again" } else { "Play again" }, Go::Again);
        let mut rows = Vec::new();
        match self.kind {
            PageKind::Title => {
                rows.extend([go("Play 2D", Go::Play(Kind::TwoD)), go("Play 3D", Go::Play(Kind::ThreeD))]);
                rows.extend([open("Best scores", PageKind::Scores), open("Replays", PageKind::Replays)]);
                rows.extend([open("Labs", PageKind::Labs), open("Settings", PageKind::Settings)]);
                rows.extend((!context.is_standard_game()).then(|| go("Reset rules and map", Go::StandardGame)));
                rows.extend(platform::CAN_QUIT.then(|| go("Quit", Go::Quit)));
                return rows;
            }
            PageKind::Pause => {
                rows.extend([go("Resume", Go::Back), go("Start again", Go::Again), go("Inspector", Go::Inspect)]);
                rows.extend(
                    export.into_iter().chain([open("Settings", PageKind::Settings), go("Title screen", Go::Title)]),
                );
                return rows;
            }
            PageKind::Result => {
                rows.extend([again, go("Rewind in the inspector", Go::Inspect)].into_iter().chain(export));
                rows.push(go("Title screen", Go::Title));
                return rows;
            }
            PageKind::Settings => {
                let [mute_key, screen_key] = [" (M)", " (F11)"].map(|key| context.hint([key, key, "", ""]));
                let settings = &mut context.store.save.settings;
                rows.extend([
                    row("Sound volume", Control::Number(&mut settings.volume, 0.0, 100.0, 10.0, "%")),
                    row(format!("Mute{mute_key}"), Control::Switch(&mut settings.mute)),
                    row("Screen shake", Control::Switch(&mut settings.shake)),
                    row("Reduced flashing", Control::Switch(&mut settings.reduced_flashing)),
                    row("Inverted pitch", Control::Switch(&mut settings.invert_pitch)),
                    row(format!("Full screen{screen_key}"), Control::Switch(fullscreen)),
                    row("Text size", Control::Number(&mut settings.text_size, 100.0, 150.0, 25.0, "%")),
                    row("Frame-rate counter", Control::Switch(&mut settings.frame_rate)),
                ]);
            }
            PageKind::Scores => {
                let mut scores = context.store.save.scores(Kind::BOTH[self.game]);
                rows.push(row("", Control::Choice(&mut self.game, &["2D game", "3D game"])));
                rows.extend((1..=SCORES_KEPT).map(|place| match scores.next() {
                    Some(score) => row(format!("{place}.   Score {}", score.points), Control::Text(score.date.clone())),
                    None => row(format!("{place}."), Control::Text("-".into())),
                }));
            }
            PageKind::Replays => rows.extend(self.replays.iter().map(|&(slot, game)| {
                let whose = slot.map_or("The bot's".into(), |slot| format!("Your {}", slot.name()));
                go(&format!("{whose} {} run", game.name().to_uppercase()), Go::Watch(slot, game))
            })),
            PageKind::Labs => rows.extend(LabKind::ALL.map(|lab| go(lab.title(), Go::Lab(lab)))),
        }
        rows.push(go("Back", Go::Back));
        rows
    }

    /// Esc goes back to what was there before. A phone's or a gamepad's Back goes on out, as far as leaving.
    fn shortcut(&self, controls: &Controls) -> Option<Go> {
        let (escape, leave) = (controls.pressed(&[KeyCode::Escape]), controls.pressed(&[KeyCode::Back]));
        let cancel = controls.pressed(&[KeyCode::Backspace, KeyCode::Pause]);
        match self.kind {
            PageKind::Pause | PageKind::Result if controls.pressed(&[KeyCode::Tab]) => Some(Go::Inspect),
            _ if !(escape || leave || cancel) => None,
            PageKind::Title => (platform::CAN_QUIT && !cancel).then_some(Go::Quit),
            PageKind::Pause if leave => Some(Go::Title),
            PageKind::Result => Some(Go::Title),
            _ => Some(Go::Back),
        }
    }

    pub fn draw(&self, view: &View, context: &Context) {
        let mut screen = view.canvas.area();
        if self.kind != PageKind::Title {
            screen.fill(NIGHT.with_alpha(if self.kind == PageKind::Result { 0.5 } else { 0.68 }));
        }
        let mut heading = self.heading;
        match self.kind {
            PageKind::Title => {
                let logo = heading.letterbox(view.sprites.logo.frame_size());
                view.sprites.logo.draw(0, logo.center(), logo.size(), WHITE);
            }
            PageKind::Result => {
                view.text.shadowed(
                    &self.title().to_uppercase(),
                    heading.cut_top(0.4 * heading.h),
                    0.3 * self.heading.h,
                    AMBER,
                    CENTRE,
                );
                view.text.shadowed(&self.summary.score.to_string(), heading, heading.h, SNOW, CENTRE);
            }
            _ => view.text.shadowed(&self.title().to_uppercase(), heading, 0.68 * heading.h, AMBER, CENTRE),
        }
        view.text.paragraph(&self.note(context), self.note.inset(0.0, 2.0), 17.0, SNOW, CENTRE);
        self.menu.draw(view);
        let back = match self.kind {
            PageKind::Title if platform::CAN_QUIT => ["  ·  Esc quit", "", "", "  ·  Back quit"],
            PageKind::Title => [""; 4],
            PageKind::Result => ["  ·  Tab inspector  ·  Esc title", "", "", "  ·  B title"],
            PageKind::Pause => ["  ·  Tab inspector  ·  Esc resume", "", "", "  ·  Start resume  ·  Back leave"],
            _ => ["  ·  Esc back", "", "", "  ·  B back"],
        };
        let choose =
            ["Arrows choose  ·  Enter select", "Click to choose", "Tap to choose", "Stick choose  ·  A select"];
        view.text.shadowed(
            &[context.hint(choose), context.hint(back)].concat(),
            screen.cut_bottom(32.0).inset(10.0, 0.0),
            15.0,
            SNOW,
            CENTRE,
        );
    }

    /// The game that the title page's selection is on.
    pub fn chosen_game(&self) -> Option<Kind> {
        Kind::BOTH.get(self.menu.selected).copied().filter(|_| self.kind == PageKind::Title)
    }

    /// For a screen reader.
    pub fn name(&self) -> String {
        match self.kind {
            PageKind::Result => format!("{}. Score {}. {}", self.title(), self.summary.score, self.summary.note),
            _ => self.title().into(),
        }
    }

    fn title(&self) -> &'static str {
        match self.kind {
            PageKind::Title => "Title screen",
            PageKind::Pause => "Paused",
            PageKind::Result => self.summary.heading,
            PageKind::Settings => "Settings",
            PageKind::Scores => "Best scores",
            PageKind::Replays => "Replays",
            PageKind::Labs => "Labs",
        }
    }

    fn note(&self, context: &Context) -> String {
        match self.kind {
            PageKind::Title if !context.is_standard_game() => "With your own rules or map, runs are practice.".into(),
            PageKind::Pause | PageKind::Result => self.summary.note.clone(),
            PageKind::Replays if platform::CAN_EXPORT => "Or drop a replay file on the window.".into(),
            PageKind::Labs => "One idea at a time, on the games' own code.".into(),
            _ => String::new(),
        }
    }
}

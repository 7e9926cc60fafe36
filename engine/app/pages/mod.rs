//! A menu page: a heading, a note and some rows, over whatever is on the stage.

pub mod contents;
mod layout;
mod run_list;
mod wait;

use super::{program::Program, saves::Saves, saves::save::Save, target::Target};
use crate::formats::save_file::{SCORES_KEPT, Settings};
use crate::gfx::menu::{Keys, Menu, Pinned, Shows};
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{headless::paint, layout::Layout, materials::draw_shapes, palette::*};
use crate::host::controls::{Action, Controls, Device};
use crate::host::platform;
use crate::sim::{merit::Merit, state::Kind};
use layout::{Places, Shape};
use macroquad::prelude::{Rect, WHITE};
use run_list::RunList;
use wait::Wait;

#[derive(Default)]
pub enum PageKind {
    Title,
    Pause,
    Result,
    Settings {
        has_music: bool,
    },
    /// With the game whose scores show.
    Scores(Kind),
    Replays(RunList),
    Labs,
    #[default]
    Other,
}

impl PageKind {
    /// For the web page's scripts and style.
    pub fn id(&self) -> &'static str {
        match self {
            PageKind::Title => "title",
            PageKind::Pause => "pause",
            PageKind::Result => "result",
            PageKind::Replays(_) => "replays",
            PageKind::Labs => "labs",
            PageKind::Settings { .. } | PageKind::Scores(_) | PageKind::Other => "page",
        }
    }
}

#[derive(Default)]
pub struct Page {
    pub kind: PageKind,
    pub menu: Menu,
    heading: String,
    pub score: Option<Merit>,
    note: String,
    /// The rows that lead somewhere. They stand under any others.
    buttons: Vec<(String, Target)>,
    wait: Wait,
    places: Places,
}

impl Page {
    pub fn new(kind: PageKind, heading: &str, note: &str, buttons: Vec<(String, Target)>) -> Self {
        let mut menu = Menu::default();
        menu.pinned = if let Some((_, Target::Back)) = buttons.last() { Pinned::Last } else { Pinned::None };
        Self { kind, menu, heading: heading.into(), note: note.into(), buttons, ..Self::default() }
    }

    pub fn with_score(self, score: Merit) -> Self {
        Self { score: Some(score), ..self }
    }

    /// Renames the row that leaves the game.
    pub fn leaving_to(mut self, place: &str) -> Self {
        self.buttons
            .iter_mut()
            .filter(|(_, target)| matches!(target, Target::Title))
            .for_each(|row| row.0 = place.into());
        self
    }

    pub fn waiting_for_hands_off(self, now_s: f64) -> Self {
        Self { wait: Wait::from(now_s), ..self }
    }

    /// Keeps the selection, and takes the other page's note and rows.
    pub fn renew(&mut self, other: Page) {
        self.note = other.note;
        self.buttons = other.buttons;
    }

    pub fn update(&mut self, controls: &Controls, screen: Rect, games: &[Kind], saves: &mut Saves) -> Option<Target> {
        self.wait.update(controls, self.menu.cells().first().map(|&(_, row)| row).unwrap_or_default());
        let no_input = Controls::default();
        let menu = &mut self.menu;
        let mut target = None;
        menu.begin(if self.wait.ends_at_s.is_none() { controls } else { &no_input }, Keys::All);
        match &mut self.kind {
            PageKind::Settings { has_music } => {
                add_settings(menu, &mut saves.save.settings, *has_music, games, controls.device)
            }
            PageKind::Scores(game) => add_scores(menu, game, games, &saves.save),
            PageKind::Replays(list) => target = list.add_rows(menu),
            _ => {}
        }
        for (label, leads_to) in &self.buttons {
            if menu.button(label) {
                target = Some(leads_to.clone());
            }
        }
        let (heading, width, row_height) = match self.kind {
            PageKind::Title => (170.0, 280.0, 27.0),
            // A run's row has two lines.
            PageKind::Replays(_) => (64.0, 455.0, 40.0),
            _ => (if self.score.is_some() { 140.0 } else { 64.0 }, 380.0, 27.0),
        };
        let is_title = matches!(self.kind, PageKind::Title);
        let shape =
            Shape { heading, is_title, has_note: !self.note.is_empty(), rows: menu.rows.len(), width, row_height };
        self.places = shape.lay_out(controls.canvas, screen);
        menu.end(self.places.rows, self.places.row_height);
        if let PageKind::Replays(list) = &self.kind {
            list.fill_in(menu, saves);
        }
        target
    }

    /// Esc goes back to what was there before. A phone's or a gamepad's Back goes on out, as far as leaving.
    pub fn shortcut(&self, controls: &Controls) -> Option<Target> {
        let back = controls.pressed(Action::Back) || controls.pressed(Action::Pause);
        let enter = controls.pressed(Action::Confirm) && !controls.pressed(Action::Fire);
        match self.kind {
            PageKind::Pause | PageKind::Result if controls.pressed(Action::Inspect) => Some(Target::Inspect),
            // Enter neither fires nor steers, so it need not wait with the rows, unless it is meant for another one.
            PageKind::Result if enter && !self.wait.has_moved_too_soon => Some(Target::Again),
            _ if !back => None,
            // A gamepad's B is also a game's second button.
            PageKind::Result if controls.pressed(Action::Second) && self.wait.ends_at_s.is_some() => None,
            PageKind::Title => (platform::CAN_QUIT && controls.pressed(Action::Quit)).then_some(Target::Quit),
            PageKind::Pause if controls.pressed(Action::Leave) => Some(Target::Title),
            PageKind::Result => Some(Target::Title),
            _ => Some(Target::Back),
        }
    }

    /// When it will next change by itself.
    pub fn still_until_s(&self) -> f64 {
        self.wait.ends_at_s.unwrap_or(f64::INFINITY)
    }

    /// The game that the selected row would start.
    pub fn selected_game(&self) -> Option<Kind> {
        if let Some((_, Target::Play(game))) = self.buttons.get(self.menu.selected) { Some(*game) } else { None }
    }

    /// For a screen reader.
    pub fn name(&self) -> String {
        self.score.map_or(self.heading.clone(), |score| format!("{}. {score}. {}", self.heading, self.note))
    }

    pub fn draw(&self, mut screen: Rect, program: &Program, device: Device) {
        let is_title = matches!(self.kind, PageKind::Title);
        let logo = program.logo.filter(|_| is_title);
        // Words need a darker picture behind them than a logo does.
        if logo.is_none() {
            let darkness = if let PageKind::Result = self.kind { 0.66 } else { 0.76 };
            draw_shapes(|| screen.fill(NIGHT.with_alpha(darkness)));
        }
        let mut area = self.places.heading;
        let heading = if is_title { program.title } else { &self.heading }.to_uppercase();
        if let Some(logo) = logo {
            paint(|| logo.draw(0, area.center(), area.letterbox(logo.texture().size()).size(), WHITE));
        } else if let Some(score) = self.score {
            text::shadowed(&heading, area.cut_top(0.4 * area.h), 0.3 * self.places.heading.h, AMBER, CENTRE);
            text::shadowed(&score.figure(), area, area.h, SNOW, CENTRE);
        } else {
            text::shadowed(&heading, area, 0.68 * area.h, AMBER, CENTRE);
        }
        text::paragraph(&self.note, self.places.note.inset(0.0, 2.0), 17.0, SNOW, CENTRE);
        self.menu.draw(self.wait.ends_at_s.is_none());
        text::shadowed(&self.hint(device), screen.cut_bottom(32.0).inset(10.0, 0.0), 15.0, SNOW, CENTRE);
    }

    fn hint(&self, device: Device) -> String {
        let choose = match device {
            _ if self.wait.ends_at_s.is_some() => "Stop firing and steering to choose",
            Device::Keys => "Arrows choose  ·  Enter select",
            Device::Mouse => "Click to choose",
            Device::Touch => "Tap to choose",
            Device::Gamepad => "Stick choose  ·  A select",
        };
        let (by_keys, by_gamepad) = match self.kind {
            PageKind::Title if !platform::CAN_QUIT => return choose.into(),
            PageKind::Title => ("Esc quit", "Back quit"),
            PageKind::Result => ("Tab inspector  ·  Esc leave", "B leave"),
            PageKind::Pause => ("Tab inspector  ·  Esc resume", "Start resume  ·  Back leave"),
            _ => ("Esc back", "B back"),
        };
        match device {
            Device::Keys => format!("{choose}  ·  {by_keys}"),
            Device::Gamepad => format!("{choose}  ·  {by_gamepad}"),
            Device::Mouse | Device::Touch => choose.into(),
        }
    }
}

fn add_settings(menu: &mut Menu, settings: &mut Settings, has_music: bool, games: &[Kind], device: Device) {
    let has_keys = matches!(device, Device::Keys | Device::Mouse);
    menu.number("Sound volume", &mut settings.volume, 0.0..=100.0, 10.0, "%");
    if has_music {
        menu.number("Music volume", &mut settings.music_volume, 0.0..=100.0, 10.0, "%");
    }
    menu.switch(if has_keys { "Mute (M)" } else { "Mute" }, &mut settings.mute);
    menu.switch("Screen shake", &mut settings.shake);
    menu.switch("Reduced flashing", &mut settings.reduced_flashing);
    if games.iter().any(|game| game.is_3d) {
        menu.switch("Inverted pitch", &mut settings.invert_pitch);
    }
    menu.switch(if has_keys { "Full screen (F11)" } else { "Full screen" }, &mut settings.fullscreen);
    menu.number("Text size", &mut settings.text_size, 100.0..=150.0, 25.0, "%");
    menu.switch("Frame-rate counter", &mut settings.frame_rate);
}

fn add_scores(menu: &mut Menu, game: &mut Kind, games: &[Kind], save: &Save) {
    if games.len() > 1 {
        let choices = Vec::from_iter(games.iter().map(|&it| (it, format!("{} game", it.name.to_uppercase()))));
        menu.choice("", game, &choices);
    }
    let mut best = save.best_scores(game.name);
    let mut outdated = save.file().scores(game.name).filter(|score| save.outdated.contains(score));
    for place in 1..=SCORES_KEPT {
        if let Some(score) = best.next() {
            menu.add(&format!("{place}.   {}", score.merit()), Shows::Text(score.date.clone()));
        } else if let Some(score) = outdated.next() {
            menu.add(
                &format!("{place}.   {} in an older game", score.merit().figure()),
                Shows::Text(score.date.clone()),
            );
        } else {
            menu.add(&format!("{place}."), Shows::Text("-".into()));
        }
    }
}

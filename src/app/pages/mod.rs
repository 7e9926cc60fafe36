//! A menu page: a heading, a note and some rows, over whatever is on the stage.

mod layout;
mod rows;
mod run_list;

use super::context::Context;
use super::target::{PageKind, Summary, Target};
use crate::gfx::materials::draw_shapes;
use crate::gfx::menu::{Keys, Menu, Pinned};
use crate::gfx::text::{self, CENTRE};
use crate::gfx::{canvas::Layout, palette::*};
use crate::host::{audio, platform};
use crate::sim::controls::{Action, Controls, Device, Direction};
use crate::sim::{replay::CHOSEN_SEED, state::Kind};
use macroquad::prelude::{Rect, WHITE};
use run_list::RunList;

/// What fires and steers also works a menu. So the result's rows wait until the player has let go for this long…
const LET_GO_S: f64 = 1.2;
/// …and until they have been in view for this long.
const IN_VIEW_S: f64 = 0.4;

pub struct Page {
    pub kind: PageKind,
    menu: Menu,
    summary: Summary,
    /// Which game's scores are shown.
    game: Kind,
    /// For the page of replays.
    runs: RunList,
    /// While the rows do not answer yet: when they will.
    ready_at_s: Option<f64>,
    /// Whether the player has tried to move the selection before then.
    moved_too_soon: bool,
    heading: Rect,
    note: Rect,
}

impl Page {
    pub fn new(kind: PageKind, summary: Summary, context: &Context) -> Self {
        let kept_runs = || context.runs.list(context.store.save());
        let runs = if kind == PageKind::Replays { RunList::new(kept_runs()) } else { RunList::default() };
        let last_played = match context.last_played {
            None if kind == PageKind::Scores => kept_runs().first().map(|run| run.game),
            known => known,
        };
        let mut menu = Menu::default();
        // It opens on "Keep it".
        if let PageKind::Delete(_) = kind {
            menu.selected = 1;
        }
        Self {
            game: last_played.unwrap_or(context.program.games()[0]),
            ready_at_s: (kind == PageKind::Result && !summary.watching).then_some(context.now_s + IN_VIEW_S),
            kind,
            menu,
            moved_too_soon: false,
            summary,
            runs,
            heading: Rect::default(),
            note: Rect::default(),
        }
    }

    pub fn update(&mut self, controls: &Controls, context: &mut Context) -> Option<Target> {
        if let Some(ready_at_s) = self.ready_at_s {
            let ready_at_s = ready_at_s.max(context.hands_on_at_s + LET_GO_S);
            self.ready_at_s = (context.now_s < ready_at_s).then_some(ready_at_s);
            for way in [Direction::Up, Direction::Down] {
                self.moved_too_soon |= controls.pressed(Action::Choose(way)) || controls.pressed(Action::Steer(way));
            }
        }
        let no_input = Controls::default();
        let for_rows = if self.ready_at_s.is_some() { &no_input } else { controls };

        let selected_before = self.menu.selected;
        let volume_before = context.store.settings.volume;
        let menu = &mut self.menu;
        let mut target = None;
        menu.begin(for_rows, Keys::All);
        match self.kind {
            PageKind::Settings => rows::add_settings(menu, context),
            PageKind::Scores => rows::add_scores(menu, &mut self.game, context),
            PageKind::Replays => target = self.runs.add_rows(menu),
            _ => {}
        }
        for (label, leads_to) in rows::buttons(&self.kind, &self.summary, context) {
            menu.pinned = if let Target::Back = leads_to { Pinned::Last } else { Pinned::None };
            if menu.button(&label) {
                target = Some(leads_to);
            }
        }
        let has_note = !self.note(context).is_empty();
        let places = layout::lay_out(&self.kind, has_note, self.menu.rows.len(), context.canvas, context.screen);
        self.menu.end(places.rows, places.row_height);
        if self.kind == PageKind::Replays {
            self.runs.fill_in(&mut self.menu, context);
        }
        self.heading = places.heading;
        self.note = places.note;
        if target.is_some() || self.menu.selected != selected_before || context.store.settings.volume != volume_before {
            context.sounds.push(audio::MENU);
        }
        target.or(self.shortcut(controls))
    }

    /// Esc goes back to what was there before. A phone's or a gamepad's Back goes on out, as far as leaving.
    fn shortcut(&self, controls: &Controls) -> Option<Target> {
        let back = controls.pressed(Action::Back) || controls.pressed(Action::Pause);
        let enter = controls.pressed(Action::Confirm) && !controls.pressed(Action::Fire);
        match self.kind {
            PageKind::Pause | PageKind::Result if controls.pressed(Action::Inspect) => Some(Target::Inspect),
            // Enter neither fires nor steers, so it need not wait with the rows, unless it is meant for another one.
            PageKind::Result if enter && !self.moved_too_soon => Some(Target::Again),
            _ if !back => None,
            PageKind::Title => (platform::CAN_QUIT && controls.pressed(Action::Quit)).then_some(Target::Quit),
            PageKind::Pause if controls.pressed(Action::Leave) => Some(Target::Title),
            PageKind::Result => Some(Target::Title),
            _ => Some(Target::Back),
        }
    }

    /// When it will next change by itself.
    pub fn still_until_s(&self) -> f64 {
        self.ready_at_s.unwrap_or(f64::INFINITY)
    }

    pub fn draw(&self, context: &Context) {
        let mut screen = context.screen;
        // A plain title needs a darker picture behind it than a logo does.
        if self.kind != PageKind::Title || context.program.logo.is_none() {
            let darkness = if self.kind == PageKind::Result { 0.5 } else { 0.68 };
            draw_shapes(|| screen.fill(NIGHT.with_alpha(darkness)));
        }
        let mut heading = self.heading;
        let title = self.title().to_uppercase();
        if let Some(logo) = context.program.logo.filter(|_| self.kind == PageKind::Title) {
            let place = heading.letterbox(logo.texture().size());
            logo.draw(0, place.center(), place.size(), WHITE);
        } else if self.kind == PageKind::Title {
            text::shadowed(&context.program.title.to_uppercase(), heading, 0.68 * heading.h, AMBER, CENTRE);
        } else if self.shows_a_score() {
            text::shadowed(&title, heading.cut_top(0.4 * heading.h), 0.3 * self.heading.h, AMBER, CENTRE);
            text::shadowed(&self.summary.score.to_string(), heading, heading.h, SNOW, CENTRE);
        } else {
            text::shadowed(&title, heading, 0.68 * heading.h, AMBER, CENTRE);
        }
        text::paragraph(&self.note(context), self.note.inset(0.0, 2.0), 17.0, SNOW, CENTRE);
        self.menu.draw(self.ready_at_s.is_none());
        text::shadowed(&self.hint(context), screen.cut_bottom(32.0).inset(10.0, 0.0), 15.0, SNOW, CENTRE);
    }

    fn hint(&self, context: &Context) -> String {
        let choose = if self.ready_at_s.is_some() {
            ["Let go to choose"; 4]
        } else {
            ["Arrows choose  ·  Enter select", "Click to choose", "Tap to choose", "Stick choose  ·  A select"]
        };
        let back = match self.kind {
            PageKind::Title if platform::CAN_QUIT => ["  ·  Esc quit", "", "", "  ·  Back quit"],
            PageKind::Title => [""; 4],
            PageKind::Result => ["  ·  Tab inspector  ·  Esc title", "", "", "  ·  B title"],
            PageKind::Pause => ["  ·  Tab inspector  ·  Esc resume", "", "", "  ·  Start resume  ·  Back leave"],
            _ => ["  ·  Esc back", "", "", "  ·  B back"],
        };
        [context.device.pick(choose), context.device.pick(back)].concat()
    }

    /// The game that the title page's selection is on.
    pub fn chosen_game(&self, context: &Context) -> Option<Kind> {
        context.program.games().get(self.menu.selected).copied().filter(|_| self.kind == PageKind::Title)
    }

    /// For a screen reader.
    pub fn name(&self) -> String {
        if self.shows_a_score() {
            format!("{}. Score {}. {}", self.title(), self.summary.score, self.summary.note)
        } else {
            self.title().into()
        }
    }

    /// The heading, the note and the rows, each with its place.
    pub fn shown(&self, context: &Context) -> Vec<(String, Rect)> {
        [vec![(self.name(), self.heading), (self.note(context), self.note)], self.menu.shown()].concat()
    }

    fn shows_a_score(&self) -> bool {
        matches!(self.kind, PageKind::Pause | PageKind::Result | PageKind::Run(_) | PageKind::Delete(_))
    }

    fn title(&self) -> &str {
        match self.kind {
            PageKind::Title => "Title screen",
            PageKind::Pause => "Paused",
            PageKind::Result | PageKind::Run(_) => &self.summary.heading,
            PageKind::Delete(_) => "Delete this run?",
            PageKind::Settings => "Settings",
            PageKind::Scores => "Best scores",
            PageKind::Replays => "Replays",
            PageKind::Unsaved => "Not saved",
            PageKind::Labs => "Labs",
        }
    }

    fn note(&self, context: &Context) -> String {
        match self.kind {
            PageKind::Title => title_note(context),
            PageKind::Pause | PageKind::Result | PageKind::Run(_) | PageKind::Delete(_) => self.summary.note.clone(),
            PageKind::Replays if platform::TAKES_FILES && context.device != Device::Touch => {
                "★ is your own best, in a game or on a chosen seed.\nA replay file that you drop on the window plays too.".into()
            }
            PageKind::Replays => "★ is your own best, in a game or on a chosen seed.".into(),
            PageKind::Unsaved => "Some runs could not be saved.\nMake room on the disk, or take them out under Replays.".into(),
            PageKind::Labs => "One idea at a time, on the games' own code.".into(),
            PageKind::Settings | PageKind::Scores => String::new(),
        }
    }
}

/// Names the chosen seed, and the games whose runs would be practice.
fn title_note(context: &Context) -> String {
    let mut lines =
        Vec::from_iter(context.seed.as_ref().map(|seed| format!("Playing on seed {seed}, so runs are practice.")));
    for &game in context.program.games() {
        let mut reasons = context.why_practice(&context.start(game));
        reasons.retain(|&reason| reason != CHOSEN_SEED);
        if !reasons.is_empty() {
            lines.push(format!("{} runs are practice: {}.", game.name.to_uppercase(), reasons.join(", ")));
        }
    }
    lines.join("\n")
}

//! What each page offers.

use super::{Page, PageKind};
use crate::host::kept::Label;
use crate::host::platform;
use crate::host::runs::KeptRun;
use crate::host::save::SCORES_KEPT;
use crate::screens::Go;
use crate::screens::context::Context;
use crate::screens::labs::LabKind;
use crate::screens::menu::{Control, Row, row};
use crate::sim::game::Kind;

impl Page {
    pub(super) fn rows<'a>(&'a mut self, context: &'a mut Context) -> Vec<Row<'a>> {
        let export = go(platform::EXPORT_LABEL, Go::Export(None));
        let title = go("Title screen", Go::Title);
        let back = go("Back", Go::Back);
        match &self.kind {
            PageKind::Title => title_rows(context),
            PageKind::Pause => vec![
                go("Resume", Go::Back),
                go("Start again", Go::Again),
                go("Inspector", Go::Inspect),
                export,
                open("Settings", PageKind::Settings),
                title,
            ],
            PageKind::Result => vec![
                go(if self.summary.watching { "Watch again" } else { "Play again" }, Go::Again),
                go("Rewind in the inspector", Go::Inspect),
                export,
                title,
            ],
            PageKind::Settings => with_last(settings_rows(context), back),
            PageKind::Scores => with_last(score_rows(&mut self.game, context), back),
            PageKind::Replays => with_last(replay_rows(&self.runs), back),
            PageKind::Run(run) => vec![
                go("Watch", Go::Watch(run.clone())),
                go(platform::EXPORT_LABEL, Go::Export(Some(run.clone()))),
                open("Delete", PageKind::Delete(run.clone())),
                back,
            ],
            // The second half of a double click on "Delete" lands on the lower row.
            PageKind::Delete(run) => vec![go("Delete it for good", Go::Delete(run.clone())), go("Keep it", Go::Back)],
            PageKind::Unsaved => {
                vec![open("Replays", PageKind::Replays), go("Quit and lose them", Go::QuitAnyway), back]
            }
            PageKind::Labs => with_last(LabKind::ALL.map(|lab| go(lab.title(), Go::Lab(lab))).into(), back),
        }
    }
}

fn title_rows(context: &Context) -> Vec<Row<'static>> {
    let mut rows = vec![
        go("Play 2D", Go::Play(Kind::TwoD)),
        go("Play 3D", Go::Play(Kind::ThreeD)),
        open("Best scores", PageKind::Scores),
        open("Replays", PageKind::Replays),
        open("Labs", PageKind::Labs),
        open("Settings", PageKind::Settings),
    ];
    if context.launch.seed.is_some() {
        rows.push(go("Reset the seed", Go::RandomSeeds));
    }
    if !context.is_standard_game() {
        rows.push(go("Reset rules and map", Go::StandardGame));
    }
    if platform::CAN_QUIT {
        rows.push(go("Quit", Go::Quit));
    }
    rows
}

fn settings_rows(context: &mut Context) -> Vec<Row<'_>> {
    let [mute_key, screen_key] = [" (M)", " (F11)"].map(|key| context.hint([key, key, "", ""]));
    let settings = &mut context.store.settings;
    vec![
        row("Sound volume", Control::Number(&mut settings.volume, 0.0, 100.0, 10.0, "%")),
        row(format!("Mute{mute_key}"), Control::Switch(&mut settings.mute)),
        row("Screen shake", Control::Switch(&mut settings.shake)),
        row("Reduced flashing", Control::Switch(&mut settings.reduced_flashing)),
        row("Inverted pitch", Control::Switch(&mut settings.invert_pitch)),
        row(format!("Full screen{screen_key}"), Control::Switch(&mut settings.fullscreen)),
        row("Text size", Control::Number(&mut settings.text_size, 100.0, 150.0, 25.0, "%")),
        row("Frame-rate counter", Control::Switch(&mut settings.frame_rate)),
    ]
}

/// `game` counts along [`Kind::BOTH`].
fn score_rows<'a>(game: &'a mut usize, context: &Context) -> Vec<Row<'a>> {
    let mut scores = context.store.save().scores(Kind::BOTH[*game]);
    let mut rows = vec![row("", Control::Choice(game, &["2D game", "3D game"]))];
    for place in 1..=SCORES_KEPT {
        rows.push(match scores.next() {
            Some(score) => row(format!("{place}.   Score {}", score.points), Control::Text(score.date.clone())),
            None => row(format!("{place}."), Control::Text("-".into())),
        });
    }
    rows
}

fn replay_rows(runs: &[KeptRun]) -> Vec<Row<'static>> {
    let mut rows = Vec::new();
    for run in runs {
        let Label { game, score, seed, date, .. } = &run.label;
        let star = if run.label.is_own_best(runs.iter().map(|run| &run.label)) { " ★" } else { "" };
        let date = if run.is_written() { date.clone() } else { "NOT SAVED".into() };
        let cells = [format!("Score {score}{star}"), format!("Seed {seed}"), date];
        rows.push(row(game.name().to_uppercase(), Control::TableRow(cells, Go::Open(PageKind::Run(run.clone())))));
    }
    for game in Kind::BOTH {
        rows.push(go(&format!("The bot's {} run", game.name().to_uppercase()), Go::WatchBot(game)));
    }
    rows
}

fn go(label: &str, go: Go) -> Row<'static> {
    row(label, Control::Go(go))
}

fn open(label: &str, kind: PageKind) -> Row<'static> {
    go(label, Go::Open(kind))
}

fn with_last<'a>(mut rows: Vec<Row<'a>>, last: Row<'a>) -> Vec<Row<'a>> {
    rows.push(last);
    rows
}

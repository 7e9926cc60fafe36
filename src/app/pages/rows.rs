//! What each page offers.

use crate::app::context::Context;
use crate::app::target::{PageKind, Summary, Target};
use crate::gfx::menu::{self, Control, row};
use crate::host::{kept::Label, platform, runs::KeptRun, save::SCORES_KEPT};
use crate::sim::state::Kind;

type Row<'a> = menu::Row<'a, Target>;

/// `game` says whose scores show, and `runs` are for the page of replays.
pub fn of<'a>(
    kind: &PageKind,
    summary: &Summary,
    game: &'a mut usize,
    runs: &[KeptRun],
    context: &'a mut Context,
) -> Vec<Row<'a>> {
    let export = go(platform::EXPORT_LABEL, Target::Export(None));
    let title = go("Title screen", Target::Title);
    let back = go("Back", Target::Back);
    match kind {
        PageKind::Title => title_rows(context),
        PageKind::Pause => vec![
            go("Resume", Target::Back),
            go("Start again", Target::Again),
            go("Inspector", Target::Inspect),
            export,
            open("Settings", PageKind::Settings),
            title,
        ],
        PageKind::Result => vec![
            go(if summary.watching { "Watch again" } else { "Play again" }, Target::Again),
            go("Rewind in the inspector", Target::Inspect),
            export,
            title,
        ],
        PageKind::Settings => with_last(settings_rows(context), back),
        PageKind::Scores => with_last(score_rows(game, context), back),
        PageKind::Replays => with_last(replay_rows(runs, context.program.games()), back),
        PageKind::Run(run) => vec![
            go("Watch", Target::Watch(run.clone())),
            go(platform::EXPORT_LABEL, Target::Export(Some(run.clone()))),
            open("Delete", PageKind::Delete(run.clone())),
            back,
        ],
        // "Keep it" is the lower row, because the second half of a double click on "Delete" lands there.
        PageKind::Delete(run) => {
            vec![go("Delete it for good", Target::Delete(run.clone())), go("Keep it", Target::Back)]
        }
        PageKind::Unsaved => {
            vec![open("Replays", PageKind::Replays), go("Quit and lose them", Target::QuitAnyway), back]
        }
        PageKind::Labs => {
            with_last(context.program.labs.iter().map(|&lab| go(lab.title, Target::Lab(lab))).collect(), back)
        }
    }
}

fn title_rows(context: &Context) -> Vec<Row<'static>> {
    let mut rows = Vec::new();
    for &game in context.program.games() {
        rows.push(go(&format!("Play {}", game.name.to_uppercase()), Target::Play(game)));
    }
    rows.push(open("Best scores", PageKind::Scores));
    rows.push(open("Replays", PageKind::Replays));
    if !context.program.labs.is_empty() {
        rows.push(open("Labs", PageKind::Labs));
    }
    rows.push(open("Settings", PageKind::Settings));
    if context.seed.is_some() {
        rows.push(go("Reset the seed", Target::RandomSeeds));
    }
    if !context.is_standard_game() {
        rows.push(go("Reset rules and map", Target::StandardGame));
    }
    if platform::CAN_QUIT {
        rows.push(go("Quit", Target::Quit));
    }
    rows
}

fn settings_rows(context: &mut Context) -> Vec<Row<'_>> {
    let mute_key = context.device.pick([" (M)", " (M)", "", ""]);
    let screen_key = context.device.pick([" (F11)", " (F11)", "", ""]);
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

/// `game` counts along the program's games.
fn score_rows<'a>(game: &'a mut usize, context: &Context) -> Vec<Row<'a>> {
    let games = context.program.games();
    let mut scores = context.store.save().scores(games[*game].name);
    let mut rows = Vec::new();
    if games.len() > 1 {
        let names = games.iter().map(|game| format!("{} game", game.name.to_uppercase())).collect();
        rows.push(row("", Control::Choice(game, names)));
    }
    for place in 1..=SCORES_KEPT {
        rows.push(match scores.next() {
            Some(score) => row(format!("{place}.   Score {}", score.points), Control::Text(score.date.clone())),
            None => row(format!("{place}."), Control::Text("-".into())),
        });
    }
    rows
}

fn replay_rows(runs: &[KeptRun], games: &[Kind]) -> Vec<Row<'static>> {
    let mut rows = Vec::new();
    for run in runs {
        let Label { game, score, seed, date, .. } = &run.label;
        let star = if run.label.is_own_best(runs.iter().map(|run| &run.label)) { " ★" } else { "" };
        let date = if run.is_written() { date.clone() } else { "NOT SAVED".into() };
        let cells = [format!("Score {score}{star}"), format!("Seed {seed}"), date];
        rows.push(row(game.name.to_uppercase(), Control::TableRow(cells, Target::Open(PageKind::Run(run.clone())))));
    }
    for &game in games.iter().filter(|game| game.demo.is_some()) {
        rows.push(go(&format!("The bot's {} run", game.name.to_uppercase()), Target::WatchBot(game)));
    }
    rows
}

fn go(label: &str, target: Target) -> Row<'static> {
    row(label, Control::Go(target))
}

fn open(label: &str, kind: PageKind) -> Row<'static> {
    go(label, Target::Open(kind))
}

fn with_last<'a>(mut rows: Vec<Row<'a>>, last: Row<'a>) -> Vec<Row<'a>> {
    rows.push(last);
    rows
}

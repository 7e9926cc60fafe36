//! What each page offers.

use crate::app::context::Context;
use crate::app::target::{PageKind, Summary, Target};
use crate::gfx::menu::{Menu, Shows};
use crate::host::{platform, save::SCORES_KEPT};
use crate::sim::state::Kind;

/// The rows that lead somewhere. They stand under any others that the page has.
pub fn buttons(kind: &PageKind, summary: &Summary, context: &Context) -> Vec<(String, Target)> {
    let export = go(platform::EXPORT_LABEL, Target::Export(None));
    let title = go("Title screen", Target::Title);
    let back = go("Back", Target::Back);
    match kind {
        PageKind::Title => title_buttons(context),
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
        PageKind::Settings | PageKind::Scores => vec![back],
        PageKind::Replays => {
            let demos = context.program.games().iter().filter(|game| game.demo.is_some());
            let label = |game: Kind| format!("The bot's {} run", game.name.to_uppercase());
            demos.map(|&game| (label(game), Target::WatchBot(game))).chain([back]).collect()
        }
        PageKind::Run(run) => vec![
            go("Watch", Target::Watch(run.clone())),
            go(platform::EXPORT_LABEL, Target::Export(Some(run.clone()))),
            open("Delete", PageKind::Delete(run.clone())),
            back,
        ],
        PageKind::Delete(run) => {
            vec![go("Delete it for good", Target::Delete(run.clone())), go("Keep it", Target::Back)]
        }
        PageKind::Unsaved => {
            vec![open("Replays", PageKind::Replays), go("Quit and lose them", Target::QuitAnyway), back]
        }
        PageKind::Labs => {
            context.program.labs.iter().map(|&lab| go(lab.title, Target::Lab(lab))).chain([back]).collect()
        }
    }
}

fn title_buttons(context: &Context) -> Vec<(String, Target)> {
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

pub fn add_settings(menu: &mut Menu, context: &mut Context) {
    let mute_key = context.device.pick([" (M)", " (M)", "", ""]);
    let screen_key = context.device.pick([" (F11)", " (F11)", "", ""]);
    let settings = &mut context.store.settings;
    menu.number("Sound volume", &mut settings.volume, 0.0..=100.0, 10.0, "%");
    menu.switch(&format!("Mute{mute_key}"), &mut settings.mute);
    menu.switch("Screen shake", &mut settings.shake);
    menu.switch("Reduced flashing", &mut settings.reduced_flashing);
    menu.switch("Inverted pitch", &mut settings.invert_pitch);
    menu.switch(&format!("Full screen{screen_key}"), &mut settings.fullscreen);
    menu.number("Text size", &mut settings.text_size, 100.0..=150.0, 25.0, "%");
    menu.switch("Frame-rate counter", &mut settings.frame_rate);
}

pub fn add_scores(menu: &mut Menu, game: &mut Kind, context: &Context) {
    let games = context.program.games();
    if games.len() > 1 {
        menu.choice(
            "",
            game,
            &Vec::from_iter(games.iter().map(|&it| (it, format!("{} game", it.name.to_uppercase())))),
        );
    }
    let mut best = context.store.best_scores(game.name);
    let mut outdated = context.store.save().scores(game.name).filter(|score| context.store.outdated.contains(score));
    for place in 1..=SCORES_KEPT {
        if let Some(score) = best.next() {
            menu.add(&format!("{place}.   Score {}", score.points), Shows::Text(score.date.clone()));
        } else if let Some(score) = outdated.next() {
            menu.add(&format!("{place}.   {} in an older game", score.points), Shows::Text(score.date.clone()));
        } else {
            menu.add(&format!("{place}."), Shows::Text("-".into()));
        }
    }
}

fn go(label: &str, target: Target) -> (String, Target) {
    (label.into(), target)
}

fn open(label: &str, kind: PageKind) -> (String, Target) {
    go(label, Target::Open(kind))
}

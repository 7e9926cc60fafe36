//! What each page says, and where its rows lead.

use super::{Page, PageKind, run_list::RunList};
use crate::app::target::Target;
use crate::app::{program::Program, saves::Saves, saves::kept::KeptRun, saves::runs::Runs, setup::Setup};
use crate::formats::replay::Reason;
use crate::gfx::text::minutes;
use crate::host::{controls::Device, platform};
use crate::sim::merit::Merit;

pub fn title(setup: &Setup) -> Page {
    let mut buttons = Vec::new();
    let mut notes =
        Vec::from_iter(setup.seed.as_ref().map(|seed| format!("Playing on seed {seed}, so runs are practice.")));
    for &game in setup.program.games() {
        let name = game.name.to_uppercase();
        buttons.push((format!("Play {name}"), Target::Play(game)));
        notes.extend((setup.program.games().len() == 1 && !game.goal.is_empty()).then(|| game.goal.into()));
        let mut reasons = setup.why_practice(&setup.start(game));
        reasons.retain(|reason| *reason != Reason::ChosenSeed);
        if !reasons.is_empty() {
            notes.push(format!("{name} runs are practice: {}.", Reason::list(&reasons)));
        }
    }
    let others = [
        (true, "Best scores", Target::Scores),
        (true, "Replays", Target::Replays),
        (!setup.program.labs.is_empty(), "Labs", Target::Labs),
        (true, "Settings", Target::Settings),
        (setup.seed.is_some(), "Reset the seed", Target::ResetSeed),
        (!setup.has_usual_rules_and_map(), "Reset rules and map", Target::ResetRulesAndMap),
        (platform::CAN_QUIT, "Quit", Target::Quit),
    ];
    buttons.extend(others.into_iter().filter(|(shows, ..)| *shows).map(|(_, label, target)| to(label, target)));
    Page::new(PageKind::Title, "Title screen", &notes.join("\n"), buttons)
}

pub fn pause(score: Merit, note: &str) -> Page {
    let buttons = vec![
        to("Resume", Target::Back),
        to("Start again", Target::Again),
        to("Inspector", Target::Inspect),
        to(platform::EXPORT_LABEL, Target::Export(None)),
        to("Settings", Target::Settings),
        to("Title screen", Target::Title),
    ];
    Page::new(PageKind::Pause, "Paused", note, buttons).with_score(score)
}

pub fn result(heading: &str, score: Merit, note: &str, is_watching: bool, now_s: f64) -> Page {
    let buttons = vec![
        to(if is_watching { "Watch again" } else { "Play again" }, Target::Again),
        to("Rewind in the inspector", Target::Inspect),
        to(platform::EXPORT_LABEL, Target::Export(None)),
        to("Title screen", Target::Title),
    ];
    let page = Page::new(PageKind::Result, heading, note, buttons).with_score(score);
    if is_watching { page } else { page.waiting_for_hands_off(now_s) }
}

pub fn settings(has_music: bool) -> Page {
    Page::new(PageKind::Settings { has_music }, "Settings", "", vec![back()])
}

pub fn scores(program: &Program, saves: &Saves) -> Page {
    Page::new(PageKind::Scores(saves.last_played.unwrap_or(program.games()[0])), "Best scores", "", vec![back()])
}

pub fn labs(program: &Program) -> Page {
    let buttons = program.labs.iter().map(|&lab| to(lab.title, Target::Lab(lab))).chain([back()]).collect();
    Page::new(PageKind::Labs, "Labs", "One idea at a time, on the games' own code.", buttons)
}

pub fn replays(program: &Program, saves: &Saves) -> Page {
    let mut buttons = Vec::new();
    for &game in program.games().iter().filter(|game| game.demo.is_some()) {
        buttons.push((format!("The bot's {} run", game.name.to_uppercase()), Target::WatchBot(game)));
    }
    buttons.push(back());
    let mut note = String::from("★ is your own best, in a game or on a chosen seed.");
    if platform::TAKES_FILES && platform::first_device() != Device::Touch {
        note += "\nA replay file that you drop on the window plays too.";
    }
    Page::new(PageKind::Replays(RunList::new(saves.runs.list(saves.save.file()))), "Replays", &note, buttons)
}

pub fn run(run: &KeptRun, runs: &mut Runs) -> Page {
    let buttons = vec![
        to("Watch", Target::WatchKept(run.clone())),
        to(platform::EXPORT_LABEL, Target::Export(Some(run.clone()))),
        to("Delete", Target::AskToDelete(run.clone())),
        back(),
    ];
    let heading = format!("{} run", run.game.name.to_uppercase());
    Page::new(PageKind::Other, &heading, &describe(run, runs), buttons).with_score(run.merit)
}

/// It opens on "Keep it".
pub fn ask_to_delete(run: &KeptRun, runs: &mut Runs) -> Page {
    let buttons = vec![to("Delete it for good", Target::Delete(run.clone())), to("Keep it", Target::Back)];
    let mut page = Page::new(PageKind::Other, "Delete this run?", &describe(run, runs), buttons).with_score(run.merit);
    page.menu.selected = 1;
    page
}

/// Asks before it quits with runs that could not be written.
pub fn unsaved() -> Page {
    let note = "Some runs could not be saved.\nMake room on the disk, or take them out under Replays.";
    let buttons = vec![to("Replays", Target::Replays), to("Quit and lose them", Target::QuitAnyway), back()];
    Page::new(PageKind::Other, "Not saved", note, buttons)
}

fn describe(run: &KeptRun, runs: &mut Runs) -> String {
    let when = format!("{} {}", run.date, run.time);
    let about = match runs.read(run) {
        Ok(_) if runs.details(run).is_outdated => "The game has been edited since. Play anew to hand one in.".into(),
        Ok(replay) if replay.practice.is_empty() => format!("Time {}.", minutes(replay.inputs.len() as u32)),
        Ok(replay) => {
            format!("Time {}. Practice: {}.", minutes(replay.inputs.len() as u32), Reason::list(&replay.practice))
        }
        Err(_) => "Its file cannot be read.".into(),
    };
    format!("Seed {}. Played: {}.\n{about}", run.seed, when.trim())
}

fn to(label: &str, target: Target) -> (String, Target) {
    (label.into(), target)
}

fn back() -> (String, Target) {
    to("Back", Target::Back)
}

//! A run on the screen, whoever plays it: a person, the bot or a replay.

use super::context::Context;
use super::inspector::{Command, Inspector};
use super::keeper::{CHOSEN_SEED, Keeper};
use super::notices::Topic;
use super::pages::{PageKind, Summary};
use super::pilot::Pilot;
use super::{Go, hints};
use crate::effects::Effects;
use crate::effects::layers::Layers;
use crate::effects::sound::Sound;
use crate::host::timings::Timings;
use crate::sim::bot;
use crate::sim::controls::{Action, Controls};
use crate::sim::game::Setup;
use crate::sim::replay::Replay;
use crate::sim::rules::Rules;
use crate::sim::run::Run;
use crate::view::game::{self, Options, Scene};
use crate::view::palette::SNOW;
use crate::view::text::{CENTRE, minutes};
use crate::view::{View, hud};
use macroquad::prelude::Rect;

/// The end holds for a beat before the result shows, and the effects play on for a while behind that.
const BEAT_TICKS: u32 = 80;
const AFTERGLOW_TICKS: u32 = 300;
/// A seek does this much [`crate::sim::game::Game::work`] in one frame, and goes on in the next.
const WORK_PER_FRAME: u64 = 1_000_000;

/// Where inputs come from, once the run's recorded ones are used up.
enum Driver {
    Person(Pilot),
    Bot,
    /// A replay that is being played through, for its verdict and the timeline's marks, before it opens on a tick.
    Loading(Box<Replay>, u32),
    /// With its verdict.
    Replay(Box<Replay>, String),
}

pub struct Play {
    run: Run,
    driver: Driver,
    keeper: Keeper,
    effects: Effects,
    inspector: Option<Inspector>,
    seeking: Option<u32>,
    /// Counts ticks once the game is over or the replay has ended.
    stopped_ticks: u32,
    /// A rewound run has caught up with the present, and waits for its player.
    caught_up: bool,
    /// Whether the game has ended since the run was begun or taken over.
    has_ended: bool,
}

impl Play {
    pub fn new(setup: Setup, context: &Context) -> Self {
        let driver = if context.launch.bot { Driver::Bot } else { Driver::Person(Pilot::default()) };
        let (keeper, inspector) = (Keeper::new(&setup, context), context.launch.inspect.then(|| Inspector::new(false)));
        Self { keeper, inspector, ..Self::of(Run::new(setup), driver) }
    }

    pub fn watch(replay: &Replay, at: Option<u32>, context: &Context) -> Result<Self, String> {
        let (run, driver) =
            (replay.start(&context.launch.map)?, Driver::Loading(replay.clone().into(), at.unwrap_or(0)));
        let inspector = (context.launch.inspect || at.is_some()).then(|| Inspector::new(at.is_some()));
        Ok(Self { inspector, seeking: Some(run.length()), ..Self::of(run, driver) })
    }

    fn of(run: Run, driver: Driver) -> Self {
        let (effects, keeper) = (Effects::new(run.game(), Layers::default()), Keeper::default());
        Self {
            run,
            driver,
            keeper,
            effects,
            inspector: None,
            seeking: None,
            stopped_ticks: 0,
            caught_up: false,
            has_ended: false,
        }
    }

    pub fn update(&mut self, controls: &Controls, context: &mut Context) -> Option<Go> {
        let back = controls.pressed(Action::Pause);
        if controls.pressed(Action::Inspect) || (back && self.inspector.is_some()) {
            self.inspector = self.inspector.is_none().then(|| Inspector::new(true));
            context.announce(self.name());
        } else if back || (self.inspector.is_none() && hints::pause_touched(controls, context.screen)) {
            return Some(self.page());
        }
        let live = self.is_live();
        let command = self
            .inspector
            .as_mut()
            .and_then(|it| it.update(controls, context.screen, &self.run, &mut self.effects.layers, live));
        let (area, paused) = (self.area(context.screen), self.is_paused());
        if let Driver::Person(pilot) = &mut self.driver {
            // What was pressed while time stood still, or the past was replayed, is not saved up for later.
            if paused || !live {
                *pilot = Pilot::default();
            }
            pilot.frame(controls, self.run.game(), area, context.screen, !paused, context.store.settings.invert_pitch);
        }
        if let Some(command) = command.or(controls.pressed(Action::TakeOver).then_some(Command::TakeOver)) {
            self.obey(command, context);
        }
        self.seek(context);

        let halt = std::mem::take(&mut self.caught_up) || controls.frame.interrupted || !controls.focused;
        if halt || self.stopped_ticks >= BEAT_TICKS {
            match &mut self.inspector {
                Some(inspector) => inspector.paused = true,
                None if self.seeking.is_none() => return Some(self.page()),
                None => {}
            }
        }
        if self.speed() > 0.0 && self.speed() < 1.0 && self.is_live() && !self.run.game().over() {
            self.mark_practice("slow motion", context);
        }
        None
    }

    pub fn tick(&mut self, context: &mut Context) {
        if self.caught_up {
            return;
        }
        let before = self.run.game().tick;
        if self.run.advance() {
            self.caught_up = !self.is_watching() && !self.run.has_future() && !self.run.game().over();
        } else if let Some(input) = self.next_input() {
            self.run.play(input);
            self.keeper.unsaved = true;
            context.last_played = Some(self.run.setup().kind);
        }
        let (game, moved) = (self.run.game(), self.run.game().tick != before);
        self.effects.tick(game, if moved { game.events() } else { &[] }, context.fps, &mut context.sounds);
        self.stopped_ticks = if moved { 0 } else { self.stopped_ticks + 1 };
        if game.over() {
            self.has_ended = true;
            self.keep(context);
        }
        if self.stopped_ticks == BEAT_TICKS && self.keeper.place == Some(0) {
            self.effects.celebrate();
            context.sounds.push(Sound::Best);
        }
    }

    fn next_input(&mut self) -> Option<crate::sim::input::Input> {
        match &mut self.driver {
            _ if self.run.game().over() => None,
            Driver::Person(pilot) => Some(pilot.tick(self.run.game())),
            Driver::Bot => Some(bot::input(self.run.game())),
            Driver::Loading(..) | Driver::Replay(..) => None,
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let (now, over) = (self.run.game().tick, self.run.game().over());
        match command {
            Command::Close => {
                self.inspector = None;
                context.announce(self.name());
            }
            Command::Rules(rules) => {
                let game = self.run.setup().kind.name();
                context.launch.rules.copy(game, &rules);
                self.restart_with(rules, context);
            }
            _ if matches!(self.driver, Driver::Loading(..)) => {}
            Command::Step if !over && !self.is_seeking() => {
                if !self.run.has_future() {
                    self.mark_practice("stepping", context);
                }
                self.tick(context);
                self.caught_up = false;
            }
            Command::Seek(tick) if tick < now || self.run.has_future() => {
                // Looking back at a run that has ended changes nothing about it.
                if !self.has_ended && !self.is_watching() {
                    self.mark_practice("a rewind", context);
                }
                self.seeking = Some(tick.min(self.run.length()));
            }
            Command::TakeOver if !over && !self.is_live() => self.take_over(context),
            Command::Step | Command::Seek(_) | Command::TakeOver => {}
        }
    }

    fn take_over(&mut self, context: &mut Context) {
        if self.is_watching() {
            self.mark_practice("taken over from a replay", context);
        } else if self.run.has_future() {
            self.mark_practice("a rewind", context);
        }
        // The run that is about to lose its future stays as it was.
        self.keeper.branch(&mut self.run, context);
        self.run.cut();
        self.driver = Driver::Person(Pilot::default());
        self.seeking = None;
        self.stopped_ticks = 0;
        self.has_ended = false;
        if let Some(inspector) = &mut self.inspector {
            inspector.paused = false;
        }
        context.announce(self.name());
    }

    /// Goes on with a seek. It is silent, and clears the effects of the moment that it leaves.
    fn seek(&mut self, context: &mut Context) {
        let Some(tick) = self.seeking else { return };
        self.seeking = (!self.run.seek(tick, WORK_PER_FRAME)).then_some(tick);
        if let (Driver::Loading(replay, opens_at), None) = (&self.driver, self.seeking) {
            let verdict = replay.verdict(&mut self.run);
            self.seeking = (!self.run.seek(*opens_at, WORK_PER_FRAME)).then_some(*opens_at);
            match &verdict {
                Ok(news) => context.tell(news.clone()),
                Err(problem) => context.fail(Topic::Replay, problem.clone()),
            }
            self.driver = Driver::Replay(replay.clone(), verdict.unwrap_or_else(|problem| problem));
        }
        self.stopped_ticks = 0;
        self.effects.clear(self.run.game());
    }

    /// For whenever the run stops, whether or not it will go on.
    pub fn keep(&mut self, context: &mut Context) {
        self.keeper.keep(&mut self.run, context);
    }

    fn mark_practice(&mut self, reason: &'static str, context: &mut Context) {
        self.keeper.mark_practice(reason, &mut self.run, context);
    }

    /// A replay that is being watched stays as it came, with its own claims.
    pub fn replay(&mut self) -> Replay {
        match &self.driver {
            Driver::Loading(replay, _) | Driver::Replay(replay, _) => (**replay).clone(),
            Driver::Person(_) | Driver::Bot => Replay::of(&mut self.run, self.keeper.practice()),
        }
    }

    /// The score to beat, or 0 if this run does not count. Its own earlier part may be in the table already.
    pub fn best(&self, context: &Context) -> u32 {
        if self.keeper.practice().is_some() || self.is_watching() {
            return 0;
        }
        let Setup { kind, seed, .. } = *self.run.setup();
        context.store.save().scores(kind).find(|score| score.seed != seed).map_or(0, |score| score.points)
    }

    pub fn again(&mut self, context: &mut Context) {
        self.keep(context);
        if self.is_watching() {
            self.obey(Command::Seek(0), context);
        } else {
            context.store.refresh();
            *self = Self::new(context.setup(self.run.setup().kind), context);
        }
    }

    /// Starts again on the same seed, with the inspector and the layers as they are.
    pub fn restart_with(&mut self, rules: Rules, context: &mut Context) {
        self.keep(context);
        let (inspector, layers) = (self.inspector.take(), self.effects.layers.clone());
        *self = Self { inspector, ..Self::new(Setup { rules, ..self.run.setup().clone() }, context) };
        self.effects.layers = layers;
        self.mark_practice(CHOSEN_SEED, context);
    }

    pub fn inspect(&mut self) {
        self.inspector = Some(Inspector::new(true));
    }

    pub fn speed(&self) -> f64 {
        let still = self.is_seeking() || self.stopped_ticks > AFTERGLOW_TICKS;
        if still { 0.0 } else { self.inspector.as_ref().map_or(1.0, Inspector::speed) }
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    fn is_paused(&self) -> bool {
        self.inspector.as_ref().is_some_and(|inspector| inspector.paused)
    }

    /// Whether the next input comes from a person.
    fn is_live(&self) -> bool {
        matches!(self.driver, Driver::Person(_)) && !self.run.has_future()
    }

    fn is_watching(&self) -> bool {
        matches!(self.driver, Driver::Loading(..) | Driver::Replay(..))
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn name(&self) -> String {
        let doing = if self.is_watching() { "Watching" } else { "Playing" };
        let inspector = if self.inspector.is_some() { ", inspector open" } else { "" };
        format!("{doing} {}{inspector}", self.run.setup().kind.name().to_uppercase())
    }

    fn page(&self) -> Go {
        Go::Open(if self.stopped_ticks > 0 { PageKind::Result } else { PageKind::Pause })
    }

    pub fn summary(&self) -> Summary {
        let game = self.run.game();
        let heading = match self.keeper.place {
            Some(0) => "New best!",
            _ if game.over() => "Game over",
            _ => "Replay ended",
        };
        let cause = self.effects.harm.filter(|_| game.over()).map(|harm| format!("{}. ", hud::harm_text(harm)));
        let standing = match (&self.driver, self.keeper.place, self.keeper.practice()) {
            (Driver::Replay(_, verdict), ..) => verdict.clone(),
            (_, _, Some(why)) => format!("Practice: {why}."),
            (_, Some(place), _) if game.over() => format!("Number {} of your best scores.", place + 1),
            _ => String::new(),
        };
        let (time, seed) = (minutes(game.tick), self.run.setup().seed);
        let note = format!("{}Time {time}. Seed {seed}.\n{standing}", cause.unwrap_or_default());
        Summary { heading: heading.into(), score: game.score(), note, watching: self.is_watching() }
    }

    /// The part of the screen that shows the game.
    pub fn area(&self, screen: Rect) -> Rect {
        self.inspector.as_ref().map_or(screen, |inspector| inspector.stage)
    }

    /// `on_top` is false under a menu page.
    pub fn draw(&self, view: &mut View, alpha: f32, timings: &Timings, context: &Context, on_top: bool) {
        let (screen, game) = (context.screen, self.run.game());
        if let Driver::Loading(..) = self.driver {
            let percent = 100 * game.tick / self.run.length().max(1);
            return view.text.line(&format!("Checking the replay… {percent}%"), screen, 26.0, SNOW, CENTRE);
        }
        let mut options = Options { hud: on_top, best: self.best(context), ..context.look() };
        if let Some(inspector) = &self.inspector {
            (options.overlays, options.frame_rate) = (inspector.overlays(&self.run), true);
        }
        // Stopped time shows a tick exactly, not a moment between two.
        let alpha = if self.is_paused() || self.is_seeking() { 1.0 } else { alpha };
        let (area, stopped) = (self.area(screen), self.stopped_ticks > 0);
        game::draw(view, Scene { game, effects: &self.effects, options: &options, alpha, stopped, area });
        match &self.inspector {
            Some(inspector) => inspector.draw(view, &self.run, self.seeking, timings, context),
            None if on_top => hints::draw(view, context, game.tick, self.is_live()),
            None => {}
        }
    }
}

//! A run on the screen, whoever plays it: a person, the bot or a replay.

use super::Go;
use super::context::Context;
use super::inspector::{Command, Inspector};
use super::pages::{PageKind, Summary};
use super::pilot::Pilot;
use crate::effects::Effects;
use crate::effects::layers::Layers;
use crate::effects::sound::Sound;
use crate::host::controls::{Controls, Device};
use crate::host::platform;
use crate::host::save::Score;
use crate::host::timings::Timings;
use crate::sim::bot;
use crate::sim::game::{Kind, Setup};
use crate::sim::replay::Replay;
use crate::sim::rules::Rules;
use crate::sim::run::Run;
use crate::view::canvas::{Layout, around};
use crate::view::game::{self, Options, Scene};
use crate::view::palette::*;
use crate::view::text::{CENTRE, minutes};
use crate::view::{View, hud};
use macroquad::prelude::{KeyCode, Rect, Vec2, vec2};

/// The end holds for a beat before the result shows, and the effects play on for a while behind that.
const BEAT_TICKS: u32 = 80;
const AFTERGLOW_TICKS: u32 = 300;
const HINT_TICKS: u32 = 6 * 60;
/// A seek does this much [`crate::sim::game::Game::work`] in one frame, and goes on in the next.
const WORK_PER_FRAME: u64 = 500_000;

/// The replay that the run came from.
struct Watching {
    replay: Replay,
    /// `None` while it is being played through, for this verdict and for the timeline's marks.
    verdict: Option<String>,
    opens_at: u32,
}

pub struct Play {
    run: Run,
    effects: Effects,
    pilot: Pilot,
    bot: bool,
    watching: Option<Watching>,
    inspector: Option<Inspector>,
    seeking: Option<u32>,
    /// Why the run does not count for the best scores.
    practice: Vec<&'static str>,
    /// Whether it has ticks that have not been saved.
    unsaved: bool,
    /// Its place among the best scores, from 0.
    place: Option<usize>,
    /// Counts ticks once the game is over or the replay has ended.
    stopped_ticks: u32,
    /// A rewound run has caught up with the present, and waits for its player.
    caught_up: bool,
}

impl Play {
    pub fn new(setup: Setup, context: &Context) -> Self {
        let reasons = [
            (!setup.rules.changed(setup.kind.name()).is_empty(), "changed rules"),
            (context.seed.is_some(), "a chosen seed"),
            (setup.kind == Kind::ThreeD && !setup.map.is_built_in(), "another map"),
            (context.bot, "the bot"),
        ];
        let practice = reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect();
        Self { bot: context.bot, practice, ..Self::of(Run::new(setup), context.inspect.then(|| Inspector::new(false))) }
    }

    pub fn watch(replay: &Replay, at: Option<u32>, context: &Context) -> Result<Self, String> {
        let run = replay.start(&context.map)?;
        let watching = Some(Watching { replay: replay.clone(), verdict: None, opens_at: at.unwrap_or(0) });
        let inspector = (context.inspect || at.is_some()).then(|| Inspector::new(at.is_some()));
        Ok(Self { watching, seeking: Some(run.length()), ..Self::of(run, inspector) })
    }

    fn of(run: Run, inspector: Option<Inspector>) -> Self {
        Self {
            effects: Effects::new(run.game(), Layers::default()),
            run,
            pilot: Pilot::default(),
            bot: false,
            watching: None,
            inspector,
            seeking: None,
            practice: Vec::new(),
            unsaved: false,
            place: None,
            stopped_ticks: 0,
            caught_up: false,
        }
    }

    pub fn update(&mut self, controls: &Controls, context: &mut Context) -> Option<Go> {
        let screen = controls.canvas.area();
        let back = controls.pressed(&[KeyCode::Escape, KeyCode::Back, KeyCode::Pause]);
        if controls.pressed(&[KeyCode::Tab]) || (back && self.inspector.is_some()) {
            self.inspector = self.inspector.is_none().then(|| Inspector::new(true));
            self.stopped_ticks = self.stopped_ticks.min(BEAT_TICKS);
            context.announce(self.name());
        } else if back
            || (self.inspector.is_none()
                && controls.device == Device::Touch
                && controls.frame.downs.iter().any(|&at| pause_button(screen).contains(at)))
        {
            return Some(Go::Open(if self.stopped_ticks > 0 { PageKind::Result } else { PageKind::Pause }));
        }
        let live = self.watching.is_none() && !self.run.has_future() && !self.bot;
        let command = self
            .inspector
            .as_mut()
            .and_then(|inspector| inspector.update(controls, &self.run, &mut self.effects.layers, live));
        let command = command.or(controls.pressed(&[KeyCode::T]).then_some(Command::TakeOver));
        let (area, arrows) = (self.area(screen), self.inspector.as_ref().is_none_or(|inspector| !inspector.paused));
        self.pilot.frame(controls, self.run.game(), area, arrows, context.store.save.settings.invert_pitch);
        command.into_iter().for_each(|command| self.obey(command, context));
        self.seek(context);

        let halt = std::mem::take(&mut self.caught_up) || controls.frame.interrupted || !controls.focused;
        let ended = self.stopped_ticks >= BEAT_TICKS;
        match &mut self.inspector {
            Some(inspector) => inspector.paused |= halt || ended,
            None if ended || (halt && self.stopped_ticks > 0) => return Some(Go::Open(PageKind::Result)),
            None if halt && self.seeking.is_none() => return Some(Go::Open(PageKind::Pause)),
            None => {}
        }
        if self.speed() == 0.0 {
            // What is pressed while time stands still is not saved up for later.
            self.pilot = Pilot::default();
        } else if self.speed() < 1.0 && live && self.stopped_ticks == 0 {
            self.mark_practice("slow motion");
        }
        None
    }

    pub fn tick(&mut self, context: &mut Context) {
        if self.caught_up {
            return;
        }
        let before = self.run.game().tick;
        if self.run.advance() {
            self.caught_up = self.watching.is_none() && !self.run.has_future() && !self.run.game().over();
        } else if self.watching.is_none() && !self.run.game().over() {
            let game = self.run.game();
            self.run.play(if self.bot { bot::input(game) } else { self.pilot.tick(game) });
            self.unsaved = true;
        }
        let (game, moved) = (self.run.game(), self.run.game().tick != before);
        self.effects.tick(game, if moved { game.events() } else { &[] }, context.fps, &mut context.sounds);
        self.stopped_ticks = if moved { 0 } else { self.stopped_ticks + 1 };
        if game.over() {
            self.keep(context);
        }
        if self.stopped_ticks == BEAT_TICKS && self.place == Some(0) {
            self.effects.celebrate();
            context.sounds.push(Sound::Best);
        }
    }

    fn obey(&mut self, command: Command, context: &mut Context) {
        let game = self.run.game();
        match command {
            Command::Close => {
                self.inspector = None;
                context.announce(self.name());
            }
            Command::Step if self.is_seeking() || game.over() => {}
            Command::Step => {
                self.mark_practice("stepping");
                self.tick(context);
                self.caught_up = false;
            }
            Command::Seek(_) | Command::TakeOver if self.is_loading() => {}
            Command::Seek(tick) => {
                self.seeking = Some(tick.min(self.run.length()));
                self.mark_practice("a rewind");
            }
            Command::TakeOver if game.over() || (self.watching.is_none() && !self.run.has_future() && !self.bot) => {}
            Command::TakeOver => {
                // The run that is about to lose its future is kept first.
                self.keep(context);
                if self.watching.take().is_some() {
                    self.practice = vec!["taken over from a replay"];
                }
                self.run.cut();
                (self.bot, self.seeking, self.stopped_ticks, self.place) = (false, None, 0, None);
                self.inspector.iter_mut().for_each(|inspector| inspector.paused = false);
                context.announce(self.name());
            }
            Command::Rules(rules) => {
                context.rules = rules.clone();
                self.restart_with(rules, context);
            }
        }
    }

    /// Goes on with a seek. It is silent, and clears the effects of the moment that it leaves.
    fn seek(&mut self, context: &mut Context) {
        let Some(tick) = self.seeking else { return };
        if self.run.seek(tick, WORK_PER_FRAME) {
            self.seeking = None;
            if let Some(Watching { replay, verdict: verdict @ None, opens_at }) = &mut self.watching {
                let outcome = self.run.outcome();
                let news = match replay.check_work(&self.run).and_then(|()| replay.check(&mut self.run)) {
                    Ok(()) => format!("Replay verified: score {}, hash {}", outcome.score, outcome.hash),
                    Err(_) if replay.code.is_none() && replay.result.is_none() => {
                        format!("A typed replay: score {}, hash {}", outcome.score, outcome.hash)
                    }
                    Err(problem) => format!("This replay does not hold: {problem}"),
                };
                context.notify(verdict.insert(news).clone());
                self.seeking = Some(*opens_at);
                return self.seek(context);
            }
        }
        self.stopped_ticks = 0;
        self.effects.clear(self.run.game());
    }

    /// Saves the score and then the replay, once.
    pub fn keep(&mut self, context: &mut Context) {
        if !std::mem::take(&mut self.unsaved) {
            return;
        }
        let (&Setup { kind, seed, .. }, points) = (self.run.setup(), self.run.game().score());
        if self.practice.is_empty() && points > 0 {
            self.place = context.store.keep_score(Score { game: kind, points, date: platform::today(), seed });
        }
        let replay = self.replay().to_toml();
        if let Some(recorder) = &mut context.recorder {
            context.recorded = recorder.write(&replay, self.run.outcome().score);
            context.recorded.clone().unwrap_or_else(|problem| context.notify(format!("Cannot record: {problem}")));
        }
        if self.place == Some(0) {
            context.store.keep_replay("best", kind, &replay);
        }
        context.store.keep_replay("last", kind, &replay);
    }

    pub fn export(&mut self, context: &Context) -> Result<String, String> {
        let (replay, outcome) = (self.replay(), self.run.outcome());
        let name = format!(
            "ufo-{}-seed{}-score{}-{}.toml",
            replay.kind.name(),
            replay.seed,
            outcome.score,
            &outcome.hash[..8]
        );
        (context.export)(&name, &replay.to_toml()).map_err(|problem| format!("Cannot save the replay: {problem}"))
    }

    fn replay(&mut self) -> Replay {
        Replay::of(&mut self.run, (!self.practice.is_empty()).then(|| self.practice.join(", ")))
    }

    pub fn again(&mut self, context: &mut Context) {
        self.keep(context);
        match &self.watching {
            Some(_) => self.obey(Command::Seek(0), context),
            None => *self = Self::new(context.setup(self.run.setup().kind), context),
        }
    }

    /// Starts again on the same seed, with the inspector and the layers as they are.
    pub fn restart_with(&mut self, rules: Rules, context: &mut Context) {
        self.keep(context);
        let (inspector, layers) = (self.inspector.take(), self.effects.layers.clone());
        *self = Self { inspector, ..Self::new(Setup { rules, ..self.run.setup().clone() }, context) };
        self.effects.layers = layers;
        self.mark_practice("a chosen seed");
    }

    pub fn inspect(&mut self) {
        self.inspector = Some(Inspector::new(true));
    }

    fn mark_practice(&mut self, reason: &'static str) {
        if !self.practice.contains(&reason) {
            self.practice.push(reason);
        }
    }

    pub fn speed(&self) -> f64 {
        if self.is_seeking() || self.stopped_ticks > AFTERGLOW_TICKS {
            0.0
        } else {
            self.inspector.as_ref().map_or(1.0, Inspector::speed)
        }
    }

    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    fn is_loading(&self) -> bool {
        self.watching.as_ref().is_some_and(|watching| watching.verdict.is_none())
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn name(&self) -> String {
        let (game, inspector) =
            (self.run.setup().kind.name().to_uppercase(), self.inspector.as_ref().map_or("", |_| ", inspector open"));
        format!("{} {game}{inspector}", if self.watching.is_some() { "Watching" } else { "Playing" })
    }

    pub fn summary(&self) -> Summary {
        let game = self.run.game();
        let heading = match self.place {
            Some(0) => "New best!",
            _ if game.over() => "Game over",
            _ => "Replay ended",
        };
        let cause = self
            .effects
            .harm
            .filter(|_| game.over())
            .map_or(String::new(), |harm| format!("{}. ", hud::harm_text(harm)));
        let standing = match (&self.watching, self.place) {
            (Some(watching), _) => watching.verdict.clone().unwrap_or_default(),
            (_, Some(place)) => format!("Number {} of your best scores.", place + 1),
            _ if self.practice.is_empty() => String::new(),
            _ => format!("Practice: {}.", self.practice.join(", ")),
        };
        let note = format!("{cause}Time {}. Seed {}.\n{standing}", minutes(game.tick), self.run.setup().seed);
        Summary { heading, score: game.score(), note, watching: self.watching.is_some() }
    }

    /// The part of the screen that shows the game.
    pub fn area(&self, screen: Rect) -> Rect {
        self.inspector.as_ref().map_or(screen, |inspector| inspector.stage)
    }

    /// `on_top` is false under a menu page.
    pub fn draw(&self, view: &mut View, alpha: f32, timings: &Timings, context: &Context, on_top: bool) {
        let (screen, kind) = (view.canvas.area(), self.run.setup().kind);
        if self.is_loading() {
            let percent = 100 * u64::from(self.run.game().tick) / u64::from(self.run.length().max(1));
            return view.text.line(&format!("Checking the replay… {percent}%"), screen, 26.0, SNOW, CENTRE);
        }
        let best = if self.practice.is_empty() && self.watching.is_none() { context.store.save.best(kind) } else { 0 };
        let mut options = Options { hud: on_top, best, ..context.look() };
        // Stopped time shows a tick exactly, not a moment between two.
        let exact = self.inspector.as_ref().is_some_and(|inspector| inspector.paused) || self.is_seeking();
        let alpha = if exact { 1.0 } else { alpha };
        if let Some(inspector) = &self.inspector {
            (options.overlays, options.frame_rate) = (inspector.overlays(&self.run), true);
        }
        let (game, area, stopped) = (self.run.game(), self.area(screen), self.stopped_ticks > 0);
        game::draw(view, Scene { game, effects: &self.effects, options: &options, alpha, stopped, area });
        match &self.inspector {
            Some(inspector) => inspector.draw(view, &self.run, self.seeking, timings, context),
            None if on_top => self.draw_hint(view, context),
            None => {}
        }
    }

    fn draw_hint(&self, view: &View, context: &Context) {
        let (mut screen, fresh) = (view.canvas.area(), self.run.game().tick < HINT_TICKS);
        if context.device == Device::Touch {
            let centre = pause_button(screen).center();
            view.sprites.disc.draw(0, centre, Vec2::splat(40.0), INDIGO.with_alpha(0.7));
            [-5.0, 5.0].into_iter().for_each(|x| around(centre + vec2(x, 0.0), vec2(5.0, 16.0)).fill(SNOW));
        }
        let hint = context.hint(if self.watching.is_some() || self.run.has_future() || self.bot {
            let keys = "Watching  ·  T take over  ·  Tab inspector  ·  Esc pause";
            [
                keys,
                keys,
                "Watching  ·  Pause for the inspector",
                "Watching  ·  LT take over  ·  Y inspector  ·  Start pause",
            ]
        } else {
            [
                "Arrows or WASD steer  ·  Space fire  ·  Esc pause  ·  Tab inspector",
                "Mouse steer  ·  Click fire  ·  Right-click pause",
                if fresh { "Drag one thumb anywhere to steer.\nTap or hold the other to fire." } else { "" },
                "Stick steer  ·  A fire  ·  Start pause",
            ]
        });
        let area = screen.cut_bottom(if context.device == Device::Touch { 70.0 } else { 30.0 }).inset(10.0, 0.0);
        view.text.paragraph(
            hint,
            area,
            if fresh { 17.0 } else { 14.0 },
            SNOW.with_alpha(if fresh { 1.0 } else { 0.55 }),
            CENTRE,
        );
    }
}

/// Under the HUD's right end, well away from both thumbs.
fn pause_button(screen: Rect) -> Rect {
    Rect::new(screen.w - 62.0, 70.0, 56.0, 56.0)
}

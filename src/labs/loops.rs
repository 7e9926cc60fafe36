//! The loop lab: why a game needs a fixed step, and why it then needs interpolation.

use super::experiment::{Experiment, Lane, Loop, Machine, PLOT_S};
use crate::shooter2d::{self, Shooter2d};
use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;

const SEED: u64 = 7;
const STALL_S: f64 = 1.0;
const READING_S: f64 = 10.0;
/// The part of the field through which the turret moves.
const TRACK: Rect = Rect { x: 250.0, y: 360.0, w: 460.0, h: 80.0 };

#[derive(Clone, Copy, PartialEq)]
enum Time {
    Runs,
    Paused,
    StopsForAReading,
}

const TIMES: [(Time, &str); 3] =
    [(Time::Runs, "Runs"), (Time::Paused, "Paused"), (Time::StopsForAReading, "Stops at 10 s")];

pub struct LoopLab {
    experiment: Experiment,
    /// As the panel has it.
    machine: Machine,
    time: Time,
    /// Shows only the turret's track, large enough for the back of a room.
    close_up: bool,
}

impl LoopLab {
    /// A slow tick makes every fault large enough to see.
    pub fn new() -> Self {
        let machine = Machine { display_hz: 60.0, jitter_percent: 20.0, tick_hz: 15.0, tick_cost_ms: 0.0, clamp: true };
        Self { experiment: start(machine), machine, time: Time::Runs, close_up: true }
    }

    fn time_that_passes(&self, seconds: f32) -> f64 {
        match self.time {
            Time::Runs => seconds.into(),
            Time::Paused => 0.0,
            Time::StopsForAReading => (READING_S - self.experiment.real_time_s).clamp(0.0, seconds.into()),
        }
    }
}

fn start(machine: Machine) -> Experiment {
    Experiment::new(machine, Shooter2d::with_seed(SEED))
}

impl Lab for LoopLab {
    fn about(&self) -> &'static str {
        "One game, one seed and one script of inputs, under four loops.\nWhich keep time, which stay true, and which move smoothly?"
    }

    fn hints(&self) -> [&'static str; 2] {
        ["P pause  ·  A change starts it afresh  ·  ", "A change starts it afresh"]
    }

    fn needs_whole_width(&self) -> bool {
        true
    }

    fn add_rows(&mut self, menu: &mut Menu) {
        menu.number("Display", &mut self.machine.display_hz, 15.0..=240.0, 15.0, " Hz");
        menu.number("Jitter", &mut self.machine.jitter_percent, 0.0..=90.0, 10.0, "%");
        menu.number("Ticks", &mut self.machine.tick_hz, 5.0..=120.0, 5.0, " Hz");
        menu.number("Tick cost", &mut self.machine.tick_cost_ms, 0.0..=250.0, 10.0, " ms");
        menu.switch("Clamp long frames", &mut self.machine.clamp);
        if menu.button("Stall for a second") {
            self.experiment.stall(STALL_S);
        }
        menu.choice("Time", &mut self.time, &TIMES);
        menu.switch("Close-up", &mut self.close_up);
    }

    fn update(&mut self, input: LabInput, dt: f32) {
        if input.play_or_pause {
            self.time = if self.time == Time::Runs { Time::Paused } else { Time::Runs };
        }
        // The saucers keep gaining pace, so a long visit starts afresh now and then.
        let longest_s = if self.time == Time::StopsForAReading { READING_S } else { 90.0 };
        if self.machine != self.experiment.machine || self.experiment.real_time_s > longest_s + 1e-6 {
            self.experiment = start(self.machine);
        }
        self.experiment.advance(self.time_that_passes(dt));
    }

    /// A lane's display may be faster than the lab's ticks, so a copy runs on to the moment of this frame.
    fn draw(&self, mut stage: Rect, alpha: f32, _: &DrawOptions) {
        let mut shown = self.experiment.clone();
        shown.advance(self.time_that_passes(alpha * DT));
        let quarter = stage.size() / 4.0;
        let side_by_side = stage.w > stage.h && !self.close_up;
        for lane in &shown.lanes {
            let area = if side_by_side { stage.cut_left(quarter.x) } else { stage.cut_top(quarter.y) };
            let area = area.inset(3.0, 2.0);
            draw_shapes(|| area.fill(INDIGO.with_alpha(0.6)));
            if self.close_up {
                draw_close_up(area.inset(4.0, 2.0), lane, shown.real_time_s);
            } else {
                draw_lane(area.inset(4.0, 2.0), lane, shown.real_time_s, side_by_side);
            }
        }
    }
}

/// Its title, and its code in four lines.
fn describe(kind: Loop) -> (&'static str, [&'static str; 4]) {
    let fixed = |draw| ["acc += frame_time;", "while acc >= TICK {", "   step(TICK); acc -= TICK }", draw];
    match kind {
        Loop::StepAFrame => ("1  A step a frame", ["step(TICK);", "draw(state);", "", ""]),
        Loop::VariableStep => ("2  Variable dt", ["step(frame_time);", "draw(state);", "", ""]),
        Loop::FixedStep => ("3  Fixed step", fixed("draw(state);")),
        Loop::Interpolated => ("4  Fixed + interpolation", fixed("draw(prev, state, acc/TICK);")),
    }
}

fn draw_lane(mut area: Rect, lane: &Lane, real_s: f64, tall: bool) {
    let (title, code) = describe(lane.kind);
    let (heading, field, plot);
    if tall {
        heading = area.cut_top(0.065 * area.h + 2.0);
        field = area.cut_top((0.75 * area.w).min(0.37 * area.h)).letterbox(FIELD);
        plot = area.cut_bottom(0.36 * area.h);
    } else {
        let mut pictures = area.cut_right(0.56 * area.w);
        plot = pictures.cut_right(0.45 * pictures.w);
        field = pictures.inset(2.0, 0.0).letterbox(FIELD);
        heading = area.cut_top(0.16 * area.h);
    }
    text::line(title, heading, 0.8 * heading.h.min(22.0), AMBER, text::LEFT);

    let line_height = area.h / 7.0;
    for words in code {
        text::line(words, area.cut_top(line_height), (0.8 * line_height).min(13.0), CYAN, text::LEFT);
    }
    draw_facts(cells(area, 1), lane, real_s, 15.0);
    draw_plot(plot, lane, real_s);
    draw_game(lane, Rect::new(0.0, 0.0, FIELD.x, FIELD.y), field);
}

fn draw_close_up(mut area: Rect, lane: &Lane, real_s: f64) {
    // A low lane has its words in two columns, so that they stay large.
    let is_low = area.w > 5.0 * area.h && area.h < 80.0;
    let share = if is_low { 0.3 } else { 0.68 };
    let picture = if area.w > 5.0 * area.h { area.cut_right(share * area.w) } else { area.cut_bottom(0.45 * area.h) };
    let [heading, places @ ..] = cells::<4>(area, if is_low { 2 } else { 1 });
    text::line(describe(lane.kind).0, heading, (0.95 * heading.h).min(22.0), AMBER, text::LEFT);
    draw_facts(places, lane, real_s, 20.0);
    let scale = (picture.size() / TRACK.size()).min_element();
    draw_game(lane, around(TRACK.center(), picture.size() / scale), picture);
}

/// Equal parts of an area, row by row.
fn cells<const COUNT: usize>(area: Rect, columns: usize) -> [Rect; COUNT] {
    let (width, height) = (area.w / columns as f32, area.h / (COUNT / columns) as f32);
    std::array::from_fn(|index| {
        let (column, row) = ((index % columns) as f32, (index / columns) as f32);
        Rect::new(area.x + column * width, area.y + row * height, width - 6.0, height)
    })
}

/// Whether it keeps time, stays true and keeps up.
fn draw_facts(places: [Rect; 3], lane: &Lane, real_s: f64, largest_size: f32) {
    let on_time = (lane.game.time_s - real_s).abs() < 0.25;
    let time = format!("game {:.1} s, real {real_s:.1} s", lane.game.time_s);
    let matches = lane.matches_reference();
    let truth =
        if matches { "matches the reference".into() } else { format!("drifted {:.0} px", lane.drift_px().ceil()) };
    let facts = [
        (time, on_time),
        (truth, matches),
        (format!("ticks in the frame: {}", lane.ticks_in_frame), lane.ticks_in_frame <= 8),
    ];
    for ((words, good), place) in facts.into_iter().zip(places) {
        let color = if good { MINT } else { mix(ROSE, SNOW, 0.35) };
        text::line(&words, place, (0.85 * place.h).min(largest_size), color, text::LEFT);
    }
}

/// Shows that part of the lane's field in `area`.
fn draw_game(lane: &Lane, part: Rect, area: Rect) {
    area.fill(NIGHT);
    canvas::show(part, area);
    shooter2d::draw::sprites(&lane.game, lane.alpha, lane.game.time_s as f32, f32::INFINITY);
    canvas::select();
}

/// The turret's x against real time. A picture stays up until the next frame, so the line has steps.
fn draw_plot(mut area: Rect, lane: &Lane, real_s: f64) {
    area.fill(NIGHT);
    text::line("turret x against time", area.cut_bottom(14.0).inset(2.0, 0.0), 12.0, dim(), text::LEFT);
    let place = |time_s: f64, x: f32| {
        let along =
            vec2(1.0 - ((real_s - time_s) / PLOT_S).min(1.0) as f32, 1.0 - ((x - 280.0) / 400.0).clamp(0.0, 1.0));
        area.point() + area.size() * along
    };
    let ends = lane.plot.iter().skip(1).copied().chain(lane.plot.back().map(|&(_, x)| (real_s, x)));
    for (&(from_s, x), (to_s, next_x)) in lane.plot.iter().zip(ends) {
        draw_segment(place(from_s, x), place(to_s, x), 1.5, SNOW);
        draw_segment(place(to_s, x), place(to_s, next_x), 1.5, SNOW);
    }
}

//! The inspector's two charts: the whole run as a timeline, and the last few frames as a strip.

use crate::gfx::layout::{Layout, around};
use crate::gfx::text::{self, CENTRE, LEFT, RIGHT, minutes};
use crate::gfx::{canvas::outline, materials::draw_shapes, palette::*};
use crate::host::timings::{FRAMES_KEPT, FrameTimes, Phase};
use crate::sim::clock::DT;
use crate::sim::run::{Mark, Run};
use macroquad::prelude::*;

/// A larger game's hash would take most of a frame.
const MOST_BYTES_HASHED: usize = 40_000;

const PHASES: [(Phase, &str, Color); 5] = [
    (Phase::Input, "input", CYAN),
    (Phase::Tick, "ticks", AMBER),
    (Phase::Draw, "draw", ROSE),
    (Phase::Show, "show", MINT),
    (Phase::Wait, "wait", PLUM),
];

pub fn tick_at(timeline: Rect, x: f32, length: u32) -> u32 {
    (((x - timeline.x) / timeline.w).clamp(0.0, 1.0) * length as f32).round() as u32
}

/// A point is a short mark, and an alarm or the game's end a tall one.
pub fn timeline(mut area: Rect, run: &Run, status: &str) {
    let now = run.state().tick;
    let mut labels = area.cut_top(0.5 * area.h);
    let x = |tick: u32| area.x + area.w * (tick as f32 / run.length().max(1) as f32).min(1.0);
    let track = area.inset(0.0, 3.0);
    track.fill(INDIGO);
    Rect { w: x(now) - track.x, ..track }.fill(PLUM);
    // Of the marks that fall on one spot, one of each height is enough.
    for same in run.marks().chunk_by(|a, b| x(a.0) as i32 == x(b.0) as i32 && a.1 == b.1) {
        let centre = vec2(x(same[0].0), track.center().y);
        match same[0].1 {
            Mark::Point => around(centre, vec2(1.0, 0.4 * track.h)).fill(MINT),
            Mark::Alarm => around(centre, vec2(3.0, track.h)).fill(ROSE),
        }
    }
    around(vec2(x(now), track.center().y), vec2(4.0, area.h)).fill(SNOW);
    text::line(status, labels.cut_right(text::width(status, 17.0).min(0.35 * labels.w)), 17.0, AMBER, RIGHT);
    labels.cut_right(14.0);
    let time = if area.w > 480.0 { format!("  ·  {}", minutes(now)) } else { String::new() };
    let game = &run.state().game;
    let hash = if game.size() <= MOST_BYTES_HASHED {
        format!("  ·  hash {:.6}", game.hash().to_string())
    } else {
        String::new()
    };
    text::line(&format!("Tick {now} of {}{time}{hash}", run.length()), labels, 17.0, SNOW, LEFT);
}

/// One column a frame. Above: where its time went. Below: the accumulator, filled by the frame to its outline and
/// drained by the frame's ticks to the solid part, which is the interpolation fraction.
pub fn frames(mut area: Rect, frames: &[FrameTimes]) {
    let mut legend = area.cut_top(18.0);
    let mut readout = area.cut_bottom(18.0);
    let tanks = area.cut_bottom(0.42 * area.h).inset(0.0, 1.0);
    draw_shapes(|| columns(area, tanks, frames));

    let Some(last) = frames.last() else {
        return text::line("Play, and the latest frames show here", area, 17.0, dim(), CENTRE);
    };
    for (phase, name, color) in PHASES {
        let total_s: f32 =
            frames.iter().flat_map(|frame| &frame.laps).filter(|lap| lap.0 == phase).map(|lap| lap.1).sum();
        let text = format!("{name} {:.2}", 1000.0 * total_s / frames.len() as f32);
        text::line(&text, legend.cut_left(area.w / 5.4).inset(2.0, 0.0), 15.0, mix(color, SNOW, 0.3), LEFT);
    }
    text::line("ms", legend, 15.0, dim(), RIGHT);
    let ticks = format!("ticks this frame: {}", last.ticks());
    text::line(&ticks, readout.cut_left(0.36 * readout.w).inset(3.0, 0.0), 15.0, AMBER, LEFT);
    let accumulator = format!("accumulator {:4.1} ms  ·  alpha {:.2}", 1000.0 * last.alpha * DT, last.alpha);
    text::line(&accumulator, readout, 15.0, CYAN, RIGHT);
}

fn columns(area: Rect, tanks: Rect, frames: &[FrameTimes]) {
    let width = area.w / FRAMES_KEPT as f32;
    let longest_s = frames.iter().map(FrameTimes::seconds).fold(1.25 * DT, f32::max);
    let fullest = frames.iter().map(|frame| frame.ticks() as f32 + frame.alpha).fold(2.0, f32::max);
    area.fill(NIGHT);
    tanks.fill(NIGHT);
    for (index, frame) in frames.iter().enumerate() {
        let column = |chart: Rect| Rect { x: chart.x + index as f32 * width, w: width - 1.0, ..chart };
        let mut bar = column(area);
        for (phase, _, color) in PHASES {
            for (_, seconds) in frame.laps.iter().filter(|lap| lap.0 == phase) {
                // A tick takes microseconds, but each one should be seen.
                let least = if phase == Phase::Tick { 3.0 } else { 1.0 };
                bar.cut_bottom((seconds / longest_s * area.h).max(least)).fill(color);
                if phase == Phase::Tick {
                    // A gap, so that the ticks can be counted.
                    bar.cut_bottom(1.0);
                }
            }
        }
        outline(column(tanks).cut_bottom((frame.ticks() as f32 + frame.alpha) / fullest * tanks.h), 1.0, dim());
        column(tanks).cut_bottom(frame.alpha / fullest * tanks.h).fill(CYAN);
    }
    Rect { y: tanks.bottom() - tanks.h / fullest, h: 1.0, ..tanks }.fill(AMBER);
}

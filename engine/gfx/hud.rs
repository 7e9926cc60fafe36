//! The score, the play timer and the frame-rate counter, along the top of the picture.

use super::text::{self, CENTRE, LEFT, RIGHT, minutes};
use super::{canvas, frame::Frame, layout::Layout, layout::around, palette::*};
use macroquad::math::{Rect, vec2};

/// Two rows, each with a left, a middle and a right place, and the rest of the screen under them.
pub struct Places {
    /// Left, middle and right, 38 units high.
    pub top: [Rect; 3],
    /// The same under those, 20 units high.
    pub below: [Rect; 3],
    /// All that is left.
    pub rest: Rect,
}

/// From now on, draw in the screen's units. `None` under a menu, where no HUD shows.
pub fn begin(frame: &Frame) -> Option<Places> {
    canvas::clip(frame.screen);
    // As wide as the world, and as tall as the screen, so that on a phone it stands clear of the field.
    let mut rest = Rect { y: frame.screen.y, h: frame.screen.h, ..frame.field }.inset(14.0, 10.0);
    let [top, below] = [38.0, 20.0].map(|height| {
        let mut row = rest.cut_top(height);
        let left = row.cut_left(0.38 * rest.w);
        let middle = row.cut_left(0.24 * rest.w);
        [left, middle, row]
    });
    frame.options.hud.then_some(Places { top, below, rest })
}

/// With the score to beat under it. It lights up for a moment after `since_point_s` was 0.
pub fn score(frame: &Frame, since_point_s: f32) {
    let Some(places) = begin(frame) else { return };
    let score = frame.state.game.score();
    text::shadowed(&score.to_string(), places.top[0], 38.0, mix(AMBER, SNOW, since_point_s / 0.4), LEFT);
    let best = match frame.options.best {
        0 => return,
        best if score > best => "★ NEW BEST".into(),
        best => format!("BEST {best}"),
    };
    text::shadowed(&best, places.below[0], 15.0, AMBER, LEFT);
}

/// The time played, in the middle. In a race the time to beat stands at the right.
pub fn timer(frame: &Frame) {
    let Some(places) = begin(frame) else { return };
    text::shadowed(&minutes(frame.state.tick), places.top[1], 22.0, SNOW, CENTRE);
    if let Some(best) = &frame.options.best_time {
        text::shadowed(&format!("BEST {best}"), places.top[2], 15.0, AMBER, RIGHT);
    }
}

/// Large words that swell and fade in the two seconds after `age_s` was 0. `down` is a share of the field's height.
pub fn banner(frame: &Frame, words: &str, down: f32, age_s: f32) {
    if begin(frame).is_some() && (0.0..2.0).contains(&age_s) {
        let area = around(frame.field.point() + frame.field.size() * vec2(0.5, down), vec2(0.9 * frame.field.w, 44.0));
        let size = 38.0 * (0.7 + 2.0 * age_s).min(1.0);
        text::shadowed(words, area, size, AMBER.with_alpha((4.0 - 2.0 * age_s).min(1.0)), CENTRE);
    }
}

pub(crate) fn frame_rate(frame: &Frame) {
    let Some(places) = begin(frame) else { return };
    let Some(fps) = frame.options.fps.filter(|&fps| fps > 0.0) else { return };
    text::shadowed(&format!("{fps:.0} fps"), places.below[1], 15.0, MINT, CENTRE);
}

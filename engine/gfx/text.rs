//! Text that is sharp at any size and always fits its box.

use super::headless::{Drawn, has_window, note};
use super::{layout::Layout, typeface::ARCADE};
use macroquad::prelude::*;

const LINE_HEIGHT: f32 = 1.3;

/// A line starts at the left of its box.
pub const LEFT: f32 = 0.0;
/// It stands in the middle.
pub const CENTRE: f32 = 0.5;
/// It ends at the right.
pub const RIGHT: f32 = 1.0;

/// One line around `centre`, in the arcade's font. Unlike macroquad's `draw_text`, it is sharp in any window.
pub fn draw_label(text: &str, centre: Vec2, size: f32, color: Color) {
    ARCADE.draw_label(text, centre, size, color);
}

/// One line, in the middle of the box's height. It shrinks if it must.
pub fn line(text: &str, area: Rect, size: f32, color: Color, align: f32) {
    if !has_window() {
        return note(Drawn::Text(text.into(), area));
    }
    let wanted = width(text, size);
    let shrink = (area.w / wanted).min(1.0);
    let left = vec2(area.x + (area.w - wanted * shrink) * align, area.center().y);
    ARCADE.draw_from(text, left, size * shrink, color);
}

/// As [`line()`], with a shadow that lifts it off a busy picture.
pub fn shadowed(text: &str, area: Rect, size: f32, color: Color, align: f32) {
    let shadow = super::palette::NIGHT.with_alpha(0.8 * color.a);
    line(text, area.offset(Vec2::splat(1.0 + size / 30.0)), size, shadow, align);
    line(text, area, size, color, align);
}

/// Wrapped lines, in the middle of the box's height. They shrink if they must.
pub fn paragraph(text: &str, mut area: Rect, mut size: f32, color: Color, align: f32) {
    if !has_window() {
        return note(Drawn::Text(text.into(), area));
    }
    let mut lines = wrap(text, area.w, size);
    while lines.len() as f32 * size * LINE_HEIGHT > area.h && size > 6.0 {
        size *= 0.92;
        lines = wrap(text, area.w, size);
    }
    area.cut_top((area.h - lines.len() as f32 * size * LINE_HEIGHT).max(0.0) / 2.0);
    for text in &lines {
        line(text, area.cut_top(size * LINE_HEIGHT), size, color, align);
    }
}

/// Of one line.
pub fn width(text: &str, size: f32) -> f32 {
    ARCADE.width(text, size)
}

fn wrap(text: &str, room: f32, size: f32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        let mut used = 0.0;
        // A file's path has no spaces, and may be longer than a line.
        for word in paragraph.split_inclusive([' ', '/', '\\']) {
            if used > 0.0 && used + width(word.trim_end(), size) > room {
                lines.push(std::mem::take(&mut line).trim_end().into());
                used = 0.0;
            }
            line += word;
            used += width(word, size);
        }
        lines.push(line);
    }
    lines
}

/// Ticks as minutes and seconds.
pub(crate) fn minutes(ticks: u32) -> String {
    let seconds = ticks / crate::sim::clock::TICKS_PER_S;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

//! Text that is sharp at any size and always fits its box.
//!
//! It is drawn at the next size up on a short ladder and scaled down, so that no amount of resizing grows memory.

use super::headless::{Drawn, has_window, note};
use super::layout::{Layout, around};
use super::{canvas::pixels_per_unit, glyphs::Glyphs};
use macroquad::prelude::*;
use std::sync::{LazyLock, OnceLock};

const LADDER_PX: [f32; 9] = [12.0, 15.0, 18.0, 22.0, 28.0, 38.0, 56.0, 88.0, 144.0];
const LINE_HEIGHT: f32 = 1.3;

/// A line starts at the left of its box.
pub const LEFT: f32 = 0.0;
/// It stands in the middle.
pub const CENTRE: f32 = 0.5;
/// It ends at the right.
pub const RIGHT: f32 = 1.0;

static FONT: LazyLock<fontdue::Font> = LazyLock::new(|| {
    let font = fontdue::Font::from_bytes(&include_bytes!("../../assets/font/arcade.ttf")[..], Default::default());
    font.expect("assets/font/arcade.ttf should be a font")
});
static RUNGS: [OnceLock<Glyphs>; LADDER_PX.len()] = [const { OnceLock::new() }; LADDER_PX.len()];

/// One line around `centre`, in the arcade's font. Unlike macroquad's `draw_text`, it is sharp in any window.
pub fn draw_label(text: &str, centre: Vec2, size: f32, color: Color) {
    line(text, around(centre, vec2(width(text, size), size)), size, color, CENTRE);
}

/// One line, in the middle of the box's height. It shrinks if it must.
pub fn line(text: &str, area: Rect, size: f32, color: Color, align: f32) {
    if !has_window() {
        return note(Drawn::Text(text.into(), area));
    }
    let wanted = width(text, size);
    let shrink = (area.w / wanted).min(1.0);
    let size = size * shrink;
    let at = vec2(area.x + (area.w - wanted * shrink) * align, area.center().y + 0.35 * size);
    let at = (at * pixels_per_unit()).round() / pixels_per_unit();
    glyphs(size).draw(text, at, size, color);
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
    if has_window() { glyphs(size).width(text, size) } else { 0.5 * size * text.chars().count() as f32 }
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

fn glyphs(size: f32) -> &'static Glyphs {
    let needed_px = size * pixels_per_unit() - 0.01;
    let rung = LADDER_PX.iter().position(|&px| px >= needed_px).unwrap_or(LADDER_PX.len() - 1);
    RUNGS[rung].get_or_init(|| Glyphs::new(&FONT, LADDER_PX[rung]))
}

/// Ticks as minutes and seconds.
pub(crate) fn minutes(ticks: u32) -> String {
    let seconds = ticks / crate::sim::clock::TICKS_PER_S;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

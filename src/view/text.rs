//! Text that is sharp at any size and always fits its box.
//!
//! It is drawn at the next size up on a short ladder and scaled down, so that no amount of resizing grows memory.

use super::canvas::Layout;
use super::glyphs::Glyphs;
use macroquad::prelude::*;
use std::cell::OnceCell;

const LADDER_PX: [f32; 9] = [12.0, 15.0, 18.0, 22.0, 28.0, 38.0, 56.0, 88.0, 144.0];
const LINE_HEIGHT: f32 = 1.3;

/// How far along its box a line stands.
pub const LEFT: f32 = 0.0;
pub const CENTRE: f32 = 0.5;
pub const RIGHT: f32 = 1.0;

pub struct Text {
    font: fontdue::Font,
    rungs: [OnceCell<Glyphs>; LADDER_PX.len()],
    /// Physical pixels in a canvas unit.
    pub scale: f32,
}

impl Text {
    pub fn load() -> Self {
        let font = fontdue::Font::from_bytes(&include_bytes!("../../assets/font/arcade.ttf")[..], Default::default());
        Self { font: font.expect("assets/font/arcade.ttf should be a font"), rungs: Default::default(), scale: 1.0 }
    }

    /// One line, in the middle of the box's height. It shrinks if it must.
    pub fn line(&self, text: &str, area: Rect, size: f32, color: Color, align: f32) {
        let width = self.width(text, size);
        let shrink = (area.w / width).min(1.0);
        let (size, width) = (size * shrink, width * shrink);
        let at = vec2(area.x + (area.w - width) * align, area.center().y + 0.35 * size);
        let at = (at * self.scale).round() / self.scale;
        self.glyphs(size).draw(text, at, size, color);
    }

    /// As [`Text::line`], with a shadow that lifts it off a busy picture.
    pub fn shadowed(&self, text: &str, area: Rect, size: f32, color: Color, align: f32) {
        let shadow = super::palette::NIGHT.with_alpha(0.8 * color.a);
        self.line(text, area.offset(Vec2::splat(1.0 + size / 30.0)), size, shadow, align);
        self.line(text, area, size, color, align);
    }

    /// Wrapped lines, in the middle of the box's height. They shrink if they must.
    pub fn paragraph(&self, text: &str, mut area: Rect, mut size: f32, color: Color, align: f32) {
        let mut lines = self.wrap(text, area.w, size);
        while lines.len() as f32 * size * LINE_HEIGHT > area.h && size > 6.0 {
            size *= 0.92;
            lines = self.wrap(text, area.w, size);
        }
        area.cut_top((area.h - lines.len() as f32 * size * LINE_HEIGHT).max(0.0) / 2.0);
        lines.iter().for_each(|line| self.line(line, area.cut_top(size * LINE_HEIGHT), size, color, align));
    }

    /// How tall a paragraph of this width would like to be.
    pub fn height(&self, text: &str, width: f32, size: f32) -> f32 {
        self.wrap(text, width, size).len() as f32 * size * LINE_HEIGHT
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        self.glyphs(size).width(text, size)
    }

    fn wrap(&self, text: &str, width: f32, size: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            // A file's path has no spaces, and may be longer than a line.
            for word in paragraph.split_inclusive([' ', '/', '\\']) {
                if used > 0.0 && used + self.width(word.trim_end(), size) > width {
                    lines.push(std::mem::take(&mut line).trim_end().into());
                    used = 0.0;
                }
                line += word;
                used += self.width(word, size);
            }
            lines.push(line);
        }
        lines
    }

    fn glyphs(&self, size: f32) -> &Glyphs {
        let rung = LADDER_PX.iter().position(|&px| px >= size * self.scale - 0.01).unwrap_or(LADDER_PX.len() - 1);
        self.rungs[rung].get_or_init(|| Glyphs::new(&self.font, LADDER_PX[rung]))
    }
}

/// Ticks as minutes and seconds.
pub fn minutes(ticks: u32) -> String {
    let seconds = ticks / crate::sim::clock::TICKS_PER_S;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

//! A font at any size. Text is drawn at the next size up on a short ladder and scaled down, so that no amount of
//! resizing grows memory.

use super::headless::{Drawn, has_window, note};
use super::{canvas::pixels_per_unit, glyphs::Glyphs, layout::around};
use crate::host::problems;
use macroquad::prelude::{Color, Vec2, vec2};
use std::panic::Location;
use std::sync::OnceLock;

const LADDER_PX: [f32; 9] = [12.0, 15.0, 18.0, 22.0, 28.0, 38.0, 56.0, 88.0, 144.0];

pub static ARCADE: Typeface = Typeface::new(include_bytes!("../../assets/font/arcade.ttf"));

/// A font of your own. Make it a `static`, and it loads when it is first drawn.
pub struct Typeface {
    file: &'static [u8],
    place: &'static Location<'static>,
    font: OnceLock<fontdue::Font>,
    rungs: [OnceLock<Glyphs>; LADDER_PX.len()],
}

impl Typeface {
    /// A TTF or an OTF file, from `include_bytes!`.
    #[track_caller]
    pub const fn new(file: &'static [u8]) -> Self {
        Self { file, place: Location::caller(), font: OnceLock::new(), rungs: [const { OnceLock::new() }; _] }
    }

    /// One line around `centre`.
    pub fn draw_label(&'static self, text: &str, centre: Vec2, size: f32, color: Color) {
        let size_of_line = vec2(self.width(text, size), size);
        if has_window() {
            self.draw_from(text, centre - vec2(size_of_line.x / 2.0, 0.0), size, color);
        } else {
            note(Drawn::Text(text.into(), around(centre, size_of_line)));
        }
    }

    /// Of one line.
    pub fn width(&'static self, text: &str, size: f32) -> f32 {
        if has_window() { self.glyphs(size).width(text, size) } else { 0.5 * size * text.chars().count() as f32 }
    }

    /// `left` is the middle of the line's left end.
    pub(super) fn draw_from(&'static self, text: &str, left: Vec2, size: f32, color: Color) {
        let pen = left + vec2(0.0, 0.35 * size);
        self.glyphs(size).draw(text, (pen * pixels_per_unit()).round() / pixels_per_unit(), size, color);
    }

    fn glyphs(&'static self, size: f32) -> &'static Glyphs {
        let needed_px = size * pixels_per_unit() - 0.01;
        let rung = LADDER_PX.iter().position(|&px| px >= needed_px).unwrap_or(LADDER_PX.len() - 1);
        self.rungs[rung].get_or_init(|| Glyphs::new(self.font(), LADDER_PX[rung]))
    }

    fn font(&'static self) -> &'static fontdue::Font {
        let read = |file| fontdue::Font::from_bytes(file, Default::default());
        self.font.get_or_init(|| {
            read(self.file).unwrap_or_else(|_| {
                problems::report_file("Typeface", self.place, "it is not a whole TTF or OTF file");
                read(ARCADE.file).expect("assets/font/arcade.ttf should be a font")
            })
        })
    }
}

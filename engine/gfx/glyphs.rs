//! The font at one size: a picture of its usual letters, made once.
//!
//! macroquad's own glyph atlas keeps every size for ever, garbles text when it grows in mid-frame, and now and then
//! doubles again and again, to hundreds of megabytes.

use super::other_letters::Words;
use macroquad::prelude::*;

const SYMBOLS: &str = "←→↑↓◀▶×·°±…★";
const COLUMNS: usize = 11;

struct Glyph {
    metrics: fontdue::Metrics,
    source: Rect,
}

pub struct Glyphs {
    font: &'static fontdue::Font,
    px: f32,
    texture: Texture2D,
    glyphs: Vec<Glyph>,
}

impl Glyphs {
    pub fn new(font: &'static fontdue::Font, px: f32) -> Self {
        let letters: Vec<_> = (' '..='~').chain(SYMBOLS.chars()).map(|letter| font.rasterize(letter, px)).collect();
        // A clear border keeps filtering from reaching a neighbour.
        let (cell_width, cell_height) =
            letters.iter().fold((0, 0), |(w, h), (it, _)| (w.max(it.width + 2), h.max(it.height + 2)));
        let width = COLUMNS * cell_width;
        let height = letters.len().div_ceil(COLUMNS) * cell_height;
        let mut pixels = vec![[255, 255, 255, 0]; width * height];
        let mut glyphs = Vec::new();
        for (index, (metrics, coverage)) in letters.into_iter().enumerate() {
            let (x, y) = (index % COLUMNS * cell_width, index / COLUMNS * cell_height);
            for (at, alpha) in coverage.into_iter().enumerate() {
                pixels[(y + 1 + at / metrics.width) * width + x + 1 + at % metrics.width][3] = alpha;
            }
            let source = Rect::new(x as f32, y as f32, metrics.width as f32 + 2.0, metrics.height as f32 + 2.0);
            glyphs.push(Glyph { metrics, source });
        }
        Self { font, px, texture: Texture2D::from_rgba8(width as u16, height as u16, pixels.as_flattened()), glyphs }
    }

    pub fn width(&self, text: &str, size: f32) -> f32 {
        let width = |(text, words): (&str, Option<Words>)| match words {
            Some(words) => words.width(size),
            None => self.own_width(text, size),
        };
        self.pieces(text).map(width).sum()
    }

    /// `pen` is the left end of the baseline.
    pub fn draw(&self, text: &str, mut pen: Vec2, size: f32, color: Color) {
        for (text, words) in self.pieces(text) {
            pen.x += match words {
                Some(words) => {
                    words.draw(pen, size, color);
                    words.width(size)
                }
                None => self.draw_own(text, pen, size, color),
            };
        }
    }

    /// Cuts a text where it passes between words of these letters and any other words, which get a picture.
    fn pieces<'a>(&self, mut text: &'a str) -> impl Iterator<Item = (&'a str, Option<Words>)> {
        let is_own = |word: &str| word.chars().all(|letter| letter.is_ascii() || SYMBOLS.contains(letter));
        std::iter::from_fn(move || {
            let words = text.split_inclusive([' ', '/', '\\']);
            let are_own = is_own(words.clone().next()?);
            let (piece, rest) = text.split_at(words.take_while(|word| is_own(word) == are_own).map(str::len).sum());
            text = rest;
            Some((piece, if are_own { None } else { Words::of(piece, self.font, self.px) }))
        })
    }

    fn own_width(&self, text: &str, size: f32) -> f32 {
        text.chars().map(|letter| self.glyph(letter).metrics.advance_width).sum::<f32>() * size / self.px
    }

    /// Returns the text's width.
    fn draw_own(&self, text: &str, start: Vec2, size: f32, color: Color) -> f32 {
        let mut pen = start;
        let scale = size / self.px;
        for Glyph { metrics, source } in text.chars().map(|letter| self.glyph(letter)) {
            let corner = pen + vec2(metrics.xmin as f32 - 1.0, 1.0 - metrics.ymin as f32 - source.h) * scale;
            let dest_size = Some(source.size() * scale);
            let params = DrawTextureParams { source: Some(*source), dest_size, ..Default::default() };
            draw_texture_ex(&self.texture, corner.x, corner.y, color, params);
            pen.x += metrics.advance_width * scale;
        }
        pen.x - start.x
    }

    /// A letter that no font has shows as a question mark.
    fn glyph(&self, letter: char) -> &Glyph {
        let ascii = |letter: char| letter as usize - ' ' as usize;
        let symbol = || SYMBOLS.chars().position(|symbol| symbol == letter).map(|index| ascii('~') + 1 + index);
        &self.glyphs[if matches!(letter, ' '..='~') { ascii(letter) } else { symbol().unwrap_or(ascii('?')) }]
    }
}

//! Draws letters in whichever of the system's fonts has them. No font is opened until one is needed.

use super::letters::{Letters, PEN};
use ab_glyph::{Font, FontRef, OutlinedGlyph, ScaleFont, point};
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use std::cell::RefCell;
use std::collections::BTreeMap;

struct Fonts {
    database: Database,
    /// The best first.
    faces: Vec<ID>,
    face_of: BTreeMap<char, Option<ID>>,
}

thread_local!(static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new()));

/// `None` if the system has no font at all.
pub fn draw_letters(text: &str, px: f32) -> Option<Letters> {
    let mut outlines = Vec::new();
    let mut advance = 0.0;
    for letter in text.chars() {
        let outline_of = |letter| FONTS.with_borrow_mut(|fonts| fonts.outline(letter, px, PEN.0 * px + advance));
        let (outline, step) = outline_of(letter).or_else(|| outline_of('?'))?;
        outlines.extend(outline);
        advance += step;
    }
    let width = (advance + 2.0 * PEN.0 * px).ceil() as usize;
    let height = 2 * px as usize;
    let mut coverage = vec![0_u8; width * height];
    for outline in outlines {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| {
            let x = corner.x + x as f32;
            let y = corner.y + y as f32;
            if (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y) {
                let pixel = &mut coverage[y as usize * width + x as usize];
                *pixel = pixel.saturating_add((255.0 * share) as u8);
            }
        });
    }
    Some(Letters { width, advance: advance.round() as usize, coverage })
}

impl Fonts {
    fn new() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        if cfg!(target_os = "android") {
            database.load_fonts_dir("/system/fonts");
        }
        // Upright, without serifs and a little bold, to stand beside the arcade's own.
        let oddness = |face: &FaceInfo| {
            let plain = ["Sans", "Segoe", "Roboto", "Helvetica", "Hei", "Gothic", "PingFang"];
            let is_sans = plain.iter().any(|name| face.post_script_name.contains(name));
            let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
            (is_odd, !is_sans, face.weight.0.abs_diff(600), face.post_script_name.clone())
        };
        let mut faces = Vec::from_iter(database.faces());
        faces.sort_by_cached_key(|face| oddness(face));
        Self { faces: faces.iter().map(|face| face.id).collect(), database, face_of: BTreeMap::new() }
    }

    /// With how far it moves the pen. A space has no outline.
    fn outline(&mut self, letter: char, px: f32, x: f32) -> Option<(Option<OutlinedGlyph>, f32)> {
        let in_face = |face: ID| {
            let read = |data: &[u8], index| {
                let font = FontRef::try_from_slice_and_index(data, index).ok()?;
                let id = Some(font.glyph_id(letter)).filter(|id| id.0 != 0)?;
                let scale = px * font.height_unscaled() / font.units_per_em()?;
                let outline = font.outline_glyph(id.with_scale_and_position(scale, point(x, (PEN.1 * px).round())));
                (outline.is_some() || letter.is_whitespace()).then(|| (outline, font.as_scaled(scale).h_advance(id)))
            };
            self.database.with_face_data(face, read).flatten()
        };
        let search = || self.faces.iter().copied().find(|&face| in_face(face).is_some());
        let face = *self.face_of.entry(letter).or_insert_with(search);
        in_face(face?)
    }
}

//! What a frame has drawn, read as a player reads it: the texts in one box are one row.

use super::headless::Drawn;
use ufo_arcade::prelude::{INDIGO, Layout, NIGHT, ROSE, Rect, mix};

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    /// That of a row with a bar for a change ends in `*`.
    pub text: String,
    pub place: Rect,
    pub what: What,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum What {
    Text,
    Row,
    Notice,
}

type Texts<'a> = Vec<(&'a str, Rect)>;

pub fn read(drawn: &[Drawn], window: Rect) -> Vec<Seen> {
    let mut boxes: Vec<(Rect, What, Texts)> = Vec::new();
    for (index, item) in drawn.iter().enumerate() {
        match *item {
            Drawn::Box(place, color) if place.w == window.w && [INDIGO, mix(NIGHT, ROSE, 0.4)].contains(&color) => {
                boxes.push((place, What::Notice, Vec::new()))
            }
            Drawn::Box(place, _)
                if boxes.last().is_some_and(|it| it.1 == What::Notice && it.0.contains(place.center())) => {}
            Drawn::Box(place, ROSE) if place.w == 4.0 => {
                boxes.last_mut().unwrap().2.push(("*", window.offset(window.size())))
            }
            Drawn::Box(place, _) if place.w > 20.0 && (15.0..50.0).contains(&place.h) => {
                boxes.push((place.inset(-1.5, -1.5), What::Row, Vec::new()))
            }
            Drawn::Box(..) => {}
            // The first of two is a shadow.
            Drawn::Text(ref text, _) if matches!(drawn.get(index + 1), Some(Drawn::Text(next, _)) if next == text) => {}
            Drawn::Text(ref text, place) => {
                match boxes.iter_mut().rfind(|it| it.1 != What::Text && it.0.contains(place.center())) {
                    Some((.., texts)) => texts.insert(0, (text, place)),
                    None => boxes.push((place, What::Text, vec![(text, place)])),
                }
            }
        }
    }
    let mut seen = Vec::new();
    for (place, what, mut texts) in boxes {
        texts.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
        let words = texts
            .iter()
            .map(|(text, _)| text.trim())
            .filter(|text| !["", "◀", "▶", "×", "Esc ×", "B ×"].contains(text));
        let text = Vec::from_iter(words).join(" ");
        seen.extend((!text.is_empty()).then_some(Seen { text, place, what }));
    }
    seen
}

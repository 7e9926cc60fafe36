//! Shows the missile pool. A slot is the place of its missile, or `None` if it is free.

use ufo_arcade::prelude::*;

pub static MISSILE: Sprite = Sprite::new(include_bytes!("../../assets/sprites/missile.png"), 4);

/// Only this many missiles leave trails.
pub const MOST_TRAILS: usize = 10;
/// A longer row of icons becomes a number.
const MOST_ICONS: usize = 10;

/// For the HUD: each free slot shows a missile, and each slot in use a dot.
pub fn icons<T>(mut area: Rect, slots: &[Option<T>]) {
    if slots.len() > MOST_ICONS {
        let free = slots.iter().filter(|slot| slot.is_none()).count();
        return text::shadowed(&format!("{free} / {}", slots.len()), area, 22.0, CYAN, text::RIGHT);
    }
    let width = (area.w / slots.len() as f32).min(19.0);
    for slot in slots.iter().rev() {
        let at = area.cut_right(width).center();
        match slot {
            None => MISSILE.draw(0, at, vec2(1.0, 2.0) * width, WHITE),
            Some(_) => DISC.draw(0, at, Vec2::splat(6.0), dim()),
        }
    }
}

/// For the inspector: a row of numbered slots, and its slot's number beside each missile.
pub fn numbers(frame: &Frame, slots: impl Iterator<Item = Option<Vec3>>) {
    const CELL: f32 = 22.0;
    let mut room = frame.use_notes();
    let title = if room.h > 2.0 * CELL { room.cut_top(CELL) } else { room.cut_left(42.0) };
    text::line("Pool", title, 17.0, SNOW, text::LEFT);
    let mut row = room.cut_top(CELL);
    for (number, slot) in slots.enumerate() {
        if let Some((at, _)) = slot.and_then(|place| frame.project(place))
            && frame.field.contains(at)
        {
            let beside = around(at + vec2(20.0, 0.0), vec2(30.0, 20.0));
            text::shadowed(&number.to_string(), beside, 18.0, AMBER, text::CENTRE);
        }
        if row.w < CELL {
            row = room.cut_top(CELL);
        }
        if row.h > CELL - 1.0 {
            let cell = row.cut_left(CELL).inset(1.0, 1.0);
            cell.fill(if slot.is_some() { AMBER } else { INDIGO });
            match slot {
                Some(_) => text::line(&number.to_string(), cell, 17.0, NIGHT, text::CENTRE),
                None => text::line("-", cell, 17.0, dim(), text::CENTRE),
            }
        }
    }
}

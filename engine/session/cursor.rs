//! A game's pointer: where on the field the mouse or a finger is, or where a stick has moved it.

use crate::host::controls::{Controls, Device};
use crate::host::{latch::MOST_WAITING, zones::Zone};
use crate::sim::{FIELD, clock::DT};
use macroquad::math::{Rect, Vec2};

const SPEED_PX_PER_S: f32 = 420.0;

#[derive(Default)]
pub struct Cursor {
    /// Where the field shows. In a 3D game it is as wide as the window.
    pub field: Rect,
    /// From the field's middle, in its pixels.
    offset: Vec2,
    /// Where the clicks were that no tick has seen yet. The mouse may have moved on since.
    clicks: Vec<Vec2>,
}

impl Cursor {
    /// Once a frame.
    pub fn read(&mut self, controls: &Controls, field: Rect) {
        self.field = field;
        let offset_of = |at: Vec2| (at - field.center()) * FIELD.y / field.h;
        if (controls.frame.mouse_moved || controls.device == Device::Mouse) && controls.stage.contains(controls.mouse) {
            self.offset = offset_of(controls.mouse);
        }
        for &at in
            controls.frame.downs.iter().filter(|&&at| field.contains(at) && controls.zone_at(at) == Zone::Field(0))
        {
            self.offset = offset_of(at);
            self.clicks.push(self.offset);
        }
        self.clicks.truncate(MOST_WAITING.into());
        if let Some(pointer) =
            controls.pointers.iter().rfind(|it| it.zone == Zone::Field(0) && field.contains(it.start))
        {
            self.offset = offset_of(pointer.at);
        }
    }

    pub fn forget_clicks(&mut self) {
        self.clicks.clear();
    }

    /// Once a tick. `push` goes from -1 to 1, with y down. `is_click` says that a button goes down in this tick.
    pub fn tick(&mut self, push: Vec2, is_click: bool) -> Vec2 {
        let reach = (self.field.size() / 2.0 * FIELD.y / self.field.h).round();
        // The field's last pixel is 799, so that a column which is worked out from the pointer is always on the field.
        let on_field = |offset: Vec2| offset.min(reach - 1.0).max(-reach);
        self.offset = on_field(self.offset + push.clamp_length_max(1.0) * SPEED_PX_PER_S * DT);
        let offset = if is_click && !self.clicks.is_empty() { self.clicks.remove(0) } else { self.offset };
        FIELD / 2.0 + on_field(offset)
    }
}

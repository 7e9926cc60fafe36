//! Where a page's parts stand. The heading, the note and the rows share the height, and the rows scroll if they must.

use crate::gfx::layout::{Layout, around};
use crate::host::canvas::Canvas;
use macroquad::prelude::{Rect, vec2};

const HINT_HEIGHT: f32 = 36.0;
const TWO_COLUMNS: f32 = 470.0;

/// What a page asks for.
pub struct Shape {
    /// The heading's height, where there is room.
    pub heading: f32,
    /// A title's heading is a wide logo, so a narrow screen makes it lower.
    pub is_title: bool,
    pub has_note: bool,
    pub rows: usize,
    /// The rows' width, and their least height.
    pub width: f32,
    pub row_height: f32,
}

#[derive(Default)]
pub struct Places {
    pub heading: Rect,
    pub note: Rect,
    pub rows: Rect,
    pub row_height: f32,
}

impl Shape {
    /// `screen` is the window, less the notices.
    pub fn lay_out(&self, canvas: Canvas, screen: Rect) -> Places {
        let unzoomed = Rect::new(0.0, 0.0, canvas.size.x * canvas.zoom, canvas.size.y * canvas.zoom);
        let usual_height = self.fit(unzoomed, unzoomed, self.row_height).row_height;
        // With larger text the rows grow too, but less than the text, so that fewer have to scroll.
        self.fit(canvas.area(), screen, self.row_height.max(usual_height / canvas.zoom.cbrt()))
    }

    fn fit(&self, window: Rect, screen: Rect, least_height: f32) -> Places {
        let full_heading = if self.is_title { self.heading.min(screen.w / 4.4) } else { self.heading };
        let heading_height = full_heading * (window.h / 600.0).min(1.0);
        let note_height = if self.has_note { 46.0 } else { 8.0 };

        // The rows should stay under a finger when a notice comes or goes, so first the heading gives way.
        let top = 8.0 + (screen.y - 0.6 * heading_height).max(0.0);
        let room = window.h - top - HINT_HEIGHT - heading_height - note_height;
        // A title whose rows do not fit has them in two columns, if there is room for those.
        let has_two_columns = self.is_title && self.rows as f32 * least_height > room && screen.w > TWO_COLUMNS + 24.0;
        let (rows, width) =
            if has_two_columns { (self.rows.div_ceil(2), TWO_COLUMNS) } else { (self.rows, self.width) };
        let row_height = (room / rows as f32).clamp(least_height, 40.0);
        let rows_height = (rows as f32).min((room / row_height + 0.01).floor()) * row_height;
        let size = vec2((screen.w - 24.0).min(720.0), heading_height + note_height + rows_height);
        let mut column = around(window.center() - vec2(0.0, 14.0), size);
        column.y = column.y.max(top);
        let mut heading = column.cut_top(heading_height);
        heading.cut_top((screen.y + 4.0 - heading.y).max(0.0));
        let note = column.cut_top(note_height);
        Places { heading, note, rows: around(column.center(), vec2(column.w.min(width), column.h)), row_height }
    }
}

//! Where a page's parts stand. The heading, the note and the rows share the height, and the rows scroll if they must.

use crate::app::target::PageKind;
use crate::gfx::canvas::{Layout, area_of, around};
use crate::sim::canvas::Canvas;
use macroquad::prelude::{Rect, vec2};

const HINT_HEIGHT: f32 = 36.0;

pub struct Places {
    pub heading: Rect,
    pub note: Rect,
    pub rows: Rect,
    pub row_height: f32,
}

/// `screen` is the window, less the notices. Larger text leaves fewer units for the rows, but they grow all the same.
pub fn lay_out(kind: &PageKind, has_note: bool, rows: usize, canvas: Canvas, screen: Rect) -> Places {
    // A run's row has two lines.
    let least_height = if *kind == PageKind::Replays { 40.0 } else { 27.0 };
    let unzoomed = Rect::new(0.0, 0.0, canvas.size.x * canvas.zoom, canvas.size.y * canvas.zoom);
    let usual_height = fit(kind, has_note, rows, unzoomed, unzoomed, least_height).row_height;
    // They may give up a third of that growth, so that fewer have to scroll.
    fit(kind, has_note, rows, area_of(canvas), screen, least_height.max(usual_height / canvas.zoom.cbrt()))
}

fn fit(kind: &PageKind, has_note: bool, rows: usize, window: Rect, screen: Rect, least_height: f32) -> Places {
    let (full_heading, rows_width) = match kind {
        PageKind::Title => ((screen.w / 4.4).min(170.0), 280.0),
        PageKind::Result | PageKind::Pause | PageKind::Run(_) | PageKind::Delete(_) => (140.0, 380.0),
        PageKind::Replays => (64.0, 455.0),
        PageKind::Settings | PageKind::Scores | PageKind::Unsaved | PageKind::Labs => (64.0, 380.0),
    };
    let heading_height = full_heading * (window.h / 600.0).min(1.0);
    let note_height = if has_note { 46.0 } else { 8.0 };

    // The rows should stay under a finger when a notice comes or goes, so first the heading gives way.
    let top = 8.0 + (screen.y - 0.6 * heading_height).max(0.0);
    let room = window.h - top - HINT_HEIGHT - heading_height - note_height;
    let row_height = (room / rows as f32).clamp(least_height, 40.0);
    let rows_height = (rows as f32).min((room / row_height + 0.01).floor()) * row_height;
    let size = vec2((screen.w - 24.0).min(720.0), heading_height + note_height + rows_height);
    let mut column = around(window.center() - vec2(0.0, 14.0), size);
    column.y = column.y.max(top);
    let mut heading = column.cut_top(heading_height);
    heading.cut_top((screen.y + 4.0 - heading.y).max(0.0));
    let note = column.cut_top(note_height);
    Places { heading, note, rows: around(column.center(), vec2(column.w.min(rows_width), column.h)), row_height }
}

//! The terrain's chunks from above: filled if they were drawn, and outlined if they were culled.

use super::canvas::{self, draw_segment, outline};
use super::layout::{Layout, around};
use super::text::{self, CENTRE};
use super::{palette::*, terrain};
use crate::sim::camera::Camera;
use macroquad::prelude::{Rect, Vec3, vec2};

/// In the bottom right of `area`.
pub fn draw(camera: &Camera, mut area: Rect) {
    let tally = terrain::last_tally();
    let side = (0.42 * area.h).min(0.4 * area.w);
    let mut corner = area.cut_right(side.max(170.0));
    let map = corner.cut_bottom(side).cut_right(side);
    let label = corner.cut_bottom(22.0);
    label.fill(NIGHT.with_alpha(0.85));
    text::line(&format!("{} drawn, {} culled", tally.drawn.len(), tally.culled.len()), label, 18.0, SNOW, CENTRE);
    canvas::clip(map);
    map.fill(NIGHT.with_alpha(0.85));
    let place = |point: Vec3| map.center() + vec2(point.x, point.z) / camera.far * side * 0.45;
    for (boxes, color, opacity) in [(&tally.culled, ROSE, 0.0), (&tally.drawn, MINT, 0.4)] {
        for bounds in boxes {
            let square = around(place((bounds.min + bounds.max) / 2.0), place(bounds.max) - place(bounds.min));
            square.fill(color.with_alpha(opacity));
            outline(square, 0.75, color);
        }
    }
    for far_corner in &camera.frustum().corners[4..6] {
        draw_segment(map.center(), place(*far_corner - camera.eye), 1.5, SNOW);
    }
    canvas::select();
}

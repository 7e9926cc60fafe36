//! What the inspector draws over any game: the things that the rules see and the player does not.

use crate::formats::replay::Column;
use crate::gfx::canvas::{self, draw_segment, outline};
use crate::gfx::layout::{Layout, around};
use crate::gfx::text::{self, LEFT};
use crate::gfx::{frame::Frame, palette::*, sprite::DISC, wires};
use crate::sim::body::{HitBox, Role};
use crate::sim::{clock::DT, geometry::Sphere, run::Run};
use macroquad::prelude::{Color, Rect, Vec2, draw_triangle};

/// Of a crowd, only this many get outlines.
const MOST_OUTLINES: usize = 300;
/// A velocity's arrow shows where the thing will be in this long.
const ARROW_S: f32 = 0.3;
/// A finger may miss a hit box by this many canvas units.
const REACH: f32 = 24.0;

#[derive(Default)]
pub struct Overlays {
    pub hit_boxes: bool,
    pub paths: bool,
    pub velocities: bool,
    pub ghosts: bool,
    pub input: bool,
    pub wireframe: bool,
    pub chunks: bool,
}

impl Overlays {
    pub fn draw(&self, frame: &Frame) {
        let mut boxes = frame.state.game.hit_boxes();
        boxes.truncate(MOST_OUTLINES);
        if let Some(viewpoint) = frame.viewpoint.filter(|_| self.hit_boxes) {
            viewpoint.look();
            for hit_box in &boxes {
                wires::sphere(Sphere { centre: hit_box.position, radius: hit_box.size.x / 2.0 }, colour(hit_box.role));
            }
        }
        canvas::clip(frame.field);
        for hit_box in &boxes {
            self.draw_flat(frame, hit_box);
        }
        if let Some(viewpoint) = frame.viewpoint.filter(|_| self.chunks) {
            crate::gfx::chunk_map::draw(&viewpoint.camera, frame.field.inset(10.0, 8.0));
        }
    }

    /// The input that led to this tick.
    pub fn draw_input(&self, run: &Run, area: Rect) {
        if !self.input {
            return;
        }
        let input = run.last_input().unwrap_or_default();
        let mut fields = Vec::new();
        for column in Column::needed(run.start().kind.uses, &[input]) {
            let number = column.of(input);
            let value = if column.range() == (0..=1) { (number == 1).to_string() } else { number.to_string() };
            fields.push(format!("{}: {value}", column.name()));
        }
        if area.h > 60.0 {
            text::paragraph(&format!("Input {{\n   {}\n}}", fields.join(",\n   ")), area, 17.0, SNOW, LEFT);
        } else {
            text::line(&format!("Input {{ {} }}", fields.join(", ")), area, 17.0, SNOW, LEFT);
        }
    }

    fn draw_flat(&self, frame: &Frame, &HitBox { previous, position, size, role }: &HitBox) {
        let Some((was, _)) = frame.project(previous) else { return };
        let Some((at, unit)) = frame.project(position) else { return };
        let ghost = |centre: Vec2, color| match frame.viewpoint {
            None => around(centre, size * unit).fill(color),
            Some(_) => DISC.draw(0, centre, size * unit, color),
        };
        if self.hit_boxes && frame.viewpoint.is_none() {
            outline(around(at, size * unit), 2.0, colour(role));
        }
        if self.ghosts {
            ghost(was, ROSE.with_alpha(0.5));
            ghost(at, SNOW.with_alpha(0.3));
        }
        if self.velocities
            && let Some((tip, _)) = frame.project(position + (position - previous) * ARROW_S / DT)
        {
            let back = (at - tip).normalize_or_zero() * 9.0;
            draw_segment(at, tip + back, 2.0, colour(role));
            draw_triangle(tip, tip + back + back.perp() / 2.0, tip + back - back.perp() / 2.0, colour(role));
        }
    }
}

/// Cuts the room for notes in two: for the input, and for a game's own overlays.
pub fn share(mut notes: Rect) -> (Rect, Rect) {
    if notes.h > 60.0 {
        return (notes.cut_top(115.0), notes);
    }
    let own = notes.cut_right((0.4 * notes.w).max(156.0));
    notes.cut_right(6.0);
    (notes, own)
}

/// The thing whose hit box is at this place on the canvas, or near it.
pub fn thing_at(frame: &Frame, place: Vec2) -> Option<HitBox> {
    let mut nearest = None;
    let mut least_distance = f32::INFINITY;
    for thing in frame.state.game.hit_boxes() {
        let Some((centre, unit)) = frame.project(thing.position) else { continue };
        let is_near = around(centre, thing.size * unit + 2.0 * REACH).contains(place);
        let distance = centre.distance(place);
        if is_near && distance < least_distance {
            nearest = Some(thing);
            least_distance = distance;
        }
    }
    nearest
}

pub fn colour(role: Role) -> Color {
    match role {
        Role::Player => CYAN,
        Role::Shot => AMBER,
        Role::Enemy => MINT,
        Role::Harmless => dim(),
    }
}

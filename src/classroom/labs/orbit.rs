//! A camera that circles the origin, for the labs that look at a few things on a grid.

use crate::classroom::lab::{drag, turning};
use crate::gfx::materials::draw_shapes;
use crate::gfx::{canvas::Layout, palette::*, viewpoint::Viewpoint};
use crate::sim::camera::{Angles, Camera};
use crate::sim::controls::Controls;
use macroquad::prelude::*;

pub struct Orbit {
    pub angles: Angles,
    pub distance: f32,
}

impl Orbit {
    pub fn new(yaw: f32, pitch: f32, distance: f32) -> Self {
        Self { angles: Angles { yaw, pitch, roll: 0.0 }, distance }
    }

    /// Q and E go round and T and G go over; so does dragging, if it is not needed for something else.
    pub fn update(&mut self, controls: &Controls, stage: Rect, dragging: bool, dt: f32) {
        let turn = turning(controls) * 1.5 * dt - if dragging { drag(controls, stage) * 0.008 } else { Vec2::ZERO };
        self.angles.yaw += turn.x;
        self.angles.pitch = (self.angles.pitch + turn.y).clamp(-1.5, 0.6);
        if stage.contains(controls.mouse) {
            self.distance = (self.distance * 0.92_f32.powf(controls.frame.wheel)).clamp(5.0, 80.0);
        }
    }

    /// Clears the stage, draws a 12x12 grid of this spacing at this height, and leaves the camera ready.
    pub fn begin(&self, stage: Rect, spacing: f32, floor: f32) -> Viewpoint {
        draw_shapes(|| stage.fill(mix(INDIGO, PLUM, 0.35)));
        // A narrow stage stands further back, to see as much from side to side.
        let distance = self.distance * (1.15 * stage.h / stage.w.max(1.0)).max(1.0);
        let camera = Camera::new(-self.angles.forward() * distance, self.angles, 300.0);
        let viewpoint = Viewpoint { fog: false, ..Viewpoint::new(stage, camera) };
        viewpoint.look();
        draw_grid_ex(12, spacing, dim(), mix(PLUM, SNOW, 0.2), Vec3::Y * floor, Quat::IDENTITY);
        viewpoint
    }
}

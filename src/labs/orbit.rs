//! A camera that circles the origin, for the labs that look at a few things on a grid.

use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;

pub struct Orbit {
    /// Its yaw and pitch, as x and y.
    turn: Body,
    distance: f32,
}

impl Orbit {
    pub fn new(yaw: f32, pitch: f32, distance: f32) -> Self {
        Self { turn: Body::at(vec2(yaw, pitch)), distance }
    }

    /// Keys and dragging take it round and over, and the wheel brings it closer.
    pub fn update(&mut self, input: LabInput, dt: f32) {
        let turn = self.turn.position() + input.turning * 1.5 * dt - input.drag * 0.008;
        self.turn.move_to(vec2(turn.x, turn.y.clamp(-1.5, 0.6)));
        self.distance = (self.distance * 0.92_f32.powf(input.wheel)).clamp(5.0, 80.0);
    }

    pub fn angles(&self, alpha: f32) -> Angles {
        let turn = self.turn.drawn_at(alpha);
        Angles { yaw: turn.x, pitch: turn.y, roll: 0.0 }
    }

    /// Clears the stage, draws a 12x12 grid of this spacing at this height, and leaves the camera ready.
    pub fn begin(&self, stage: Rect, alpha: f32, spacing: f32, floor: f32) -> Viewpoint {
        draw_shapes(|| stage.fill(mix(INDIGO, PLUM, 0.35)));
        // A narrow stage stands further back, to see as much from side to side.
        let distance = self.distance * (1.15 * stage.h / stage.w.max(1.0)).max(1.0);
        let angles = self.angles(alpha);
        let camera = Camera::new(-angles.forward() * distance, angles, 300.0);
        let viewpoint = Viewpoint { fog: false, ..Viewpoint::new(stage, camera) };
        viewpoint.look();
        draw_grid_ex(12, spacing, dim(), mix(PLUM, SNOW, 0.2), Vec3::Y * floor, Quat::IDENTITY);
        viewpoint
    }
}

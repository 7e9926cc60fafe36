//! The terrain lab: fly freely over the height map, and see how it is cut up to be drawn.

use super::{Context, Control, Lab, Row, caption, drag, movement, row, turning};
use crate::sim::camera::{Angles, Transform};
use crate::sim::controls::Controls;
use crate::sim::rules::Rules;
use crate::sim::shooter3d::Rules3d;
use crate::sim::terrain::Terrain;
use crate::view::canvas::Layout;
use crate::view::models::Shot;
use crate::view::palette::*;
use crate::view::terrain::{Land, Style};
use crate::view::{View, overlays, wires};
use macroquad::prelude::*;

const STYLES: [Style; 3] = [Style::Textured, Style::Wireframe, Style::Levels];
const SPEED_UNITS_PER_S: f32 = 500.0;
/// The marker circles a point this far ahead of the camera.
const MARKER_AHEAD: f32 = 850.0;

pub struct TerrainLab {
    rules: Rules3d,
    terrain: Terrain,
    eye: Vec3,
    angles: Angles,
    style: usize,
    height_scale: f32,
    repeat: bool,
    chunk_map: bool,
    /// Looks straight down on one whole copy of the map.
    overview: bool,
    /// For a finger, which has no keys to fly with.
    cruise: f32,
    climb: i32,
    time_s: f32,
}

impl TerrainLab {
    pub fn new(context: &Context) -> Self {
        let rules: Rules3d = Rules::default().read("3d");
        let terrain = Terrain::new(context.launch.map.clone(), rules.terrain_size_units, rules.terrain_height_units);
        let (eye, angles) =
            (vec3(0.0, terrain.highest_within(200.0) + 180.0, -100.0), Angles { pitch: -0.22, ..Angles::default() });
        Self {
            rules,
            terrain,
            eye,
            angles,
            style: 0,
            height_scale: 1.0,
            repeat: true,
            chunk_map: false,
            overview: false,
            cruise: 0.0,
            climb: 0,
            time_s: 0.0,
        }
    }

    fn marker(&self) -> Transform {
        let (round, ahead) = (Vec2::from_angle(0.5 * self.time_s), Angles { pitch: 0.0, ..self.angles }.forward());
        let at = (self.eye + ahead * MARKER_AHEAD).xz() + round * 140.0;
        let (height, normal) = (self.terrain.height_at(at.as_dvec2()), self.terrain.normal_at(at.as_dvec2()));
        let heading = Angles::along(vec3(-round.y, 0.0, round.x)).rotation();
        Transform {
            position: vec3(at.x, height, at.y) + normal * 6.0,
            rotation: Quat::from_rotation_arc(Vec3::Y, normal) * heading,
            scale: 36.0,
        }
    }
}

impl Lab for TerrainLab {
    fn about(&self) -> &'static str {
        "A picture becomes ground: the brighter a pixel, the higher. Drop in your own.\nNear chunks are fine, far ones coarse, and those out of view are culled."
    }

    fn hints(&self) -> [&'static str; 2] {
        [
            "A/D sideways  ·  W/S up  ·  R/F forward  ·  Q/E yaw  ·  T/G pitch  ·  ",
            "Drag to look around. Cruise and Height move the camera.",
        ]
    }

    fn rows(&mut self) -> Vec<Row<'_>> {
        vec![
            row("", Control::Choice(&mut self.style, &["Textured", "Wireframe", "Levels of detail"])),
            row("Height scale", Control::Number(&mut self.height_scale, 0.0, 3.0, 0.25, "×")),
            row("Whole map from above", Control::Switch(&mut self.overview)),
            row("Repeat the map", Control::Switch(&mut self.repeat)),
            row("Map of chunks", Control::Switch(&mut self.chunk_map)),
            row("Cruise", Control::Number(&mut self.cruise, -500.0, 1000.0, 100.0, "")),
            row("Height", Control::Stepper(format!("{:.0}", self.eye.y), &mut self.climb)),
        ]
    }

    fn update(&mut self, controls: &Controls, stage: Rect, context: &Context) {
        let dt = context.frame_s;
        self.time_s += dt;
        self.terrain = Terrain::new(
            context.launch.map.clone(),
            self.rules.terrain_size_units,
            self.rules.terrain_height_units * self.height_scale,
        );

        let turn = -turning(controls) * dt - drag(controls, stage) * 0.004;
        self.angles.yaw += turn.x;
        self.angles.pitch = (self.angles.pitch + turn.y).clamp(-1.55, 1.55);
        let wanted = movement(controls);
        let keys = self.angles.rotation() * wanted.with_y(0.0) + Vec3::Y * wanted.y;
        let cruise = Angles { pitch: 0.0, ..self.angles }.forward() * self.cruise;
        self.eye += (keys * SPEED_UNITS_PER_S + cruise) * dt + Vec3::Y * 50.0 * std::mem::take(&mut self.climb) as f32;
        self.eye.y = self.eye.y.min(3000.0).max(self.terrain.height_at(self.eye.xz().as_dvec2()) + 20.0);
    }

    fn draw(&self, view: &mut View, stage: Rect, context: &Context) {
        let shot = if self.overview {
            let size = self.terrain.cells().as_vec2() * self.terrain.cell;
            let height = 1.65 * size.y.max(size.x * stage.h / stage.w.max(1.0)) + self.terrain.peak();
            let down = Angles { pitch: -std::f32::consts::FRAC_PI_2, ..Angles::default() };
            Shot {
                fog: false,
                ..Shot::new(view.canvas, stage, vec3(0.0, height, 0.05 * height - size.y / 2.0), down, 1.2 * height)
            }
        } else {
            Shot::new(view.canvas, stage, self.eye, self.angles, 5000.0)
        };
        if self.overview || STYLES[self.style] == Style::Wireframe {
            stage.fill(NIGHT);
        } else {
            view.sky.draw(&shot, &view.sprites.sun, self.time_s);
        }
        let (terrain, drape, repeat) = (&self.terrain, context.launch.drape.as_ref(), self.repeat && !self.overview);
        view.terrain
            .draw(&shot, Land { terrain, drape, unlit: false, repeat, style: STYLES[self.style], distance: 0.0 });

        let (marker, map) = (self.marker(), &terrain.map);
        let normal = marker.rotation * Vec3::Y;
        view.models.draw(&shot, &view.models.ship, [marker]);
        view.canvas.look_through(&shot.camera, stage);
        wires::arrow(marker.position, normal * 80.0, AMBER);
        if let Some((at, _)) = shot.projector()(self.eye).filter(|_| self.overview) {
            // The camera, pointing the way that it looks.
            let ahead = Angles { pitch: 0.0, ..self.angles }.forward().xz() * 16.0;
            view.canvas.clip(stage);
            draw_triangle(at + ahead, at + ahead.perp() * 0.45, at - ahead.perp() * 0.45, AMBER);
        }
        // Adding zero turns -0 into 0.
        let normal = (normal * 100.0).round() / 100.0 + 0.0;
        let about_map =
            format!("{}, {}x{}. Chunks drawn: {}", map.name, map.width, map.height, view.terrain.tally.drawn.len());
        let about_marker = format!(
            "Marker: height {:.0}, normal ({:+.2}, {:+.2}, {:+.2})",
            (marker.position.y - 6.0 * normal.y).max(0.0),
            normal.x,
            normal.y,
            normal.z
        );
        caption(view, stage, &format!("{about_map}\n{about_marker}"));
        if self.chunk_map {
            overlays::chunk_map(view, &shot, stage.inset(6.0, 60.0));
        }
    }
}

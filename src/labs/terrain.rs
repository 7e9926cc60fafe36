//! The terrain lab: fly freely over the height map, and see how it is cut up to be drawn.

use crate::shooter3d::{Rules3d, Shooter3d};
use std::sync::Arc;
use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;

const STYLES: [(Style, &str); 3] =
    [(Style::Textured, "Textured"), (Style::Wireframe, "Wireframe"), (Style::Levels, "Levels of detail")];
const SPEED_UNITS_PER_S: f32 = 500.0;
/// The marker circles a point this far ahead of the camera.
const MARKER_AHEAD: f32 = 850.0;

pub struct TerrainLab {
    rules: Rules3d,
    terrain: Terrain,
    eye: Vec3,
    angles: Angles,
    /// Those two, a tick ago.
    previous: (Vec3, Angles),
    style: Style,
    height_scale: f32,
    repeat: bool,
    chunk_map: bool,
    /// Looks straight down on one whole copy of the map.
    overview: bool,
    /// For a finger, which has no keys to fly with.
    cruise: f32,
    time_s: f32,
}

impl TerrainLab {
    pub fn new(map: &Arc<HeightMap>) -> Self {
        let rules = Shooter3d::with_seed(0).rules;
        let terrain = Terrain::new(map.clone(), rules.terrain_size_units, rules.terrain_height_units);
        let eye = vec3(0.0, terrain.highest_within(200.0) + 180.0, -100.0);
        let angles = Angles { pitch: -0.22, ..Angles::default() };
        Self {
            rules,
            terrain,
            eye,
            angles,
            previous: (eye, angles),
            style: Style::Textured,
            height_scale: 1.0,
            repeat: true,
            chunk_map: false,
            overview: false,
            cruise: 0.0,
            time_s: 0.0,
        }
    }

    fn marker(&self, eye: Vec3, angles: Angles, time_s: f32) -> Transform {
        let round = Vec2::from_angle(0.5 * time_s);
        let ahead = Angles { pitch: 0.0, ..angles }.forward();
        let at = (eye + ahead * MARKER_AHEAD).xz() + round * 140.0;
        let height = self.terrain.height_at(at.as_dvec2());
        let normal = self.terrain.normal_at(at.as_dvec2());
        let heading = Angles::along(vec3(-round.y, 0.0, round.x)).rotation();
        let rotation = Quat::from_rotation_arc(Vec3::Y, normal) * heading;
        Transform { position: vec3(at.x, height, at.y) + normal * 6.0, rotation, scale: 36.0 }
    }
}

impl Lab for TerrainLab {
    fn about(&self) -> &'static str {
        "A picture becomes ground: the brighter a pixel, the higher.\nNear chunks are fine, far ones coarse, and those out of view are culled."
    }

    fn hints(&self) -> [&'static str; 2] {
        [
            "A/D sideways  ·  W/S up  ·  R/F forward  ·  Q/E yaw  ·  T/G pitch  ·  Drop a picture  ·  ",
            "Drag to look around. Cruise and Height move the camera.",
        ]
    }

    fn take_map(&mut self, map: &Arc<HeightMap>) -> bool {
        self.terrain = Terrain::new(map.clone(), self.rules.terrain_size_units, self.rules.terrain_height_units);
        true
    }

    fn add_rows(&mut self, menu: &mut Menu) {
        menu.choice("", &mut self.style, &STYLES);
        menu.number("Height scale", &mut self.height_scale, 0.0..=3.0, 0.25, "×");
        menu.switch("Whole map from above", &mut self.overview);
        menu.switch("Repeat the map", &mut self.repeat);
        menu.switch("Map of chunks", &mut self.chunk_map);
        menu.number("Cruise", &mut self.cruise, -500.0..=1000.0, 100.0, "");
        self.eye.y += 50.0 * menu.stepper("Height", format!("{:.0}", self.eye.y)) as f32;
    }

    fn update(&mut self, input: LabInput, dt: f32) {
        self.previous = (self.eye, self.angles);
        self.time_s += dt;
        let height = self.rules.terrain_height_units * self.height_scale;
        self.terrain = Terrain::new(self.terrain.map.clone(), self.rules.terrain_size_units, height);

        let turn = -input.turning * dt - input.drag * 0.004;
        self.angles.yaw += turn.x;
        self.angles.pitch = (self.angles.pitch + turn.y).clamp(-1.55, 1.55);
        let wanted = input.movement;
        let keys = self.angles.rotation() * wanted.with_y(0.0) + Vec3::Y * wanted.y;
        let cruise = Angles { pitch: 0.0, ..self.angles }.forward() * self.cruise;
        self.eye += (keys * SPEED_UNITS_PER_S + cruise) * dt;
        self.eye.y = self.eye.y.min(3000.0).max(self.terrain.height_at(self.eye.xz().as_dvec2()) + 20.0);
    }

    fn draw(&self, stage: Rect, alpha: f32, options: &DrawOptions) {
        let eye = self.previous.0.lerp(self.eye, alpha);
        let angles = self.previous.1.lerp(self.angles, alpha);
        let time_s = self.time_s + (alpha - 1.0) * DT;
        let viewpoint = if self.overview {
            let size = self.terrain.cells().as_vec2() * self.terrain.cell;
            let height = 1.65 * size.y.max(size.x * stage.h / stage.w.max(1.0)) + self.terrain.peak();
            let down = Angles { pitch: -std::f32::consts::FRAC_PI_2, ..Angles::default() };
            let camera = Camera::new(vec3(0.0, height, 0.05 * height - size.y / 2.0), down, 1.2 * height);
            Viewpoint { fog: false, ..Viewpoint::new(stage, camera) }
        } else {
            Viewpoint::new(stage, Camera::new(eye, angles, 5000.0))
        };
        if self.overview || self.style == Style::Wireframe {
            draw_shapes(|| stage.fill(NIGHT));
        } else {
            sky::draw(&viewpoint, time_s);
        }
        let mut land = Land { drape: options.drape.as_ref(), style: self.style, ..Land::new(&self.terrain) };
        land.repeat = self.repeat && !self.overview;
        if self.overview {
            // From so high, the vertices alone would show too little of the map.
            land.quality = Quality::High;
        }
        land.draw(&viewpoint);

        let marker = self.marker(eye, angles, time_s);
        let map = &self.terrain.map;
        let normal = marker.rotation * Vec3::Y;
        models::SHIP.draw(&viewpoint, [marker]);
        viewpoint.look();
        wires::arrow(marker.position, normal * 80.0, AMBER);
        if let Some((at, _)) = viewpoint.project(eye).filter(|_| self.overview) {
            // The camera, pointing the way that it looks.
            let ahead = Angles { pitch: 0.0, ..angles }.forward().xz() * 16.0;
            canvas::clip(stage);
            draw_triangle(at + ahead, at + ahead.perp() * 0.45, at - ahead.perp() * 0.45, AMBER);
        }
        // Adding zero turns -0 into 0.
        let normal = (normal * 100.0).round() / 100.0 + 0.0;
        let about_map =
            format!("{}, {}x{}. Chunks drawn: {}", map.name, map.width, map.height, last_tally().drawn.len());
        let height = (marker.position.y - 6.0 * normal.y).max(0.0);
        let about_marker =
            format!("Marker: height {height:.0}, normal ({:+.2}, {:+.2}, {:+.2})", normal.x, normal.y, normal.z);
        caption(stage, &format!("{about_map}\n{about_marker}"));
        if self.chunk_map {
            chunk_map::draw(&viewpoint.camera, stage.inset(6.0, 60.0));
        }
    }
}

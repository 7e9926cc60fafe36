//! The lighting lab: the games' shader, with each of its terms on a switch.

use super::orbit::Orbit;
use crate::classroom::lab::{Lab, caption};
use crate::gfx::menu::{Control, Row, row};
use crate::gfx::viewpoint::{Lights, Viewpoint};
use crate::gfx::{ground::Ground, models, palette::*, wires};
use crate::sim::camera::{Angles, Transform};
use crate::sim::controls::Controls;
use macroquad::prelude::{Color, Quat, Rect, Vec3, draw_line_3d, vec3};

const LAMPS: [&str; 4] = ["Key", "Fill", "Back", "Ambient"];
const AMBIENT: usize = 3;

#[derive(Clone, Copy)]
struct Lamp {
    on: bool,
    colour: Vec3,
    strength: f32,
    yaw_degrees: f32,
    pitch_degrees: f32,
}

impl Lamp {
    fn new(direction: Vec3, colour: Vec3) -> Self {
        let Angles { yaw, pitch, .. } = Angles::along(direction);
        let [yaw_degrees, pitch_degrees] = [yaw, pitch].map(|angle| angle.to_degrees().round());
        Self { on: true, colour, strength: 1.0, yaw_degrees, pitch_degrees }
    }

    fn classic() -> [Lamp; 4] {
        let Lights { ambient, directions, diffuses, .. } = Lights::CLASSIC;
        let [key, fill, back] = [0, 1, 2].map(|index| Lamp::new(directions[index], diffuses[index]));
        [key, fill, back, Lamp::new(Vec3::NEG_Y, ambient)]
    }

    fn direction(&self) -> Vec3 {
        Angles { yaw: self.yaw_degrees.to_radians(), pitch: self.pitch_degrees.to_radians(), roll: 0.0 }.forward()
    }

    fn light(&self) -> Vec3 {
        self.colour * self.strength * f32::from(self.on)
    }
}

pub struct LightingLab {
    orbit: Orbit,
    orbiting: bool,
    model: usize,
    lamps: [Lamp; 4],
    /// The lamp that the panel changes.
    chosen: usize,
    diffuse: bool,
    specular: bool,
    normals: bool,
    classic: bool,
}

impl LightingLab {
    pub fn new() -> Self {
        let mut lamps = Lamp::classic();
        lamps[0] = Lamp { strength: 0.5, ..Lamp::new(vec3(0.0, -1.0, -1.0), Vec3::ONE) };
        lamps[1].on = false;
        lamps[2].on = false;
        lamps[AMBIENT] = Lamp { strength: 0.4, ..Lamp::new(Vec3::NEG_Y, Vec3::ONE) };
        let orbit = Orbit::new(0.5, -0.4, 16.0);
        Self {
            orbit,
            orbiting: true,
            model: 0,
            lamps,
            chosen: 0,
            diffuse: true,
            specular: false,
            normals: false,
            classic: false,
        }
    }

    fn lights(&self) -> Lights {
        let [key, fill, back, ambient] = self.lamps;
        let term = |on: bool| [key, fill, back].map(|lamp| lamp.light() * f32::from(on));
        let diffuses = term(self.diffuse);
        let mut speculars = term(self.specular);
        // A fill light stands for light that has bounced about, which leaves no highlight.
        speculars[1] = Vec3::ZERO;
        let directions = [key, fill, back].map(|lamp| lamp.direction());
        Lights { ambient: ambient.light(), directions, diffuses, speculars, glow: 0.0 }
    }
}

impl Lab for LightingLab {
    fn about(&self) -> &'static str {
        "Ambient light is everywhere. Diffuse depends on which way a surface faces.\nSpecular depends on where you stand too, so it moves as the camera does."
    }

    fn hints(&self) -> [&'static str; 2] {
        ["Q/E, T/G orbit  ·  ", "Drag to orbit"]
    }

    fn rows(&mut self) -> Vec<Row<'_>> {
        let chosen = self.chosen;
        let mut rows = Vec::new();
        let mut knobs = Vec::new();
        for (index, lamp) in self.lamps.iter_mut().enumerate() {
            rows.push(row(format!("{} light", LAMPS[index]), Control::Switch(&mut lamp.on)));
            if index != chosen {
                continue;
            }
            knobs.push(row("Strength", Control::Number(&mut lamp.strength, 0.0, 4.0, 0.1, "")));
            knobs.push(row("Red", Control::Number(&mut lamp.colour.x, 0.0, 1.0, 0.1, "")));
            knobs.push(row("Green", Control::Number(&mut lamp.colour.y, 0.0, 1.0, 0.1, "")));
            knobs.push(row("Blue", Control::Number(&mut lamp.colour.z, 0.0, 1.0, 0.1, "")));
            if index != AMBIENT {
                knobs.push(row("Yaw", Control::Number(&mut lamp.yaw_degrees, -180.0, 180.0, 15.0, "°")));
                knobs.push(row("Pitch", Control::Number(&mut lamp.pitch_degrees, -90.0, 90.0, 15.0, "°")));
            }
        }
        rows.extend([
            row("Diffuse", Control::Switch(&mut self.diffuse)),
            row("Specular", Control::Switch(&mut self.specular)),
            row("Normals", Control::Switch(&mut self.normals)),
            row("Change", Control::choice(&mut self.chosen, &LAMPS)),
        ]);
        rows.extend(knobs);
        rows.extend([
            row("Model", Control::choice(&mut self.model, &["Saucer", "Ship", "Cube"])),
            row("Keep orbiting", Control::Switch(&mut self.orbiting)),
            row("Use the games' lights", Control::Press(&mut self.classic)),
        ]);
        rows
    }

    fn update(&mut self, controls: &Controls, stage: Rect, _: &Ground, dt: f32) {
        if std::mem::take(&mut self.classic) {
            self.lamps = Lamp::classic();
            self.diffuse = true;
            self.specular = true;
        }
        self.orbit.angles.yaw += 0.3 * dt * f32::from(self.orbiting);
        self.orbit.update(controls, stage, true, dt);
    }

    fn draw(&self, stage: Rect, _: &Ground) {
        let viewpoint = Viewpoint { lights: self.lights(), ..self.orbit.begin(stage, 1.0, -2.5) };
        let model = [&*models::SAUCER, &*models::SHIP, &*models::CUBE][self.model];
        let place = Transform { position: Vec3::ZERO, rotation: Quat::IDENTITY, scale: 4.0 };
        for lamp in self.lamps[..AMBIENT].iter().filter(|lamp| lamp.on) {
            wires::arrow(-lamp.direction() * 6.5, lamp.direction() * 2.0, Color::from_vec(lamp.colour.extend(1.0)));
        }
        if self.normals {
            for vertex in &model.mesh.vertices {
                let at = place.apply(vertex.position);
                draw_line_3d(at, at + vertex.normal * 0.45, CYAN);
            }
        }
        model.draw(&viewpoint, [place]);
        let lamp = self.lamps[self.chosen];
        // Adding zero turns -0 into 0.
        let Vec3 { x, y, z } = (lamp.direction() * 100.0).round() / 100.0 + 0.0;
        let along = if self.chosen == AMBIENT { String::new() } else { format!(" along ({x}, {y}, {z})") };
        caption(stage, &format!("{} light{along}, strength {:.1}", LAMPS[self.chosen], lamp.strength));
    }
}

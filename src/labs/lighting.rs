//! The lighting lab: the games' shader, with each of its terms on a switch.

use super::orbit::Orbit;
use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;

const LAMPS: [(usize, &str); 4] = [(0, "Key"), (1, "Fill"), (2, "Back"), (AMBIENT, "Ambient")];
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
}

impl LightingLab {
    pub fn new() -> Self {
        let mut lamps = Lamp::classic();
        lamps[0] = Lamp { strength: 0.5, ..Lamp::new(vec3(0.0, -1.0, -1.0), Vec3::ONE) };
        lamps[1].on = false;
        lamps[2].on = false;
        lamps[AMBIENT] = Lamp { strength: 0.4, ..Lamp::new(Vec3::NEG_Y, Vec3::ONE) };
        let orbit = Orbit::new(0.5, -0.4, 16.0);
        Self { orbit, orbiting: true, model: 0, lamps, chosen: 0, diffuse: true, specular: false, normals: false }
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

    fn add_rows(&mut self, menu: &mut Menu) {
        for (index, name) in LAMPS {
            menu.switch(&format!("{name} light"), &mut self.lamps[index].on);
        }
        menu.switch("Diffuse", &mut self.diffuse);
        menu.switch("Specular", &mut self.specular);
        menu.switch("Normals", &mut self.normals);
        menu.choice("Change", &mut self.chosen, &LAMPS);
        let lamp = &mut self.lamps[self.chosen];
        menu.number("Strength", &mut lamp.strength, 0.0..=4.0, 0.1, "");
        menu.number("Red", &mut lamp.colour.x, 0.0..=1.0, 0.1, "");
        menu.number("Green", &mut lamp.colour.y, 0.0..=1.0, 0.1, "");
        menu.number("Blue", &mut lamp.colour.z, 0.0..=1.0, 0.1, "");
        if self.chosen != AMBIENT {
            menu.number("Yaw", &mut lamp.yaw_degrees, -180.0..=180.0, 15.0, "°");
            menu.number("Pitch", &mut lamp.pitch_degrees, -90.0..=90.0, 15.0, "°");
        }
        menu.choice("Model", &mut self.model, &[(0, "Saucer"), (1, "Ship"), (2, "Cube")]);
        menu.switch("Keep orbiting", &mut self.orbiting);
        if menu.button("Use the games' lights") {
            self.lamps = Lamp::classic();
            self.diffuse = true;
            self.specular = true;
        }
    }

    fn update(&mut self, input: LabInput, dt: f32) {
        let drift = if self.orbiting { vec2(0.2, 0.0) } else { Vec2::ZERO };
        self.orbit.update(LabInput { turning: input.turning + drift, ..input }, dt);
    }

    fn draw(&self, stage: Rect, alpha: f32, _: &DrawOptions) {
        let viewpoint = Viewpoint { lights: self.lights(), ..self.orbit.begin(stage, alpha, 1.0, -2.5) };
        let model = [&models::SAUCER, &models::SHIP, &models::CUBE][self.model];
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
        caption(stage, &format!("{} light{along}, strength {:.1}", LAMPS[self.chosen].1, lamp.strength));
    }
}

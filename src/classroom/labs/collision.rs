//! The collision lab: four small scenes on the geometry that the games use.

use super::cubes::{self, Cube, WALLS};
use super::orbit::Orbit;
use super::shapes::{self, NAMES, Shape};
use crate::classroom::lab::{Lab, caption, drag, movement};
use crate::gfx::menu::{Control, Row, row};
use crate::gfx::{ground::Ground, models, palette::*, viewpoint::Viewpoint, wires};
use crate::sim::camera::{Angles, Camera, Transform};
use crate::sim::controls::Controls;
use crate::sim::geometry::{Aabb, Containment, Sphere};
use macroquad::prelude::{Quat, Rect, Vec3, vec3};

const SCENES: [&str; 4] = ["Bouncing cubes", "Shape against shape", "Box or sphere", "Frustum culling"];

pub struct CollisionLab {
    scene: usize,
    orbit: Orbit,
    cubes: [Cube; 3],
    back_up: bool,
    /// The shape that stays put and the one that moves.
    shapes: [usize; 2],
    position: Vec3,
    yaw_degrees: f32,
    pitch_degrees: f32,
    turning: bool,
    fov_degrees: f32,
}

impl CollisionLab {
    pub fn new() -> Self {
        Self {
            scene: 0,
            orbit: Orbit::new(0.25, -0.45, 30.0),
            cubes: [Cube::new(-6.0, 5.0), Cube::new(0.5, -3.0), Cube::new(6.0, 7.0)],
            back_up: true,
            shapes: [0, 1],
            position: vec3(7.0, 0.0, 0.0),
            yaw_degrees: 90.0,
            pitch_degrees: 0.0,
            turning: true,
            fov_degrees: 45.0,
        }
    }

    fn angles(&self) -> Angles {
        Angles { yaw: self.yaw_degrees.to_radians(), pitch: self.pitch_degrees.to_radians(), roll: 0.0 }
    }
}

impl Lab for CollisionLab {
    fn about(&self) -> &'static str {
        [
            "Cubes bounce off each other and off the planes x = -10 and x = 10.\nEach backs up to where it was, and then reverses.",
            "Move the small shape against the large one.\nThe answer comes from the same code that the games use.",
            "A box must stay in line with the axes, so it swells as its model turns.\nA sphere is the same from every side.",
            "A camera's frustum, seen from outside.\nWhat lies wholly outside it need not be drawn.",
        ][self.scene]
    }

    fn hints(&self) -> [&'static str; 2] {
        match self.scene {
            1 => ["A/D, W/S, R/F move  ·  Q/E, T/G orbit  ·  ", "Drag to move the small shape"],
            _ => ["Q/E, T/G orbit  ·  ", "Drag to orbit"],
        }
    }

    fn rows(&mut self) -> Vec<Row<'_>> {
        let scene = self.scene;
        let mut rows = vec![row("", Control::choice(&mut self.scene, &SCENES))];
        let ([large, small], Vec3 { x, y, z }) = (&mut self.shapes, &mut self.position);
        match scene {
            0 => rows.push(row("Back up first", Control::Switch(&mut self.back_up))),
            1 => {
                rows.extend([
                    row("Large", Control::choice(large, &NAMES)),
                    row("Small", Control::choice(small, &NAMES)),
                ]);
                rows.extend(
                    [("x", x), ("y", y), ("z", z)]
                        .map(|(name, value)| row(name, Control::Number(value, -12.0, 12.0, 0.5, ""))),
                );
            }
            _ => rows.push(row("Keep turning", Control::Switch(&mut self.turning))),
        }
        if scene > 0 {
            rows.push(row("Yaw", Control::Number(&mut self.yaw_degrees, -15.0, 360.0, 15.0, "°")));
            rows.push(row("Pitch", Control::Number(&mut self.pitch_degrees, -90.0, 90.0, 15.0, "°")));
        }
        if scene == 3 {
            rows.push(row("Field of view", Control::Number(&mut self.fov_degrees, 15.0, 105.0, 15.0, "°")));
        }
        rows
    }

    fn update(&mut self, controls: &Controls, stage: Rect, _: &Ground, dt: f32) {
        self.orbit.update(controls, stage, self.scene != 1, dt);
        match self.scene {
            0 => {
                // Two steps of uneven length, as a real game's frames would be.
                let part = (self.cubes[0].position.x * 37.0).rem_euclid(1.0);
                cubes::step(&mut self.cubes, self.back_up, dt * part);
                cubes::step(&mut self.cubes, self.back_up, dt * (1.0 - part));
            }
            1 => {
                let keys = movement(controls);
                let dragged =
                    self.orbit.angles.rotation() * (drag(controls, stage).extend(0.0) * vec3(0.05, -0.05, 0.0));
                self.position =
                    (self.position + keys * 6.0 * dt + dragged).clamp(Vec3::splat(-12.0), Vec3::splat(12.0));
            }
            _ if self.turning => self.yaw_degrees += 25.0 * dt,
            _ => {}
        }
        self.yaw_degrees = self.yaw_degrees.rem_euclid(360.0);
    }

    fn draw(&self, stage: Rect, _: &Ground) {
        let viewpoint = self.orbit.begin(stage, 20.0 / 12.0, if self.scene == 0 { -1.0 } else { -4.0 });
        let answer = match self.scene {
            0 => self.draw_cubes(&viewpoint),
            1 => self.draw_shapes(),
            2 => self.draw_bounds(&viewpoint),
            _ => self.draw_culling(&viewpoint),
        };
        caption(stage, &answer);
    }
}

/// Each scene draws itself and returns its caption.
impl CollisionLab {
    fn draw_cubes(&self, viewpoint: &Viewpoint) -> String {
        WALLS.into_iter().for_each(|wall| wires::plane(wall, Vec3::Y * 2.0, 3.0, CYAN));
        for cube in &self.cubes {
            let bounds = Aabb::around(cube.position, Vec3::splat(2.1));
            wires::edges(bounds.corners(), if cube.since_bounce_s < 0.2 { AMBER } else { MINT });
            wires::arrow(cube.position + Vec3::Y * 2.0, cube.velocity * 0.4, SNOW);
        }
        let places =
            self.cubes.map(|cube| Transform { position: cube.position, rotation: Quat::IDENTITY, scale: 3_f32.sqrt() });
        models::CUBE.draw(viewpoint, places);
        format!("x = {}", self.cubes.map(|cube| format!("{:+.1}", cube.position.x)).join(",  "))
    }

    fn draw_shapes(&self) -> String {
        let facing_x = Angles { yaw: -90_f32.to_radians(), ..Angles::default() };
        let (large, small) = (
            Shape::new(self.shapes[0], Vec3::ZERO, facing_x, 4.0),
            Shape::new(self.shapes[1], self.position, self.angles(), 1.2),
        );
        let (answer, hit) = shapes::ask(large, small);
        large.draw(Vec3::ZERO, CYAN);
        small.draw(self.position, AMBER);
        if let Some(centre) = hit {
            wires::sphere(Sphere { centre, radius: 0.25 }, SNOW);
        }
        format!("{} against {}:  {answer}", NAMES[self.shapes[0]], NAMES[self.shapes[1]])
    }

    fn draw_bounds(&self, viewpoint: &Viewpoint) -> String {
        let (model, angles) = (&*models::SHIP, Angles { roll: 0.6 * (2.0 * self.angles().yaw).sin(), ..self.angles() });
        let place = Transform { position: Vec3::Y * 2.0, rotation: angles.rotation(), scale: 7.0 };
        let bounds = Aabb::holding(model.mesh.vertices.iter().map(|vertex| place.apply(vertex.position)));
        wires::edges(bounds.corners(), AMBER);
        wires::sphere(Sphere { centre: place.position, radius: place.scale }, CYAN);
        model.draw(viewpoint, [place]);
        let size = bounds.max - bounds.min;
        format!(
            "Box {:.1} × {:.1} × {:.1}, volume {:.0}\nSphere radius {:.1}",
            size.x,
            size.y,
            size.z,
            size.element_product(),
            place.scale
        )
    }

    fn draw_culling(&self, viewpoint: &Viewpoint) -> String {
        let camera =
            Camera { fov: self.fov_degrees.to_radians(), near: 1.0, ..Camera::new(Vec3::ZERO, self.angles(), 11.0) };
        let frustum = camera.frustum();
        wires::edges(frustum.corners, AMBER);
        let spheres = (0..64)
            .map(|i| Sphere { centre: vec3((i % 8) as f32 - 3.5, 0.0, (i / 8) as f32 - 3.5) * 2.8, radius: 0.9 });
        let (culled, seen): (Vec<_>, Vec<_>) =
            spheres.partition(|&sphere| frustum.contains_sphere(sphere) == Containment::Disjoint);
        culled.iter().for_each(|sphere| wires::edges(Aabb::around(sphere.centre, Vec3::splat(0.5)).corners(), ROSE));
        let places = seen.iter().map(|sphere| Transform {
            position: sphere.centre,
            rotation: Quat::IDENTITY,
            scale: sphere.radius,
        });
        models::SAUCER.draw(viewpoint, places);
        format!("{} drawn, {} culled", seen.len(), culled.len())
    }
}

//! The collision lab: four small scenes on the geometry that the games use.

use super::cubes::{self, Cube, WALLS};
use super::orbit::Orbit;
use super::shapes::{self, FORMS, Form, Shape};
use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::{Aabb, Containment};

#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Cubes,
    Shapes,
    Bounds,
    Culling,
}

const SCENES: [(Scene, &str); 4] = [
    (Scene::Cubes, "Bouncing cubes"),
    (Scene::Shapes, "Shape against shape"),
    (Scene::Bounds, "Box or sphere"),
    (Scene::Culling, "Frustum culling"),
];

pub struct CollisionLab {
    scene: Scene,
    orbit: Orbit,
    cubes: [Cube; 3],
    back_up: bool,
    /// The shape that stays put and the one that moves.
    large: Form,
    small: Form,
    position: Vec3,
    /// The cubes and that position, a tick ago.
    previous: ([Cube; 3], Vec3),
    yaw_degrees: f32,
    pitch_degrees: f32,
    turning: bool,
    fov_degrees: f32,
}

impl CollisionLab {
    pub fn new() -> Self {
        let cubes = [Cube::new(-6.0, 5.0), Cube::new(0.5, -3.0), Cube::new(6.0, 7.0)];
        let position = vec3(7.0, 0.0, 0.0);
        Self {
            scene: Scene::Cubes,
            orbit: Orbit::new(0.25, -0.45, 30.0),
            cubes,
            back_up: true,
            large: Form::Sphere,
            small: Form::Box,
            position,
            previous: (cubes, position),
            yaw_degrees: 90.0,
            pitch_degrees: 0.0,
            turning: true,
            fov_degrees: 45.0,
        }
    }

    fn degrees_per_s(&self) -> f32 {
        if self.turning { 25.0 } else { 0.0 }
    }

    fn angles(&self, alpha: f32) -> Angles {
        let yaw_degrees = self.yaw_degrees + self.degrees_per_s() * (alpha - 1.0) * DT;
        Angles { yaw: yaw_degrees.to_radians(), pitch: self.pitch_degrees.to_radians(), roll: 0.0 }
    }
}

impl Lab for CollisionLab {
    fn about(&self) -> &'static str {
        match self.scene {
            Scene::Cubes => {
                "Cubes bounce off each other and off the planes x = -10 and x = 10.\nEach backs up to where it was, and then reverses."
            }
            Scene::Shapes => {
                "Move the small shape against the large one.\nThe answer comes from the same code that the games use."
            }
            Scene::Bounds => {
                "A box must stay in line with the axes, so it swells as its model turns.\nA sphere is the same from every side."
            }
            Scene::Culling => "A camera's frustum, seen from outside.\nWhat lies wholly outside it need not be drawn.",
        }
    }

    fn hints(&self) -> [&'static str; 2] {
        match self.scene {
            Scene::Shapes => ["A/D, W/S, R/F move  ·  Q/E, T/G orbit  ·  ", "Drag to move the small shape"],
            Scene::Cubes | Scene::Bounds | Scene::Culling => ["Q/E, T/G orbit  ·  ", "Drag to orbit"],
        }
    }

    fn afresh(&self) -> Option<Box<dyn Lab>> {
        Some(Box::new(Self { scene: self.scene, ..Self::new() }))
    }

    fn add_rows(&mut self, menu: &mut Menu) {
        menu.choice("", &mut self.scene, &SCENES);
        match self.scene {
            Scene::Cubes => menu.switch("Back up first", &mut self.back_up),
            Scene::Shapes => {
                menu.choice("Large", &mut self.large, &FORMS);
                menu.choice("Small", &mut self.small, &FORMS);
                menu.number("x", &mut self.position.x, -12.0..=12.0, 0.5, "");
                menu.number("y", &mut self.position.y, -12.0..=12.0, 0.5, "");
                menu.number("z", &mut self.position.z, -12.0..=12.0, 0.5, "");
            }
            Scene::Bounds | Scene::Culling => menu.switch("Keep turning", &mut self.turning),
        }
        if self.scene != Scene::Cubes {
            menu.number("Yaw", &mut self.yaw_degrees, -15.0..=360.0, 15.0, "°");
            menu.number("Pitch", &mut self.pitch_degrees, -90.0..=90.0, 15.0, "°");
        }
        if self.scene == Scene::Culling {
            menu.number("Field of view", &mut self.fov_degrees, 15.0..=105.0, 15.0, "°");
        }
    }

    fn update(&mut self, input: LabInput, dt: f32) {
        self.previous = (self.cubes, self.position);
        // Dragging moves the small shape where there is one, and otherwise the camera.
        let drag = if self.scene == Scene::Shapes { Vec2::ZERO } else { input.drag };
        self.orbit.update(LabInput { drag, ..input }, dt);
        match self.scene {
            Scene::Cubes => {
                // Two steps of uneven length, as the frames of a game with no fixed step would be.
                let part = (self.cubes[0].position.x * 37.0).rem_euclid(1.0);
                cubes::step(&mut self.cubes, self.back_up, dt * part);
                cubes::step(&mut self.cubes, self.back_up, dt * (1.0 - part));
            }
            Scene::Shapes => {
                let dragged = self.orbit.angles(1.0).rotation() * vec3(input.drag.x, -input.drag.y, 0.0) * 0.05;
                self.position += input.movement * 6.0 * dt + dragged;
                self.position = self.position.clamp(Vec3::splat(-12.0), Vec3::splat(12.0));
            }
            Scene::Bounds | Scene::Culling => self.yaw_degrees += self.degrees_per_s() * dt,
        }
        self.yaw_degrees = self.yaw_degrees.rem_euclid(360.0);
    }

    fn draw(&self, stage: Rect, alpha: f32, _: &DrawOptions) {
        let floor = if self.scene == Scene::Cubes { -1.0 } else { -4.0 };
        let viewpoint = self.orbit.begin(stage, alpha, 20.0 / 12.0, floor);
        let answer = match self.scene {
            Scene::Cubes => self.draw_cubes(&viewpoint, alpha),
            Scene::Shapes => self.draw_shapes(self.previous.1.lerp(self.position, alpha)),
            Scene::Bounds => self.draw_bounds(&viewpoint, self.angles(alpha)),
            Scene::Culling => self.draw_culling(&viewpoint, self.angles(alpha)),
        };
        caption(stage, &answer);
    }
}

/// Each scene draws itself and returns its caption.
impl CollisionLab {
    fn draw_cubes(&self, viewpoint: &Viewpoint, alpha: f32) -> String {
        let mut cubes = self.cubes;
        for (cube, previous) in cubes.iter_mut().zip(self.previous.0) {
            cube.position = previous.position.lerp(cube.position, alpha);
        }
        for wall in WALLS {
            wires::plane(wall, Vec3::Y * 2.0, 3.0, CYAN);
        }
        for cube in &cubes {
            let bounds = Aabb::around(cube.position, Vec3::splat(2.1));
            wires::edges(bounds.corners(), if cube.since_bounce_s < 0.2 { AMBER } else { MINT });
            wires::arrow(cube.position + Vec3::Y * 2.0, cube.velocity * 0.4, SNOW);
        }
        let places =
            cubes.map(|cube| Transform { position: cube.position, rotation: Quat::IDENTITY, scale: 3_f32.sqrt() });
        models::CUBE.draw(viewpoint, places);
        format!("x = {}", cubes.map(|cube| format!("{:+.1}", cube.position.x)).join(",  "))
    }

    fn draw_shapes(&self, position: Vec3) -> String {
        let facing_x = Angles { yaw: -90_f32.to_radians(), ..Angles::default() };
        let large = Shape::new(self.large, Vec3::ZERO, facing_x, 4.0);
        let small = Shape::new(self.small, position, self.angles(1.0), 1.2);
        let (answer, hit) = shapes::ask(large, small);
        large.draw(Vec3::ZERO, CYAN);
        small.draw(position, AMBER);
        if let Some(centre) = hit {
            wires::sphere(Sphere { centre, radius: 0.25 }, SNOW);
        }
        format!("{} against {}:  {answer}", FORMS[self.large as usize].1, FORMS[self.small as usize].1)
    }

    fn draw_bounds(&self, viewpoint: &Viewpoint, angles: Angles) -> String {
        let model = &models::SHIP;
        let angles = Angles { roll: 0.6 * (2.0 * angles.yaw).sin(), ..angles };
        let place = Transform { position: Vec3::Y * 2.0, rotation: angles.rotation(), scale: 7.0 };
        let bounds = Aabb::holding(model.mesh.vertices.iter().map(|vertex| place.apply(vertex.position)));
        wires::edges(bounds.corners(), AMBER);
        wires::sphere(Sphere { centre: place.position, radius: place.scale }, CYAN);
        model.draw(viewpoint, [place]);
        let Vec3 { x, y, z } = bounds.max - bounds.min;
        format!("Box {x:.1} × {y:.1} × {z:.1}, volume {:.0}\nSphere radius {:.1}", x * y * z, place.scale)
    }

    fn draw_culling(&self, viewpoint: &Viewpoint, angles: Angles) -> String {
        let camera = Camera::new(Vec3::ZERO, angles, 11.0);
        let frustum = Camera { fov: self.fov_degrees.to_radians(), near: 1.0, ..camera }.frustum();
        wires::edges(frustum.corners, AMBER);
        let mut seen = Vec::new();
        for index in 0..64 {
            let centre = vec3((index % 8) as f32 - 3.5, 0.0, (index / 8) as f32 - 3.5) * 2.8;
            if frustum.contains_sphere(Sphere { centre, radius: 0.9 }) == Containment::Disjoint {
                wires::edges(Aabb::around(centre, Vec3::splat(0.5)).corners(), ROSE);
            } else {
                seen.push(Transform { position: centre, rotation: Quat::IDENTITY, scale: 0.9 });
            }
        }
        models::SAUCER.draw(viewpoint, seen.iter().copied());
        format!("{} drawn, {} culled", seen.len(), 64 - seen.len())
    }
}

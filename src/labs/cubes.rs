//! The collision lab's cubes, which bounce off each other and off two walls.

use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::{Aabb, Plane, Side};

/// The planes x = -10 and x = 10, facing each other.
pub const WALLS: [Plane; 2] = [Plane { normal: Vec3::X, d: 10.0 }, Plane { normal: Vec3::NEG_X, d: 10.0 }];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cube {
    pub position: Vec3,
    pub velocity: Vec3,
    pub since_bounce_s: f32,
}

impl Cube {
    pub fn new(x: f32, speed: f32) -> Self {
        Self { position: Vec3::X * x, velocity: Vec3::X * speed, since_bounce_s: 1.0 }
    }

    pub fn bounds(&self) -> Aabb {
        Aabb::around(self.position, Vec3::splat(2.0))
    }
}

/// Moves each cube. One that runs into something backs up to where it was and then reverses. Without `back_up` it
/// may still overlap in the next tick, reverse again, and stick.
pub fn step(cubes: &mut [Cube], back_up: bool, dt: f32) {
    for index in 0..cubes.len() {
        let mut cube = cubes[index];
        let before = cube.position;
        cube.position += cube.velocity * dt;
        cube.since_bounce_s += dt;

        let at_wall = wall_at(cube).is_some();
        let other = other_at(cube, cubes, index);
        if let Some(way_out) = way_out(cubes, index).filter(|_| back_up) {
            // Backing up was off when it got stuck, so where it was is no better.
            cube.velocity = way_out * cube.velocity.length();
        } else if at_wall || other.is_some() {
            if back_up {
                cube.position = before;
            }
            cube.velocity = -cube.velocity;
            cube.since_bounce_s = 0.0;
        }
        // A cube that was met head on turns round too.
        if let Some(other) = other.map(|other| &mut cubes[other])
            && other.velocity.dot(cube.position - other.position) > 0.0
        {
            other.velocity = -other.velocity;
            other.since_bounce_s = 0.0;
        }
        cubes[index] = cube;
    }
}

fn wall_at(cube: Cube) -> Option<Plane> {
    WALLS.into_iter().find(|wall| wall.side_of_corners(&cube.bounds().corners()) != Side::Front)
}

/// Which of the cubes it overlaps, other than the one at its own `index`.
fn other_at(cube: Cube, cubes: &[Cube], index: usize) -> Option<usize> {
    (0..cubes.len()).find(|&other| other != index && cubes[other].bounds().intersects_box(cube.bounds()))
}

/// Which way a cube must go, if it is inside something.
fn way_out(cubes: &[Cube], index: usize) -> Option<Vec3> {
    let cube = cubes[index];
    let from_other = |other: usize| (cube.position - cubes[other].position).normalize_or(Vec3::X);
    wall_at(cube).map(|wall| wall.normal).or(other_at(cube, cubes, index).map(from_other))
}

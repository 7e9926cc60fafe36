//! Any of the geometry's shapes, so that the collision lab can hold one against another.

use ufo_arcade::internals::for_labs::*;
use ufo_arcade::prelude::*;
use ufo_arcade::sim::geometry::{Aabb, Containment, Frustum, Plane, Side};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Sphere,
    Box,
    Plane,
    Ray,
    Frustum,
}

pub const FORMS: [(Form, &str); 5] = [
    (Form::Sphere, "sphere"),
    (Form::Box, "box"),
    (Form::Plane, "plane"),
    (Form::Ray, "ray"),
    (Form::Frustum, "frustum"),
];

#[derive(Clone, Copy)]
pub enum Shape {
    Sphere(Sphere),
    Box(Aabb),
    Plane(Plane),
    Ray(Ray),
    Frustum(Frustum),
}

impl Shape {
    pub fn new(form: Form, centre: Vec3, angles: Angles, size: f32) -> Self {
        let forward = angles.forward();
        match form {
            Form::Sphere => Shape::Sphere(Sphere { centre, radius: size }),
            Form::Box => Shape::Box(Aabb::around(centre, vec3(2.0, 1.6, 1.6) * size)),
            Form::Plane => Shape::Plane(Plane::through(centre, forward)),
            Form::Ray => Shape::Ray(Ray { origin: centre, direction: forward }),
            Form::Frustum => {
                let camera = Camera::new(centre - forward * 2.2 * size, angles, 3.4 * size);
                Shape::Frustum(Camera { near: 0.6 * size, aspect: 1.3, ..camera }.frustum())
            }
        }
    }

    pub fn draw(&self, near: Vec3, color: Color) {
        match *self {
            Shape::Sphere(sphere) => wires::sphere(sphere, color),
            Shape::Box(bounds) => wires::edges(bounds.corners(), color),
            Shape::Plane(plane) => wires::plane(plane, near, 4.0, color),
            Shape::Frustum(frustum) => wires::edges(frustum.corners, color),
            Shape::Ray(ray) => {
                wires::arrow(ray.origin, ray.direction * 2.0, color);
                draw_line_3d(ray.origin, ray.at(40.0), color);
            }
        }
    }
}

/// The geometry's answer about two shapes, and the point that a ray hits.
pub fn ask(a: Shape, b: Shape) -> (String, Option<Vec3>) {
    let contains = |answer: Containment| (format!("{answer:?}"), None);
    let around =
        |inside: bool, other_way: Containment| contains(Containment::of(other_way != Containment::Disjoint, inside));
    match (a, b) {
        (Shape::Ray(_), Shape::Ray(_)) => ("No test: rays have no thickness".into(), None),
        (Shape::Ray(ray), other) | (other, Shape::Ray(ray)) => {
            let distance = match other {
                Shape::Sphere(sphere) => ray.to_sphere(sphere),
                Shape::Box(bounds) => ray.to_box(bounds),
                Shape::Plane(plane) => ray.to_plane(plane),
                Shape::Frustum(frustum) => ray.to_frustum(&frustum),
                Shape::Ray(_) => None,
            };
            let answer = distance.map_or("Miss".into(), |distance| format!("Hit at distance {distance:.2}"));
            (answer, distance.map(|distance| ray.at(distance)))
        }
        (Shape::Plane(plane), other) | (other, Shape::Plane(plane)) => {
            let side = match other {
                Shape::Sphere(sphere) => plane.side_of_sphere(sphere),
                Shape::Box(bounds) => plane.side_of_corners(&bounds.corners()),
                Shape::Frustum(frustum) => plane.side_of_corners(&frustum.corners),
                // A parallel plane lies wholly where any one of its points does.
                Shape::Plane(other) if plane.normal.cross(other.normal).length() < 1e-4 => {
                    plane.side_of_corners(&[-other.d * other.normal])
                }
                _ => Side::Intersecting,
            };
            (format!("{side:?}"), None)
        }
        (Shape::Sphere(a), Shape::Sphere(b)) => contains(a.contains_sphere(b)),
        (Shape::Sphere(a), Shape::Box(b)) => contains(a.contains_box(b)),
        (Shape::Box(a), Shape::Sphere(b)) => contains(a.contains_sphere(b)),
        (Shape::Box(a), Shape::Box(b)) => contains(a.contains_box(b)),
        (Shape::Frustum(a), Shape::Sphere(b)) => contains(a.contains_sphere(b)),
        (Shape::Frustum(a), Shape::Box(b)) => contains(a.contains_box(b)),
        (Shape::Frustum(a), Shape::Frustum(b)) if b.contains_corners(&a.corners) == Containment::Disjoint => {
            contains(Containment::Disjoint)
        }
        (Shape::Frustum(a), Shape::Frustum(b)) => contains(a.contains_corners(&b.corners)),
        (Shape::Sphere(a), Shape::Frustum(b)) => {
            around(b.corners.iter().all(|&at| a.contains_point(at) != Containment::Disjoint), b.contains_sphere(a))
        }
        (Shape::Box(a), Shape::Frustum(b)) => {
            around(a.contains_box(Aabb::holding(b.corners)) == Containment::Contains, b.contains_box(a))
        }
    }
}

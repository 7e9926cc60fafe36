//! Outlines of the geometry's shapes, with macroquad's 3D lines.

use crate::sim::geometry::{Plane, Sphere};
use macroquad::prelude::*;

/// The twelve edges of a box or a frustum: between the corners whose indices differ in one bit.
pub fn edges(corners: [Vec3; 8], color: Color) {
    for from in 0..8 {
        for bit in [1, 2, 4] {
            if from & bit == 0 {
                draw_line_3d(corners[from], corners[from | bit], color);
            }
        }
    }
}

pub fn sphere(Sphere { centre, radius }: Sphere, color: Color) {
    let on_circle = |step: u8| Vec2::from_angle(f32::from(step) * std::f32::consts::TAU / 32.0) * radius;
    for step in 0..32 {
        let from = on_circle(step);
        let to = on_circle(step + 1);
        for (u, v) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::Z), (Vec3::Z, Vec3::X)] {
            draw_line_3d(centre + u * from.x + v * from.y, centre + u * to.x + v * to.y, color);
        }
    }
}

/// A square of the plane around `near`, and a stick towards its front.
pub fn plane(plane: Plane, near: Vec3, half_size: f32, color: Color) {
    let centre = near - plane.normal * plane.distance(near);
    let (u, v) = plane.normal.any_orthonormal_pair();
    for along in (-3..=3).map(|line| line as f32 / 3.0) {
        draw_line_3d(centre + (u * along - v) * half_size, centre + (u * along + v) * half_size, color);
        draw_line_3d(centre + (v * along - u) * half_size, centre + (v * along + u) * half_size, color);
    }
    arrow(centre, plane.normal * half_size / 2.0, color);
}

pub fn arrow(from: Vec3, along: Vec3, color: Color) {
    let tip = from + along;
    let (u, v) = along.normalize_or(Vec3::Y).any_orthonormal_pair();
    draw_line_3d(from, tip, color);
    for side in [u, -u, v, -v] {
        draw_line_3d(tip, tip - along * 0.15 + side * along.length() * 0.06, color);
    }
}

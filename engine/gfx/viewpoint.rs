//! Where a 3D picture is taken from, and in what light.

use super::{canvas::Lens, palette::*};
use crate::sim::camera::Camera;
use macroquad::prelude::{Color, Rect, Vec2, Vec3, vec3};

/// Ambient light and three lamps. Each colour is red, green and blue from 0 to 1.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lights {
    /// It falls on everything alike.
    pub ambient: Vec3,
    /// The way that each light shines, with length 1.
    pub directions: [Vec3; 3],
    /// Each lamp's colour on a dull surface.
    pub diffuses: [Vec3; 3],
    /// Each lamp's colour in a highlight.
    pub speculars: [Vec3; 3],
    /// How much of a model's own glow shows.
    pub glow: f32,
}

impl Lights {
    /// Key, fill and back light.
    pub const CLASSIC: Self = {
        let (key, fill, back) = (vec3(1.0, 0.961, 0.808), vec3(0.965, 0.761, 0.408), vec3(0.323, 0.361, 0.394));
        Self {
            ambient: vec3(0.053, 0.099, 0.182),
            directions: [vec3(-0.527, -0.574, -0.628), vec3(0.720, 0.342, 0.604), vec3(0.455, -0.766, 0.455)],
            diffuses: [key, fill, back],
            speculars: [key, Vec3::ZERO, back],
            glow: 1.0,
        }
    };

    /// Leaves a black shape.
    pub const NONE: Self =
        Self { ambient: Vec3::ZERO, diffuses: [Vec3::ZERO; 3], speculars: [Vec3::ZERO; 3], glow: 0.0, ..Self::CLASSIC };
}

/// A time of day, for the sky, the fog and the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// The sky's colours, from the horizon up.
    pub colours: [Color; 5],
    /// How bright the ground is, from 0 to 1.
    pub brightness: f32,
    /// In radians above the horizon.
    pub sun_height: f32,
}

impl Daylight {
    /// The arcade's own.
    pub const DUSK: Self =
        Self { colours: [Color::from_hex(0xf16b61), ROSE, PLUM, INDIGO, NIGHT], brightness: 1.0, sun_height: 0.15 };
}

/// A camera, with its place on the screen and its lights. [`Frame::viewpoint`](super::frame::Frame::viewpoint) gives one.
#[derive(Clone, Copy)]
pub struct Viewpoint {
    /// Where on the screen the picture goes.
    pub area: Rect,
    /// What it looks through.
    pub camera: Camera,
    /// For models.
    pub lights: Lights,
    /// For the sky and the land.
    pub daylight: Daylight,
    /// Whether far things fade into the sky.
    pub fog: bool,
}

impl Viewpoint {
    /// With the classic lights, dusk and fog. The camera takes the shape of the area.
    pub fn new(area: Rect, camera: Camera) -> Self {
        let camera = Camera { aspect: area.w.max(1.0) / area.h.max(1.0), ..camera };
        Self { area, camera, lights: Lights::CLASSIC, daylight: Daylight::DUSK, fog: true }
    }

    /// From now on, macroquad's 3D calls draw through this camera.
    pub fn look(&self) {
        self.lens().apply();
    }

    pub(super) fn lens(&self) -> Lens {
        Lens { matrix: self.camera.matrix(), area: self.area, depth: true }
    }

    /// How many of the screen's units one world unit covers, at distance 1.
    pub fn focus(&self) -> f32 {
        self.area.h / 2.0 / self.camera.spread().y
    }

    /// As [`Frame::project`](super::frame::Frame::project).
    pub fn project(&self, point: Vec3) -> Option<(Vec2, f32)> {
        self.lens().project(point)
    }

    /// One over the distance at which fog hides everything.
    pub fn fog_density(&self) -> f32 {
        if self.fog { 1.0 / self.camera.far } else { 0.0 }
    }
}

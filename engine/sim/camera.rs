//! Placing things in 3D, and looking at them. Space is right-handed: +X is right, +Y is up and forward is -Z.

use super::geometry::{Frustum, Plane};
use glam::{Mat4, Quat, Vec2, Vec3, vec2, vec3};

/// In radians. Positive yaw turns left, positive pitch looks up and positive roll lifts the right wing.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Angles {
    /// About the Y axis.
    pub yaw: f32,
    /// About the X axis.
    pub pitch: f32,
    /// About the Z axis.
    pub roll: f32,
}

impl Angles {
    /// The angles that look along `direction`.
    pub fn along(direction: Vec3) -> Self {
        let level = vec2(-direction.z, -direction.x);
        Self { yaw: level.to_angle(), pitch: vec2(level.length(), direction.y).to_angle(), roll: 0.0 }
    }

    /// Rolls first, then pitches, then yaws: a product reads from right to left.
    pub fn rotation(self) -> Quat {
        Quat::from_rotation_y(self.yaw) * Quat::from_rotation_x(self.pitch) * Quat::from_rotation_z(self.roll)
    }

    /// The direction in which they look, with length 1.
    pub fn forward(self) -> Vec3 {
        self.rotation() * Vec3::NEG_Z
    }

    /// The angles that lie the fraction `t` of the way to `to`.
    pub fn lerp(self, to: Angles, t: f32) -> Self {
        let mix = |a: f32, b: f32| a + (b - a) * t;
        Self { yaw: mix(self.yaw, to.yaw), pitch: mix(self.pitch, to.pitch), roll: mix(self.roll, to.roll) }
    }
}

/// Takes a model from its own space into the world: rotate, scale, then move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// Where the model's origin goes.
    pub position: Vec3,
    /// How it is turned.
    pub rotation: Quat,
    /// The arcade's models have radius 1, so this is their radius.
    pub scale: f32,
}

impl Transform {
    /// Where a point of the model ends up.
    pub fn apply(self, point: Vec3) -> Vec3 {
        self.rotation * point * self.scale + self.position
    }
}

/// Where a 3D picture is taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Its position.
    pub eye: Vec3,
    /// Which way it looks.
    pub angles: Angles,
    /// The full vertical field of view, in radians.
    pub fov: f32,
    /// Width divided by height.
    pub aspect: f32,
    /// Nothing nearer than this is drawn.
    pub near: f32,
    /// Nothing further than this is drawn.
    pub far: f32,
}

impl Camera {
    /// A 45° camera. A viewpoint gives it the shape of its picture.
    /// Phones have 16 bits of depth, which is enough while far is at most 1,000 times near.
    pub fn new(eye: Vec3, angles: Angles, far: f32) -> Self {
        Self { eye, angles, fov: 45_f32.to_radians(), aspect: 4.0 / 3.0, near: far / 500.0, far }
    }

    /// From the world to the camera's own space: the camera's transform, undone.
    pub fn view(&self) -> Mat4 {
        Mat4::from_quat(self.angles.rotation().inverse()) * Mat4::from_translation(-self.eye)
    }

    /// From the camera's space to the screen's, where far things are small.
    pub fn projection(&self) -> Mat4 {
        Mat4::perspective_rh_gl(self.fov, self.aspect, self.near, self.far)
    }

    /// From the world to the screen.
    pub fn matrix(&self) -> Mat4 {
        self.projection() * self.view()
    }

    /// Where a point in front of the camera appears, from -1 to 1 across the screen with y up.
    pub fn project(&self, point: Vec3) -> Vec2 {
        self.matrix().project_point3(point).truncate()
    }

    /// Half the width and height of the picture at distance 1.
    pub fn spread(&self) -> Vec2 {
        let edge = Vec2::from_angle(self.fov / 2.0);
        vec2(self.aspect, 1.0) * edge.y / edge.x
    }

    /// All that it sees, for culling.
    pub fn frustum(&self) -> Frustum {
        let Vec2 { x, y } = self.spread();
        let turn = self.angles.rotation();
        let face = |depth: f32, normal: Vec3| Plane::through(self.eye + turn * Vec3::NEG_Z * depth, turn * normal);
        let corner = |index: usize| {
            let across = if index & 1 == 0 { -x } else { x };
            let up = if index & 2 == 0 { -y } else { y };
            let depth = if index & 4 == 0 { self.near } else { self.far };
            self.eye + turn * vec3(across, up, -1.0) * depth
        };
        Frustum {
            faces: [
                face(0.0, vec3(-1.0, 0.0, x)),
                face(0.0, vec3(1.0, 0.0, x)),
                face(0.0, vec3(0.0, -1.0, y)),
                face(0.0, vec3(0.0, 1.0, y)),
                face(self.near, Vec3::Z),
                face(self.far, Vec3::NEG_Z),
            ],
            corners: std::array::from_fn(corner),
        }
    }
}

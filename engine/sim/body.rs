//! Things that move, and the boxes with which they hit each other.

use super::geometry::Rect;
use glam::{Vec2, Vec3};

/// Where something is and where it was a tick ago. Drawing goes between the two, and collisions test the whole way.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Body {
    previous: Vec2,
    position: Vec2,
}

impl Body {
    /// It has come from nowhere, so nothing is drawn or hit on the way. Use this for a jump, too.
    pub fn at(position: Vec2) -> Self {
        Self { previous: position, position }
    }

    /// Its centre.
    pub fn position(self) -> Vec2 {
        self.position
    }

    /// Call this or [`Body::move_by`] once in every tick, also for a body that stands still.
    pub fn move_to(&mut self, position: Vec2) {
        *self = Self { previous: self.position, position };
    }

    /// As [`Body::move_to`], from where it is.
    pub fn move_by(&mut self, motion: Vec2) {
        self.move_to(self.position + motion);
    }

    /// Where to draw it, given the frame's `alpha`.
    pub fn drawn_at(self, alpha: f32) -> Vec2 {
        self.previous.lerp(self.position, alpha)
    }

    /// How far it has moved in this tick.
    pub fn motion(self) -> Vec2 {
        self.position - self.previous
    }

    /// All that a box of `size` on this body has passed over in this tick, and a little more for rounding.
    pub fn path(self, size: Vec2) -> Rect {
        Rect::around(self.drawn_at(0.5), self.motion().abs() + size + 0.1)
    }

    /// When in this tick, from 0 to 1, did a box of `size` on this body first touch one on the other body?
    pub fn touches(self, size: Vec2, other: Body, other_size: Vec2) -> Option<f32> {
        if !self.path(size).intersects(other.path(other_size)) {
            return None;
        }
        let ours = Rect::around(self.previous, size);
        ours.sweep(self.motion() - other.motion(), Rect::around(other.previous, other_size))
    }

    /// For [`Game::hit_boxes`](crate::Game::hit_boxes).
    pub fn hit_box(self, size: Vec2, role: Role) -> HitBox {
        HitBox { previous: self.previous.extend(0.0), position: self.position.extend(0.0), size, role }
    }
}

/// What the inspector outlines: a box in a 2D game, and a sphere that is `size.x` across in a 3D one.
#[derive(Clone, Copy, Debug)]
pub struct HitBox {
    /// Its centre a tick ago. In a 2D game z is 0.
    pub previous: Vec3,
    /// Its centre now.
    pub position: Vec3,
    /// Its width and height.
    pub size: Vec2,
    /// What it is.
    pub role: Role,
}

/// Picks a hit box's colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Cyan.
    Player,
    /// Amber.
    Shot,
    /// Mint.
    Enemy,
    /// Grey.
    Harmless,
}

//! All that a game of your own needs, macroquad's drawing included: `use ufo_arcade::prelude::*;`

pub use crate::game::Game;
pub use crate::gfx::canvas::{clear_background, draw_gradient, set_camera};
pub use crate::gfx::terrain::Land;
pub use crate::gfx::text::draw_label;
pub use crate::gfx::{
    frame::Frame,
    hud,
    layers::Layer,
    models,
    palette::*,
    particles, sky,
    sprite::{DISC, GLOW, SUN, Sprite},
};
pub use crate::sim::body::{Body, HitBox, Role};
pub use crate::sim::camera::{Angles, Camera, Transform};
pub use crate::sim::event::{Event, EventKind, Voice};
pub use crate::sim::input::{Input, Steering, Trigger};
pub use crate::sim::{Rng, canvas::FIELD, heightmap::HeightMap, state::Start, terrain::Terrain};
pub use ::rand::RngExt;
pub use macroquad::prelude::*;
pub use serde::{Deserialize, Serialize};

/// The field's width. It stands in for macroquad's, because a game must play alike in any window.
pub fn screen_width() -> f32 {
    FIELD.x
}

/// The field's height.
pub fn screen_height() -> f32 {
    FIELD.y
}

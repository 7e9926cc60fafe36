//! All that a game needs, macroquad's drawing included: `use ufo_arcade::prelude::*;`

// The game, and what its `update` works with.
pub use crate::any_game::WithSeed;
pub use crate::game::Game;
pub use crate::sim::body::{Body, HitBox, Role};
pub use crate::sim::event::{Event, EventKind, Voice};
pub use crate::sim::input::{Input, Steering, Trigger};
pub use crate::sim::{FIELD, Rng, between, chance, clock::DT, seed::Seed, state::Start};

// Drawing.
pub use crate::gfx::canvas::{clear_background, draw_gradient, draw_segment, draw_shaded, set_camera};
pub use crate::gfx::frame::{DrawOptions, Frame, Recent, SHAKE_PX};
pub use crate::gfx::layout::{Layout, around};
pub use crate::gfx::sprite::{DISC, GLOW, SUN, Sprite};
pub use crate::gfx::{hud, layers::Layer, materials::draw_opaque, palette::*, particles, text, text::draw_label};

// 3D.
pub use crate::gfx::viewpoint::{Lights, Viewpoint};
pub use crate::gfx::{models, models::Model, sky, terrain::Land};
pub use crate::sim::camera::{Angles, Camera, Transform};
pub use crate::sim::geometry::{Ray, Sphere};
pub use crate::sim::{heightmap::HeightMap, terrain::Terrain};

#[doc(no_inline)]
pub use {::rand::RngExt, macroquad::prelude::*, serde::Deserialize, serde::Serialize};

/// The field's width. It stands in for macroquad's, because a game must play alike in any window.
pub fn screen_width() -> f32 {
    FIELD.x
}

/// The field's height.
pub fn screen_height() -> f32 {
    FIELD.y
}

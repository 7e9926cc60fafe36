//! All that a game needs, macroquad's drawing included: `use ufo_arcade::prelude::*;`

// The game, and what its `update` works with.
pub use crate::any_game::WithSeed;
pub use crate::game::Game;
pub use crate::sim::body::{Body, HitBox, Role};
pub use crate::sim::event::{Event, EventKind, Music, Voice};
pub use crate::sim::input::{Input, Steering, Trigger};
pub use crate::sim::{FIELD, Rng, between, chance, clock::DT, seed::Seed, state::Start, uses::Uses};

// Drawing.
pub use crate::gfx::canvas::{draw_gradient, draw_segment, draw_shaded};
pub use crate::gfx::frame::{DrawOptions, Frame, Recent, SHAKE_PX};
pub use crate::gfx::layout::{Layout, around};
pub use crate::gfx::sprite::{DISC, GLOW, SUN, Sprite};
pub use crate::gfx::{
    hud, layers::Layer, materials::draw_opaque, palette::*, particles, text, text::draw_label, typeface::Typeface,
};

// 3D.
pub use crate::gfx::viewpoint::{Daylight, Lights, Viewpoint};
pub use crate::gfx::{models, models::Model, sky, terrain::Land};
pub use crate::sim::camera::{Angles, Camera, Transform};
pub use crate::sim::geometry::{Ray, Sphere};
pub use crate::sim::{heightmap::HeightMap, terrain::Terrain};

// In place of macroquad's own, to mean the field, or to explain a mistake.
pub use crate::gfx::mouse::{is_mouse_button_down, is_mouse_button_pressed, is_mouse_button_released, mouse_position};
pub use crate::gfx::own_shaders::{gl_use_material, load_material};
pub use crate::gfx::stand_ins::{Camera2D, pop_camera_state, push_camera_state, set_camera, set_default_camera};
pub use crate::gfx::stand_ins::{clear_background, screen_height, screen_width};

#[doc(no_inline)]
pub use {::rand::RngExt, ::rand::SeedableRng, macroquad::prelude::*, serde::Deserialize, serde::Serialize};

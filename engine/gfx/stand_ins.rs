//! In a game, these stand in for macroquad's calls of the same names. Each does on the field what macroquad's does in
//! a window of 800 by 600, so a game draws alike in any window and in the inspector.

use super::canvas::{self, Lens};
use super::{layout::Layout, layout::around, materials};
use crate::sim::FIELD;
use macroquad::camera::{self, Camera, Camera3D};
use macroquad::prelude::{Color, Mat4, Rect, RenderPass, RenderTarget, Vec2, vec2, vec3};
use std::any::Any;
use std::cell::RefCell;

thread_local!(static PUSHED: RefCell<Vec<[Option<Lens>; 2]>> = const { RefCell::new(Vec::new()) });

/// The field's width.
pub fn screen_width() -> f32 {
    FIELD.x
}

/// The field's height.
pub fn screen_height() -> f32 {
    FIELD.y
}

/// Fills the field, or the camera's render target.
pub fn clear_background(color: Color) {
    let Some(lens) = canvas::lens() else { return macroquad::window::clear_background(color) };
    canvas::clip(canvas::field());
    canvas::field().fill(color);
    canvas::forget_depth();
    lens.apply();
}

/// From now on, draw through a [`Camera2D`] or a `Camera3D`. Particles and hit boxes follow the last 2D camera that
/// draws on the field.
pub fn set_camera(camera: &(impl Camera + Any)) {
    if camera.render_pass().is_some() {
        return canvas::draw_off_screen(camera);
    }
    let matrix = match (camera as &dyn Any).downcast_ref::<Camera3D>() {
        // Left to itself, it would take the window's shape.
        Some(it) => Camera3D { aspect: it.aspect.or(Some(FIELD.x / FIELD.y)), render_target: None, ..*it }.matrix(),
        None => camera.matrix(),
    };
    let field = canvas::field();
    let scale = field.h / FIELD.y;
    let (matrix, area) = match camera.viewport().map(on_field) {
        Some(part) => (matrix, around(field.center() + (part.center() - FIELD / 2.0) * scale, part.size() * scale)),
        // A 3D game's field may be wider, and then shows more at its sides.
        None => (Mat4::from_scale(vec3(FIELD.x * scale / field.w, 1.0, 1.0)) * matrix, field),
    };
    let lens = Lens { matrix, area, depth: camera.depth_enabled() };
    if !lens.depth {
        canvas::set_game_lens(Some(lens));
    }
    lens.apply();
}

/// From now on, draw in the field's pixels.
pub fn set_default_camera() {
    let field = canvas::field();
    canvas::show(around(FIELD / 2.0, field.size() * FIELD.y / field.h), field);
}

/// Remembers the camera, for [`pop_camera_state`].
pub fn push_camera_state() {
    PUSHED.with_borrow_mut(|pushed| pushed.push([canvas::lens(), canvas::game_lens()]));
    camera::push_camera_state();
}

/// Goes back to the camera that was last remembered.
pub fn pop_camera_state() {
    let Some([lens, game_lens]) = PUSHED.with_borrow_mut(Vec::pop) else { return };
    canvas::set_game_lens(game_lens);
    // macroquad brings back a render target, but not its viewport, so this clears ours.
    canvas::draw_off_screen(&camera::Camera2D::default());
    camera::pop_camera_state();
    match lens {
        Some(lens) => lens.apply(),
        None => materials::use_usual(),
    }
}

/// A viewport counts from the bottom left.
fn on_field((x, y, width, height): (i32, i32, i32, i32)) -> Rect {
    Rect::new(x as f32, FIELD.y - (y + height) as f32, width as f32, height as f32)
}

/// macroquad's 2D camera, for [`set_camera`]. Its "screen" is the field, so `update` may use it too.
#[derive(Clone, Debug)]
pub struct Camera2D {
    /// In degrees.
    pub rotation: f32,
    /// A zoom of 1 shows two units of the world across the field.
    pub zoom: Vec2,
    /// The point of the world that is in the middle.
    pub target: Vec2,
    /// Moves that middle. The field goes from -1 to 1.
    pub offset: Vec2,
    /// A texture to draw into.
    pub render_target: Option<RenderTarget>,
    /// The part of the field to draw in: x and y from the bottom left, width and height.
    pub viewport: Option<(i32, i32, i32, i32)>,
}

impl Camera2D {
    /// Shows this part of the world. As in macroquad, y then runs up, unless the height is negative.
    pub fn from_display_rect(rect: Rect) -> Self {
        Self { target: rect.center(), zoom: vec2(2.0, -2.0) / rect.size(), ..Self::default() }
    }

    /// Where a point of the world is on the field.
    pub fn world_to_screen(&self, point: Vec2) -> Vec2 {
        self.to_field().transform_point3(point.extend(0.0)).truncate()
    }

    /// Which point of the world is at a place on the field, such as `input.pointer()`.
    pub fn screen_to_world(&self, place: Vec2) -> Vec2 {
        self.to_field().inverse().transform_point3(place.extend(0.0)).truncate()
    }

    fn to_field(&self) -> Mat4 {
        let area = self.viewport.map_or(around(FIELD / 2.0, FIELD), on_field);
        Lens::showing(area, area).matrix.inverse() * self.matrix()
    }
}

impl Default for Camera2D {
    fn default() -> Self {
        Self {
            rotation: 0.0,
            zoom: Vec2::ONE,
            target: Vec2::ZERO,
            offset: Vec2::ZERO,
            render_target: None,
            viewport: None,
        }
    }
}

impl Camera for Camera2D {
    fn matrix(&self) -> Mat4 {
        let Self { rotation, zoom, target, offset, render_target, viewport } = self.clone();
        camera::Camera2D { rotation, zoom, target, offset, render_target, viewport }.matrix()
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        self.render_target.as_ref().map(|target| target.render_pass.clone())
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        self.viewport
    }
}

//! These stand in for macroquad's mouse. In `draw` they mean the field. In `update` they warn, because a replay has no
//! mouse.

use super::{canvas, headless::has_window};
use crate::host::problems;
use crate::host::stalls::{self, Function};
use crate::sim::FIELD;
use macroquad::input::{self, MouseButton};
use macroquad::prelude::Vec2;

/// For `draw` only: where the mouse is on the field. In `update`, use `input.pointer()`.
pub fn mouse_position() -> (f32, f32) {
    let field = canvas::field();
    let on_canvas = || Vec2::from(input::mouse_position()) * macroquad::window::screen_dpi_scale() / canvas::scale();
    let on_field = || FIELD / 2.0 + (on_canvas() - field.center()) * FIELD.y / field.h;
    read("mouse_position", on_field).into()
}

/// For `draw` only. In `update`, use `input.fire` and `input.second`.
pub fn is_mouse_button_down(button: MouseButton) -> bool {
    read("is_mouse_button_down", || input::is_mouse_button_down(button))
}

/// For `draw` only. In `update`, use a `Trigger`.
pub fn is_mouse_button_pressed(button: MouseButton) -> bool {
    read("is_mouse_button_pressed", || input::is_mouse_button_pressed(button))
}

/// For `draw` only.
pub fn is_mouse_button_released(button: MouseButton) -> bool {
    read("is_mouse_button_released", || input::is_mouse_button_released(button))
}

fn read<T: Default>(name: &str, from_macroquad: impl FnOnce() -> T) -> T {
    if stalls::is_running(Function::Update) {
        problems::report(format!(
            "`update` calls `{name}`, so its replays will fail. Add `.pointer(\"aim\")` to `USES`, and read \
             `input.pointer()`. A click is `input.fire`."
        ));
    }
    if has_window() { from_macroquad() } else { T::default() }
}

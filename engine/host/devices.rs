//! Turns keys, gamepad buttons, the mouse and fingers into actions and pointers.
//!
//! It listens to the window's raw events, because macroquad's own `is_key_pressed` and `touches` lose a tap that is
//! shorter than a frame, and say nothing of lost focus.

use super::controls::{Action, Action::*, Button, Controls, Device, Direction::*, MOUSE};
use super::key_places;
use macroquad::math::vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// How far one notch of a wheel goes: in 120ths, in pixels, or in notches. A trackpad sends small parts of that.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_arch = "wasm32") {
    100.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// These go by what is printed on a key, wherever the layout has put it.
const LETTER_ACTIONS: [(&str, Action); 9] = [
    ("mM", Mute),
    ("pP", PlayOrPause),
    ("tT", TakeOver),
    (",", StepBack),
    (".", StepOn),
    ("[", JumpBack),
    ("]", JumpOn),
    ("-", Slower),
    ("+=", Faster),
];

/// Keys are named for their places on a US keyboard. If one with `Type` gives an ASCII letter, the table above has the
/// last word; so these places count only for others, such as Russian letters.
fn key_actions(key: KeyCode, players: usize) -> &'static [Action] {
    match key {
        KeyCode::A => &[Steer(Left)],
        KeyCode::D => &[Steer(Right)],
        KeyCode::S => &[Steer(Down)],
        KeyCode::W => &[Steer(Up)],
        KeyCode::Left => &[Choose(Left)],
        KeyCode::Right => &[Choose(Right)],
        KeyCode::Down => &[Choose(Down)],
        KeyCode::Up => &[Choose(Up)],
        KeyCode::Space => &[Fire],
        KeyCode::X => &[Type, Second],
        KeyCode::L if players == 2 => &[Type, Second],
        KeyCode::Enter | KeyCode::KpEnter if players == 2 => &[Fire, Confirm],
        KeyCode::Enter | KeyCode::KpEnter => &[Confirm],
        KeyCode::Escape => &[Pause, Back, Quit, Dismiss],
        KeyCode::Back => &[Pause, Back, Quit, Dismiss, Leave],
        KeyCode::Backspace => &[Back, Erase],
        KeyCode::Pause => &[Pause],
        KeyCode::F11 => &[FullScreen],
        KeyCode::Tab => &[Inspect],
        KeyCode::PageUp => &[StepBack],
        KeyCode::PageDown => &[StepOn],
        KeyCode::Home => &[JumpToStart],
        KeyCode::End => &[JumpToEnd],
        KeyCode::M => &[Type, Mute],
        KeyCode::P => &[Type, PlayOrPause],
        KeyCode::T => &[Type, TakeOver, Turn(Up)],
        KeyCode::Comma => &[Type, StepBack],
        KeyCode::Period => &[Type, StepOn],
        KeyCode::LeftBracket => &[Type, JumpBack],
        KeyCode::RightBracket => &[Type, JumpOn],
        KeyCode::Minus | KeyCode::KpSubtract => &[Type, Slower],
        KeyCode::Equal | KeyCode::KpAdd => &[Type, Faster],
        KeyCode::Q => &[Type, Turn(Left)],
        KeyCode::E => &[Type, Turn(Right)],
        KeyCode::G => &[Type, Turn(Down)],
        KeyCode::R => &[Type, Advance],
        KeyCode::F => &[Type, Retreat],
        _ => &[Type],
    }
}

fn key_button(key: KeyCode) -> Button {
    use KeyCode::{Down, Enter, KpEnter, L, Left, Right, Up};
    let is_on_the_right = matches!(key, Left | Right | Down | Up | Enter | KpEnter | L);
    Button { device: Device::Keys, number: key as usize, player: is_on_the_right.into() }
}

const RIGHT_BUTTON: Button = Button { device: Device::Mouse, number: 1, player: 0 };

/// In the order of the web's standard gamepad.
const PAD_ACTIONS: [&[Action]; 16] = [
    &[Fire, Confirm],                     // A
    &[Back, Dismiss, Second],             // B
    &[PlayOrPause, Second],               // X
    &[Inspect],                           // Y
    &[StepBack],                          // LB
    &[StepOn],                            // RB
    &[TakeOver],                          // LT
    &[Fire],                              // RT
    &[Pause, Back, Quit, Dismiss, Leave], // Back
    &[Pause],                             // Start
    &[],                                  // The left stick's click
    &[],                                  // The right stick's click
    &[Choose(Up)],
    &[Choose(Down)],
    &[Choose(Left)],
    &[Choose(Right)],
];

/// Gamepads go to players 0 and 1 in turn, in the order in which they were plugged in.
pub fn pad_button(controls: &mut Controls, player: usize, number: usize, down: bool) {
    let button = Button { device: Device::Gamepad, number, player };
    if down {
        controls.press(button, PAD_ACTIONS.get(number).copied().unwrap_or_default());
    } else {
        controls.release(button);
    }
}

/// For a platform that tells a gamepad's state, with one bit for each button that is down.
#[cfg(any(target_arch = "wasm32", target_os = "android"))]
pub fn pad_buttons(controls: &mut Controls, player: usize, before: u32, now: u32) {
    for number in (0..PAD_ACTIONS.len()).filter(|number| (before ^ now) & (1 << number) != 0) {
        pad_button(controls, player, number, now & (1 << number) != 0);
    }
}

impl EventHandler for Controls {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        let key = key_places::of(key, true);
        let device_before = self.device;
        self.press(key_button(key), key_actions(key, self.uses.players));
        // A phone's Back key belongs to its touch screen.
        if key == KeyCode::Back {
            self.device = device_before;
        }
        self.go_by_letters(&LETTER_ACTIONS);
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.release(key_button(key_places::of(key, false)));
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.frame.text.push(character);
        // Some platforms send the letter before its key, and some after.
        self.go_by_letters(&LETTER_ACTIONS);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = vec2(x, y) / self.canvas.scale;
        self.frame.mouse_moved = true;
        self.pointer_moved(MOUSE, self.mouse);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse = vec2(x, y) / self.canvas.scale;
        if button == MouseButton::Left {
            self.pointer_down(MOUSE, self.mouse);
        } else if button == MouseButton::Right && self.uses.second.is_some() {
            self.press(RIGHT_BUTTON, &[Second]);
        } else if button == MouseButton::Right {
            self.act(Pause);
            self.used(Device::Mouse);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad also sends this, with an unknown button, when the mouse comes back in with none down.
        match button {
            MouseButton::Left => self.pointer_up(MOUSE, Some(vec2(x, y) / self.canvas.scale)),
            MouseButton::Right => self.release(RIGHT_BUTTON),
            MouseButton::Unknown => {
                self.pointer_up(MOUSE, None);
                self.release(RIGHT_BUTTON);
            }
            MouseButton::Middle => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        self.frame.wheel += y / WHEEL_NOTCH;
        self.frame.any = true;
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = vec2(x, y) / self.canvas.scale;
        match phase {
            TouchPhase::Started => self.pointer_down(id, at),
            TouchPhase::Moved => self.pointer_moved(id, at),
            TouchPhase::Ended => self.pointer_up(id, Some(at)),
            TouchPhase::Cancelled => self.pointer_up(id, None),
        }
    }

    fn window_minimized_event(&mut self) {
        self.interrupt();
        self.focused = false;
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
        self.frame.any = true;
    }
}

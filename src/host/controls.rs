//! What the player did in one frame, on any device.
//!
//! It is built from the window's raw events, because macroquad's own `is_key_pressed` and `touches` lose a tap that
//! is shorter than a frame, and say nothing of lost focus. A gamepad's buttons arrive as the keys that they stand for.

use crate::view::canvas::Canvas;
use macroquad::math::Vec2;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Left, right, down and up: the letter, and the arrow.
pub const STEERING: [[KeyCode; 2]; 4] = {
    use KeyCode::*;
    [[A, Left], [D, Right], [S, Down], [W, Up]]
};
/// A pointer that has moved further than this is dragging, not tapping.
const DRAG_UNITS: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Touch,
    Gamepad,
}

/// A finger on the screen, or the mouse with its button down.
#[derive(Clone, Copy, Debug)]
pub struct Grip {
    id: u64,
    pub start: Vec2,
    pub at: Vec2,
    /// How far it moved in this frame.
    pub moved: Vec2,
    /// How far it has moved since it came down, or since another finger took over steering.
    travel: f32,
    /// The finger that dragged last steers, and any other fires.
    pub steers: bool,
    may_tap: bool,
}

const MOUSE: u64 = u64::MAX;

#[derive(Default)]
pub struct Controls {
    pub canvas: Canvas,
    /// When the frame began, in seconds from some moment.
    pub now_s: f64,
    /// The one that was used last.
    pub device: Device,
    pub focused: bool,
    pub stick: Vec2,
    pub mouse: Vec2,
    /// Where the mouse clicked, until something else steers. So a nudged mouse does not take the game from the keys.
    pub steering_click: Option<Vec2>,
    pub grips: Vec<Grip>,
    held: Vec<KeyCode>,
    pub frame: Happenings,
}

/// What lasts only one frame.
#[derive(Default)]
pub struct Happenings {
    /// Whether anything happened at all.
    pub any: bool,
    pressed: Vec<KeyCode>,
    /// Presses, and the repeats of a held key.
    typed: Vec<KeyCode>,
    pub text: String,
    /// Where a click or a touch began.
    pub downs: Vec<Vec2>,
    /// Where one ended without having dragged.
    pub tap: Option<Vec2>,
    pub mouse_moved: bool,
    pub wheel: f32,
    /// Focus was lost or the gamepad was pulled out.
    pub interrupted: bool,
    pub quit: bool,
    /// A browser left full screen, or would not enter it.
    pub left_fullscreen: bool,
    /// Dropped on the window or chosen in the page: each with its name.
    pub files: Vec<(String, Result<Vec<u8>, String>)>,
}

impl Controls {
    pub fn new(device: Device) -> Self {
        Self { device, focused: true, ..Self::default() }
    }

    pub fn begin_frame(&mut self) {
        self.frame = Happenings::default();
        self.grips.iter_mut().for_each(|grip| grip.moved = Vec2::ZERO);
    }

    /// Forgets this frame's presses, and lets nothing that is down now end as a tap: they were for another screen.
    pub fn consume(&mut self) {
        // That click chose a row. It was no order to steer there.
        if self.frame.tap.is_some() {
            self.steering_click = None;
        }
        self.frame = Happenings { any: true, quit: self.frame.quit, ..Happenings::default() };
        self.grips.iter_mut().for_each(|grip| (grip.may_tap, grip.moved) = (false, Vec2::ZERO));
    }

    /// Whether anything that fires or steers is down, or was pressed in this frame.
    pub fn is_playing(&self) -> bool {
        let plays = |key: &KeyCode| *key == KeyCode::Space || STEERING.as_flattened().contains(key);
        self.held.iter().chain(&self.frame.typed).any(plays) || !self.grips.is_empty() || !self.frame.downs.is_empty()
    }

    pub fn held(&self, keys: &[KeyCode]) -> bool {
        self.held.iter().any(|key| keys.contains(key))
    }

    /// How often one of the keys went down.
    pub fn presses(&self, keys: &[KeyCode]) -> usize {
        self.frame.pressed.iter().filter(|key| keys.contains(key)).count()
    }

    pub fn pressed(&self, keys: &[KeyCode]) -> bool {
        self.presses(keys) > 0
    }

    /// Presses and repeats of the `more` keys, less those of the `less` keys.
    pub fn steps(&self, less: &[KeyCode], more: &[KeyCode]) -> i32 {
        self.frame.typed.iter().map(|key| i32::from(more.contains(key)) - i32::from(less.contains(key))).sum()
    }

    pub fn key(&mut self, key: KeyCode, down: bool, device: Device) {
        // The platforms' own "repeat" flags are not to be trusted, so go by what is already held.
        if down && !self.held(&[key]) {
            self.frame.pressed.push(key);
        }
        self.held.retain(|&held| held != key);
        self.frame.any = true;
        if down {
            self.held.push(key);
            self.frame.typed.push(key);
            self.steering_click.take_if(|_| STEERING.as_flattened().contains(&key));
            self.used(device);
        }
    }

    /// A gamepad's button, by its number on the web's standard gamepad.
    pub fn pad_button(&mut self, number: usize, down: bool) {
        use KeyCode::*;
        // A, B, X, Y; the shoulders; the triggers; Back and Start; the sticks' clicks; the direction pad.
        let keys = [
            Space, Backspace, P, Tab, PageUp, PageDown, T, Space, Back, Pause, Unknown, Unknown, Up, Down, Left, Right,
        ];
        self.key(keys.get(number).copied().unwrap_or(Unknown), down, Device::Gamepad);
    }

    /// A gamepad's stick, with up positive. A firm push also steps through a menu.
    pub fn set_stick(&mut self, raw: Vec2) {
        let stick = crate::sim::input::dead_zone(raw);
        for (way, key) in [
            (Vec2::NEG_X, KeyCode::Left),
            (Vec2::X, KeyCode::Right),
            (Vec2::Y, KeyCode::Up),
            (Vec2::NEG_Y, KeyCode::Down),
        ] {
            if stick.dot(way) > 0.6 && self.stick.dot(way) <= 0.6 {
                self.frame.typed.push(key);
            }
        }
        if stick != self.stick {
            (self.stick, self.steering_click) = (stick, None);
            self.used(Device::Gamepad);
        }
    }

    /// Lets go of everything. No release will come for what was down.
    pub fn interrupt(&mut self) {
        self.held.clear();
        self.grips.clear();
        self.stick = Vec2::ZERO;
        (self.frame.interrupted, self.frame.any) = (true, true);
    }

    fn used(&mut self, device: Device) {
        // macOS reports lost focus when the window is moved, and never its return.
        (self.device, self.focused, self.frame.any) = (device, true, true);
    }

    fn grip(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) {
        let at = pixel / self.canvas.scale;
        self.frame.any = true;
        if phase == TouchPhase::Started {
            self.used(if id == MOUSE { Device::Mouse } else { Device::Touch });
            self.steering_click = (id == MOUSE && !self.held(STEERING.as_flattened())).then_some(at);
            self.grips.retain(|grip| grip.id != id);
            self.grips.push(Grip { id, start: at, at, moved: Vec2::ZERO, travel: 0.0, steers: false, may_tap: true });
            self.frame.downs.push(at);
        }
        let Some(index) = self.grips.iter().position(|grip| grip.id == id) else { return };
        let grip = &mut self.grips[index];
        grip.moved += at - grip.at;
        grip.travel += grip.at.distance(at);
        grip.at = at;
        grip.may_tap &= grip.start.distance(at) <= DRAG_UNITS;
        if phase == TouchPhase::Ended && grip.may_tap {
            self.frame.tap = Some(at);
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.grips.remove(index);
        } else if grip.travel > DRAG_UNITS && id != MOUSE {
            self.grips.iter_mut().for_each(|grip| (grip.steers, grip.travel) = (grip.id == id, 0.0));
        }
    }
}

impl EventHandler for Controls {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _: bool) {
        // A phone's Back key belongs to its touch screen.
        self.key(key, true, if key == KeyCode::Back { self.device } else { Device::Keys });
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.key(key, false, Device::Keys);
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        self.frame.text.push(character);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = Vec2::new(x, y) / self.canvas.scale;
        self.frame.mouse_moved = true;
        self.grip(MOUSE, TouchPhase::Moved, Vec2::new(x, y));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse = Vec2::new(x, y) / self.canvas.scale;
        match button {
            MouseButton::Left => self.grip(MOUSE, TouchPhase::Started, Vec2::new(x, y)),
            MouseButton::Right => {
                [true, false].into_iter().for_each(|down| self.key(KeyCode::Pause, down, Device::Mouse))
            }
            _ => {}
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad also sends this, with an unknown button, when the mouse comes back in with none down.
        match button {
            MouseButton::Left => self.grip(MOUSE, TouchPhase::Ended, Vec2::new(x, y)),
            MouseButton::Unknown => self.grip(MOUSE, TouchPhase::Cancelled, Vec2::new(x, y)),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _: f32, y: f32) {
        // Each platform has its own idea of one notch.
        self.frame.wheel += y.clamp(-1.0, 1.0);
        self.frame.any = true;
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.grip(id, phase, Vec2::new(x, y));
    }

    fn window_minimized_event(&mut self) {
        self.interrupt();
        self.focused = false;
    }

    fn window_restored_event(&mut self) {
        (self.focused, self.frame.any) = (true, true);
    }
}

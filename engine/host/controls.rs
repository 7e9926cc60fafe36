//! What the player did in one frame, as actions and pointers. No screen knows which key or button an action came from.

use super::canvas::Canvas;
use super::zones::{self, Zone};
use crate::sim::uses::Uses;
use macroquad::math::{Rect, Vec2};

/// A pointer that has moved further than this is dragging, not tapping.
const DRAG_UNITS: f32 = 8.0;
/// A finger must drag this far to take the steering from one that has done so, because a firing thumb slides a little.
const TAKE_OVER_UNITS: f32 = 48.0;
const DOUBLE_TAP_S: f64 = 0.5;
const DOUBLE_TAP_UNITS: f32 = 32.0;
/// A stick that is pushed further than this steps through a menu.
const FIRM_PUSH: f32 = 0.6;
/// The mouse's number among the fingers.
pub const MOUSE: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Steer(Direction),
    /// Moves through a menu, and steers when no menu needs it.
    Choose(Direction),
    Fire,
    /// Only a game that has a second button gets this.
    Second,
    Confirm,
    Pause,
    Back,
    /// Goes out of a paused game, where `Back` would resume it.
    Leave,
    Quit,
    Dismiss,
    Erase,
    /// Any key that may type a letter, and does not steer.
    Type,
    Mute,
    FullScreen,
    Inspect,
    PlayOrPause,
    TakeOver,
    StepBack,
    StepOn,
    JumpBack,
    JumpOn,
    JumpToStart,
    JumpToEnd,
    Slower,
    Faster,
    /// These three move a lab's camera.
    Turn(Direction),
    Advance,
    Retreat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Mouse,
    Touch,
    Gamepad,
}

/// Tells buttons apart, so that letting go of one leaves another with the same action held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Button {
    pub device: Device,
    pub number: usize,
    /// Whose it is in a game for two.
    pub player: usize,
}

/// A finger on the screen, or the mouse with its button down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    id: u64,
    pub start: Vec2,
    pub at: Vec2,
    /// How far it moved in this frame.
    pub moved: Vec2,
    /// How far it has moved since it came down, or since another finger last steered.
    travel: f32,
    pub zone: Zone,
    /// In each zone, the finger that drags most steers, and any other fires.
    pub steers: bool,
    may_tap: bool,
}

#[derive(Default)]
pub struct Controls {
    pub canvas: Canvas,
    /// When the frame began, in seconds from some moment.
    pub now_s: f64,
    /// The time since the last frame began, and how much of that the window has slept.
    pub frame_s: f64,
    pub waited_s: f64,
    /// The device that was used last.
    pub device: Device,
    pub focused: bool,
    /// The controls of the game in play, and where it shows. Keys and fingers mean what these say.
    pub uses: Uses,
    pub stage: Rect,
    /// Of each player's gamepad, with up positive.
    pub sticks: [Vec2; 2],
    pub mouse: Vec2,
    /// Where the mouse clicked, until something else steers. So a nudged mouse does not take the game from the keys.
    pub steering_click: Option<Vec2>,
    pub pointers: Vec<Pointer>,
    /// When the player was last firing or steering.
    pub hands_on_at_s: f64,
    had_hands_on: bool,
    /// Where and when a tap last led to another screen.
    last_choice: Option<(Vec2, f64)>,
    held: Vec<(Button, Action)>,
    pub frame: ThisFrame,
}

/// What lasts only one frame.
#[derive(Default)]
pub struct ThisFrame {
    /// Whether anything happened at all.
    pub any: bool,
    pressed: Vec<Action>,
    /// The same, with the player whose button it was.
    pressed_by: Vec<(usize, Action)>,
    /// Presses, and the repeats of a held key.
    repeated: Vec<Action>,
    pub text: String,
    /// Where a click or a touch began.
    pub downs: Vec<Vec2>,
    /// Where one ended without having dragged.
    pub tap: Option<Vec2>,
    pub mouse_moved: bool,
    pub wheel: f32,
    /// Focus was lost, full screen was left, or the gamepad was pulled out.
    pub interrupted: bool,
    pub quit: bool,
    /// A browser left full screen, or would not enter it.
    pub left_fullscreen: bool,
    /// Dropped on the window or chosen in the page.
    pub files: Vec<File>,
    /// Chosen in the page's table of marks.
    pub handed_in: Option<HandedIn>,
}

/// A name, and the bytes or why there are none.
pub type File = (String, Result<Vec<u8>, String>);

pub struct HandedIn {
    pub replay: File,
    pub map: Option<File>,
}

impl Action {
    fn plays(self) -> bool {
        matches!(self, Action::Fire | Action::Second) || self.steers()
    }

    fn steers(self) -> bool {
        matches!(self, Action::Steer(_) | Action::Choose(_))
    }
}

impl Controls {
    pub fn new(device: Device) -> Self {
        Self { device, focused: true, ..Self::default() }
    }

    pub fn begin_frame(&mut self) {
        self.frame = ThisFrame::default();
        for pointer in &mut self.pointers {
            pointer.moved = Vec2::ZERO;
        }
    }

    /// Once a frame, when its events are in and its time is known.
    pub fn settle(&mut self) {
        // A still screen has no frames while a finger rests on it, so the frame in which it lifts counts too.
        if self.had_hands_on || self.has_hands_on() {
            self.hands_on_at_s = self.now_s;
        }
        self.had_hands_on = self.has_hands_on();
        // The second half of a double tap is not meant for the screen that the first half has opened.
        if let Some((first, _)) = self.last_choice.filter(|&(_, at_s)| self.now_s < at_s + DOUBLE_TAP_S) {
            self.frame.tap.take_if(|tap| tap.distance(first) < DOUBLE_TAP_UNITS);
        }
    }

    /// Forgets this frame's presses, and lets nothing that is down now end as a tap: they were for another screen.
    pub fn consume(&mut self) {
        self.last_choice = self.frame.tap.map(|at| (at, self.now_s));
        // That click chose a row. It was no order to steer there.
        if self.frame.tap.is_some() {
            self.steering_click = None;
        }
        self.frame = ThisFrame { any: true, quit: self.frame.quit, ..ThisFrame::default() };
        for pointer in &mut self.pointers {
            pointer.may_tap = false;
            pointer.moved = Vec2::ZERO;
        }
    }

    /// Forgets this frame's keys and clicks, which were for typing.
    pub fn take_keys(&mut self) {
        self.frame.pressed.clear();
        self.frame.pressed_by.clear();
        self.frame.repeated.clear();
        self.frame.downs.clear();
        self.frame.tap = None;
    }

    pub fn has_presses(&self) -> bool {
        !self.frame.repeated.is_empty()
    }

    /// Whether anything that fires or steers has gone down in this frame.
    pub fn starts_to_play(&self) -> bool {
        let by_button = self.frame.pressed.iter().any(|action| action.plays());
        by_button || !self.frame.downs.is_empty() || self.sticks != [Vec2::ZERO; 2]
    }

    /// A mouse that has chosen a row goes on to steer as soon as it moves.
    pub fn let_mouse_steer(&mut self) {
        let steers_by_hand = self.held.iter().any(|(_, action)| action.steers());
        if self.device == Device::Mouse && self.frame.mouse_moved && !steers_by_hand {
            self.steering_click.get_or_insert(self.mouse);
        }
    }

    /// Whether anything that fires or steers is down, or was pressed in this frame.
    fn has_hands_on(&self) -> bool {
        let mut actions = self.held.iter().map(|(_, action)| action).chain(&self.frame.repeated);
        let by_pointer = !self.pointers.is_empty() || !self.frame.downs.is_empty();
        by_pointer || actions.any(|action| action.plays())
    }

    pub fn held(&self, action: Action) -> bool {
        self.held.iter().any(|&(_, held)| held == action)
    }

    pub fn presses(&self, action: Action) -> u8 {
        self.frame.pressed.iter().filter(|&&pressed| pressed == action).count() as u8
    }

    pub fn pressed(&self, action: Action) -> bool {
        self.presses(action) > 0
    }

    /// How often a player has pressed for an action in this frame, and whether they hold it. A player who is alone has
    /// every button.
    pub fn button(&self, player: usize, action: Action) -> (u8, bool) {
        let is_it = |owner: usize, other: Action| other == action && (owner == player || self.uses.players == 1);
        let presses = self.frame.pressed_by.iter().filter(|&&(owner, other)| is_it(owner, other)).count();
        (presses as u8, self.held.iter().any(|&(button, other)| is_it(button.player, other)))
    }

    pub fn stick(&self, player: usize) -> Vec2 {
        if self.uses.players == 1 { self.sticks[0] + self.sticks[1] } else { self.sticks[player] }
    }

    /// Of a click or a touch that has just come down.
    pub fn zone_at(&self, at: Vec2) -> Zone {
        if self.device == Device::Touch { zones::zone_at(self.uses, self.stage, at) } else { Zone::Field(0) }
    }

    /// Presses and repeats of `more`, less those of `less`.
    pub fn steps(&self, less: Action, more: Action) -> i32 {
        self.frame.repeated.iter().map(|&action| i32::from(action == more) - i32::from(action == less)).sum()
    }

    pub fn press(&mut self, button: Button, actions: &[Action]) {
        let has_second = self.uses.second.is_some();
        let actions = Vec::from_iter(actions.iter().copied().filter(|&action| action != Action::Second || has_second));
        // The platforms' own "repeat" flags are not to be trusted, so go by what is already held.
        if !self.held.iter().any(|&(held, _)| held == button) {
            self.frame.pressed.extend(&actions);
            self.frame.pressed_by.extend(actions.iter().map(|&action| (button.player, action)));
            self.held.extend(actions.iter().map(|&action| (button, action)));
        }
        self.frame.repeated.extend(&actions);
        if actions.iter().any(|action| action.steers()) {
            self.steering_click = None;
        }
        self.used(button.device);
    }

    /// If this frame's keys have typed ASCII, the letters decide which of the table's actions happen, in place of the
    /// keys' positions. So M mutes wherever the keyboard's layout has put it.
    pub fn go_by_letters(&mut self, table: &[(&str, Action)]) {
        let ThisFrame { text, pressed, repeated, .. } = &mut self.frame;
        if !text.contains(|letter: char| letter.is_ascii_graphic()) {
            return;
        }
        for actions in [pressed, repeated] {
            if !actions.contains(&Action::Type) {
                continue;
            }
            for &(letters, action) in table {
                actions.retain(|&other| other != action);
                actions.extend(text.matches(|letter| letters.contains(letter)).map(|_| action));
            }
        }
    }

    /// For what is done at once and never held, such as a tap on a button of the screen.
    pub fn act(&mut self, action: Action) {
        self.frame.pressed.push(action);
        self.frame.repeated.push(action);
        self.frame.any = true;
    }

    pub fn release(&mut self, button: Button) {
        self.held.retain(|&(held, _)| held != button);
        self.frame.any = true;
    }

    /// A firm push also steps through a menu.
    pub fn set_stick(&mut self, player: usize, raw: Vec2) {
        use Direction::*;
        let stick = dead_zone(raw);
        for (way, direction) in [(Vec2::NEG_X, Left), (Vec2::X, Right), (Vec2::Y, Up), (Vec2::NEG_Y, Down)] {
            if stick.dot(way) > FIRM_PUSH && self.sticks[player].dot(way) <= FIRM_PUSH {
                self.frame.repeated.push(Action::Choose(direction));
            }
        }
        if stick != self.sticks[player] {
            self.sticks[player] = stick;
            self.steering_click = None;
            self.used(Device::Gamepad);
        }
    }

    pub fn pointer_down(&mut self, id: u64, at: Vec2) {
        self.used(if id == MOUSE { Device::Mouse } else { Device::Touch });
        let steers_by_hand = self.held.iter().any(|(_, action)| action.steers());
        self.steering_click = (id == MOUSE && !steers_by_hand).then_some(at);
        self.pointers.retain(|pointer| pointer.id != id);
        self.pointers.push(Pointer { id, start: at, at, zone: self.zone_at(at), may_tap: true, ..Pointer::default() });
        self.frame.downs.push(at);
    }

    pub fn pointer_moved(&mut self, id: u64, at: Vec2) {
        self.frame.any = true;
        let Some(pointer) = self.pointers.iter_mut().find(|pointer| pointer.id == id) else { return };
        pointer.moved += at - pointer.at;
        pointer.travel += pointer.at.distance(at);
        pointer.at = at;
        pointer.may_tap &= pointer.start.distance(at) <= DRAG_UNITS;
        let Pointer { travel, zone, .. } = *pointer;
        let rival = self.pointers.iter().find(|pointer| pointer.steers && pointer.zone == zone && pointer.id != id);
        let needed = rival.map_or(DRAG_UNITS, |rival| rival.travel.min(TAKE_OVER_UNITS));
        if travel > needed && id != MOUSE {
            for pointer in self.pointers.iter_mut().filter(|pointer| pointer.zone == zone) {
                pointer.steers = pointer.id == id;
                if !pointer.steers && travel > TAKE_OVER_UNITS {
                    pointer.travel = 0.0;
                }
            }
        }
    }

    /// `at` is `None` if the system took the pointer away.
    pub fn pointer_up(&mut self, id: u64, at: Option<Vec2>) {
        self.frame.any = true;
        for pointer in self.pointers.extract_if(.., |pointer| pointer.id == id) {
            if pointer.may_tap && at.is_some_and(|at| pointer.start.distance(at) <= DRAG_UNITS) {
                self.frame.tap = at;
            }
        }
    }

    /// Lets go of everything. No release will come for what was down.
    pub fn interrupt(&mut self) {
        self.held.clear();
        self.pointers.clear();
        self.sticks = [Vec2::ZERO; 2];
        self.frame.interrupted = true;
        self.frame.any = true;
    }

    pub fn used(&mut self, device: Device) {
        self.device = device;
        // Input means focus, even if the news of it was lost.
        self.focused = true;
        self.frame.any = true;
    }
}

/// Ignores the wobble of a stick at rest, and stretches the rest of its travel back to 0..=1.
fn dead_zone(stick: Vec2) -> Vec2 {
    const DEAD: f32 = 0.2;
    stick.normalize_or_zero() * ((stick.length() - DEAD) / (1.0 - DEAD)).clamp(0.0, 1.0)
}

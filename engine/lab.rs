//! A lab's screen: one idea on a stage, with a panel of knobs.

use crate::gfx::menu::{Keys, Menu, Pinned};
use crate::gfx::text::{self, CENTRE, LEFT};
use crate::gfx::{canvas, frame::DrawOptions, headless::paint, layout::Layout, palette::*};
use crate::host::controls::{Action, Action::*, Controls, Device, Direction::*};
use crate::sim::{clock::DT, heightmap::HeightMap};
use macroquad::prelude::{Rect, Vec2, Vec3, vec2, vec3};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct LabKind {
    /// For the command line and links.
    pub name: &'static str,
    pub title: &'static str,
    pub new: fn(&Arc<HeightMap>) -> Box<dyn Lab>,
}

/// All that a lab hears from its player in one tick.
#[derive(Clone, Copy, Default)]
pub struct LabInput {
    /// Which way to move something: right, up and back.
    pub movement: Vec3,
    /// Which way to turn the camera: right and down.
    pub turning: Vec2,
    /// How far the mouse or a finger was dragged over the stage, and how many notches the wheel was turned there.
    pub drag: Vec2,
    pub wheel: f32,
    pub play_or_pause: bool,
}

pub trait Lab {
    /// What it shows, in two lines.
    fn about(&self) -> &'static str;
    /// How to work its stage by keys, and by a pointer.
    fn hints(&self) -> [&'static str; 2];
    fn add_rows(&mut self, menu: &mut Menu);
    /// One tick, as in a game.
    fn update(&mut self, input: LabInput, dt: f32);
    fn draw(&self, stage: Rect, alpha: f32, options: &DrawOptions);

    fn needs_whole_width(&self) -> bool {
        false
    }

    /// For a lab that keeps something through a reset: what it is after one.
    fn afresh(&self) -> Option<Box<dyn Lab>> {
        None
    }

    /// Offers it a map that the player has dropped. Says whether it shows that.
    fn take_map(&mut self, _: &Arc<HeightMap>) -> bool {
        false
    }
}

pub struct LabScreen {
    pub kind: LabKind,
    pub lab: Box<dyn Lab>,
    /// For the next tick.
    input: LabInput,
    menu: Menu,
    heading: Rect,
    stage: Rect,
    hint: Rect,
    back: Rect,
}

impl LabScreen {
    pub fn new(kind: LabKind, map: &Arc<HeightMap>) -> Self {
        let mut menu = Menu::default();
        menu.pinned = Pinned::Last;
        // The first frame lays it out.
        let [heading, stage, hint, back] = Default::default();
        Self { kind, lab: (kind.new)(map), input: LabInput::default(), menu, heading, stage, hint, back }
    }

    /// Once a frame. Says whether the player wants to leave.
    pub fn take_controls(&mut self, controls: &Controls, mut screen: Rect, map: &Arc<HeightMap>) -> bool {
        let wide = screen.w > screen.h;
        let (row_height, wide_heading) = if screen.h < 480.0 { (26.0, 38.0) } else { (28.5, 54.0) };
        self.back = Rect::new(0.0, screen.y, 48.0, if wide { wide_heading - 2.0 } else { 38.0 });
        self.heading = screen.cut_top(if wide { wide_heading } else { 92.0 }).inset(8.0, 2.0);
        self.hint = screen.cut_bottom(if wide { 22.0 } else { 34.0 }).inset(8.0, 0.0);
        let panel = match (wide, self.lab.needs_whole_width()) {
            (true, true) => screen.cut_bottom(3.0 * row_height + 4.0),
            (true, false) => screen.cut_right((0.36 * screen.w).min(270.0)),
            (false, true) => screen.cut_bottom(4.0 * row_height + 4.0),
            (false, false) => screen.cut_bottom(7.0 * row_height + 4.0),
        };
        self.stage = screen;

        self.menu.begin(controls, Keys::ArrowsAndEnter);
        self.lab.add_rows(&mut self.menu);
        if self.menu.button("Reset") {
            self.lab = self.lab.afresh().unwrap_or_else(|| (self.kind.new)(map));
        }
        self.menu.end(panel.inset(5.0, 2.0), row_height);
        self.read_input(controls);
        controls.pressed(Back) || controls.frame.tap.is_some_and(|at| self.back.contains(at))
    }

    /// A frame may run no tick, so drags and presses add up until one takes them.
    fn read_input(&mut self, controls: &Controls) {
        let down = |action| f32::from(controls.held(action) || controls.pressed(action));
        let axis = |less: Action, more: Action| down(more) - down(less);
        let input = &mut self.input;
        input.movement = vec3(axis(Steer(Left), Steer(Right)), axis(Steer(Down), Steer(Up)), axis(Advance, Retreat));
        input.turning = vec2(axis(Turn(Left), Turn(Right)), axis(Turn(Up), Turn(Down)));
        for pointer in controls.pointers.iter().filter(|pointer| self.stage.contains(pointer.start)) {
            input.drag += pointer.moved;
        }
        if self.stage.contains(controls.mouse) {
            input.wheel += controls.frame.wheel;
        }
        input.play_or_pause |= controls.pressed(PlayOrPause);
    }

    /// Once a tick.
    pub fn update(&mut self) {
        self.lab.update(self.input, DT);
        self.input = LabInput { movement: self.input.movement, turning: self.input.turning, ..LabInput::default() };
    }

    pub fn draw(&self, alpha: f32, options: &DrawOptions, device: Device) {
        paint(|| self.lab.draw(self.stage, alpha, options));
        canvas::select();
        let mut heading = self.heading;
        let mut title = if heading.w > 500.0 { heading.cut_left(0.28 * heading.w) } else { heading.cut_top(34.0) };
        title.cut_left(self.back.w - 4.0);
        self.back.inset(5.0, 5.0).fill(PLUM);
        text::line("←", self.back, 22.0, SNOW, CENTRE);
        text::line(&self.kind.title.to_uppercase(), title.inset(4.0, 0.0), 22.0, AMBER, LEFT);
        text::paragraph(self.lab.about(), heading, 16.0, SNOW, LEFT);
        self.menu.draw(true);
        let [by_keys, by_pointer] = self.lab.hints();
        let hint = match device {
            Device::Keys => &format!("{by_keys}Arrows, Enter: the panel  ·  Esc back"),
            Device::Mouse | Device::Touch => by_pointer,
            Device::Gamepad => "Stick and A: the panel  ·  B back",
        };
        text::paragraph(hint, self.hint, 14.0, dim(), CENTRE);
    }
}

/// A line or two along the bottom of the stage.
pub fn caption(mut stage: Rect, text: &str) {
    canvas::select();
    let area = stage.cut_bottom(56.0_f32.min(0.25 * stage.h));
    area.fill(NIGHT.with_alpha(0.75));
    text::paragraph(text, area.inset(8.0, 2.0), 20.0, SNOW, CENTRE);
}

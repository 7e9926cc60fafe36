//! A lab's screen: one idea on a stage, with a panel of knobs.

use crate::gfx::canvas::{self, Layout};
use crate::gfx::menu::{Keys, Menu, Pinned};
use crate::gfx::text::{self, CENTRE, LEFT};
use crate::gfx::{ground::Ground, palette::*};
use crate::sim::clock::LONGEST_FRAME_S;
use crate::sim::controls::{Action, Action::*, Controls, Device, Direction::*};
use macroquad::prelude::{Rect, Vec2, Vec3, vec2, vec3};

#[derive(Clone, Copy)]
pub struct LabKind {
    /// For the command line and links.
    pub name: &'static str,
    pub title: &'static str,
    pub new: fn(&Ground) -> Box<dyn Lab>,
}

pub trait Lab {
    /// What it shows, in two lines.
    fn about(&self) -> &'static str;
    /// How to work its stage by keys, and by a pointer.
    fn hints(&self) -> [&'static str; 2];
    fn add_rows(&mut self, menu: &mut Menu);
    fn update(&mut self, controls: &Controls, stage: Rect, ground: &Ground, dt: f32);
    fn draw(&self, stage: Rect, ground: &Ground);

    fn needs_whole_width(&self) -> bool {
        false
    }

    fn shows_the_map(&self) -> bool {
        false
    }
}

pub struct LabScreen {
    pub kind: LabKind,
    lab: Box<dyn Lab>,
    menu: Menu,
    heading: Rect,
    stage: Rect,
    hint: Rect,
    back: Rect,
}

impl LabScreen {
    pub fn new(kind: LabKind, ground: &Ground) -> Self {
        let mut menu = Menu::default();
        menu.pinned = Pinned::Last;
        // The first update lays it out.
        let nowhere = Rect::default();
        Self { kind, lab: (kind.new)(ground), menu, heading: nowhere, stage: nowhere, hint: nowhere, back: nowhere }
    }

    pub fn shows_the_map(&self) -> bool {
        self.lab.shows_the_map()
    }

    /// Says whether the player wants to leave.
    pub fn update(&mut self, controls: &Controls, mut screen: Rect, ground: &Ground) -> bool {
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
            self.lab = (self.kind.new)(ground);
        }
        self.menu.end(panel.inset(5.0, 2.0), row_height);
        let dt = if controls.focused { controls.frame_s.min(LONGEST_FRAME_S) as f32 } else { 0.0 };
        self.lab.update(controls, self.stage, ground, dt);
        controls.pressed(Back) || controls.frame.tap.is_some_and(|at| self.back.contains(at))
    }

    /// Its heading, its own words and its rows, each with its place.
    pub fn shown(&self) -> Vec<(String, Rect)> {
        let texts = vec![(self.kind.title.into(), self.heading), (self.lab.about().into(), self.heading)];
        [texts, self.menu.shown()].concat()
    }

    pub fn draw(&self, device: Device, ground: &Ground) {
        self.lab.draw(self.stage, ground);
        canvas::select();
        let mut heading = self.heading;
        let mut title = if heading.w > 500.0 { heading.cut_left(0.28 * heading.w) } else { heading.cut_top(34.0) };
        title.cut_left(self.back.w - 4.0);
        self.back.inset(5.0, 5.0).fill(PLUM);
        text::line("←", self.back, 22.0, SNOW, CENTRE);
        text::line(&self.kind.title.to_uppercase(), title.inset(4.0, 0.0), 22.0, AMBER, LEFT);
        text::paragraph(self.lab.about(), heading, 16.0, SNOW, LEFT);
        self.menu.draw(true);
        let [keys, pointer] = self.lab.hints();
        let keys = format!("{keys}Arrows, Enter: the panel  ·  Esc back");
        let hint = device.pick([&keys, pointer, pointer, "Stick and A: the panel  ·  B back"]);
        text::paragraph(hint, self.hint, 14.0, dim(), CENTRE);
    }
}

/// Which way the player moves something: right, up and back.
pub fn movement(controls: &Controls) -> Vec3 {
    let right = axis(controls, Steer(Left), Steer(Right));
    vec3(right, axis(controls, Steer(Down), Steer(Up)), axis(controls, Advance, Retreat))
}

/// Which way the player turns the camera: right and down.
pub fn turning(controls: &Controls) -> Vec2 {
    vec2(axis(controls, Turn(Left), Turn(Right)), axis(controls, Turn(Up), Turn(Down)))
}

/// -1, 0 or 1, from two opposite actions.
fn axis(controls: &Controls, less: Action, more: Action) -> f32 {
    let down = |action| f32::from(controls.held(action) || controls.pressed(action));
    down(more) - down(less)
}

/// How far the mouse or a finger was dragged over the stage in this frame.
pub fn drag(controls: &Controls, stage: Rect) -> Vec2 {
    controls.pointers.iter().filter(|pointer| stage.contains(pointer.start)).map(|pointer| pointer.moved).sum()
}

/// A line or two along the bottom of the stage.
pub fn caption(mut stage: Rect, text: &str) {
    canvas::select();
    let area = stage.cut_bottom(56.0_f32.min(0.25 * stage.h));
    area.fill(NIGHT.with_alpha(0.75));
    text::paragraph(text, area.inset(8.0, 2.0), 20.0, SNOW, CENTRE);
}

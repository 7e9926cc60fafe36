//! The labs: one idea on the screen, with a panel of knobs, on the games' own code.

mod collision;
mod lighting;
mod loops;
mod orbit;
mod shapes;
mod terrain;

use super::Go;
use super::context::Context;
use super::menu::{Control, Keys, Menu, Row, row};
use crate::sim::controls::{Action, Action::*, Controls, Direction::*};
use crate::view::View;
use crate::view::canvas::Layout;
use crate::view::palette::*;
use crate::view::text::{CENTRE, LEFT};
use macroquad::prelude::{Rect, Vec2, Vec3, vec2, vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabKind {
    Loop,
    Collision,
    Lighting,
    Terrain,
}

impl LabKind {
    pub const ALL: [LabKind; 4] = [LabKind::Loop, LabKind::Collision, LabKind::Lighting, LabKind::Terrain];

    pub fn title(self) -> &'static str {
        ["Loop lab", "Collision lab", "Lighting lab", "Terrain lab"][self as usize]
    }
}

impl std::str::FromStr for LabKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |lab: &LabKind| lab.title().eq_ignore_ascii_case(&format!("{name} lab"));
        Self::ALL.into_iter().find(named).ok_or("the labs are loop, collision, lighting and terrain".into())
    }
}

trait Lab {
    /// What it shows, in two lines.
    fn about(&self) -> &'static str;
    /// How to work its stage by keys, and by a pointer.
    fn hints(&self) -> [&'static str; 2];
    fn rows(&mut self) -> Vec<Row<'_>>;
    fn update(&mut self, controls: &Controls, stage: Rect, context: &Context);
    fn draw(&self, view: &mut View, stage: Rect, context: &Context);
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
    pub fn new(kind: LabKind, context: &Context) -> Self {
        let lab: Box<dyn Lab> = match kind {
            LabKind::Loop => Box::new(loops::LoopLab::new()),
            LabKind::Collision => Box::new(collision::CollisionLab::new()),
            LabKind::Lighting => Box::new(lighting::LightingLab::new()),
            LabKind::Terrain => Box::new(terrain::TerrainLab::new(context)),
        };
        Self {
            kind,
            lab,
            menu: Menu::default(),
            heading: Rect::default(),
            stage: Rect::default(),
            hint: Rect::default(),
            back: Rect::default(),
        }
    }

    pub fn update(&mut self, controls: &Controls, context: &Context) -> Option<Go> {
        let mut screen = context.screen;
        let (wide, row_height) = (screen.w > screen.h, if screen.h < 480.0 { 26.0 } else { 30.0 });
        self.heading = screen
            .cut_top(if !wide {
                92.0
            } else if screen.h < 480.0 {
                38.0
            } else {
                54.0
            })
            .inset(8.0, 2.0);
        self.back = Rect::new(0.0, context.screen.y, 48.0, if wide { self.heading.h + 2.0 } else { 38.0 });
        self.hint = screen.cut_bottom(if wide { 22.0 } else { 34.0 }).inset(8.0, 0.0);
        // The loop lab's four lanes need the whole width.
        let panel = match (wide, self.kind) {
            (true, LabKind::Loop) => screen.cut_bottom(if screen.w < 700.0 { 3.0 } else { 2.0 } * row_height + 4.0),
            (true, _) => screen.cut_right((0.36 * screen.w).min(270.0)),
            (false, LabKind::Loop) => screen.cut_bottom(4.0 * row_height + 4.0),
            (false, _) => screen.cut_bottom(7.0 * row_height + 4.0),
        };
        self.stage = screen;

        self.menu.update(self.lab.rows(), panel.inset(5.0, 2.0), row_height, controls, Keys::ArrowsAndEnter);
        self.lab.update(controls, self.stage, context);
        let back = controls.pressed(Back);
        (back || controls.frame.tap.is_some_and(|at| self.back.contains(at))).then_some(Go::Title)
    }

    pub fn draw(&self, view: &mut View, context: &Context) {
        self.lab.draw(view, self.stage, context);
        view.canvas.select();
        let mut heading = self.heading;
        let mut title = if heading.w > 500.0 { heading.cut_left(0.28 * heading.w) } else { heading.cut_top(34.0) };
        title.cut_left(self.back.w - 4.0);
        self.back.inset(5.0, 5.0).fill(PLUM);
        view.text.line("←", self.back, 22.0, SNOW, CENTRE);
        view.text.line(&self.kind.title().to_uppercase(), title.inset(4.0, 0.0), 22.0, AMBER, LEFT);
        view.text.paragraph(self.lab.about(), heading, 16.0, SNOW, LEFT);
        self.menu.draw(view, true);
        let [keys, pointer] = self.lab.hints();
        let keys = format!("{keys}Arrows, Enter: the panel  ·  Esc back");
        view.text.paragraph(
            context.hint([&keys, pointer, pointer, "Stick and A: the panel  ·  B back"]),
            self.hint,
            14.0,
            dim(),
            CENTRE,
        );
    }
}

/// Which way the player moves something: right, up and back.
fn movement(controls: &Controls) -> Vec3 {
    let right = axis(controls, Steer(Left), Steer(Right));
    vec3(right, axis(controls, Steer(Down), Steer(Up)), axis(controls, Advance, Retreat))
}

/// Which way the player turns the camera: right and down.
fn turning(controls: &Controls) -> Vec2 {
    vec2(axis(controls, Turn(Left), Turn(Right)), axis(controls, Turn(Up), Turn(Down)))
}

/// -1, 0 or 1, from two opposite actions.
fn axis(controls: &Controls, less: Action, more: Action) -> f32 {
    let down = |action| f32::from(controls.held(action) || controls.pressed(action));
    down(more) - down(less)
}

/// How far the mouse or a finger was dragged over the stage in this frame.
fn drag(controls: &Controls, stage: Rect) -> Vec2 {
    controls.pointers.iter().filter(|pointer| stage.contains(pointer.start)).map(|pointer| pointer.moved).sum()
}

/// A line or two along the bottom of the stage.
fn caption(view: &View, mut stage: Rect, text: &str) {
    view.canvas.select();
    let area = stage.cut_bottom(56.0_f32.min(0.25 * stage.h));
    area.fill(NIGHT.with_alpha(0.75));
    view.text.paragraph(text, area.inset(8.0, 2.0), 20.0, SNOW, CENTRE);
}

//! What the inspector draws over a game: the things that the rules see and the player does not.

use super::View;
use super::canvas::{Layout, around, line, outline};
use super::game::{Framing, Scene};
use super::models::Shot;
use super::palette::*;
use super::text::{CENTRE, LEFT};
use super::wires;
use crate::sim::clock::DT;
use crate::sim::geometry::Sphere;
use crate::sim::input::Input;
use crate::sim::shooter2d::{FIELD, Shooter2d};
use crate::sim::shooter3d::Shooter3d;
use macroquad::prelude::*;

/// Of a crowd, only this many get outlines.
const MOST_OUTLINES: usize = 300;
/// A velocity's arrow shows where the thing will be in this long.
const ARROW_S: f32 = 0.3;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Overlays {
    pub hit_boxes: bool,
    pub velocities: bool,
    pub ghosts: bool,
    pub pool: bool,
    pub input: Option<Input>,
    pub aim_ray: bool,
    pub wireframe: bool,
    pub chunks: bool,
}

/// Anything that moves, in either game.
struct Mover {
    previous: Vec3,
    position: Vec3,
    /// Its hit box, or twice its sphere's radius.
    size: Vec2,
    color: Color,
    slot: Option<usize>,
}

pub fn draw(view: &View, scene: Scene, framing: Framing) {
    let (on, project) = (scene.options.overlays, framing.projector());
    if on == Overlays::default() {
        return;
    }
    let (movers, slots) = match framing {
        Framing::TwoD(game, _) => (movers_2d(game), game.missiles.len()),
        Framing::ThreeD(game, _) => (movers_3d(game), game.missiles.len()),
    };
    if let Framing::ThreeD(game, shot) = framing {
        view.canvas.look_through(&shot.camera, shot.area);
        for mover in movers.iter().filter(|_| on.hit_boxes) {
            wires::sphere(Sphere { centre: mover.position, radius: mover.size.x / 2.0 }, mover.color);
        }
        if on.aim_ray {
            let sight = game.sight(&game.ship);
            draw_line_3d(
                sight.origin,
                sight.at(game.rules.missile_range_units),
                if game.on_target(sight) { AMBER } else { SNOW },
            );
        }
    }
    view.canvas.clip(framing.area());
    for mover in &movers {
        let Some(((was, _), (at, unit))) = project(mover.previous).zip(project(mover.position)) else { continue };
        if on.hit_boxes && matches!(framing, Framing::TwoD(..)) {
            outline(around(at, mover.size * unit), 2.0, mover.color);
        }
        for (centre, color) in
            [(was, ROSE.with_alpha(0.5)), (at, SNOW.with_alpha(0.3))].into_iter().filter(|_| on.ghosts)
        {
            match framing {
                Framing::TwoD(..) => around(centre, mover.size * unit).fill(color),
                Framing::ThreeD(..) => view.sprites.disc.draw(0, centre, mover.size * unit, color),
            }
        }
        if let Some((tip, _)) =
            project(mover.position + (mover.position - mover.previous) * ARROW_S / DT).filter(|_| on.velocities)
        {
            let back = (at - tip).normalize_or_zero() * 9.0;
            line(at, tip + back, 2.0, mover.color);
            draw_triangle(tip, tip + back + back.perp() / 2.0, tip + back - back.perp() / 2.0, mover.color);
        }
        if let Some(slot) = mover.slot.filter(|_| on.pool) {
            view.text.shadowed(&slot.to_string(), around(at + vec2(20.0, 0.0), vec2(30.0, 20.0)), 18.0, AMBER, CENTRE);
        }
    }
    let mut area = framing.area().inset(10.0, 8.0);
    if on.pool {
        pool(view, area.cut_bottom(24.0), slots, &movers);
    }
    if let Some(Input { x, y, fire }) = on.input {
        view.text.shadowed(
            &format!("Input {{ x: {x}, y: {y}, fire: {fire} }}"),
            area.cut_bottom(26.0),
            18.0,
            SNOW,
            LEFT,
        );
    }
    match framing {
        Framing::TwoD(game, _) if on.aim_ray => {
            let ends =
                project(game.turret.position.extend(0.0)).zip(project(vec3(game.turret.position.x, -FIELD.y, 0.0)));
            if let Some(((from, _), (to, _))) = ends {
                line(from, to, 1.5, SNOW.with_alpha(0.7));
            }
        }
        Framing::ThreeD(_, shot) if on.chunks => chunk_map(view, shot, area),
        _ => {}
    }
}

fn movers_2d(game: &Shooter2d) -> Vec<Mover> {
    let mover = |body: crate::sim::shooter2d::Body, size, color, slot| Mover {
        previous: body.previous.extend(0.0),
        position: body.position.extend(0.0),
        size,
        color,
        slot,
    };
    let missiles = game
        .missiles
        .iter()
        .enumerate()
        .filter_map(|(slot, missile)| Some(mover((*missile)?, game.rules.missile_box(), AMBER, Some(slot))));
    let saucers = game
        .saucers
        .iter()
        .map(|saucer| mover(saucer.body, game.rules.saucer_box(), if saucer.solid { MINT } else { dim() }, None));
    [mover(game.turret, game.rules.turret_box(), CYAN, None)]
        .into_iter()
        .chain(missiles)
        .chain(saucers.take(MOST_OUTLINES))
        .collect()
}

fn movers_3d(game: &Shooter3d) -> Vec<Mover> {
    let mover = |previous, position, radius: f32, color, slot| Mover {
        previous,
        position,
        size: Vec2::splat(2.0 * radius),
        color,
        slot,
    };
    let (rules, slots) = (&game.rules, game.missiles.iter().enumerate());
    let missiles = slots.filter_map(|(slot, m)| {
        m.map(|m| mover(m.previous, m.position, rules.missile_radius_units, AMBER, Some(slot)))
    });
    let saucers = game
        .saucers
        .iter()
        .map(|saucer| mover(saucer.previous, saucer.position, rules.saucer_radius_units, MINT, None));
    let ship = mover(game.previous_ship.position, game.ship.position, rules.ship_radius_units, CYAN, None);
    [ship].into_iter().chain(missiles).chain(saucers.take(MOST_OUTLINES)).collect()
}

fn pool(view: &View, mut area: Rect, slots: usize, movers: &[Mover]) {
    view.text.shadowed("Pool", area.cut_left(48.0), 18.0, SNOW, LEFT);
    for slot in 0..slots.min((area.w / 26.0) as usize) {
        let (cell, used) = (area.cut_left(26.0).inset(1.0, 0.0), movers.iter().any(|mover| mover.slot == Some(slot)));
        cell.fill(if used { AMBER } else { NIGHT.with_alpha(0.7) });
        view.text.line(
            &if used { slot.to_string() } else { "-".into() },
            cell,
            18.0,
            if used { NIGHT } else { dim() },
            CENTRE,
        );
    }
}

/// The terrain's chunks from above, in the bottom right of `area`: filled if drawn, outlined if culled.
pub fn chunk_map(view: &View, shot: &Shot, mut area: Rect) {
    let (tally, side) = (&view.terrain.tally, (0.42 * area.h).min(0.4 * area.w));
    let mut corner = area.cut_right(side.max(170.0));
    let map = corner.cut_bottom(side).cut_right(side);
    let counts = format!("{} drawn, {} culled", tally.drawn.len(), tally.culled.len());
    let label = corner.cut_bottom(22.0);
    label.fill(NIGHT.with_alpha(0.85));
    view.text.line(&counts, label, 18.0, SNOW, CENTRE);
    view.canvas.clip(map);
    map.fill(NIGHT.with_alpha(0.85));
    let place = |point: Vec3| map.center() + vec2(point.x, point.z) / shot.camera.far * side * 0.45;
    for (boxes, color) in [(&tally.culled, ROSE), (&tally.drawn, MINT)] {
        for bounds in boxes {
            let square = around(place((bounds.min + bounds.max) / 2.0), place(bounds.max) - place(bounds.min));
            square.fill(color.with_alpha(if color == MINT { 0.4 } else { 0.0 }));
            outline(square, 0.75, color);
        }
    }
    let corners = shot.camera.frustum().corners.map(|corner| place(corner - shot.camera.eye));
    [4, 5].into_iter().for_each(|far| line(map.center(), corners[far], 1.5, SNOW));
    view.canvas.select();
}

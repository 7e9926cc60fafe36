//! The score, the pool's slots, the shields, the crosshair, the play timer and the frame-rate counter.

use super::View;
use super::canvas::{Layout, around, line};
use super::game::{Framing, Scene};
use super::palette::*;
use super::text::{CENTRE, LEFT, RIGHT, minutes};
use crate::effects::layers::{Layer, Part};
use crate::sim::event::What;
use crate::sim::shooter3d::Shooter3d;
use macroquad::prelude::*;

/// A longer row of icons becomes a number.
const MOST_ICONS: usize = 10;
const MOST_MARKERS: usize = 12;

pub fn draw(view: &View, scene: Scene, framing: Framing, layer: &Layer) {
    if !scene.options.hud {
        return;
    }
    view.canvas.clip(scene.area);
    // As wide as the world, and as tall as the screen, so that on a phone it stands clear of the field.
    let mut area = Rect { y: scene.area.y, h: scene.area.h, ..framing.area() }.inset(14.0, 10.0);
    let (mut top, mut below, readings) = (area.cut_top(38.0), area.cut_top(20.0), scene.effects.readings);
    let (left, right, middle) = (top.cut_left(top.w * 0.38), top.cut_right(top.w * 0.61), top);
    let (below_left, below_right) = (below.cut_left(left.w), below.cut_right(right.w));
    match layer.part {
        Part::Timer => view.text.shadowed(&minutes(readings.ticks), middle, 22.0, SNOW, CENTRE),
        Part::FrameRate if scene.options.frame_rate && readings.fps > 0.0 => {
            view.text.shadowed(&format!("{:.0} fps", readings.fps), below, 15.0, MINT, CENTRE);
        }
        Part::FrameRate => {}
        _ => {
            let color = mix(AMBER, SNOW, scene.effects.since_hit_s / 0.4);
            view.text.shadowed(&readings.score.to_string(), left, 38.0, color, LEFT);
            if scene.options.best > 0 {
                let best = if readings.score > scene.options.best {
                    "★ NEW BEST".into()
                } else {
                    format!("BEST {}", scene.options.best)
                };
                view.text.shadowed(&best, below_left, 15.0, AMBER, LEFT);
            }
            match framing {
                Framing::TwoD(game, _) => pool(view, right, game.missiles.iter().map(Option::is_none)),
                Framing::ThreeD(game, _) => {
                    pool(view, right, game.missiles.iter().map(Option::is_none));
                    shields(view, below_right, game);
                    if !game.over() {
                        sights(view, scene, framing, game);
                    }
                    warning(view, scene, game, area.cut_top(0.2 * area.h));
                }
            }
        }
    }
}

/// Each free slot shows a missile, and each slot in use a dot.
fn pool(view: &View, mut area: Rect, slots: impl ExactSizeIterator<Item = bool> + DoubleEndedIterator) {
    let count = slots.len();
    if count > MOST_ICONS {
        return view.text.shadowed(
            &format!("{} / {count}", slots.filter(|&free| free).count()),
            area,
            22.0,
            CYAN,
            RIGHT,
        );
    }
    let width = (area.w / count as f32).min(19.0);
    for free in slots.rev() {
        let at = area.cut_right(width).center();
        if free {
            view.sprites.missile.draw(0, at, vec2(1.0, 2.0) * width, WHITE);
        } else {
            view.sprites.disc.draw(0, at, Vec2::splat(6.0), dim());
        }
    }
}

fn shields(view: &View, mut area: Rect, game: &Shooter3d) {
    if game.rules.shields as usize <= MOST_ICONS / 2 {
        for shield in (0..game.rules.shields).rev() {
            let bar = area.cut_right(22.0).inset(2.0, if shield < game.shields { 4.0 } else { 9.0 });
            bar.offset(Vec2::ONE).fill(NIGHT);
            bar.fill(if shield < game.shields { CYAN } else { dim() });
        }
    } else {
        view.text.shadowed(&game.shields.to_string(), area.cut_right(34.0), 15.0, CYAN, RIGHT);
    }
    area.cut_right(4.0);
    view.text.shadowed("SHIELDS", area, 15.0, SNOW, RIGHT);
}

/// The crosshair; brackets on the saucer that is due first; a diamond where a drifting one must be shot; and an
/// arrow for each that is out of the picture.
fn sights(view: &View, scene: Scene, framing: Framing, game: &Shooter3d) {
    let (alpha, project, area) = (scene.game_alpha(), framing.projector(), scene.area);
    let sight = game.sight(&game.ship_drawn_at(alpha));
    let corners = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
    for (index, saucer) in game.saucers.iter().enumerate().take(MOST_MARKERS) {
        let position = saucer.previous.lerp(saucer.position, alpha);
        let Some((at, unit)) = project(position) else { continue };
        let color = if position.z > -500.0 { AMBER } else { MINT };
        let inside =
            at.clamp(area.inset(16.0, 16.0).point(), area.inset(16.0, 16.0).point() + area.inset(16.0, 16.0).size());
        if let Some(outwards) = (at - inside).try_normalize() {
            draw_triangle(
                inside + outwards * 12.0,
                inside + outwards.perp() * 9.0,
                inside - outwards.perp() * 9.0,
                color,
            );
            continue;
        }
        let radius = game.rules.saucer_radius_units * unit;
        for corner in corners.iter().filter(|_| index == 0) {
            let tip = at + *corner * (radius + 6.0);
            line(tip, tip - vec2(corner.x * 8.0, 0.0), 2.0, color);
            line(tip, tip - vec2(0.0, corner.y * 8.0), 2.0, color);
        }
        let lead = project(position + game.lead(saucer, sight.origin) - saucer.position).map_or(at, |(lead, _)| lead);
        if lead.distance(at) > 0.7 * radius {
            line(at + (lead - at).normalize() * 0.7 * radius, lead, 1.5, color.with_alpha(0.6));
            draw_poly(lead.x, lead.y, 4, 7.0, 0.0, NIGHT);
            draw_poly(lead.x, lead.y, 4, 5.0, 0.0, color);
        }
    }
    let Some((centre, _)) = project(sight.at(1000.0)) else { return };
    // On target it changes shape as well as colour.
    let lit = game.on_target(sight);
    for arm in corners.map(|corner| if lit { corner * 0.8 } else { (corner + corner.perp()) / 2.0 }) {
        line(centre + arm * 7.0, centre + arm * 20.0, 5.0, NIGHT.with_alpha(0.6));
        line(centre + arm * 8.0, centre + arm * 19.0, if lit { 3.5 } else { 2.0 }, if lit { AMBER } else { SNOW });
    }
    view.sprites.disc.draw(0, centre, Vec2::splat(4.0), SNOW);
}

/// Says what cost a shield, or warns of the ground.
fn warning(view: &View, scene: Scene, game: &Shooter3d, area: Rect) {
    let message = match scene.effects.harm.filter(|_| game.grace_left_s > 0.0 && !game.over()) {
        Some(harm) => harm_text(harm),
        None if !game.over() && game.hits_ground_within(1.2) => "PULL UP",
        None => return,
    };
    view.text.shadowed(message, around(area.center(), vec2(area.w, 30.0)), 26.0, AMBER, CENTRE);
}

pub fn harm_text(harm: What) -> &'static str {
    match harm {
        What::Rammed => "You rammed a saucer",
        What::Grounded => "You hit the ground",
        _ => "A saucer got past",
    }
}

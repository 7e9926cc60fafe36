//! The 3D game's HUD: the score, the pool, the shields, the sights and warnings.

use super::draw::drawn_radius;
use super::logic::Shooter3d;
use crate::shared::{events::HIT, pool, stages};
use ufo_arcade::prelude::*;

/// More shields than this show as a number.
const MOST_BARS: u32 = 5;
const MOST_MARKERS: usize = 12;
const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];

pub fn draw(game: &Shooter3d, frame: &Frame) {
    hud::score(frame, frame.since_s(&HIT));
    game.skill.draw_streak(frame, frame.since_s(&HIT));
    stages::draw_banner(&game.skill, frame);
    let Some(mut places) = hud::begin(frame) else { return };
    pool::icons(places.top[2], &game.missiles);
    shields(places.below[2], game);
    if game.shields > 0 {
        markers(game, frame);
        crosshair(game, frame);
        warning(game, places.rest.cut_top(0.2 * places.rest.h));
    }
}

fn shields(mut area: Rect, game: &Shooter3d) {
    if game.rules.shields <= MOST_BARS {
        for shield in (0..game.rules.shields).rev() {
            let bar = area.cut_right(22.0).inset(2.0, if shield < game.shields { 4.0 } else { 9.0 });
            bar.offset(Vec2::ONE).fill(NIGHT);
            bar.fill(if shield < game.shields { CYAN } else { dim() });
        }
    } else {
        text::shadowed(&game.shields.to_string(), area.cut_right(34.0), 15.0, CYAN, text::RIGHT);
    }
    area.cut_right(4.0);
    text::shadowed("SHIELDS", area, 15.0, SNOW, text::RIGHT);
}

/// On the saucer that is due first: brackets, its seconds to go and, if it drifts, a diamond where it must be shot. An
/// arrow for each that is out of the picture.
fn markers(game: &Shooter3d, frame: &Frame) {
    let safe = frame.screen.inset(16.0, 16.0);
    let launcher = game.sight(&game.ship_drawn_at(frame.alpha)).origin;
    for (index, saucer) in game.saucers.iter().enumerate().take(MOST_MARKERS) {
        let position = saucer.previous.lerp(saucer.position, frame.alpha);
        let Some((at, unit)) = frame.project(position) else { continue };
        let color = if position.z > -500.0 { AMBER } else { MINT };
        let inside = at.clamp(safe.point(), safe.point() + safe.size());
        if let Some(outwards) = (at - inside).try_normalize() {
            let across = outwards.perp() * 9.0;
            draw_triangle(inside + outwards * 12.0, inside + across, inside - across, color);
            continue;
        }
        if index > 0 {
            continue;
        }
        let reach = drawn_radius(game, position) * unit + 6.0;
        brackets(at, reach, color);
        let seconds = (-position.z / game.rules.saucer_speed_units_per_s).max(0.0).ceil();
        text::shadowed(
            &format!("{seconds} s"),
            around(at - Vec2::Y * (reach + 11.0), vec2(60.0, 18.0)),
            16.0,
            color,
            text::CENTRE,
        );
        if let Some((lead, _)) = frame.project(position + game.lead(saucer, launcher) - saucer.position) {
            diamond(at, lead, 0.7 * game.rules.saucer_radius_units * unit, color);
        }
    }
}

fn brackets(centre: Vec2, reach: f32, color: Color) {
    for corner in CORNERS {
        let tip = centre + corner * reach;
        draw_segment(tip, tip - vec2(corner.x * 8.0, 0.0), 2.0, color);
        draw_segment(tip, tip - vec2(0.0, corner.y * 8.0), 2.0, color);
    }
}

/// At `lead`, unless a shot there would hit the saucer anyway.
fn diamond(saucer: Vec2, lead: Vec2, radius: f32, color: Color) {
    if lead.distance(saucer) > radius {
        draw_segment(saucer + (lead - saucer).normalize() * radius, lead, 1.5, color.with_alpha(0.6));
        draw_poly(lead.x, lead.y, 4, 7.0, 0.0, NIGHT);
        draw_poly(lead.x, lead.y, 4, 5.0, 0.0, color);
    }
}

fn crosshair(game: &Shooter3d, frame: &Frame) {
    let sight = game.sight(&game.ship_drawn_at(frame.alpha));
    let Some((centre, _)) = frame.project(sight.at(1000.0)) else { return };
    // On target it changes shape as well as colour.
    let lit = game.on_target(sight);
    let (thickness, color) = if lit { (3.5, AMBER) } else { (2.0, SNOW) };
    for arm in CORNERS.map(|corner| if lit { corner * 0.8 } else { (corner + corner.perp()) / 2.0 }) {
        draw_segment(centre + arm * 7.0, centre + arm * 20.0, 5.0, NIGHT.with_alpha(0.6));
        draw_segment(centre + arm * 8.0, centre + arm * 19.0, thickness, color);
    }
    DISC.draw(0, centre, Vec2::splat(4.0), SNOW);
}

/// Says what cost a shield, or warns of the ground.
fn warning(game: &Shooter3d, area: Rect) {
    let area = around(area.center(), vec2(area.w, 30.0));
    if game.grace_left_s > 0.0 {
        text::shadowed(game.last_harm, area, 26.0, AMBER, text::CENTRE);
    } else if game.hits_ground_within(1.2) {
        text::shadowed("PULL UP", area, 26.0, AMBER, text::CENTRE);
    }
}

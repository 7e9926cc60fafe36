//! Every ten points the sky moves on, from dusk through the night to dawn, and round again.

use super::skill::Skill;
use ufo_arcade::prelude::*;

pub const POINTS_PER_STAGE: u32 = 10;
/// How long one sky takes to turn into the next.
const CHANGE_S: f32 = 2.5;

const STAGES: [(&str, Daylight); 7] = [
    ("DUSK", Daylight::DUSK),
    ("TWILIGHT", sky([0xd0558a, 0x8a3a96, 0x40237a, 0x1c1248, 0x090620], 0.75, 0.04)),
    ("NIGHTFALL", sky([0x5a55c0, 0x353a96, 0x1e2166, 0x10113c, 0x06061a], 0.5, -0.1)),
    ("MIDNIGHT", sky([0x24508c, 0x18326a, 0x101d48, 0x090e2a, 0x030410], 0.35, -0.3)),
    ("AURORA", sky([0x23917f, 0x176a78, 0x153a62, 0x101a44, 0x060820], 0.45, -0.2)),
    ("FIRST LIGHT", sky([0xd88a78, 0x96609a, 0x44488e, 0x222c66, 0x0e1440], 0.75, 0.04)),
    ("DAWN", sky([0xf2a65e, 0xd9787c, 0x7562b0, 0x3f55a0, 0x22357a], 1.1, 0.17)),
];

const fn sky([a, b, c, d, e]: [u32; 5], brightness: f32, sun_height: f32) -> Daylight {
    let colours = [Color::from_hex(a), Color::from_hex(b), Color::from_hex(c), Color::from_hex(d), Color::from_hex(e)];
    Daylight { colours, brightness, sun_height }
}

fn stage(skill: &Skill) -> usize {
    (skill.hits / POINTS_PER_STAGE) as usize
}

pub fn daylight(skill: &Skill) -> Daylight {
    let (_, from) = STAGES[stage(skill).saturating_sub(1) % STAGES.len()];
    let (_, to) = STAGES[stage(skill) % STAGES.len()];
    let share = (skill.stage_s / CHANGE_S).min(1.0);
    Daylight {
        colours: std::array::from_fn(|index| mix(from.colours[index], to.colours[index], share)),
        brightness: from.brightness.lerp(to.brightness, share),
        sun_height: from.sun_height.lerp(to.sun_height, share),
    }
}

/// It shows while the sun is down.
pub fn draw_moon(daylight: Daylight, centre: Vec2, size: f32) {
    let opacity = (-10.0 * daylight.sun_height).min(1.0);
    if opacity > 0.0 {
        GLOW.draw(0, centre, Vec2::splat(3.0 * size), CYAN.with_alpha(0.3 * opacity));
        DISC.draw(0, centre, Vec2::splat(size), SNOW.with_alpha(opacity));
        for (place, crater) in [(vec2(-0.15, -0.12), 0.26), (vec2(0.18, 0.08), 0.18), (vec2(-0.04, 0.24), 0.13)] {
            DISC.draw(0, centre + place * size, Vec2::splat(crater * size), PLUM.with_alpha(0.18 * opacity));
        }
    }
}

pub fn draw_banner(skill: &Skill, frame: &Frame) {
    if stage(skill) > 0 && skill.stage_s < CHANGE_S {
        let (name, _) = STAGES[stage(skill) % STAGES.len()];
        hud::banner(frame, &format!("STAGE {}  ·  {name}", stage(skill) + 1), 0.24, skill.stage_s);
    }
}

//! The game's colours, from night to dusk. The scripts that draw the assets read them from here.

use macroquad::color::Color;

/// Nearly black.
pub const NIGHT: Color = Color::from_hex(0x0b0826);
/// Dark blue.
pub const INDIGO: Color = Color::from_hex(0x241652);
/// Purple.
pub const PLUM: Color = Color::from_hex(0x5b2a86);
/// Red pink.
pub const ROSE: Color = Color::from_hex(0xe0457b);
/// Orange.
pub const EMBER: Color = Color::from_hex(0xff8a4c);
/// Yellow.
pub const AMBER: Color = Color::from_hex(0xffd66b);
/// The saucers' colour.
pub const MINT: Color = Color::from_hex(0x8cff9b);
/// The player's colour.
pub const CYAN: Color = Color::from_hex(0x5ce1e6);
/// Nearly white.
pub const SNOW: Color = Color::from_hex(0xf4f1ff);

/// The colour that lies the fraction `t` of the way from `a` to `b`.
pub fn mix(a: Color, b: Color, t: f32) -> Color {
    Color::from_vec(a.to_vec().lerp(b.to_vec(), t.clamp(0.0, 1.0)))
}

/// One of the bright colours, picked by a number from 0 to 1.
pub fn bright(hue: f32) -> Color {
    [SNOW, CYAN, AMBER, ROSE, MINT][(hue * 5.0) as usize % 5]
}

/// For text that matters less.
pub fn dim() -> Color {
    mix(PLUM, SNOW, 0.7)
}

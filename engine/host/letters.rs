//! Words that the arcade's font lacks, as the host draws them for `gfx`.

/// The picture is two font sizes tall. The pen starts this many font sizes from its left and its top.
pub const PEN: (f32, f32) = (0.25, 1.4);

pub struct Letters {
    pub width: usize,
    /// How far the pen moves, in whole pixels.
    pub advance: usize,
    /// From 0 to 255 for each pixel, row by row.
    pub coverage: Vec<u8>,
}

//! A grid of heights.

use super::hash::Hash;
use std::sync::Arc;

/// Where in a pixel the height is. The first is the surest sign of a height map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Channel {
    #[default]
    Grey,
    /// Red, green and blue are one number, as in the tiles of web maps.
    Elevation,
    /// Of a colour picture.
    Green,
}

/// The heights of some ground, as samples from 0 to 65,535.
#[derive(Default)]
pub struct HeightMap {
    /// That of its file.
    pub name: String,
    /// In samples.
    pub width: u32,
    /// In samples.
    pub height: u32,
    /// Row by row from the top left.
    pub samples: Vec<u16>,
    /// The lowest sample.
    pub lowest: u16,
    /// The highest sample.
    pub highest: u16,
    pub(crate) highest_by_column: Vec<u16>,
    pub(crate) fingerprint: Hash,
    pub(crate) built_in: bool,
    /// Bits in one sample, as stored.
    pub bits: u8,
    pub(crate) channel: Channel,
    pub(crate) has_transparency: bool,
    /// Whether terraces have been turned into slopes.
    pub(crate) is_smoothed: bool,
    /// The same file before it was smoothed, turned or otherwise read better. Older replays were recorded on that.
    pub(crate) plainer_reading: Option<Arc<HeightMap>>,
}

impl HeightMap {
    /// From 16-bit samples, row by row.
    pub fn new(name: &str, width: u32, samples: Vec<u16>) -> Result<Self, String> {
        let height = samples.len() as u32 / width.max(1);
        if width < 2 || height < 2 {
            return Err(format!("a height map needs at least 2x2 samples, and this has {width}x{height}"));
        }
        let mut highest_by_column = vec![0; width as usize];
        let mut fingerprint = Hash(width.into());
        for row in samples.chunks(width as usize) {
            for (highest, &sample) in highest_by_column.iter_mut().zip(row) {
                *highest = sample.max(*highest);
            }
            for four in row.chunks(4) {
                fingerprint.add(four.iter().fold(0_u64, |word, &sample| word << 16 | u64::from(sample)));
            }
        }
        let lowest = samples.iter().copied().fold(u16::MAX, u16::min);
        let highest = highest_by_column.iter().copied().fold(0, u16::max);
        let blank = Self { name: name.into(), bits: 16, ..Self::default() };
        Ok(Self { width, height, samples, lowest, highest, highest_by_column, fingerprint, ..blank })
    }

    /// The sample at `x`, `y` from the top left.
    pub fn sample(&self, x: u32, y: u32) -> u16 {
        self.samples[(y * self.width + x) as usize]
    }
}

impl std::fmt::Debug for HeightMap {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} ({}x{})", self.name, self.width, self.height)
    }
}

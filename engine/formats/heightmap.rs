//! Reads a picture or a raw file as heights.

use super::{picture, terraces};
use crate::sim::heightmap::{Channel, HeightMap};
use image::DynamicImage;
use std::sync::{Arc, LazyLock};

pub const BUILT_IN: &str = "built-in";

impl HeightMap {
    /// The arcade's valley.
    pub fn built_in() -> Arc<Self> {
        static VALLEY: LazyLock<Arc<HeightMap>> = LazyLock::new(|| {
            let map = HeightMap::decode(BUILT_IN, include_bytes!("../../assets/terrain/valley.png"));
            Arc::new(HeightMap { built_in: true, ..map.expect("assets/terrain/valley.png should be a height map") })
        });
        VALLEY.clone()
    }

    /// Reads the bytes of the file called `name`.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let map = Self::decode_for_replay(name, bytes)?;
        if picture::extension(name) == "r16" && map.bits != 16 {
            return Err(format!(".r16 is 16-bit, and must be square: 2×n×n bytes, which {} is not", bytes.len()));
        }
        // A tiny map is too little to judge by.
        if picture::is_raw(name) && map.width >= 16 {
            map.unsmoothed().check_raw()?;
        }
        Ok(map)
    }

    /// A raw file has no header, so a reading of it that is no ground is the wrong one. In ground, a sample is more like
    /// the next one than like one further on.
    fn check_raw(&self) -> Result<(), String> {
        let width = self.width as usize;
        let steps = |apart: usize, sign: u16| {
            self.samples.iter().zip(&self.samples[apart..]).map(move |(a, b)| (a ^ sign).abs_diff(b ^ sign))
        };
        let mean_step =
            |apart| steps(apart, 0).map(u64::from).sum::<u64>() as f64 / (self.samples.len() - apart) as f64;
        let repeats = |stride: usize, every: usize| mean_step(stride) > 1.25 * mean_step(every * stride);
        // Read as signed, the towers that negative heights make are gone.
        let highest_step = |sign| steps(width, sign).max().unwrap_or(0);
        let cause = if repeats(1, 2) {
            "it is not square, or its samples are floats"
        } else if repeats(1, 4) || repeats(1, 3) || (width >= 32 && mean_step(1) > 0x3000.into()) {
            "its samples are floats, or colours"
        } else if (2..=4).any(|every| repeats(width, every)) {
            "it is not square"
        } else if highest_step(0) > 0xc000 && (2..0x8000).contains(&highest_step(0x8000)) {
            "its samples are signed, and some are below 0"
        } else if self.highest == 0x8000 && highest_step(0) > 0x5000 {
            "its samples are signed, and -32768 marks the missing ones"
        } else {
            return Ok(());
        };
        Err(format!(
            "read as {width}x{width} samples of {} bits it is no ground, so most likely {cause}. Save it as a 16-bit PNG",
            self.bits
        ))
    }

    /// Also takes a file that is no good map, but that a replay may have been recorded on.
    pub(crate) fn decode_for_replay(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let first;
        let better;
        if picture::is_raw(name) {
            first = Self::from_raw(name, bytes)?;
            better = first.with_bytes_swapped();
        } else {
            let stored = picture::decode_as_stored(name, bytes)?;
            // The decoder widens PNG's 1, 2 and 4 bits to 8. The header has the stored depth.
            let bits = if bytes.starts_with(b"\x89PNG") { bytes[24] } else { 8 };
            first = Self { bits, ..Self::from_picture(name, &stored)? };
            better = match picture::turned_upright(&stored, bytes) {
                Some(upright) => Some(Self::from_picture(name, &upright)?),
                None => first.as_elevation_tile(&stored),
            };
        }
        let map = match better {
            Some(better) => Self { plainer_reading: Some(first.into()), ..better },
            None => first,
        };
        map.without_terraces()
    }

    fn without_terraces(self) -> Result<Self, String> {
        let Some(samples) = terraces::smoothed(&self.samples, self.width as usize, self.highest - self.lowest) else {
            return Ok(self);
        };
        let Self { bits, channel, has_transparency, .. } = self;
        let smooth = Self::new(&self.name, self.width, samples)?;
        Ok(Self { bits, channel, has_transparency, is_smoothed: true, plainer_reading: Some(self.into()), ..smooth })
    }

    /// With the very values that its file holds.
    #[doc(hidden)]
    pub fn unsmoothed(&self) -> &Self {
        match &self.plainer_reading {
            Some(plainer) if self.is_smoothed => plainer,
            _ => self,
        }
    }

    fn from_picture(name: &str, picture: &DynamicImage) -> Result<Self, String> {
        let channels = picture.color().channel_count().into();
        let (samples, channel) = match picture.as_flat_samples_u16() {
            Some(wide) => grey_or_green(wide.samples, channels, 1),
            None => grey_or_green(picture.as_bytes(), channels, 257),
        };
        let has_transparency = picture.color().has_alpha();
        Ok(Self { bits: 8, channel, has_transparency, ..Self::new(name, picture.width(), samples)? })
    }

    /// A raw file has no header, so its length is all that says what it holds.
    fn from_raw(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let length = bytes.len();
        let narrow = length.isqrt();
        let wide = (length / 2).isqrt();
        if narrow * narrow == length {
            picture::check_size(narrow as u32, narrow as u32)?;
            Ok(Self { bits: 8, ..Self::new(name, narrow as u32, grey_or_green(bytes, 1, 257).0)? })
        } else if 2 * wide * wide == length {
            picture::check_size(wide as u32, wide as u32)?;
            Self::new(name, wide as u32, bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect())
        } else {
            Err(format!(
                "a raw height map must be square: n×n bytes for 8 bits or 2×n×n for 16, and {length} is neither"
            ))
        }
    }

    /// Ground is smooth, which tells a raw file's byte order.
    fn with_bytes_swapped(&self) -> Option<Self> {
        let swapped = |index: usize| self.samples[index].swap_bytes();
        let roughness = self.roughness(|index| self.samples[index].into());
        let swapped_roughness = self.roughness(|index| swapped(index).into());
        // Heights that all fit one byte have the same shape either way.
        let has_both_bytes = self.samples.iter().any(|sample| sample & 0xff != 0);
        if !has_both_bytes || 2 * swapped_roughness >= roughness {
            return None;
        }
        Self::new(&self.name, self.width, (0..self.samples.len()).map(swapped).collect()).ok()
    }

    /// In a tile, green wraps round where red steps, so the whole number is smoother than green alone. A tile of gentle
    /// country has only one red: Mapbox's is 1 or 2, and Terrarium's from 127 to 162.
    fn as_elevation_tile(&self, picture: &DynamicImage) -> Option<Self> {
        let pixels = picture.as_flat_samples_u8().filter(|_| self.channel == Channel::Green)?;
        let pixel = |index: usize| &pixels.samples[index * usize::from(pixels.layout.channels)..];
        let elevation = |index| u32::from_be_bytes([0, pixel(index)[0], pixel(index)[1], pixel(index)[2]]);
        let roughness_of = |channel: usize| self.roughness(|index| pixel(index)[channel].into());
        let is_tile = match roughness_of(0) {
            0 => matches!(pixel(0)[0], 1 | 2 | 127..=162) && roughness_of(2) > 2 * roughness_of(1),
            _ => self.roughness(elevation) / 256 < roughness_of(1),
        };
        if !is_tile {
            return None;
        }
        let elevations = (0..self.samples.len()).map(elevation).map(u64::from);
        let lowest = elevations.clone().min()?;
        let range = (elevations.clone().max()? - lowest).max(1);
        let samples = elevations.map(|elevation| ((elevation - lowest) * u64::from(u16::MAX) / range) as u16);
        let map = Self::new(&self.name, self.width, samples.collect()).ok()?;
        Some(Self { bits: 24, channel: Channel::Elevation, ..map })
    }

    /// The sum of the steps from each value to those on its right and below it.
    fn roughness(&self, value: impl Fn(usize) -> u32) -> u64 {
        let width = self.width as usize;
        let mut sum = 0;
        for row_start in (0..self.samples.len() - width).step_by(width) {
            for index in row_start..row_start + width - 1 {
                sum += u64::from(value(index).abs_diff(value(index + 1)) + value(index).abs_diff(value(index + width)));
            }
        }
        sum
    }

    /// What its user would not expect, to follow its name in a sentence.
    #[doc(hidden)]
    pub fn remark(&self) -> Option<String> {
        let is_flat = self.lowest == self.highest;
        let of_shades = match self.channel {
            Channel::Green if is_flat => Some("is flat, because green is the height and is the same all over"),
            _ if is_flat && self.has_transparency => {
                Some("is flat, because it has one shade and transparency is ignored; give it a background")
            }
            _ if is_flat => Some("is flat, because it has one shade"),
            Channel::Green => Some("has colour, so its green channel is the height"),
            Channel::Elevation => Some("is an elevation tile, so red, green and blue together are the height"),
            Channel::Grey => None,
        };
        let of_smoothing = self.is_smoothed.then_some("has few shades, so the game smooths its steps into slopes");
        of_shades.into_iter().chain(of_smoothing).map(String::from).reduce(|first, second| first + ", and " + &second)
    }
}

/// One sample for each pixel, times `stretch`, and which channel that was.
fn grey_or_green<T: Copy + Into<u16>>(values: &[T], channels: usize, stretch: u16) -> (Vec<u16>, Channel) {
    let pixels = values.chunks_exact(channels);
    let has_green = channels >= 3;
    // A scan or a JPEG is never quite grey.
    let differ = |a: T, b: T| a.into().abs_diff(b.into()) * stretch > 8 * 257;
    let coloured = has_green && pixels.clone().any(|pixel| differ(pixel[0], pixel[1]) || differ(pixel[1], pixel[2]));
    let channel = if coloured { Channel::Green } else { Channel::Grey };
    (pixels.map(|pixel| pixel[usize::from(has_green)].into() * stretch).collect(), channel)
}

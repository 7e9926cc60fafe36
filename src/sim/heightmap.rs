//! A picture read as heights: the grey value, or the green channel of a colour picture.

use super::hash::Hash;
use image::{DynamicImage, ImageFormat, io::Reader};
use std::io::Cursor;
use std::sync::Arc;

pub const LONGEST_SIDE: u32 = 8193;
/// Room for the largest picture, uncompressed, at four bytes a pixel.
pub const LARGEST_FILE: usize = 300_000_000;
pub const BUILT_IN: &str = "built-in";

#[derive(Default)]
pub struct HeightMap {
    pub name: String,
    pub built_in: bool,
    pub width: u32,
    pub height: u32,
    /// Bits in one sample, as stored.
    pub bits: u8,
    /// Whether the picture had colour, so that only its green channel counts.
    pub coloured: bool,
    /// Row by row from the top left, stretched to 16 bits.
    pub samples: Vec<u16>,
    pub lowest: u16,
    pub highest: u16,
    pub highest_by_column: Vec<u16>,
    pub fingerprint: Hash,
}

impl HeightMap {
    pub fn built_in() -> Arc<Self> {
        let map = Self::decode(BUILT_IN, include_bytes!("../../assets/terrain/valley.png"));
        Arc::new(Self { built_in: true, ..map.expect("assets/terrain/valley.png should be a height map") })
    }

    /// Reads the bytes of the file called `name`.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, String> {
        if matches!(extension(name).as_str(), "raw" | "r16") {
            return Self::decode_raw(name, bytes);
        }
        let picture = decode_picture(name, bytes)?;
        // The decoder widens PNG's 1, 2 and 4 bits to 8. The header has the stored depth.
        let bits = if bytes.starts_with(b"\x89PNG") { bytes[24] } else { 8 };
        let channels = picture.color().channel_count().into();
        let (samples, coloured) = match picture.as_flat_samples_u16() {
            Some(wide) => grey_or_green(wide.samples, channels, 1),
            None => grey_or_green(picture.as_bytes(), channels, 257),
        };
        Ok(Self { bits, coloured, ..Self::new(name, picture.width(), samples)? })
    }

    /// A raw file has no header, so its length is all that says what it holds.
    fn decode_raw(name: &str, bytes: &[u8]) -> Result<Self, String> {
        let length = bytes.len();
        let narrow = bytes.len().isqrt();
        let wide = (bytes.len() / 2).isqrt();
        if narrow * narrow == length {
            check_size(narrow as u32, narrow as u32)?;
            Ok(Self { bits: 8, ..Self::new(name, narrow as u32, grey_or_green(bytes, 1, 257).0)? })
        } else if 2 * wide * wide == length {
            check_size(wide as u32, wide as u32)?;
            Self::new(name, wide as u32, bytes.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)).collect())
        } else {
            Err(format!(
                "a raw height map must be square: n×n bytes for 8 bits or 2×n×n for 16, and {length} is neither"
            ))
        }
    }

    /// From 16-bit samples, row by row.
    pub fn new(name: &str, width: u32, samples: Vec<u16>) -> Result<Self, String> {
        let height = samples.len() as u32 / width.max(1);
        if width < 2 || height < 2 {
            return Err(format!("a height map needs at least 2x2 samples, and this has {width}x{height}"));
        }
        let (mut highest_by_column, mut fingerprint) = (vec![0; width as usize], Hash(width.into()));
        for row in samples.chunks(width as usize) {
            highest_by_column.iter_mut().zip(row).for_each(|(highest, &sample)| *highest = sample.max(*highest));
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

    pub fn mean(&self) -> f64 {
        self.samples.iter().map(|&sample| u64::from(sample)).sum::<u64>() as f64 / self.samples.len() as f64
    }
}

impl std::fmt::Debug for HeightMap {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} ({}x{})", self.name, self.width, self.height)
    }
}

/// One sample for each pixel, times `stretch`, and whether any pixel had colour.
fn grey_or_green<T: Copy + PartialEq + Into<u16>>(values: &[T], channels: usize, stretch: u16) -> (Vec<u16>, bool) {
    let pixels = values.chunks_exact(channels);
    let has_green = channels >= 3;
    let coloured = has_green && pixels.clone().any(|pixel| pixel[0] != pixel[1] || pixel[1] != pixel[2]);
    (pixels.map(|pixel| pixel[usize::from(has_green)].into() * stretch).collect(), coloured)
}

/// Decodes a height map's or a texture's picture, looking at its size before making room for it.
pub fn decode_picture(name: &str, bytes: &[u8]) -> Result<DynamicImage, String> {
    // TGA alone has no signature, so only its name can tell.
    let format = image::guess_format(bytes).ok().or((extension(name) == "tga").then_some(ImageFormat::Tga));
    let Some(format @ (ImageFormat::Png | ImageFormat::Bmp | ImageFormat::Jpeg | ImageFormat::Tga)) = format else {
        let found = format.map_or("not a picture".into(), |format| format!("{format:?} is not a supported format"));
        return Err(format!("{found}; use PNG, BMP, JPEG or TGA, or .raw or .r16 for heights"));
    };
    let reader = || Reader::with_format(Cursor::new(bytes), format);
    let damaged = |error| format!("the picture is cut off or damaged ({error})");
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    check_size(width, height)?;
    let mut reader = reader();
    reader.no_limits();
    reader.decode().map_err(damaged)
}

fn check_size(width: u32, height: u32) -> Result<(), String> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err("the picture is empty".into()),
        (_, ..=LONGEST_SIDE) => Ok(()),
        _ => Err(format!("{width}x{height} is past the limit of {LONGEST_SIDE} pixels a side")),
    }
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

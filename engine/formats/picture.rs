//! From a picture's file to its pixels, the way up that a viewer shows them.

use image::{DynamicImage, ImageFormat, imageops, io::Reader};
use std::io::Cursor;

pub const LONGEST_SIDE: u32 = 8193;
/// Room for the largest picture, uncompressed, at four bytes a pixel.
pub const LARGEST_FILE: usize = 300_000_000;

/// It may be of a format that the game does not read. The start of the file is enough.
pub fn is_picture(name: &str, bytes: &[u8]) -> bool {
    // These two signatures are plain letters, such as `BM`, with which a text may begin. No text has a zero byte.
    let is_sure = |format| !matches!(format, ImageFormat::Pnm | ImageFormat::Bmp) || bytes.contains(&0);
    is_raw(name) || format_of(name, bytes).is_some_and(is_sure)
}

/// Such a file holds only heights, so only its name can tell.
pub fn is_raw(name: &str) -> bool {
    matches!(extension(name).as_str(), "raw" | "r16")
}

pub fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_lowercase())
}

/// TGA has no signature, so it goes by its name.
fn format_of(name: &str, bytes: &[u8]) -> Option<ImageFormat> {
    image::guess_format(bytes).ok().or((extension(name) == "tga").then_some(ImageFormat::Tga))
}

pub fn decode(name: &str, bytes: &[u8]) -> Result<DynamicImage, String> {
    let stored = decode_as_stored(name, bytes)?;
    Ok(turned_upright(&stored, bytes).unwrap_or(stored))
}

/// Looks at the picture's size before it makes room for it.
pub fn decode_as_stored(name: &str, bytes: &[u8]) -> Result<DynamicImage, String> {
    let format = format_of(name, bytes);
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

pub fn check_size(width: u32, height: u32) -> Result<(), String> {
    match (width.min(height), width.max(height)) {
        (0, _) => Err("the picture is empty".into()),
        (_, ..=LONGEST_SIDE) => Ok(()),
        _ => Err(format!("{width}x{height} is past the limit of {LONGEST_SIDE} pixels a side")),
    }
}

/// A camera stores a JPEG as its sensor lay, and notes how to turn it. `None` if it needs no turning.
pub fn turned_upright(stored: &DynamicImage, bytes: &[u8]) -> Option<DynamicImage> {
    let orientation = exif_orientation(bytes).filter(|orientation| (2..=8).contains(orientation))?;
    // Every JPEG fits this one type, which spares the download the turning of nine others.
    let stored = stored.to_rgb8();
    let turned = match orientation {
        3 | 4 => imageops::rotate180(&stored),
        5 | 6 => imageops::rotate90(&stored),
        7 | 8 => imageops::rotate270(&stored),
        _ => stored,
    };
    let is_mirrored = matches!(orientation, 2 | 4 | 5 | 7);
    Some(if is_mirrored { imageops::flip_horizontal(&turned) } else { turned }.into())
}

fn exif_orientation(bytes: &[u8]) -> Option<u32> {
    let mut jpeg = jpeg_decoder::Decoder::new(Cursor::new(bytes));
    jpeg.read_info().ok()?;
    let (fields, _) = exif::parse_exif(jpeg.exif_data()?).ok()?;
    fields.iter().find(|field| field.tag == exif::Tag::Orientation)?.value.get_uint(0)
}

//! Writes the picture for `--screenshot`.

use crate::host::disk;
use image::{ImageFormat, RgbImage};
use macroquad::texture::Image;
use std::io::Cursor;
use std::path::Path;

pub fn write(path: &Path, screen: &Image) -> Result<(), String> {
    // OpenGL's rows run from the bottom, and its alpha means nothing on a screen.
    let (width, height) = (u32::from(screen.width), u32::from(screen.height));
    let pixels = screen.get_image_data();
    let picture = RgbImage::from_fn(width, height, |x, y| {
        let [red, green, blue, _] = pixels[((height - 1 - y) * width + x) as usize];
        image::Rgb([red, green, blue])
    });
    let bytes = encode(&picture, path).map_err(|error| format!("{}: {error}", path.display()))?;
    disk::write_whole(path, &bytes)
}

/// In the format that the path's ending names, or else as a PNG.
pub fn encode(picture: &RgbImage, path: &Path) -> image::ImageResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::from_path(path).unwrap_or(ImageFormat::Png))?;
    Ok(file.into_inner())
}

//! Pictures that are built into the program.

use super::{canvas, gpu, headless::has_window, headless::paint};
use crate::formats::{picture, sheet::Grid, sheet::Sheet};
use crate::host::problems;
use image::{Rgba, RgbaImage};
use macroquad::prelude::*;
use std::panic::Location;
use std::sync::OnceLock;

/// A soft white spot.
pub static GLOW: Sprite = Sprite::new(include_bytes!("../../assets/sprites/glow.png"), 1);
/// A sharp white spot.
pub static DISC: Sprite = Sprite::new(include_bytes!("../../assets/sprites/disc.png"), 1);
/// The arcade's striped sun.
pub static SUN: Sprite = Sprite::new(include_bytes!("../../assets/sprites/sun.png"), 1);

/// One picture, or a sheet of frames or tiles in a grid. Make it a `static`, and it loads when it is first drawn.
pub struct Sprite {
    file: &'static [u8],
    grid: Grid,
    filter: FilterMode,
    place: &'static Location<'static>,
    loaded: OnceLock<Loaded>,
    whole: OnceLock<Texture2D>,
}

struct Loaded {
    texture: Texture2D,
    /// The part of a frame that is drawn, where the frame goes from -0.5 to 0.5.
    corners: [Vec2; 4],
    /// That part of each frame on the texture, which goes from 0 to 1.
    sources: Vec<Rect>,
}

impl Loaded {
    /// From a sprite's centre.
    fn corners(&self, size: Vec2, turn: Vec2) -> [Vec2; 4] {
        let [a, b, c, d] = self.corners;
        [turn.rotate(a * size), turn.rotate(b * size), turn.rotate(c * size), turn.rotate(d * size)]
    }

    fn vertices(&self, frame: usize, centre: Vec2, [a, b, c, d]: [Vec2; 4], color: Color) -> [Vertex; 4] {
        let Rect { x, y, w, h } = self.sources[frame % self.sources.len()];
        let color = color.into();
        let vertex = |corner: Vec2, u, v| Vertex {
            position: (centre + corner).extend(0.0),
            uv: vec2(u, v),
            color,
            normal: Vec4::ZERO,
        };
        [vertex(a, x, y), vertex(b, x + w, y), vertex(c, x + w, y + h), vertex(d, x, y + h)]
    }
}

impl Sprite {
    /// A PNG or a JPEG from `include_bytes!`, and how many frames stand side by side in it.
    #[track_caller]
    pub const fn new(file: &'static [u8], columns: usize) -> Self {
        assert!(matches!(file, [_, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..]), "a sprite must be a PNG or a JPEG");
        assert!(columns > 0, "a sprite has at least 1 column");
        let grid = Grid { columns: columns as u32, rows: 1, gap: 0 };
        let place = Location::caller();
        Self { file, grid, filter: FilterMode::Linear, place, loaded: OnceLock::new(), whole: OnceLock::new() }
    }

    /// For a sheet with more than one row. Frames count from 0, along the top row first.
    pub const fn rows(mut self, rows: usize) -> Self {
        assert!(rows > 0, "a sprite has at least 1 row");
        self.grid.rows = rows as u32;
        self
    }

    /// For a sheet with this many pixels between its frames.
    pub const fn gap(mut self, pixels: usize) -> Self {
        self.grid.gap = pixels as u32;
        self
    }

    /// Keeps pixel art sharp when it is drawn large.
    pub const fn pixelated(mut self) -> Self {
        self.filter = FilterMode::Nearest;
        self
    }

    /// Draws a frame around `centre`, with its colours times `color`. After the last frame comes the first again. A
    /// negative width or height mirrors it. What is out of view costs next to nothing.
    pub fn draw(&self, frame: usize, centre: Vec2, size: Vec2, color: Color) {
        self.draw_turned(frame, centre, size, 0.0, color);
    }

    /// As [`Sprite::draw`], turned clockwise about its centre.
    pub fn draw_turned(&self, frame: usize, centre: Vec2, size: Vec2, angle_rad: f32, color: Color) {
        if has_window() && !canvas::is_out_of_view(centre, (size.x.abs() + size.y.abs()) / 2.0) {
            // Most sprites are not turned, and a sine takes time.
            let turn = if angle_rad == 0.0 { Vec2::X } else { Vec2::from_angle(angle_rad) };
            let loaded = self.load();
            gpu::draw_pictures(&loaded.texture, &[loaded.vertices(frame, centre, loaded.corners(size, turn), color)]);
        }
    }

    /// As [`Sprite::draw`] for each frame, centre and colour, and several times as quick for a crowd in view.
    pub fn draw_crowd(&self, size: Vec2, crowd: impl Iterator<Item = (usize, Vec2, Color)>) {
        paint(|| {
            let loaded = self.load();
            let corners = loaded.corners(size, Vec2::X);
            let mut pictures = Vec::with_capacity(gpu::MOST_PICTURES);
            for (frame, centre, color) in crowd {
                if pictures.len() == gpu::MOST_PICTURES {
                    gpu::draw_pictures(&loaded.texture, &pictures);
                    pictures.clear();
                }
                pictures.push(loaded.vertices(frame, centre, corners, color));
            }
            gpu::draw_pictures(&loaded.texture, &pictures);
        });
    }

    /// How many it has.
    pub fn frames(&self) -> usize {
        self.grid.columns as usize * self.grid.rows as usize
    }

    /// The whole picture, for macroquad's own `draw_texture_ex`.
    pub fn texture(&self) -> &Texture2D {
        self.whole.get_or_init(|| match self.frames() {
            1 => self.load().texture.clone(),
            _ => self.load_as(Grid::ONE).texture,
        })
    }

    fn load(&self) -> &Loaded {
        self.loaded.get_or_init(|| self.load_as(self.grid))
    }

    fn load_as(&self, grid: Grid) -> Loaded {
        let Sheet { pixels, used, sources } = self.read(grid).unwrap_or_else(|problem| {
            problems::report_file("Sprite", self.place, &problem);
            Sheet::cut(&RgbaImage::from_pixel(1, 1, Rgba(MAGENTA.into())), Grid::ONE)
        });
        let texture = Texture2D::from_rgba8(pixels.width() as u16, pixels.height() as u16, &pixels);
        texture.set_filter(self.filter);
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].map(|corner| used.point() + corner * used.size() - 0.5);
        Loaded { texture, corners, sources }
    }

    fn read(&self, grid: Grid) -> Result<Sheet, String> {
        let picture = picture::decode("", self.file)?.into_rgba8();
        let (width, height) = picture.dimensions();
        // With a pixel or two left over, it is still worth drawing.
        if let Some(problem) = grid.misfit(width, height)? {
            problems::report_file("Sprite", self.place, &problem);
        }
        let sheet = Sheet::cut(&picture, grid);
        let longest = gpu::longest_texture_side();
        if sheet.pixels.width().max(sheet.pixels.height()) > longest {
            return Err(format!(
                "{width}x{height} is too large for this GPU, which takes up to {longest} pixels a side"
            ));
        }
        Ok(sheet)
    }
}

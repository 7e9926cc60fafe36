//! Cuts a sprite sheet into its frames, and lays them out again so that none can show a line of its neighbour.

use image::RgbaImage;
use macroquad::math::{Rect, UVec2, Vec2, uvec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub columns: u32,
    pub rows: u32,
    /// Pixels between two frames.
    pub gap: u32,
}

pub struct Sheet {
    pub pixels: RgbaImage,
    /// The part of a frame that is not empty in all of them, from 0 to 1. Without a GPU, empty pixels cost as much as
    /// full ones.
    pub used: Rect,
    /// That part of each frame in `pixels`, from 0 to 1.
    pub sources: Vec<Rect>,
}

impl Grid {
    pub const ONE: Self = Self { columns: 1, rows: 1, gap: 0 };

    /// Says so if a picture of this size does not divide into the grid. It is an error if not even one pixel a frame fits.
    pub fn misfit(self, width: u32, height: u32) -> Result<Option<String>, String> {
        let Self { columns, rows, gap } = self;
        let problem = format!(
            "its {width}x{height} pixels do not divide into {columns} columns and {rows} rows with gaps of {gap}. \
             Count them again, and give them with `.rows(…)` and `.gap(…)`"
        );
        let frame = self.frame_size(uvec2(width, height));
        if frame.min_element() == 0 {
            return Err(problem);
        }
        // A sheet may have a gap after its last frame too.
        let left_over = uvec2(width, height) + gap - self.counts() * (frame + gap);
        Ok(left_over.to_array().iter().any(|&pixels| pixels != 0 && pixels != gap).then_some(problem))
    }

    fn counts(self) -> UVec2 {
        uvec2(self.columns, self.rows)
    }

    fn frame_size(self, picture: UVec2) -> UVec2 {
        let gap = UVec2::splat(self.gap);
        (picture.saturating_add(gap) / self.counts()).saturating_sub(gap)
    }
}

impl Sheet {
    /// The GPU reads a little beyond a frame's edge. So each frame gets a border that repeats its outermost pixels.
    pub fn cut(picture: &RgbaImage, grid: Grid) -> Self {
        let frame = grid.frame_size(picture.dimensions().into());
        // The GPU does the same by itself at the edges of a whole picture.
        let border = UVec2::splat((grid.counts() != UVec2::ONE).into());
        let cell = frame + 2 * border;
        let size = grid.counts() * cell;
        let (mut min, mut max) = (frame, UVec2::ZERO);
        let pixels = RgbaImage::from_fn(size.x, size.y, |x, y| {
            let in_frame = (uvec2(x, y) % cell).saturating_sub(border).min(frame - 1);
            let source = uvec2(x, y) / cell * (frame + grid.gap) + in_frame;
            let pixel = picture[(source.x, source.y)];
            if pixel[3] > 0 {
                (min, max) = (min.min(in_frame), max.max(in_frame));
            }
            pixel
        });
        // Filtering spreads a pixel half way into its neighbours.
        let min = (min.as_vec2() - 0.5).max(Vec2::ZERO);
        let used_size = ((max.as_vec2() + 1.5).min(frame.as_vec2()) - min).max(Vec2::ZERO);
        let share = |corner: Vec2, of: UVec2| {
            let (corner, size) = (corner / of.as_vec2(), used_size / of.as_vec2());
            Rect::new(corner.x, corner.y, size.x, size.y)
        };
        let corner_of = |index: u32| (uvec2(index % grid.columns, index / grid.columns) * cell + border).as_vec2();
        let sources = (0..grid.columns * grid.rows).map(|index| share(corner_of(index) + min, size)).collect();
        Self { pixels, used: share(min, frame), sources }
    }
}

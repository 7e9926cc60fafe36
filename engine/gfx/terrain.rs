//! Draws the terrain. Chunks go to the GPU when they first come into view, and leave some time after they go.

use super::chunks::{self, Chunk, Survey};
use super::terrain_shaders::{self, DETAIL, PICTURE, PLAIN, Shader, Uniforms, Vertex};
use super::viewpoint::Daylight;
use super::{canvas, gpu, palette, terrain_picture, viewpoint::Viewpoint};
use crate::host::canvas::Quality;
use crate::sim::geometry::{Aabb, Containment};
use crate::sim::{camera::Camera, terrain::Terrain};
use image::RgbaImage;
use macroquad::math::{DVec2, DVec3, Vec3, Vec3Swizzles, Vec4, dvec3, vec4};
use macroquad::miniquad::*;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// The grid's spacing.
const TILE_UNITS: f64 = 80.0;
/// Every pattern in the shaders repeats within this many tiles.
const TILES_REPEAT: f64 = 4.0;
const KEEP_FRAMES: u64 = 120;

#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    #[default]
    Textured,
    Wireframe,
    /// A colour for each level of detail.
    Levels,
}

/// Which terrain to draw, and how.
#[derive(Clone, Copy)]
pub struct Land<'a> {
    /// What to draw.
    pub terrain: &'a Terrain,
    #[doc(hidden)]
    pub drape: Option<&'a Rc<RgbaImage>>,
    /// Whether the drape is used as it is, with no light or shadow.
    #[doc(hidden)]
    pub unlit: bool,
    /// Whether the map goes on without end.
    pub repeat: bool,
    #[doc(hidden)]
    pub style: Style,
    #[doc(hidden)]
    pub quality: Quality,
    /// How far the camera's z = 0 lies along the world's -Z.
    pub distance: f64,
}

impl<'a> Land<'a> {
    /// Without end, in the arcade's colours.
    pub fn new(terrain: &'a Terrain) -> Self {
        let quality = canvas::quality();
        Self { terrain, drape: None, unlit: false, repeat: true, style: Style::Textured, quality, distance: 0.0 }
    }

    /// Call it after the sky.
    pub fn draw(self, viewpoint: &Viewpoint) {
        PAINTER.with_borrow_mut(|painter| painter.draw(viewpoint, self));
    }

    fn shader(&self) -> &'static Shader {
        match self.quality {
            _ if self.unlit => &PICTURE,
            Quality::High => &DETAIL,
            Quality::Low if self.drape.is_some() => &PICTURE,
            Quality::Low => &PLAIN,
        }
    }
}

#[doc(hidden)]
pub fn last_tally() -> Tally {
    PAINTER.with_borrow(|painter| painter.tally.clone())
}

/// The boxes of a frame's chunks, from the eye.
#[derive(Clone, Default)]
pub struct Tally {
    pub drawn: Vec<Aabb>,
    pub culled: Vec<Aabb>,
}

struct Uploaded {
    vertices: BufferId,
    top: f32,
    last_frame: u64,
}

/// What is on the GPU for one terrain.
struct Loaded {
    /// The map's fingerprint, its two scales, whether it repeats, and the quality.
    key: (u64, f32, f32, bool, Quality),
    drape: Option<Rc<RgbaImage>>,
    picture: Rc<RgbaImage>,
    texture: TextureId,
    /// Every chunk shares these.
    faces: gpu::Indices,
    edges: gpu::Indices,
    chunks: HashMap<Chunk, Uploaded>,
}

thread_local!(static PAINTER: RefCell<Painter> = RefCell::default());

#[derive(Default)]
struct Painter {
    tally: Tally,
    loaded: Option<Loaded>,
    frame: u64,
}

impl Painter {
    fn draw(&mut self, viewpoint: &Viewpoint, land: Land) {
        if let Some(old) = self.loaded.take_if(|loaded| !loaded.holds(land)) {
            old.free();
        }
        let loaded = self.loaded.get_or_insert_with(|| Loaded::new(land));
        self.frame += 1;

        // All is drawn from the eye, so that the numbers stay small however far the ship has flown.
        let camera = Camera { eye: Vec3::ZERO, ..viewpoint.camera };
        let eye = viewpoint.camera.eye.as_dvec3() - dvec3(0.0, 0.0, land.distance);
        let survey = Survey::new(land.terrain, land.repeat, land.quality, eye);
        let frustum = camera.frustum();
        let (chunks, culled) = survey.chunks(&frustum, frustum.corners[7].length());
        let culled = culled.into_iter().map(|chunk| survey.bounds(chunk, land.terrain.peak())).collect();
        self.tally = Tally { drawn: Vec::new(), culled };

        let mut uniforms = uniforms(&survey, &camera, eye, viewpoint.daylight);
        let pixel_rad = 1.0 / (viewpoint.focus() * canvas::scale());
        let is_painted = land.drape.is_none();
        uniforms.haze = vec4(viewpoint.fog_density(), pixel_rad, is_painted.into(), 1.0 / land.terrain.peak().max(1.0));
        let shader = land.shader();
        let textures = [loaded.texture, shader.stones.unwrap_or(loaded.texture)];
        let (pipeline, indices) = match land.style {
            Style::Wireframe => (shader.edges, &loaded.edges),
            Style::Textured | Style::Levels => (shader.faces, &loaded.faces),
        };
        canvas::draw_in(viewpoint.area, |gl| {
            gl.apply_pipeline(&pipeline);
            for chunk in chunks {
                let upload = || Uploaded::new(gl, &survey, chunk, &loaded.picture);
                let uploaded = loaded.chunks.entry(chunk).or_insert_with(upload);
                uploaded.last_frame = self.frame;
                // Now that its real height is known, it may turn out to be below the picture.
                let bounds = survey.bounds(chunk, uploaded.top);
                if frustum.contains_box(bounds) == Containment::Disjoint {
                    self.tally.culled.push(bounds);
                    continue;
                }
                self.tally.drawn.push(bounds);
                let corner = (chunk.corner.as_dvec2() - survey.eye.floor()).as_vec2();
                let (start, end) = survey.slide(chunk);
                uniforms.chunk = vec4(corner.x, corner.y, start, 1.0 / (end - start));
                uniforms.tint = tint(land.style, chunk);
                gl.apply_bindings_from_slice(&[uploaded.vertices], indices.buffer, &textures);
                gl.apply_uniforms(UniformsSource::table(&uniforms));
                gl.draw(0, indices.count, 1);
            }
            for (_, stale) in loaded.chunks.extract_if(|_, uploaded| uploaded.last_frame + KEEP_FRAMES < self.frame) {
                gl.delete_buffer(stale.vertices);
            }
        });
    }
}

fn uniforms(survey: &Survey, camera: &Camera, eye: DVec3, daylight: Daylight) -> Uniforms {
    let anchor = survey.eye.floor().as_i64vec2();
    let map = survey.map_steps();
    let offset = survey.offset(anchor);
    let step_on_map = 1.0 / map.as_vec2();
    let on_map = anchor.rem_euclid(2 * map).as_vec2() * step_on_map;
    let on_tiles = (eye.xz() / TILE_UNITS).rem_euclid(DVec2::splat(TILES_REPEAT)).as_vec2();
    Uniforms {
        view_projection: camera.matrix(),
        chunk: Vec4::ZERO,
        anchor: vec4(offset.x, -eye.y as f32, offset.y, survey.step),
        on_map: (on_map, step_on_map).into(),
        on_tiles: vec4(on_tiles.x, on_tiles.y, 1.0 / TILE_UNITS as f32, survey.altitude),
        haze: Vec4::ZERO,
        tint: Vec4::ZERO,
        brightness: daylight.brightness,
        sky_colours: daylight.colours,
    }
}

fn tint(style: Style, chunk: Chunk) -> Vec4 {
    use palette::*;
    match style {
        Style::Textured => Vec4::ZERO,
        Style::Wireframe => CYAN.with_alpha(0.7).to_vec(),
        Style::Levels => {
            let chequer = ((chunk.corner / chunk.steps).element_sum() & 1) as f32;
            [MINT, CYAN, AMBER, ROSE, SNOW][chunk.level as usize % 5].with_alpha(0.4 + 0.15 * chequer).to_vec()
        }
    }
}

impl Uploaded {
    fn new(gl: &mut dyn RenderingBackend, survey: &Survey, chunk: Chunk, picture: &RgbaImage) -> Self {
        let paint =
            |point: Vec3| terrain_picture::colour_at(picture, survey.on_map(chunk.corner + point.xz().as_i64vec2()));
        let mut vertices = Vec::new();
        let mut top = 0.0_f32;
        for [fine, coarse] in survey.vertices(chunk) {
            vertices.push(Vertex { fine, coarse, fine_paint: paint(fine), coarse_paint: paint(coarse) });
            top = top.max(fine.y);
        }
        Self { vertices: gpu::vertex_buffer(gl, &vertices), top, last_frame: 0 }
    }
}

impl Loaded {
    fn new(land: Land) -> Self {
        let picture = match land.drape {
            Some(drape) if land.unlit => drape.clone(),
            drape => terrain_picture::paint(land.terrain, drape.map(|drape| &**drape)).into(),
        };
        // Without a GPU mipmaps cost time, to make and to use, so a small picture goes without.
        let is_large = picture.width().max(picture.height()) > 512;
        let is_read_per_pixel = land.quality == Quality::High || land.drape.is_some();
        let mipmaps = if is_large && is_read_per_pixel { MipmapFilterMode::Nearest } else { MipmapFilterMode::None };

        let mut triangles = chunks::triangles(chunks::cells(land.quality) as u16);
        // Looking ahead, the near ones then come first and hide the pixels behind them.
        triangles.reverse();
        // The edges of one triangle in each cell. Its neighbours supply the rest.
        let edges: Vec<u16> = triangles.iter().step_by(2).flat_map(|&[a, b, c]| [a, b, b, c, c, a]).collect();
        Self {
            key: Self::key(land),
            drape: land.drape.cloned(),
            texture: terrain_shaders::upload(&picture, TextureWrap::Clamp, mipmaps),
            picture,
            faces: gpu::indices(triangles.as_flattened()),
            edges: gpu::indices(&edges),
            chunks: HashMap::new(),
        }
    }

    fn key(Land { terrain, repeat, quality, .. }: Land) -> (u64, f32, f32, bool, Quality) {
        (terrain.map.fingerprint.0, terrain.cell, terrain.step, repeat, quality)
    }

    fn holds(&self, land: Land) -> bool {
        self.key == Self::key(land) && self.drape.as_ref().map(Rc::as_ptr) == land.drape.map(Rc::as_ptr)
    }

    fn free(self) {
        gpu::with_gl(|gl| {
            gl.delete_texture(self.texture);
            gl.delete_buffer(self.faces.buffer);
            gl.delete_buffer(self.edges.buffer);
            for uploaded in self.chunks.values() {
                gl.delete_buffer(uploaded.vertices);
            }
        });
    }
}

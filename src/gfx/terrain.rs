//! Draws the terrain. Chunks go to the GPU when they first come into view, and leave some time after they go.

use super::chunks::{self, Chunk, Survey};
use super::viewpoint::Viewpoint;
use super::{canvas, gpu, ground, palette};
use crate::sim::camera::Camera;
use crate::sim::geometry::{Aabb, Containment};
use crate::sim::terrain::Terrain;
use image::RgbaImage;
use macroquad::math::{DVec3, Mat4, Vec3, Vec3Swizzles, Vec4, dvec3, vec4};
use macroquad::miniquad::*;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::LazyLock;

const LINE_SPACING_UNITS: f64 = 80.0;
const KEEP_FRAMES: u64 = 120;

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
    pub terrain: &'a Terrain,
    pub drape: Option<&'a Rc<RgbaImage>>,
    /// Whether the drape is used as it is, with no light or shadow.
    pub unlit: bool,
    pub repeat: bool,
    pub style: Style,
    /// How far the camera's z = 0 lies along the world's -Z.
    pub distance: f64,
}

impl<'a> Land<'a> {
    /// Without end, in the arcade's colours.
    pub fn new(terrain: &'a Terrain) -> Self {
        Self { terrain, drape: None, unlit: false, repeat: true, style: Style::Textured, distance: 0.0 }
    }

    pub fn draw(self, viewpoint: &Viewpoint) {
        PAINTER.with_borrow_mut(|painter| painter.draw(viewpoint, self));
    }
}

pub fn last_tally() -> Tally {
    PAINTER.with_borrow(|painter| painter.tally.clone())
}

/// The boxes of a frame's chunks, from the eye.
#[derive(Clone, Default)]
pub struct Tally {
    pub drawn: Vec<Aabb>,
    pub culled: Vec<Aabb>,
}

/// `terrain.vert` explains these.
#[repr(C)]
struct Uniforms {
    view_projection: Mat4,
    chunk: Vec4,
    anchor: Vec4,
    on_map: Vec4,
    on_lines: Vec4,
    haze: Vec4,
    tint: Vec4,
}

/// A pipeline, with the indices that every chunk shares.
struct Pen {
    pipeline: Pipeline,
    indices: BufferId,
    count: i32,
}

struct Uploaded {
    vertices: BufferId,
    top: f32,
    last_frame: u64,
}

/// What is on the GPU for one terrain.
struct Loaded {
    /// The map's fingerprint, its two scales and whether it repeats.
    key: (u64, f32, f32, bool),
    drape: Option<Rc<RgbaImage>>,
    picture: TextureId,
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
        let [faces, edges] = &*PENS;
        if let Some(old) = self.loaded.take_if(|loaded| !loaded.holds(land)) {
            old.free();
        }
        let loaded = self.loaded.get_or_insert_with(|| Loaded::new(land));
        self.frame += 1;

        // All is drawn from the eye, so that the numbers stay small however far the ship has flown.
        let camera = Camera { eye: Vec3::ZERO, ..viewpoint.camera };
        let eye = viewpoint.camera.eye.as_dvec3() - dvec3(0.0, 0.0, land.distance);
        let survey = Survey::new(land.terrain, land.repeat, eye);
        let frustum = camera.frustum();
        let (chunks, culled) = survey.chunks(&frustum, frustum.corners[7].length());
        let culled = culled.into_iter().map(|chunk| survey.bounds(chunk, land.terrain.peak())).collect();
        self.tally = Tally { drawn: Vec::new(), culled };

        let mut uniforms = uniforms(&survey, &camera, eye);
        let pixel_rad = 1.0 / (viewpoint.focus() * canvas::scale());
        uniforms.haze = vec4(viewpoint.fog_density(), pixel_rad, land.drape.is_none().into(), 0.0);
        let pen = if land.style == Style::Wireframe { edges } else { faces };
        gpu::draw_in(viewpoint.area, |gl| {
            gl.apply_pipeline(&pen.pipeline);
            for chunk in chunks {
                let uploaded = loaded.chunks.entry(chunk).or_insert_with(|| Uploaded::new(gl, &survey.vertices(chunk)));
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
                gl.apply_bindings_from_slice(&[uploaded.vertices], pen.indices, &[loaded.picture]);
                gl.apply_uniforms(UniformsSource::table(&uniforms));
                gl.draw(0, pen.count, 1);
            }
            let stale = loaded.chunks.extract_if(|_, uploaded| uploaded.last_frame + KEEP_FRAMES < self.frame);
            stale.for_each(|(_, uploaded)| gl.delete_buffer(uploaded.vertices));
        });
    }
}

fn uniforms(survey: &Survey, camera: &Camera, eye: DVec3) -> Uniforms {
    let anchor = survey.eye.floor().as_i64vec2();
    let map = survey.map_steps();
    let offset = survey.offset(anchor);
    let step_on_map = 1.0 / map.as_vec2();
    let on_map = anchor.rem_euclid(2 * map).as_vec2() * step_on_map;
    let on_lines = (eye.xz() / LINE_SPACING_UNITS).fract().as_vec2();
    Uniforms {
        view_projection: camera.matrix(),
        chunk: Vec4::ZERO,
        anchor: vec4(offset.x, -eye.y as f32, offset.y, survey.step),
        on_map: (on_map, step_on_map).into(),
        on_lines: vec4(on_lines.x, on_lines.y, 1.0 / LINE_SPACING_UNITS as f32, survey.altitude),
        haze: Vec4::ZERO,
        tint: Vec4::ZERO,
    }
}

fn tint(style: Style, chunk: Chunk) -> Vec4 {
    use palette::*;
    match style {
        Style::Textured => Vec4::ZERO,
        Style::Wireframe => CYAN.with_alpha(0.7).to_vec(),
        Style::Levels => {
            let chequer = ((chunk.corner / chunk.steps()).element_sum() & 1) as f32;
            [MINT, CYAN, AMBER, ROSE, SNOW][chunk.level as usize % 5].with_alpha(0.4 + 0.15 * chequer).to_vec()
        }
    }
}

impl Uploaded {
    fn new(gl: &mut dyn RenderingBackend, vertices: &[[Vec3; 2]]) -> Self {
        let top = vertices.iter().map(|[fine, _]| fine.y).fold(0.0, f32::max);
        Self { vertices: gpu::vertex_buffer(gl, vertices), top, last_frame: 0 }
    }
}

impl Loaded {
    fn new(land: Land) -> Self {
        let picture = match land.drape {
            Some(drape) if land.unlit => upload(drape),
            drape => upload(&ground::paint(land.terrain, drape.map(|drape| &**drape))),
        };
        Self { key: Self::key(land), drape: land.drape.cloned(), picture, chunks: HashMap::new() }
    }

    fn key(Land { terrain, repeat, .. }: Land) -> (u64, f32, f32, bool) {
        (terrain.map.fingerprint.0, terrain.cell, terrain.step, repeat)
    }

    fn holds(&self, land: Land) -> bool {
        self.key == Self::key(land) && self.drape.as_ref().map(Rc::as_ptr) == land.drape.map(Rc::as_ptr)
    }

    fn free(self) {
        gpu::with_gl(|gl| {
            gl.delete_texture(self.picture);
            self.chunks.values().for_each(|uploaded| gl.delete_buffer(uploaded.vertices));
        });
    }
}

/// For faces, and for edges.
static PENS: LazyLock<[Pen; 2]> = LazyLock::new(|| {
    gpu::with_gl(|gl| {
        let sources =
            [include_str!("../../assets/shaders/terrain.vert"), include_str!("../../assets/shaders/terrain.frag")];
        let mut uniforms = vec![UniformDesc::new("view_projection", UniformType::Mat4)];
        let vectors = ["chunk", "anchor", "on_map", "on_lines", "haze", "tint"];
        uniforms.extend(vectors.map(|name| UniformDesc::new(name, UniformType::Float4)));
        let shader = gpu::shader(gl, sources, uniforms, &["picture"]);
        let attributes = ["fine", "coarse"].map(|name| VertexAttribute::new(name, VertexFormat::Float3));
        let mut pen = |primitive_type, indices: &[u16]| {
            let params = PipelineParams { primitive_type, ..gpu::solid() };
            let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);
            Pen { pipeline, indices: gpu::index_buffer(gl, indices), count: indices.len() as i32 }
        };
        let triangles = chunks::triangles(chunks::CELLS as u16);
        // The edges of each cell's first triangle; its neighbours supply the rest.
        let edges: Vec<u16> = triangles.iter().step_by(2).flat_map(|&[a, b, c]| [a, b, b, c, c, a]).collect();
        [pen(PrimitiveType::Triangles, triangles.as_flattened()), pen(PrimitiveType::Lines, &edges)]
    })
});

fn upload(picture: &RgbaImage) -> TextureId {
    let params = TextureParams { width: picture.width(), height: picture.height(), ..Default::default() };
    gpu::with_gl(|gl| {
        let texture = gl.new_texture_from_data_and_format(picture, params);
        // Smaller copies keep a large picture from sparkling in the distance. Without a GPU they cost time, to make
        // and to use, so a small picture goes without.
        if picture.width().max(picture.height()) > 512 {
            gl.texture_generate_mipmaps(texture);
            gl.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Nearest);
        }
        texture
    })
}

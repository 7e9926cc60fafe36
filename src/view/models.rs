//! Draws many copies of a model at once, lit per pixel: culled, nearest first, and coarser with distance.

use super::gpu;
use super::mesh::Mesh;
use crate::sim::camera::{Camera, Transform};
use crate::sim::canvas::Canvas;
use crate::sim::geometry::{Containment, Sphere};
use macroquad::math::{Mat4, Quat, Rect, Vec3, Vec4, vec3};
use macroquad::miniquad::*;

/// The size of what each level of detail merges, as a fraction of the model's radius.
const CELLS: [f32; 5] = [0.0, 0.2, 0.35, 0.55, 1.0];
/// In a crowd, details of up to this many pixels may merge. A few models are always drawn in full.
const MOST_MERGED_PX: f32 = 6.0;
const COPIES_PER_DRAW: usize = 2048;

#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lights {
    pub ambient: Vec3,
    /// The way that each light shines, with length 1.
    pub directions: [Vec3; 3],
    pub diffuses: [Vec3; 3],
    pub speculars: [Vec3; 3],
    /// How much of a model's own glow shows.
    pub glow: f32,
}

impl Lights {
    /// Key, fill and back light.
    pub const CLASSIC: Self = {
        let (key, fill, back) = (vec3(1.0, 0.961, 0.808), vec3(0.965, 0.761, 0.408), vec3(0.323, 0.361, 0.394));
        Self {
            ambient: vec3(0.053, 0.099, 0.182),
            directions: [vec3(-0.527, -0.574, -0.628), vec3(0.720, 0.342, 0.604), vec3(0.455, -0.766, 0.455)],
            diffuses: [key, fill, back],
            speculars: [key, Vec3::ZERO, back],
            glow: 1.0,
        }
    };
}

/// Where and how a 3D picture is taken.
#[derive(Clone, Copy)]
pub struct Shot {
    pub canvas: Canvas,
    pub area: Rect,
    pub camera: Camera,
    pub lights: Lights,
    pub fog: bool,
}

impl Shot {
    /// With the classic lights and fog. The camera takes the shape of the area.
    pub fn new(canvas: Canvas, area: Rect, eye: Vec3, angles: crate::sim::camera::Angles, far: f32) -> Self {
        let camera = Camera::new(eye, angles, area.w.max(1.0) / area.h.max(1.0), far);
        Self { canvas, area, camera, lights: Lights::CLASSIC, fog: true }
    }

    /// How many canvas units one world unit covers, at distance 1.
    pub fn focus(&self) -> f32 {
        self.area.h / 2.0 / self.camera.spread().y
    }

    pub fn projector(&self) -> impl Fn(Vec3) -> Option<(macroquad::math::Vec2, f32)> + use<> {
        super::canvas::projector(self.area, self.camera.matrix(), self.focus())
    }

    /// One over the distance at which fog hides everything.
    pub fn fog_density(&self) -> f32 {
        if self.fog { 1.0 / self.camera.far } else { 0.0 }
    }
}

#[repr(C)]
struct Uniforms {
    view_projection: Mat4,
    eye: Vec4,
    lights: Lights,
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Copy {
    place: Vec4,
    turn: Quat,
}

struct Level {
    vertices: BufferId,
    indices: BufferId,
    count: i32,
}

pub struct Model {
    pub mesh: Mesh,
    levels: [Level; CELLS.len()],
}

impl Model {
    pub fn new(mesh: Mesh) -> Self {
        let levels = CELLS.map(|cell| {
            let level = if cell > 0.0 { &mesh.coarsened(cell) } else { &mesh };
            let indices = level.triangles.as_flattened();
            gpu::with_gl(|gl| Level {
                vertices: gpu::vertex_buffer(gl, &level.vertices),
                indices: gpu::index_buffer(gl, indices),
                count: indices.len() as i32,
            })
        });
        Self { mesh, levels }
    }
}

pub struct Models {
    pub saucer: Model,
    pub ship: Model,
    pub missile: Model,
    pub cube: Model,
    pipeline: Pipeline,
    copies: BufferId,
}

impl Models {
    pub fn load() -> Self {
        let load =
            |obj, mtl| Model::new(Mesh::from_obj(obj, mtl).unwrap_or_else(|error| panic!("assets/models: {error}")));
        let room = BufferSource::empty::<Copy>(COPIES_PER_DRAW);
        Self {
            saucer: load(
                include_str!("../../assets/models/saucer.obj"),
                include_str!("../../assets/models/saucer.mtl"),
            ),
            ship: load(include_str!("../../assets/models/ship.obj"), include_str!("../../assets/models/ship.mtl")),
            missile: load(
                include_str!("../../assets/models/missile.obj"),
                include_str!("../../assets/models/missile.mtl"),
            ),
            cube: load(include_str!("../../assets/models/cube.obj"), include_str!("../../assets/models/cube.mtl")),
            pipeline: gpu::with_gl(pipeline),
            copies: gpu::with_gl(|gl| gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room)),
        }
    }

    pub fn draw(&self, shot: &Shot, model: &Model, places: impl IntoIterator<Item = Transform>) {
        let (camera, frustum, forward) = (shot.camera, shot.camera.frustum(), shot.camera.angles.forward());
        let in_view = |place: &Transform| {
            frustum.contains_sphere(Sphere { centre: place.position, radius: place.scale }) != Containment::Disjoint
        };
        // In radii, so that it says how small the copy looks. Near ones go first and hide the pixels behind them.
        let depth = |copy: &Copy| (copy.place.truncate() - camera.eye).dot(forward) / copy.place.w;
        let copies = places.into_iter().filter(in_view);
        let mut copies: Vec<_> =
            copies.map(|at| Copy { place: at.position.extend(at.scale), turn: at.rotation }).collect();
        copies.sort_unstable_by(|a, b| depth(a).total_cmp(&depth(b)));

        let focus_px = shot.focus() * shot.canvas.scale;
        let merged_px = MOST_MERGED_PX.min(copies.len() as f32 / 100.0);
        let level =
            |copy: &Copy| CELLS.iter().rposition(|cell| cell * focus_px <= merged_px * depth(copy)).unwrap_or(0);
        let uniforms = Uniforms {
            view_projection: camera.matrix(),
            eye: camera.eye.extend(shot.fog_density()),
            lights: shot.lights,
        };
        gpu::draw_in(&shot.canvas, shot.area, |gl| {
            gl.apply_pipeline(&self.pipeline);
            gl.apply_uniforms(UniformsSource::table(&uniforms));
            for batch in copies.chunk_by(|a, b| level(a) == level(b)).flat_map(|alike| alike.chunks(COPIES_PER_DRAW)) {
                let level = &model.levels[level(&batch[0])];
                gl.buffer_update(self.copies, BufferSource::slice(batch));
                gl.apply_bindings_from_slice(&[level.vertices, self.copies], level.indices, &[]);
                gl.draw(0, level.count, batch.len() as i32);
            }
        });
    }
}

fn pipeline(gl: &mut dyn RenderingBackend) -> Pipeline {
    let sources = [include_str!("../../assets/shaders/model.vert"), include_str!("../../assets/shaders/model.frag")];
    let mut uniforms = vec![
        UniformDesc::new("view_projection", UniformType::Mat4),
        UniformDesc::new("eye", UniformType::Float4),
        UniformDesc::new("ambient", UniformType::Float3),
    ];
    uniforms.extend(
        ["directions", "diffuses", "speculars"].map(|name| UniformDesc::new(name, UniformType::Float3).array(3)),
    );
    uniforms.push(UniformDesc::new("glow_strength", UniformType::Float1));
    let shader = gpu::shader(gl, sources, uniforms, &[]);
    let per_vertex = ["position", "normal", "colour", "glow"]
        .map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float3, 0));
    let per_copy = ["place", "turn"].map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float4, 1));
    let buffers = [BufferLayout::default(), BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() }];
    gl.new_pipeline(&buffers, &[&per_vertex[..], &per_copy].concat(), shader, gpu::solid())
}

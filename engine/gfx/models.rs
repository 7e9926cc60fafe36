//! Draws many copies of a model at once: culled, nearest first, and coarser with distance.

use super::viewpoint::{Lights, Viewpoint};
use super::{canvas, gpu, mesh::LazyMesh, mesh::Mesh};
use crate::sim::camera::Transform;
use crate::sim::geometry::{Containment, Sphere};
use macroquad::miniquad::*;
use macroquad::prelude::{Color, Mat4, Quat, Rect, Vec4};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};

/// The arcade's saucer.
pub static SAUCER: Model =
    Model::from_obj(include_str!("../../assets/models/saucer.obj"), include_str!("../../assets/models/saucer.mtl"));
/// The player's ship, with its nose towards -Z.
pub static SHIP: Model =
    Model::from_obj(include_str!("../../assets/models/ship.obj"), include_str!("../../assets/models/ship.mtl"));
/// A missile, with its nose towards -Z.
pub static MISSILE: Model =
    Model::from_obj(include_str!("../../assets/models/missile.obj"), include_str!("../../assets/models/missile.mtl"));
/// A cube, with its corners at distance 1.
pub static CUBE: Model =
    Model::from_obj(include_str!("../../assets/models/cube.obj"), include_str!("../../assets/models/cube.mtl"));

static LIT_PER_PIXEL: LazyLock<Pipeline> = LazyLock::new(|| pipeline(include_str!("../../assets/shaders/model.frag")));
static LIT_PER_VERTEX: LazyLock<Pipeline> = LazyLock::new(|| pipeline(include_str!("../../assets/shaders/flat.frag")));

/// For the copies' places. They take turns, because writing over one that was just drawn from stalls a Mac.
static BUFFERS: LazyLock<[BufferId; 32]> = LazyLock::new(|| {
    let room = || BufferSource::empty::<Instance>(INSTANCES_PER_DRAW);
    gpu::with_gl(|gl| std::array::from_fn(|_| gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room())))
});
static TURN: AtomicUsize = AtomicUsize::new(0);

/// The size of what each level of detail merges, as a fraction of the model's radius.
const CELLS: [f32; 5] = [0.0, 0.2, 0.35, 0.6, 1.05];
/// In a crowd, details of up to this many pixels may merge. A few models are always drawn in full.
const MOST_MERGED_PX: f32 = 8.0;
/// With a smaller radius than this, a copy looks the same when only its vertices are lit.
const SMALL_PX: f32 = 40.0;
/// Among more copies than this, nobody misses a highlight on the large ones either.
const CROWD: usize = 1000;
const INSTANCES_PER_DRAW: usize = 2048;

#[repr(C)]
struct Uniforms {
    view_projection: Mat4,
    eye: Vec4,
    lights: Lights,
    sky_colours: [Color; 5],
}

#[repr(C)]
#[derive(Clone, Copy)]
struct Instance {
    place: Vec4,
    turn: Quat,
}

/// A copy that is in view.
struct Seen {
    radius_px: f32,
    instance: Instance,
}

struct Level {
    vertices: BufferId,
    indices: gpu::Indices,
}

/// A 3D model. Make it a `static`, and it loads when it is first used.
pub struct Model {
    /// Its triangles.
    pub mesh: LazyMesh,
    levels: OnceLock<[Level; CELLS.len()]>,
}

impl Model {
    /// From the texts of an OBJ file and its MTL file, which may be `""`. It is scaled to fit a sphere of radius 1. Its
    /// colours are its materials' `Kd` and `Ke`; it has no texture.
    #[track_caller]
    pub const fn from_obj(obj: &'static str, mtl: &'static str) -> Self {
        Self { mesh: LazyMesh::new(obj, mtl), levels: OnceLock::new() }
    }

    /// For the benchmarks.
    #[doc(hidden)]
    pub fn of(mesh: Mesh) -> Self {
        Self { mesh: LazyMesh::of(mesh), levels: OnceLock::new() }
    }

    fn levels(&self) -> &[Level] {
        self.levels.get_or_init(|| {
            CELLS.map(|cell| {
                let level = if cell > 0.0 { &self.mesh.coarsened(cell) } else { &*self.mesh };
                let vertices = gpu::with_gl(|gl| gpu::vertex_buffer(gl, &level.vertices));
                Level { vertices, indices: gpu::indices(level.triangles.as_flattened()) }
            })
        })
    }

    /// Draws a copy of it at each place.
    pub fn draw(&self, viewpoint: &Viewpoint, places: impl IntoIterator<Item = Transform>) {
        let camera = viewpoint.camera;
        let frustum = camera.frustum();
        let forward = camera.angles.forward();
        let focus_px = viewpoint.focus() * canvas::scale();
        let mut seen = Vec::new();
        for Transform { position, rotation, scale } in places {
            if frustum.contains_sphere(Sphere { centre: position, radius: scale }) != Containment::Disjoint {
                let depth = (position - camera.eye).dot(forward).max(camera.near);
                let instance = Instance { place: position.extend(scale), turn: rotation };
                seen.push(Seen { radius_px: focus_px * scale / depth, instance });
            }
        }
        // Near ones go first and hide the pixels behind them.
        seen.sort_unstable_by(|a, b| b.radius_px.total_cmp(&a.radius_px));

        let merged_px = MOST_MERGED_PX.min(seen.len() as f32 / 100.0);
        let level = |copy: &Seen| CELLS.iter().rposition(|cell| cell * copy.radius_px <= merged_px).unwrap_or(0);
        let is_plain = |copy: &Seen| copy.radius_px < SMALL_PX || seen.len() > CROWD;
        let eye = camera.eye.extend(viewpoint.fog_density());
        let uniforms = Uniforms {
            view_projection: camera.matrix(),
            eye,
            lights: viewpoint.lights,
            sky_colours: viewpoint.daylight.colours,
        };
        for alike in seen.chunk_by(|a, b| level(a) == level(b) && is_plain(a) == is_plain(b)) {
            let pipeline = if is_plain(&alike[0]) { *LIT_PER_VERTEX } else { *LIT_PER_PIXEL };
            self.levels()[level(&alike[0])].draw(viewpoint.area, pipeline, &uniforms, alike);
        }
    }
}

impl Level {
    fn draw(&self, area: Rect, pipeline: Pipeline, uniforms: &Uniforms, copies: &[Seen]) {
        let buffers = *BUFFERS;
        canvas::draw_in(area, |gl| {
            gl.apply_pipeline(&pipeline);
            gl.apply_uniforms(UniformsSource::table(uniforms));
            for batch in copies.chunks(INSTANCES_PER_DRAW) {
                let instances: Vec<Instance> = batch.iter().map(|copy| copy.instance).collect();
                let buffer = buffers[TURN.fetch_add(1, Ordering::Relaxed) % buffers.len()];
                gl.buffer_update(buffer, BufferSource::slice(&instances));
                gl.apply_bindings_from_slice(&[self.vertices, buffer], self.indices.buffer, &[]);
                gl.draw(0, self.indices.count, batch.len() as i32);
            }
        });
    }
}

fn pipeline(fragment: &str) -> Pipeline {
    let light = include_str!("../../assets/shaders/light.glsl");
    let vertex = include_str!("../../assets/shaders/model.vert");
    let mut uniforms = vec![
        UniformDesc::new("view_projection", UniformType::Mat4),
        UniformDesc::new("eye", UniformType::Float4),
        UniformDesc::new("ambient", UniformType::Float3),
    ];
    uniforms.extend(
        ["directions", "diffuses", "speculars"].map(|name| UniformDesc::new(name, UniformType::Float3).array(3)),
    );
    uniforms.push(UniformDesc::new("glow_strength", UniformType::Float1));
    let per_vertex =
        ["position", "normal", "paint", "glow"].map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float3, 0));
    let per_copy = ["place", "turn"].map(|name| VertexAttribute::with_buffer(name, VertexFormat::Float4, 1));
    let buffers = [BufferLayout::default(), BufferLayout { step_func: VertexStep::PerInstance, ..Default::default() }];
    let shader = gpu::shader_with_sky([&format!("{light}{vertex}"), &format!("{light}{fragment}")], uniforms, &[]);
    gpu::with_gl(|gl| gl.new_pipeline(&buffers, &[&per_vertex[..], &per_copy].concat(), shader, gpu::solid()))
}

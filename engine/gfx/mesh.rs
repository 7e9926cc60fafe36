//! A model's triangles: read from an OBJ file, and made coarser for when it is far away.

use crate::host::problems;
use glam::Vec3;
use std::panic::Location;
use std::sync::OnceLock;

/// A corner of a triangle.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    /// In the model's own space.
    pub position: Vec3,
    /// Straight out of the surface.
    pub normal: Vec3,
    /// Red, green and blue, from 0 to 1.
    pub colour: Vec3,
    /// Light that it gives off by itself.
    pub glow: Vec3,
}

/// A model's shape.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    /// At most 65,535.
    pub vertices: Vec<Vertex>,
    /// Each is three places in `vertices`.
    pub triangles: Vec<[u16; 3]>,
}

/// Stands for a [`Mesh`], which it reads when that is first needed.
pub struct LazyMesh {
    obj: &'static str,
    mtl: &'static str,
    place: &'static Location<'static>,
    mesh: OnceLock<Mesh>,
}

impl LazyMesh {
    #[track_caller]
    pub(super) const fn new(obj: &'static str, mtl: &'static str) -> Self {
        Self { obj, mtl, place: Location::caller(), mesh: OnceLock::new() }
    }

    pub(super) fn of(mesh: Mesh) -> Self {
        Self { mesh: mesh.into(), ..Self::new("", "") }
    }
}

impl std::ops::Deref for LazyMesh {
    type Target = Mesh;

    fn deref(&self) -> &Mesh {
        self.mesh.get_or_init(|| {
            let report = |problem: &str| problems::report_file("Model", self.place, problem);
            if let Some(texture) = self.mtl.lines().find_map(|line| line.trim().strip_prefix("map_Kd")) {
                report(&format!("its texture {} is not drawn. Give each material a colour, as `Kd`", texture.trim()));
            }
            Mesh::from_obj(self.obj, self.mtl).unwrap_or_else(|problem| {
                report(&problem);
                Mesh::from_obj(include_str!("../../assets/models/cube.obj"), "").expect("cube.obj should be a model")
            })
        })
    }
}

impl Mesh {
    /// Reads a model and scales it to fit a sphere of radius 1. Colours are its materials' `Kd` and `Ke`.
    pub fn from_obj(obj: &str, mtl: &str) -> Result<Self, String> {
        let materials = |_: &_| tobj::load_mtl_buf(&mut mtl.as_bytes());
        let (parts, materials) = tobj::load_obj_buf(&mut obj.as_bytes(), &tobj::GPU_LOAD_OPTIONS, materials)
            .map_err(|error| format!("it is not a whole OBJ file ({error})"))?;
        let materials = materials.unwrap_or_default();
        let mut mesh = Self::default();
        for tobj::Model { mesh: part, .. } in parts {
            let material = part.material_id.and_then(|id| materials.get(id));
            let colour = material.and_then(|material| material.diffuse).map_or(Vec3::splat(0.8), Vec3::from);
            let glow = material.and_then(|material| material.emissive).map_or(Vec3::ZERO, Vec3::from);
            let first = mesh.vertices.len() as u32;
            for (index, position) in part.positions.chunks(3).map(Vec3::from_slice).enumerate() {
                let normal = part.normals.get(3 * index..3 * index + 3).map_or(Vec3::ZERO, Vec3::from_slice);
                mesh.vertices.push(Vertex { position, normal, colour, glow });
            }
            if mesh.vertices.len() > usize::from(u16::MAX) {
                return Err("it has more than 65,535 vertices".into());
            }
            mesh.triangles.extend(part.indices.as_chunks().0.iter().map(|corners| corners.map(|i| (first + i) as u16)));
        }
        if mesh.triangles.is_empty() {
            return Err("it has no faces. The OBJ file comes first, and then the MTL file".into());
        }
        mesh.fill_in_normals();
        let radius = mesh.vertices.iter().map(|vertex| vertex.position.length()).fold(f32::MIN_POSITIVE, f32::max);
        mesh.vertices.iter_mut().for_each(|vertex| vertex.position /= radius);
        Ok(mesh)
    }

    /// A vertex that has none gets the mean of its triangles' normals.
    fn fill_in_normals(&mut self) {
        let mut sums = vec![Vec3::ZERO; self.vertices.len()];
        for corners in &self.triangles {
            let [a, b, c] = corners.map(|corner| self.vertices[usize::from(corner)].position);
            corners.iter().for_each(|&corner| sums[usize::from(corner)] += (b - a).cross(c - a));
        }
        for (vertex, sum) in self.vertices.iter_mut().zip(sums).filter(|(vertex, _)| vertex.normal == Vec3::ZERO) {
            vertex.normal = sum.normalize_or_zero();
        }
    }

    /// Merges the vertices that share a cube of side `cell`, and drops the triangles that this flattens.
    pub fn coarsened(&self, cell: f32) -> Self {
        let mut cubes = Vec::new();
        let mut members: Vec<Vec<Vertex>> = Vec::new();
        let mut merged_index = Vec::new();
        for vertex in &self.vertices {
            let cube = (vertex.position / cell).floor();
            let index = cubes.iter().position(|&known| known == cube).unwrap_or(cubes.len());
            if index == cubes.len() {
                cubes.push(cube);
                members.push(Vec::new());
            }
            members[index].push(*vertex);
            merged_index.push(index as u16);
        }
        let mut triangles = Vec::new();
        for corners in &self.triangles {
            let [a, b, c] = corners.map(|corner| merged_index[usize::from(corner)]);
            if a != b && b != c && c != a {
                triangles.push([a, b, c]);
            }
        }
        Self { vertices: members.iter().map(|members| merge(members)).collect(), triangles }
    }
}

fn merge(members: &[Vertex]) -> Vertex {
    let mean = |of: fn(&Vertex) -> Vec3| members.iter().map(of).sum::<Vec3>() / members.len() as f32;
    // The mean of a curved patch lies inside it. Taking the member that is furthest out keeps the outline's size.
    let centre = mean(|vertex| vertex.position);
    let mut position = centre;
    for vertex in members {
        if vertex.position.dot(centre) > position.dot(centre) {
            position = vertex.position;
        }
    }
    Vertex { position, normal: mean(|v| v.normal), colour: mean(|v| v.colour), glow: mean(|v| v.glow) }
}

//! A model's triangles: read from an OBJ file, and made coarser for when it is far away.

use glam::Vec3;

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

impl Mesh {
    /// Reads a model and scales it to fit a sphere of radius 1. Colours are its materials' `Kd` and `Ke`.
    pub fn from_obj(obj: &str, mtl: &str) -> Result<Self, String> {
        let materials = |_: &_| tobj::load_mtl_buf(&mut mtl.as_bytes());
        let (parts, materials) = tobj::load_obj_buf(&mut obj.as_bytes(), &tobj::GPU_LOAD_OPTIONS, materials)
            .map_err(|error| error.to_string())?;
        let materials = materials.unwrap_or_default();
        let mut mesh = Self::default();
        for tobj::Model { mesh: part, .. } in parts {
            let material = part.material_id.and_then(|id| materials.get(id));
            let colour = material.and_then(|material| material.diffuse).map_or(Vec3::splat(0.8), Vec3::from);
            let glow = material.and_then(|material| material.emissive).map_or(Vec3::ZERO, Vec3::from);
            let first = mesh.vertices.len() as u32;
            mesh.vertices.extend(part.positions.chunks(3).zip(part.normals.chunks(3)).map(|(position, normal)| {
                Vertex { position: Vec3::from_slice(position), normal: Vec3::from_slice(normal), colour, glow }
            }));
            if part.normals.len() != part.positions.len() || mesh.vertices.len() > usize::from(u16::MAX) {
                return Err("a model needs normals, and at most 65,535 vertices".into());
            }
            mesh.triangles.extend(part.indices.as_chunks().0.iter().map(|corners| corners.map(|i| (first + i) as u16)));
        }
        let radius = mesh.vertices.iter().map(|vertex| vertex.position.length()).fold(f32::MIN_POSITIVE, f32::max);
        mesh.vertices.iter_mut().for_each(|vertex| vertex.position /= radius);
        Ok(mesh)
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

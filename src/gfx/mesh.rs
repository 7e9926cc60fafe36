//! A model's triangles: read from an OBJ file, and made coarser for when it is far away.

use glam::Vec3;
use std::collections::BTreeMap;

#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub colour: Vec3,
    /// Light that it gives off by itself.
    pub glow: Vec3,
}

#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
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
        let mut cubes = BTreeMap::new();
        let mut members = Vec::<Vec<Vertex>>::new();
        let mut merged_index = |vertex: &Vertex| {
            let index = *cubes.entry((vertex.position / cell).floor().as_ivec3().to_array()).or_insert_with(|| {
                members.push(Vec::new());
                members.len() - 1
            });
            members[index].push(*vertex);
            index as u16
        };
        let indices: Vec<u16> = self.vertices.iter().map(&mut merged_index).collect();
        let triangles = self.triangles.iter().map(|corners| corners.map(|corner| indices[usize::from(corner)]));
        let merge = |members: &Vec<Vertex>| {
            let mean = |of: fn(&Vertex) -> Vec3| members.iter().map(of).sum::<Vec3>() / members.len() as f32;
            // The mean of a curved patch lies inside it. Pushing it back out keeps the outline's size.
            let reach = members.iter().map(|vertex| vertex.position.length()).fold(0.0, f32::max);
            let position = mean(|vertex| vertex.position).normalize_or_zero() * reach;
            Vertex { position, normal: mean(|v| v.normal), colour: mean(|v| v.colour), glow: mean(|v| v.glow) }
        };
        Self {
            vertices: members.iter().map(merge).collect(),
            triangles: triangles.filter(|[a, b, c]| a != b && b != c && c != a).collect(),
        }
    }
}

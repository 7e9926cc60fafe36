//! Checks `../ground.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../ground.rs"]
mod student;

use glam::dvec2;
use ufo_arcade::sim::{heightmap::HeightMap, terrain::Terrain};

#[test]
fn ground() {
    let corners = [0_u16, 30, 70, 20];
    // One cell of the game's own terrain.
    let terrain = Terrain::new(HeightMap::new("cell", 2, corners.into()).unwrap().into(), 1.0, 70.0);
    for (x, z) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0), (0.5, 0.5), (0.2, 0.3), (0.9, 0.6), (0.3, 0.8)] {
        let (yours, drawn) =
            (student::height(corners.map(f32::from), x as f32, z as f32), terrain.surface(dvec2(x, z)).0);
        let hint = if x.fract() == 0.0 {
            "that is a corner"
        } else {
            "blending all four makes a curved surface. Find the triangle, and use its three"
        };
        assert!(
            (yours - drawn).abs() < 0.01,
            "at x = {x}, z = {z} your ship stands at {yours:.1} on ground drawn at {drawn:.1}: {hint}"
        );
    }
}

//! The arcade's four labs, which run on the games' own code.

mod collision;
pub mod cubes;
pub mod experiment;
mod lighting;
mod loops;
mod orbit;
mod shapes;
mod terrain;

use ufo_arcade::internals::for_labs::LabKind;

pub const ALL: [LabKind; 4] = [
    LabKind { name: "loop", title: "Loop lab", new: |_| Box::new(loops::LoopLab::new()) },
    LabKind { name: "collision", title: "Collision lab", new: |_| Box::new(collision::CollisionLab::new()) },
    LabKind { name: "lighting", title: "Lighting lab", new: |_| Box::new(lighting::LightingLab::new()) },
    LabKind { name: "terrain", title: "Terrain lab", new: |map| Box::new(terrain::TerrainLab::new(map)) },
];

//! What a tick reports. Sound and effects follow these, and nothing they do comes back.

use glam::Vec3;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    Fired,
    Hit,
    /// The 3D ship lost a shield to a saucer that it flew into.
    Rammed,
    /// The 3D ship lost a shield to the ground.
    Grounded,
    /// The 3D ship lost a shield to a saucer that got past.
    Passed,
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub what: What,
    /// Where it happened. In the 2D game z is 0.
    pub at: Vec3,
}

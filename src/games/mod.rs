//! The arcade's two games, each in a folder of its own. They use the same `Game` trait as any other.

pub mod shared;
pub mod shooter2d;
pub mod shooter3d;

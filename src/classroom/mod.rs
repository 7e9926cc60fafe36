//! What a class uses beside the games: the inspector, the labs, marking, and help with a beginner's faults.

mod chunk_map;
pub mod faults;
pub mod inspector;
pub mod lab;
pub mod labs;
pub mod marking;
pub mod sheet;

//! Most tests are modules of this one program, because each program takes a second or two to build.
//! To run one module: `cargo test --test arcade replays`.

#[path = "../common/mod.rs"]
mod common;

use common::{labs, shared, shooter2d, shooter3d};

mod cli;
mod clock;
mod controls;
mod devices;
mod experiments;
mod feel;
mod files;
mod flight;
mod inspector;
mod links;
mod marking;
mod media;
mod notices;
mod own_game;
mod properties;
mod races;
mod released;
mod replays;
mod resume;
mod rules;
mod runs;
mod save;
mod screens;
mod structure;
mod terrain;

//! Most tests are modules of this one program, because each program takes a second or two to build.
//! To run one module: `cargo test --test arcade replays`.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod clock;
mod devices;
mod files;
mod inspector;
mod labs;
mod links;
mod marking;
mod notices;
mod own_game;
mod properties;
mod released;
mod replays;
mod resume;
mod rules;
mod runs;
mod save;
mod screens;
mod shooter3d;
mod structure;
mod terrain;

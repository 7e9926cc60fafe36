//! A small library for games that can be paused, rewound and replayed: implement [`Game`], and call [`run`].
//!
//! All that a game needs is in the [`prelude`]. To read the source, start at `game_loop.rs`; `docs/architecture.md` is
//! the map.
#![cfg_attr(doc, warn(missing_docs))]
// The command line is what uses many things, and only the desktop has one.
#![cfg_attr(any(target_arch = "wasm32", target_os = "android"), allow(dead_code, unused_imports))]

pub mod extras;
pub mod prelude;
pub mod sim;

// For the labs, the tests and the benchmarks.
#[cfg(not(doc))]
pub mod internals;

mod any_game;
mod app;
mod formats;
mod game;
mod game_loop;
mod gfx;
mod host;
mod inspector;
mod lab;
mod marking;
mod session;

pub use app::program::Program;
pub use game::Game;

/// Runs a game, with its window, menus, inspector, replays and command line.
pub fn run<G: Game>() {
    let save_name = format!("{}-{}", env!("APP_SAVE_NAME"), G::NAME);
    let mut program = Program::new(G::NAME, save_name.leak());
    program.add_game::<G>();
    run_program(program);
}

/// As [`run`], for a program with any number of games.
pub fn run_program(program: Program) {
    let Program { title, save_name, .. } = program;
    let Some((setup, options)) = app::entry::read_request(program) else { return };
    host::window::open(title, save_name, options.clone(), async {
        let window = host::window::Window::new(options);
        game_loop::run(app::App::new(setup), window).await;
    });
}

//! Two arcade games and one loop. Start reading at `game_loop.rs`; `docs/architecture.md` is the map.

pub mod effects;
mod game_loop;
pub mod host;
pub mod screens;
pub mod sim;
pub mod view;

/// Opens the window and runs the loop in it.
pub fn open(launch: screens::Launch, options: host::window::Options) {
    host::window::open(options.clone(), game_loop::run(launch, options));
}

/// Where Android's activity enters the game.
#[cfg(target_os = "android")]
// SAFETY: miniquad looks for this name, and nothing else defines it.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    host::platform::main(open);
}

//! Two arcade games, the loop that runs them, and room for a game of your own: implement [`Game`] and call [`run`].
//!
//! To read the source, start at `game_loop.rs`. `docs/architecture.md` is the map.

pub mod any_game;
pub mod app;
pub mod classroom;
mod game;
mod game_loop;
pub mod games;
pub mod gfx;
pub mod host;
pub mod prelude;
pub mod sim;

pub use app::program::Program;
pub use game::Game;

/// Runs a game, with its window, menus, inspector, replays and command line.
pub fn run<G: Game>() {
    let save_name = format!("{}-{}", env!("APP_SAVE_NAME"), G::NAME);
    let mut program = Program::new(G::NAME, save_name.leak());
    program.add_game::<G>();
    run_program(program);
}

/// Does what the command line or the link asks of a program with any number of games.
pub fn run_program(program: Program) {
    let Some((launch, options)) = app::entry::read_request(program) else { return };
    host::window::open(launch.program.title, launch.program.save_name, options.clone(), async {
        gfx::other_letters::come_from(host::platform::draw_letters);
        let window = host::window::Window::new(options);
        game_loop::run(app::App::new(launch), window).await;
    });
}

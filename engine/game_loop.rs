//! THE loop: read the input, update the game for each tick that is due, draw.

use crate::app::App;
use crate::host::{controls::Controls, window::Window};
use crate::sim::{clock::Clock, input::Input};

pub async fn run(mut app: App, mut window: Window) {
    let mut clock = Clock::default();
    while app.is_running() && window.is_open() {
        window.wait(app.still_until_s(), || app.has_news());
        let controls = window.read_controls(app.settings());
        frame(&mut app, &mut clock, controls);
        window.play(app.take_sounds());
        window.present(app.still_until_s()).await;
    }
    #[cfg(not(target_arch = "wasm32"))]
    window.close(app.ticks(), app.close());
}

/// One turn of the loop.
pub fn frame(app: &mut App, clock: &mut Clock, controls: &mut Controls) {
    // INPUT: what the player has done since the last frame, on any device.
    app.take_controls(controls);

    // UPDATE: 60 ticks a second. A fast display runs none in most frames, and a slow one several.
    for _ in 0..clock.ticks_due(controls.frame_s, app.speed()) + app.single_steps() {
        let input: Input = app.next_input();
        app.update(input);
    }
    // After a jump on the timeline, recorded ticks are played as fast as they can be.
    app.seek();

    // DRAW: the frame falls between two ticks, and alpha says where.
    app.draw(controls, clock.alpha());
}

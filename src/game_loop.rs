//! THE loop: read the input, update the game for each tick that is due, draw.

use crate::app::App;
use crate::host::audio::Audio;
use crate::host::window::Window;
use crate::sim::clock::Clock;
use crate::sim::input::Input;

pub async fn run(mut app: App, mut window: Window) {
    let mut clock = Clock::default();
    let mut audio = Audio::default();

    while app.is_running() && window.is_open() {
        // INPUT: what the player has done since the last frame, on any device.
        window.wait(app.still_until_s(), || app.has_news());
        let controls = window.read_controls(app.settings());
        app.take_controls(controls);

        // UPDATE: 60 ticks a second. A fast display runs none in most frames, and a slow one several.
        for _ in 0..clock.ticks_due(controls.frame_s, app.speed()) {
            let input: Input = app.next_input();
            app.update_game(input);
        }
        audio.play(app.take_sounds(), app.loudness(), controls.focused);

        // DRAW: the frame falls between two ticks, and alpha says where.
        app.draw_game(clock.alpha());
        app.draw_menus();
        window.present(app.still_until_s()).await;
    }
    window.close(app.ticks(), app.close());
}

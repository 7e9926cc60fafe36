//! THE loop: read input, run the ticks that are due, play their sounds, draw.

use crate::host::audio::Audio;
use crate::host::timings::Timings;
use crate::host::window::{Options, Window};
use crate::screens::{App, Launch};
use crate::sim::clock::Clock;
use crate::sim::frames::Phase;
use crate::view::View;

pub async fn run(launch: Launch, options: Options) {
    let mut audio = Audio::default();
    let mut window = Window::new(options);
    let mut view = View::load();
    let mut app = App::new(launch);
    let mut clock = Clock::default();
    let mut timings = Timings::default();

    while app.is_running() && window.is_open() {
        let frame_s = window.wait(app.still_until_s(), || app.has_news());
        timings.lap(Phase::Wait);

        let controls = window.read_controls(app.settings());
        app.update(controls, &timings);
        timings.lap(Phase::Input);

        // A fast display runs no tick in most frames, and a slow one runs several.
        for _ in 0..clock.ticks_due(frame_s, app.speed()) {
            app.tick();
            timings.lap(Phase::Tick);
        }
        audio.play(app.take_sounds(), app.loudness(), controls.focused);

        // The frame falls between two ticks, so draw between their states.
        view.begin_frame(controls.canvas);
        app.draw(&mut view, clock.alpha(), &timings);
        timings.lap(Phase::Draw);

        window.present(app.still_until_s()).await;
        timings.end_frame(&clock, app.speed());
    }
    let saved = app.close();
    window.close(&timings, saved);
}

//! The window: opens it, paces its frames and gathers its events.

use super::canvas::{Canvas, Quality};
use super::platform::{self, Gamepads};
use super::{audio::Audio, audio::Mix, controls::Controls};
use crate::formats::save_file::Settings;
use crate::sim::clock::DT;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{self, conf::Icon};
use macroquad::prelude::*;

#[derive(Clone, Debug, Default)]
pub struct WindowOptions {
    pub size: Option<(u16, u16)>,
    /// A cap on the frame rate; 0 for none, and no vsync.
    pub fps: Option<u32>,
    /// `None` for high with a GPU, and low without.
    pub quality: Option<Quality>,
    /// Close after this many frames.
    pub frames: Option<u32>,
    /// Where to save the last frame.
    pub screenshot: Option<std::path::PathBuf>,
    pub stats: bool,
}

/// Runs `game` in a new window. `class` tells a Linux desktop which program it belongs to.
pub fn open(title: &str, class: &'static str, options: WindowOptions, game: impl Future<Output = ()> + 'static) {
    let (width, height) = options.size.unwrap_or((800, 600));
    let mut miniquad_conf = miniquad::conf::Conf {
        window_title: title.into(),
        window_width: width.into(),
        window_height: height.into(),
        high_dpi: true,
        // Not 1, which EGL takes as a demand for multisampling. miniquad aborts where there is none.
        sample_count: 0,
        icon: Some(icon()),
        platform: miniquad::conf::Platform {
            swap_interval: (options.fps == Some(0)).then_some(0),
            linux_wm_class: class,
            ..Default::default()
        },
        ..Default::default()
    };
    platform::before_window(&mut miniquad_conf, options.quality);
    let wake = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    let conf = Conf {
        miniquad_conf,
        update_on: Some(wake),
        // 2,000 sprites a draw call. Every draw call reserves this much, so more would cost memory for little speed.
        draw_call_vertex_capacity: 8_000,
        draw_call_index_capacity: 12_000,
        ..Default::default()
    };
    macroquad::Window::from_config(conf, game);
}

fn icon() -> Icon {
    fn pixels<const BYTES: usize>(picture: &image::RgbaImage) -> [u8; BYTES] {
        let side = (BYTES / 4).isqrt() as u32;
        let small = image::imageops::thumbnail(picture, side, side);
        std::array::from_fn(|index| small.as_raw()[index])
    }
    let png = include_bytes!("../../assets/sprites/icon64.png");
    let picture = image::load_from_memory(png).expect("the icon should be a PNG").into_rgba8();
    Icon { small: pixels(&picture), medium: pixels(&picture), big: pixels(&picture) }
}

#[derive(Default)]
pub struct Window {
    options: WindowOptions,
    controls: Controls,
    gamepads: Gamepads,
    audio: Audio,
    subscriber: usize,
    pixels: Vec2,
    quality: Quality,
    /// The least time from one frame to the next, and when the next is due.
    period_s: f64,
    due_s: f64,
    last_frame_s: Option<f64>,
    frames: u32,
    /// Kept only for `--stats`.
    frame_times_s: Vec<f32>,
    last_picture: Option<Image>,
    fullscreen: bool,
}

impl Window {
    pub fn new(options: WindowOptions) -> Self {
        prevent_quit();
        simulate_mouse_with_touch(false);
        let usual_fps = platform::window_opened();
        let fps = options.fps.unwrap_or(usual_fps);
        let quality = options.quality.unwrap_or(if platform::has_gpu() { Quality::High } else { Quality::Low });
        let period_s = if fps == 0 { 0.0 } else { 1.0 / f64::from(fps) };
        let controls = Controls::new(platform::first_device());
        Self { options, controls, subscriber: register_input_subscriber(), quality, period_s, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        self.options.frames.is_none_or(|most| self.frames < most)
    }

    /// Sleeps until the next frame is due. If the picture is still, that is when something happens, or at the time
    /// given.
    #[cfg_attr(target_arch = "wasm32", expect(unused_variables, reason = "a page may not sleep"))]
    pub fn wait(&mut self, still_until_s: Option<f64>, has_news: impl FnMut() -> bool) {
        let began_s = platform::now_s();
        let rest_until_s = self.rest_until_s(still_until_s);
        self.controls.begin_frame();
        self.poll();
        #[cfg(not(target_arch = "wasm32"))]
        self.sleep(rest_until_s, has_news);
        let now_s = platform::now_s();
        self.controls.now_s = now_s;
        self.controls.waited_s = now_s - began_s;
        // Counting from the deadline keeps the rate exact, unless we are too late to catch up.
        let is_late = now_s - self.due_s >= self.period_s / 2.0;
        self.due_s = if is_late { now_s } else { self.due_s } + self.period_s;
        self.controls.frame_s = DT.into();
        // A rest is no part of a frame's time.
        if let (Some(last_s), None) = (self.last_frame_s, rest_until_s) {
            self.controls.frame_s = now_s - last_s;
            if self.options.stats {
                self.frame_times_s.push(self.controls.frame_s as f32);
            }
        }
        self.last_frame_s = Some(now_s);
    }

    pub fn read_controls(&mut self, settings: &Settings) -> &mut Controls {
        if self.fullscreen != settings.fullscreen {
            self.fullscreen = settings.fullscreen;
            platform::set_fullscreen(settings.fullscreen);
        }
        let mut canvas = Canvas::new(self.pixels, platform::pixels_per_point(), settings.text_size / 100.0);
        canvas.quality = self.quality;
        self.controls.frame.any |= canvas != self.controls.canvas;
        self.controls.canvas = canvas;
        &mut self.controls
    }

    pub fn play(&mut self, mix: Mix) {
        self.audio.play(mix, self.controls.focused);
    }

    #[cfg_attr(not(target_arch = "wasm32"), expect(unused_variables, reason = "only a page asks for frames"))]
    pub async fn present(&mut self, still_until_s: Option<f64>) {
        self.frames += 1;
        if self.options.screenshot.is_some()
            && (self.options.frames.is_none() || !self.is_open() || self.controls.frame.quit)
        {
            self.last_picture = Some(get_screen_data());
        }
        // The display may be gone, and a closing window needs no picture.
        if self.controls.frame.quit {
            return;
        }
        // A page may not sleep. It waits between frames, by not asking for the next.
        #[cfg(target_arch = "wasm32")]
        platform::ask_for_frame(self.rest_until_s(still_until_s));
        next_frame().await;
    }

    /// `saved` says whether the game could write what it was asked to.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn close(mut self, ticks: u64, saved: Result<(), String>) {
        self.frame_times_s.sort_by(f32::total_cmp);
        let times = &self.frame_times_s;
        let ms = |percent: usize| times.get(times.len() * percent / 100).map_or(0.0, |seconds| seconds * 1000.0);
        let (frames, median_ms, p99_ms) = (self.frames, ms(50), ms(99));
        let seconds = times.iter().fold(0.0, |sum, &time| sum + f64::from(time));
        let times = format!(r#""seconds":{seconds:.3},"median_ms":{median_ms:.3},"p99_ms":{p99_ms:.3}"#);
        let stats = format!(r#"{{"frames":{frames},"ticks":{ticks},{times}}}"#);
        platform::close(self.options.stats.then_some(stats), self.options.screenshot.zip(self.last_picture), saved);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn sleep(&mut self, rest_until_s: Option<f64>, mut has_news: impl FnMut() -> bool) {
        if let Some(until_s) = rest_until_s {
            platform::rest(self.controls.focused, until_s, || {
                self.gamepads.poll(&mut self.controls);
                self.controls.frame.any || has_news()
            });
        }
        platform::sleep_until(self.due_s);
    }

    /// One more frame follows any input, to show what it did. Counting frames never rests.
    fn rest_until_s(&self, still_until_s: Option<f64>) -> Option<f64> {
        still_until_s.filter(|_| !self.controls.frame.any && self.options.frames.is_none())
    }

    fn poll(&mut self) {
        repeat_all_miniquad_input(&mut self.controls, self.subscriber);
        self.gamepads.poll(&mut self.controls);
        // macroquad queues typed characters until somebody takes them.
        clear_input_queue();
        self.controls.frame.quit = is_quit_requested();
        platform::poll(&mut self.controls);
        let frame = &mut self.controls.frame;
        let pixels = Vec2::from(miniquad::window::screen_size());
        frame.any |= pixels != self.pixels || frame.quit || !frame.files.is_empty();
        self.pixels = pixels;
    }
}

//! What the game tells the player. Each message has a bar of its own along the top of the window, and the screen
//! makes do with the rest, so a message never covers anything. News passes, and an error stays.

use crate::gfx::text::{self, CENTRE};
use crate::gfx::{layout::Layout, palette::*};
use crate::host::controls::{Controls, Device};
use macroquad::math::Rect;

const TEXT_SIZE: f32 = 16.0;
const LINE_HEIGHT: f32 = 21.0;
/// A little more than the average, to allow for the ragged ends of lines.
const LETTER_WIDTH: f32 = 8.6;
const BUTTON_WIDTH: f32 = 64.0;

/// What an error is about. A new attempt at the same thing replaces its error, or ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game,
    GameFiles,
    Link,
    File,
    Replay,
    Rules,
    Export,
    Record,
    Save,
    DamagedSave,
}

struct News {
    text: String,
    /// Set when it first shows, because the frame that brought it may have been long.
    until_s: Option<f64>,
}

struct Bar {
    text: String,
    area: Rect,
    /// An error has one, which dismisses it.
    button: Option<Rect>,
}

pub struct Notices {
    /// Tells the terminal or a screen reader.
    announce: fn(&str, Option<&str>),
    /// The latest is last, and is the one that shows.
    errors: Vec<(Topic, String)>,
    news: Option<News>,
    bars: Vec<Bar>,
}

impl Notices {
    pub fn new(announce: fn(&str, Option<&str>)) -> Self {
        Self { announce, errors: Vec::new(), news: None, bars: Vec::new() }
    }

    /// Tells the terminal or a screen reader, but shows no bar in the window.
    pub fn pass_on(&self, text: &str) {
        (self.announce)(text, None);
    }

    /// Shows news, which passes.
    pub fn tell(&mut self, text: String) {
        self.pass_on(&text);
        self.news = Some(News { text, until_s: None });
    }

    /// Shows an error, which stays.
    pub fn fail(&mut self, topic: Topic, text: String) {
        self.pass_on(&text);
        self.resolve(topic);
        self.errors.push((topic, text));
        // Such as "Loading…", which is now untrue.
        self.news = None;
    }

    pub fn resolve(&mut self, topic: Topic) {
        self.errors.retain(|(other, _)| *other != topic);
    }

    /// Dismisses the error that shows, if its button is tapped or `by_key` is true. Says whether it did.
    pub fn dismiss(&mut self, controls: &Controls, by_key: bool) -> bool {
        let Some(button) = self.bars.iter().find_map(|bar| bar.button) else { return false };
        let dismissed = by_key || controls.frame.tap.is_some_and(|at| button.contains(at));
        if dismissed {
            self.errors.pop();
        }
        dismissed
    }

    /// Takes the bars off the top of the window, and returns what is left.
    pub fn lay_out(&mut self, mut window: Rect, now_s: f64) -> Rect {
        self.news.take_if(|news| news.until_s.is_some_and(|until_s| until_s <= now_s));
        self.bars.clear();
        if let Some((_, text)) = self.errors.last() {
            let mut area = window.cut_top(bar_height(text, window.w - BUTTON_WIDTH, window.h).max(36.0));
            let button = Some(area.cut_right(BUTTON_WIDTH));
            self.bars.push(Bar { text: text.clone(), area, button });
        }
        if let Some(News { text, until_s }) = &mut self.news {
            let reading_s = 2.5 + text.chars().count() as f64 / 15.0;
            until_s.get_or_insert(now_s + reading_s);
            let area = window.cut_top(bar_height(text, window.w, window.h));
            self.bars.push(Bar { text: text.clone(), area, button: None });
        }
        window
    }

    /// When the bars will next change by themselves.
    pub fn still_until_s(&self) -> f64 {
        let to_say =
            self.errors.last().map(|(_, text)| text).into_iter().chain(self.news.iter().map(|news| &news.text));
        if !to_say.eq(self.bars.iter().map(|bar| &bar.text)) {
            return 0.0;
        }
        self.news.as_ref().map_or(f64::INFINITY, |news| news.until_s.unwrap_or(0.0))
    }

    pub fn draw(&self, device: Device, keys_dismiss: bool) {
        let label = match device {
            Device::Keys if keys_dismiss => "Esc ×",
            Device::Gamepad if keys_dismiss => "B ×",
            _ => "×",
        };
        for Bar { text, area, button } in &self.bars {
            let mut whole = button.map_or(*area, |button| area.combine_with(button));
            whole.fill(if button.is_some() { mix(NIGHT, ROSE, 0.4) } else { INDIGO });
            whole.cut_bottom(1.5).fill(if button.is_some() { ROSE } else { AMBER });
            text::paragraph(text, area.inset(10.0, 3.0), TEXT_SIZE, SNOW, CENTRE);
            if let Some(button) = button {
                button.inset(5.0, 5.0).fill(NIGHT.with_alpha(0.6));
                text::line(label, button.inset(8.0, 0.0), 18.0, SNOW, CENTRE);
            }
        }
    }
}

/// Only the window knows the font, so this is an estimate. Text that needs more room shrinks.
fn bar_height(text: &str, width: f32, window_height: f32) -> f32 {
    let lines = (text.chars().count() as f32 * LETTER_WIDTH / (width - 20.0).max(1.0)).ceil();
    (lines * LINE_HEIGHT + 8.0).min(0.25 * window_height)
}

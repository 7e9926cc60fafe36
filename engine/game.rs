//! All that the loop asks of a game.

use crate::gfx::{frame::Frame, layers::Layer};
use crate::sim::input::{Input, Steering};
use crate::sim::{body::HitBox, camera::Camera, event::Event, event::Music, state::Start, uses::Uses};
use serde::Serialize;

/// A game is one plain struct that holds all of its state. It needs only the first four items here.
///
/// In each frame the loop reads the keys, calls `update` with an [`Input`] for each tick that is due (often one, but
/// maybe none or several), plays the sounds of the ticks' events, and calls `draw`.
///
/// ```no_run
/// use ufo_arcade::prelude::*;
///
/// #[derive(Clone, Serialize)]
/// struct Dot {
///     position: Vec2,
/// }
///
/// impl Game for Dot {
///     const NAME: &str = "dot";
///
///     fn new(_: Start) -> Self {
///         Dot { position: FIELD / 2.0 }
///     }
///
///     fn update(&mut self, input: Input, dt: f32) {
///         self.position += input.direction() * 300.0 * dt;
///     }
///
///     fn draw(&self, _: &Frame) {
///         draw_circle(self.position.x, self.position.y, 20.0, AMBER);
///     }
/// }
///
/// fn main() {
///     ufo_arcade::run::<Dot>();
/// }
/// ```
pub trait Game: Clone + Serialize + 'static {
    /// Names the window, the save and the replays. It may hold letters, digits, spaces, `-` and `_`.
    const NAME: &str;

    /// The game at tick 0. Its random numbers come from [`Start::rng`].
    fn new(start: Start) -> Self;

    /// Plays one tick of `dt` seconds, 60 times a second until the game is over.
    ///
    /// It may use only `self` and `input`: not the clock, the keys or macroquad's random numbers. Rewinding and
    /// replays call it again, and must get the same game.
    fn update(&mut self, input: Input, dt: f32);

    /// Draws the game with macroquad's plain calls, on a field of 800 by 600 pixels.
    fn draw(&self, frame: &Frame);

    /// One sentence, for the title screen and the first seconds of play.
    const GOAL: &str = "";

    /// Which controls it has, and what they do.
    const USES: Uses = Uses::new().stick("steer").fire("fire");

    /// A run that scores or ends is kept as a replay. Its score may enter the best scores.
    fn score(&self) -> u32 {
        0
    }

    /// Once this is true, the result shows.
    fn over(&self) -> bool {
        false
    }

    /// Ranks the runs that are won by their time, lowest first, in place of their score.
    const RACE: bool = false;

    /// Whether a game that is over has ended well. A lost race is not ranked.
    fn won(&self) -> bool {
        true
    }

    /// A few words for the result, on how the game ended.
    fn ending(&self) -> &str {
        ""
    }

    /// The list to which `update` adds what happens. The loop empties it after each tick: each event plays its sound,
    /// and [`Frame::events`] has it for a second.
    fn events(&mut self) -> Option<&mut Vec<Event>> {
        None
    }

    /// What plays now, round and round. It is silent while the game is paused or over.
    fn music(&self) -> Option<&'static Music> {
        None
    }

    /// For the inspector to outline.
    fn hit_boxes(&self) -> Vec<HitBox> {
        Vec::new()
    }

    /// With this, the mouse and a finger lead the player to a place. Without it they work as a stick.
    fn steering(&self) -> Option<Steering> {
        None
    }

    /// What a player made of code would do now. It plays behind the title screen, and with `--bot`.
    fn bot(&self) -> Input {
        Input::default()
    }

    /// Numbers that the inspector and `--set` can change, each on a line such as
    /// `speed = 300.0  # 1 to 900. How fast it goes.` [`Start::read_rules`] gives their values.
    const RULES: &str = "";

    /// The picture from back to front, in parts that the inspector can freeze, hide and reorder. The loop draws
    /// only these, so list `Self::draw` among them.
    fn layers() -> Vec<Layer> {
        vec![Layer::new("Sprites", Self::draw)]
    }

    /// Makes it a 3D game, drawn through the camera that this function gives for a frame's `alpha`. Y is up, and
    /// forward is -Z. `examples/flight.rs` is a whole scene.
    const CAMERA: Option<fn(&Self, f32) -> Camera> = None;
}

//! The picture is a short list of layers. Each can stop updating, stop drawing, or move in the order of drawing,
//! and the game plays the same whatever they do.

use super::frame::{DrawOptions, Frame};
use super::{canvas, hud};
use crate::host::stalls::{self, Function};
use crate::sim::state::State;
use std::rc::Rc;

type Draw = dyn Fn(&State, &Frame);

/// A part of the picture, for [`Game::layers`](crate::Game::layers).
#[derive(Clone)]
pub struct Layer {
    /// As the inspector lists it.
    pub name: &'static str,
    /// Whether its animations and effects go on.
    pub enabled: bool,
    /// Whether it draws.
    pub visible: bool,
    is_overlay: bool,
    /// While it is not enabled: the game and the frame rate at its last update.
    frozen: Option<(State, f32)>,
    draw: Rc<Draw>,
}

impl Layer {
    /// `draw` is like [`Game::draw`](crate::Game::draw).
    pub fn new<G: 'static>(name: &'static str, draw: fn(&G, &Frame)) -> Self {
        Self::of(name, Rc::new(move |state, frame| stalls::call(Function::Draw, || draw(state.as_game(), frame))))
    }

    /// A layer that only the inspector shows, over the picture. `visible` is how its switch starts.
    pub fn overlay<G: 'static>(name: &'static str, draw: fn(&G, &Frame), visible: bool) -> Self {
        Self { is_overlay: true, visible, ..Self::new(name, draw) }
    }

    /// For tests with no window: from now on it draws nothing.
    #[doc(hidden)]
    pub fn blank(&mut self) {
        self.draw = Rc::new(|_, _| {});
    }

    fn of(name: &'static str, draw: Rc<Draw>) -> Self {
        Self { name, enabled: true, visible: true, is_overlay: false, frozen: None, draw }
    }

    pub(crate) fn draw(&self, frame: &Frame) {
        if !self.visible {
            return;
        }
        frame.use_world();
        match &self.frozen {
            None => (self.draw)(frame.state, frame),
            Some((state, fps)) => {
                let options = DrawOptions { fps: frame.options.fps.and(Some(*fps)), ..frame.options.clone() };
                let mut frozen: Frame = *frame;
                frozen.freeze(state, &options);
                (self.draw)(frame.state, &frozen);
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct Layers {
    /// From the back to the front.
    pub picture: Vec<Layer>,
    pub overlays: Vec<Layer>,
}

impl Layers {
    /// A game's own layers, and the frame-rate counter that every game has.
    pub fn new(mut layers: Vec<Layer>) -> Self {
        layers.push(Layer::of("Frame rate", Rc::new(|_, frame| hud::frame_rate(frame))));
        let (overlays, picture) = layers.into_iter().partition(|layer| layer.is_overlay);
        Self { picture, overlays }
    }

    /// Lets each layer that is no longer enabled remember this moment.
    pub fn freeze(&mut self, state: &State, fps: f32) {
        for layer in &mut self.picture {
            if layer.enabled {
                layer.frozen = None;
            } else if layer.frozen.is_none() {
                layer.frozen = Some((state.clone(), fps));
            }
        }
    }

    pub fn draw(&self, frame: &Frame) {
        self.picture.iter().for_each(|layer| layer.draw(frame));
        canvas::select();
    }
}

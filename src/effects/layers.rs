//! The picture is a short list of layers. Each can stop updating, stop drawing, or move in the order of drawing,
//! and the game plays the same whatever they do.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Sky,
    Stars,
    Terrain,
    Grid,
    Sprites,
    Particles,
    Hud,
    Timer,
    FrameRate,
}

impl Part {
    pub const ALL: [Part; 9] = {
        use Part::*;
        [Sky, Stars, Terrain, Grid, Sprites, Particles, Hud, Timer, FrameRate]
    };

    pub fn name(self) -> &'static str {
        ["Sky", "Starfield", "Terrain", "Grid", "Sprites", "Particles", "HUD", "Play timer", "Frame rate"]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub part: Part,
    pub update_order: usize,
    pub draw_order: usize,
    /// Whether it updates.
    pub enabled: bool,
    /// Whether it draws.
    pub visible: bool,
    /// How long it has been updating, which drives its animation.
    pub time_s: f64,
    /// For the layers that scroll under the ship: how far the ship had flown at their last update.
    pub distance: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layers(pub [Layer; 9]);

impl Default for Layers {
    fn default() -> Self {
        Self(Part::ALL.map(|part| {
            let (order, visible) = (part as usize, part != Part::Grid);
            Layer { part, update_order: order, draw_order: order, enabled: true, visible, time_s: 0.0, distance: 0.0 }
        }))
    }
}

impl Layers {
    pub fn by_update_order(&self) -> [Layer; 9] {
        self.sorted(|layer| layer.update_order)
    }

    /// From the back of the picture to the front.
    pub fn by_draw_order(&self) -> [Layer; 9] {
        self.sorted(|layer| layer.draw_order)
    }

    /// Swaps a layer with the one drawn `by` places after it, and says whether there was one.
    pub fn reorder(&mut self, part: Part, by: isize) -> bool {
        let place = self[part].draw_order;
        let Some(other) = self.0.iter_mut().find(|other| other.draw_order == place.wrapping_add_signed(by)) else {
            return false;
        };
        self[part].draw_order = std::mem::replace(&mut other.draw_order, place);
        true
    }

    fn sorted(&self, order: fn(&Layer) -> usize) -> [Layer; 9] {
        let mut layers = self.0;
        layers.sort_unstable_by_key(order);
        layers
    }
}

impl Layer {
    /// Its own time at a frame between two ticks.
    pub fn time_at(&self, alpha: f32) -> f32 {
        (self.time_s % 3600.0) as f32 + self.lag_s(alpha)
    }

    /// How far a frame lies before the layer's last update, as a negative time. A frozen layer stands still.
    pub fn lag_s(&self, alpha: f32) -> f32 {
        if self.enabled { (alpha - 1.0) * crate::sim::clock::DT } else { 0.0 }
    }
}

impl std::ops::Index<Part> for Layers {
    type Output = Layer;

    fn index(&self, part: Part) -> &Layer {
        &self.0[part as usize]
    }
}

impl std::ops::IndexMut<Part> for Layers {
    fn index_mut(&mut self, part: Part) -> &mut Layer {
        &mut self.0[part as usize]
    }
}

//! Carries a button from frames to ticks. A frame may run no tick or several, so a press waits here until one
//! tick takes it.

/// More presses than this are dropped.
pub const MOST_WAITING: u8 = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Latch {
    held: bool,
    waiting_presses: u8,
    was_down: bool,
}

impl Latch {
    /// Once a frame: how often the button went down during it, and whether it is down at its end.
    pub fn frame(&mut self, presses: u8, held: bool) {
        self.waiting_presses = self.waiting_presses.saturating_add(presses).min(MOST_WAITING);
        self.held = held;
    }

    /// Once a tick: whether the game sees the button down.
    pub fn tick(&mut self) -> bool {
        self.was_down = match (self.waiting_presses, self.was_down) {
            (0, _) => self.held,
            // Two presses need a release between them, or the game would see one long press.
            (_, true) => false,
            (_, false) => {
                self.waiting_presses -= 1;
                true
            }
        };
        self.was_down
    }
}

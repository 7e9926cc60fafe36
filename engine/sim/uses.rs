//! Which controls a game has. The hints, the buttons for fingers and the columns of a replay all follow from it.

/// For [`Game::USES`](crate::Game::USES). Each control is given a verb for the hints, as in
/// `Uses::new().stick("run").fire("shoot").second("jump")`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Uses {
    pub(crate) stick: Option<&'static str>,
    pub(crate) fire: Option<&'static str>,
    pub(crate) second: Option<&'static str>,
    pub(crate) pointer: Option<&'static str>,
    pub(crate) players: usize,
}

impl Uses {
    /// One player, and no control yet.
    pub const fn new() -> Self {
        Self { stick: None, fire: None, second: None, pointer: None, players: 1 }
    }

    /// The arrows or WASD, a drag, or a gamepad's stick: `input.direction()`.
    pub const fn stick(self, verb: &'static str) -> Self {
        Self { stick: Some(verb), ..self }
    }

    /// Space, a click, a tap, or a gamepad's A: `input.fire`.
    pub const fn fire(self, verb: &'static str) -> Self {
        Self { fire: Some(verb), ..self }
    }

    /// X, the right mouse button, a button on a touch screen, or a gamepad's B or X: `input.second`.
    pub const fn second(self, verb: &'static str) -> Self {
        Self { second: Some(verb), ..self }
    }

    /// The mouse, a finger, or a mark that a gamepad's stick moves: `input.pointer()`.
    pub const fn pointer(self, verb: &'static str) -> Self {
        Self { pointer: Some(verb), ..self }
    }

    /// With 2, each has half of the keyboard, half of the screen, or a gamepad: `input.player(0)` and `input.player(1)`.
    pub const fn players(self, players: usize) -> Self {
        assert!(players == 1 || players == 2, "a game has 1 or 2 players");
        Self { players, ..self }
    }

    /// Whether it is played by pointing alone, as a board game is.
    pub(crate) fn only_points(self) -> bool {
        self.pointer.is_some() && self.stick.is_none()
    }
}

impl Default for Uses {
    fn default() -> Self {
        Self::new()
    }
}

//! Pong against the computer: `cargo run --example pong`. To start a game of your own, copy this file to
//! `examples/mine.rs` and change `NAME`. `docs/your-game.md` says what else a game can have.

use ufo_arcade::prelude::*;

const PADDLE: Vec2 = vec2(16.0, 100.0);
const BALL: Vec2 = vec2(16.0, 16.0);
const PLAYER_PX_PER_S: f32 = 460.0;
const COMPUTER_PX_PER_S: f32 = 250.0;
const SERVE_PX_PER_S: f32 = 340.0;
const WINNING_POINTS: u32 = 7;

static BOUNCE: EventKind = EventKind::new("bounce", &[include_bytes!("../assets/sounds/menu.wav")]);
static POINT: EventKind = EventKind::new("goal", &[include_bytes!("../assets/sounds/boom1.wav")]).shaking(0.7);

/// The whole state of the game. Positions are centres on a field of 800 by 600 pixels, with y down.
#[derive(Clone, Serialize)]
struct Pong {
    player: Body,
    computer: Body,
    ball: Body,
    velocity: Vec2,
    /// The ball waits for this long before it is served.
    wait_s: f32,
    won: u32,
    lost: u32,
    rng: Rng,
    events: Vec<Event>,
}

impl Game for Pong {
    const NAME: &str = "pong";
    const GOAL: &str = "Get the ball past the computer, seven times.";
    const USES: Uses = Uses::new().stick("move");

    fn new(start: Start) -> Self {
        Pong {
            player: Body::at(vec2(40.0, 300.0)),
            computer: Body::at(vec2(760.0, 300.0)),
            ball: Body::at(FIELD / 2.0),
            velocity: vec2(-SERVE_PX_PER_S, 0.0),
            wait_s: 1.0,
            won: 0,
            lost: 0,
            rng: start.rng(),
            events: Vec::new(),
        }
    }

    fn update(&mut self, input: Input, dt: f32) {
        slide(&mut self.player, input.direction().y * PLAYER_PX_PER_S * dt);
        let gap = self.ball.position().y - self.computer.position().y;
        slide(&mut self.computer, gap.clamp(-COMPUTER_PX_PER_S * dt, COMPUTER_PX_PER_S * dt));
        self.wait_s -= dt;
        if self.wait_s < 0.0 {
            self.ball.move_by(self.velocity * dt);
            self.bounce();
            self.count_goal();
        }
    }

    fn draw(&self, frame: &Frame) {
        draw_gradient(Rect::new(-20.0, -20.0, 840.0, 640.0), NIGHT, PLUM);
        SUN.draw(0, vec2(400.0, 490.0), vec2(300.0, 300.0), ROSE.with_alpha(0.35));
        for dash in 0..15 {
            draw_rectangle(398.0, 10.0 + 40.0 * dash as f32, 4.0, 20.0, SNOW.with_alpha(0.25));
        }
        draw_label(&self.won.to_string(), vec2(320.0, 70.0), 80.0, CYAN);
        draw_label(&self.lost.to_string(), vec2(480.0, 70.0), 80.0, ROSE);
        draw_glowing(self.player.drawn_at(frame.alpha), PADDLE, CYAN);
        draw_glowing(self.computer.drawn_at(frame.alpha), PADDLE, ROSE);
        draw_glowing(self.ball.drawn_at(frame.alpha), BALL, AMBER);
        particles::flashes(frame, &BOUNCE, 90.0, 0.15);
        particles::explosions(frame, &POINT, 70.0);
    }

    fn score(&self) -> u32 {
        self.won
    }

    fn over(&self) -> bool {
        self.won == WINNING_POINTS || self.lost == WINNING_POINTS
    }

    fn won(&self) -> bool {
        self.won > self.lost
    }

    fn ending(&self) -> &str {
        if self.won() { "You won!" } else { "The computer won." }
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn steering(&self) -> Option<Steering> {
        Some(Steering { position: self.player.position(), speed_px_per_s: vec2(0.0, PLAYER_PX_PER_S) })
    }

    /// It meets the ball off centre, to send it back at an angle.
    fn bot(&self) -> Input {
        Input::new(vec2(0.0, (self.player.position().y - self.ball.position().y + 35.0) / 10.0), false)
    }
}

impl Pong {
    fn bounce(&mut self) {
        let ball = self.ball.position();
        let at_top = ball.y < BALL.y / 2.0 && self.velocity.y < 0.0;
        let at_bottom = ball.y > FIELD.y - BALL.y / 2.0 && self.velocity.y > 0.0;
        if at_top || at_bottom {
            self.velocity.y = -self.velocity.y;
            self.events.push(BOUNCE.at(ball));
        }
        let paddle = if self.velocity.x < 0.0 { self.player } else { self.computer };
        if self.ball.touches(BALL, paddle, PADDLE).is_some() {
            // Each return is faster, and steeper the further it is from the paddle's middle.
            let luck: f32 = self.rng.random_range(-0.1..0.1);
            self.velocity.x *= -1.07;
            self.velocity.y = self.velocity.x.abs() * ((ball.y - paddle.position().y) / 60.0 + luck);
            self.events.push(BOUNCE.at(ball));
        }
    }

    fn count_goal(&mut self) {
        if self.ball.position().x > FIELD.x {
            self.won += 1;
        } else if self.ball.position().x < 0.0 {
            self.lost += 1;
        } else {
            return;
        }
        self.events.push(POINT.at(self.ball.position()));
        self.ball = Body::at(FIELD / 2.0);
        self.velocity = vec2(-SERVE_PX_PER_S, self.rng.random_range(-200.0..200.0));
        self.wait_s = 1.0;
    }
}

/// Moves a paddle up or down, and keeps it on the field.
fn slide(paddle: &mut Body, by: f32) {
    let y = (paddle.position().y + by).clamp(PADDLE.y / 2.0, FIELD.y - PADDLE.y / 2.0);
    paddle.move_to(vec2(paddle.position().x, y));
}

fn draw_glowing(centre: Vec2, size: Vec2, color: Color) {
    GLOW.draw(0, centre, size * 1.6 + 50.0, color.with_alpha(0.6));
    draw_rectangle(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y, color);
}

fn main() {
    ufo_arcade::run::<Pong>();
}

#[test]
fn a_ball_that_passes_the_player_is_the_computers_point() {
    let mut game = Pong::with_seed(1);
    for _ in 0..180 {
        game.update(Input { y: 100, ..Input::default() }, DT);
    }
    assert_eq!((game.won, game.lost), (0, 1));
}

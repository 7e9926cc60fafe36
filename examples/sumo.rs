//! A game for two: `cargo run --example sumo`. It shows a second player, turned sprites and music.

use ufo_arcade::prelude::*;

const MIDDLE: Vec2 = vec2(400.0, 268.0);
const RING_PX: f32 = 250.0;
/// The ring shrinks, so every round comes to an end.
const SHRINK_PX_PER_S: f32 = 6.0;
const SAUCER_PX: f32 = 34.0;
const THRUST_PX_PER_S2: f32 = 620.0;
const DRAG_PER_S: f32 = 1.6;
const DASH_PX_PER_S: f32 = 380.0;
const DASH_EVERY_S: f32 = 1.2;
const WINNING_ROUNDS: u32 = 3;
const COLOURS: [Color; 2] = [CYAN, ROSE];

static SAUCERS: Sprite = Sprite::new(include_bytes!("../assets/examples/sumo-saucers.png"), 2).rows(2);
static RING: Sprite = Sprite::new(include_bytes!("../assets/examples/sumo-ring.png"), 1);
static VIEW: Sprite = Sprite::new(include_bytes!("../assets/examples/sumo-view.png"), 1);
static SONG: Music = Music::new(include_bytes!("../assets/examples/sumo.ogg"));
static DASH: EventKind = EventKind::new("dash", &[include_bytes!("../assets/sounds/fire1.wav")]);
static BUMP: EventKind = EventKind::new("bump", &[include_bytes!("../assets/examples/bump.wav")]).shaking(0.4);
static OUT: EventKind = EventKind::new("out", &[include_bytes!("../assets/sounds/boom1.wav")]).shaking(0.9);

#[derive(Clone, Serialize)]
struct Sumo {
    saucers: [Saucer; 2],
    wins: [u32; 2],
    /// Each round starts a little below 0, to let the players look.
    round_s: f32,
    /// Until somebody moves the second saucer, the computer does.
    has_second_player: bool,
    rng: Rng,
    events: Vec<Event>,
}

#[derive(Clone, Serialize)]
struct Saucer {
    body: Body,
    velocity: Vec2,
    /// Where its bumper points. It is 1 long.
    facing: Vec2,
    dash_wait_s: f32,
}

impl Game for Sumo {
    const NAME: &str = "sumo";
    const GOAL: &str = "Push the other saucer out of the ring, three times.";
    const USES: Uses = Uses::new().stick("fly").fire("dash").players(2);

    fn new(start: Start) -> Self {
        let saucers = facing_each_other(Vec2::X);
        Sumo { saucers, wins: [0, 0], round_s: -1.0, has_second_player: false, rng: start.rng(), events: Vec::new() }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.has_second_player |= input.player(1) != Input::default();
        self.round_s += dt;
        if self.round_s < 0.0 {
            return;
        }
        let second = if self.has_second_player { input.player(1) } else { self.chase(1) };
        self.saucers[0].fly(input.player(0), dt, &mut self.events);
        self.saucers[1].fly(second, dt, &mut self.events);
        self.bump();
        self.end_round_if_out();
    }

    fn draw(&self, frame: &Frame) {
        VIEW.draw(0, FIELD / 2.0, FIELD + 40.0, WHITE);
        RING.draw(0, MIDDLE, Vec2::splat(2.0 * self.ring_px()), WHITE);
        for (player, saucer) in self.saucers.iter().enumerate() {
            let place = saucer.body.drawn_at(frame.alpha);
            if saucer.dash_wait_s <= 0.0 {
                GLOW.draw(0, place, Vec2::splat(4.0 * SAUCER_PX), COLOURS[player]);
            }
            let picture = 2 * player + usize::from(saucer.dash_wait_s > DASH_EVERY_S - 0.3);
            SAUCERS.draw_turned(picture, place, Vec2::splat(4.0 * SAUCER_PX), saucer.facing.to_angle(), WHITE);

            let x = [80.0, 720.0][player];
            let name =
                if player == 1 && !self.has_second_player { "COMPUTER" } else { ["PLAYER 1", "PLAYER 2"][player] };
            draw_label(name, vec2(x, 80.0), 20.0, COLOURS[player]);
            draw_label(&self.wins[player].to_string(), vec2(x, 130.0), 72.0, COLOURS[player]);
        }
        particles::flashes(frame, &BUMP, 130.0, 0.15);
        particles::explosions(frame, &OUT, 90.0);
    }

    fn over(&self) -> bool {
        self.wins.contains(&WINNING_ROUNDS)
    }

    fn ending(&self) -> &str {
        if self.wins[0] > self.wins[1] { "Player 1 wins!" } else { "Player 2 wins!" }
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        Some(&SONG)
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        self.saucers.iter().map(|saucer| saucer.body.hit_box(Vec2::splat(2.0 * SAUCER_PX), Role::Player)).collect()
    }

    fn bot(&self) -> Input {
        self.chase(0)
    }
}

impl Sumo {
    fn ring_px(&self) -> f32 {
        RING_PX - SHRINK_PX_PER_S * self.round_s.max(0.0)
    }

    /// Two equal saucers swap the parts of their velocities that lie on the line between them.
    fn bump(&mut self) {
        let [a, b] = &mut self.saucers;
        let gap = b.body.position() - a.body.position();
        let line = gap.normalize_or_zero();
        let closing_px_per_s = (a.velocity - b.velocity).dot(line);
        if gap.length() < 2.0 * SAUCER_PX && closing_px_per_s > 0.0 {
            // A little extra keeps them from sticking together.
            a.velocity -= line * (closing_px_per_s + 60.0);
            b.velocity += line * (closing_px_per_s + 60.0);
            self.events.push(BUMP.at(a.body.position() + gap / 2.0));
        }
    }

    fn end_round_if_out(&mut self) {
        let distances = self.saucers.each_ref().map(|saucer| saucer.body.position().distance(MIDDLE));
        let loser = usize::from(distances[1] > distances[0]);
        if distances[loser] > self.ring_px() {
            self.events.push(OUT.at(self.saucers[loser].body.position()));
            self.wins[1 - loser] += 1;
            self.saucers = facing_each_other(Vec2::from_angle(self.rng.random_range(-0.8..0.8)));
            self.round_s = -1.0;
        }
    }

    /// The computer's play: towards the other saucer, but a little beside it, and away from the edge.
    fn chase(&self, player: usize) -> Input {
        let (place, other) = (self.saucers[player].body.position(), self.saucers[1 - player].body.position());
        let way = (other - place).normalize_or_zero();
        let weave = way.perp() * Vec2::from_angle(self.round_s * (2.0 + player as f32)).y;
        let push = 0.7 * way + 0.5 * weave + 0.6 * (MIDDLE - place) / self.ring_px();
        // An `Input` has y up, and the field has y down.
        Input::new(push * vec2(1.0, -1.0), place.distance(other) < 110.0 && self.round_s > 2.0)
    }
}

impl Saucer {
    fn fly(&mut self, input: Input, dt: f32, events: &mut Vec<Event>) {
        let push = input.direction().clamp_length_max(1.0);
        self.facing = (self.facing + 0.3 * push).normalize();
        self.velocity += (push * THRUST_PX_PER_S2 - self.velocity * DRAG_PER_S) * dt;
        self.dash_wait_s -= dt;
        if input.fire && self.dash_wait_s <= 0.0 {
            self.velocity += self.facing * DASH_PX_PER_S;
            self.dash_wait_s = DASH_EVERY_S;
            events.push(DASH.at(self.body.position()));
        }
        self.body.move_by(self.velocity * dt);
    }
}

/// The first one faces this way.
fn facing_each_other(way: Vec2) -> [Saucer; 2] {
    let saucer = |facing: Vec2| Saucer {
        body: Body::at(MIDDLE - 140.0 * facing),
        velocity: Vec2::ZERO,
        facing,
        dash_wait_s: 0.0,
    };
    [saucer(way), saucer(-way)]
}

fn main() {
    ufo_arcade::run::<Sumo>();
}

#[test]
fn who_flies_out_loses_the_round() {
    let mut game = Sumo::with_seed(1);
    let up = Input { y: 100, ..Input::default() };
    (0..150).for_each(|_| game.update(Input::of_two(Input::default(), up), DT));
    assert_eq!(game.wins, [1, 0]);
}

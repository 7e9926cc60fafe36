//! A scrolling platformer: `cargo run --example hop`. It shows a camera, sheets of pixel art, music, rules and a race.

use ufo_arcade::prelude::*;

/// `#` is ground, `=` a brick, `^` spikes, `o` a coin, `b` a beetle and `F` the flag. Digits are plants.
const LEVEL: [&str; 13] = [
    "                                                                                ",
    "                                                                                ",
    "                                                                                ",
    "                                                                                ",
    "                                            ooo                                 ",
    "                       o o                                                      ",
    "                                         ========          o o                  ",
    "        ooo            1 0           o                                 o        ",
    "       =====       o  ######        ===              o    0  3       o   o      ",
    "               2   ##########    oo                      ######                 ",
    " 7 1  0        ############### 3     0    ^  1  b  2     ###### 0  b   ^  1  F 0",
    "#################################  ##################  #########################",
    "#################################  ##################  #########################",
];
const TILE: f32 = 48.0;
const WORLD: Vec2 = vec2(LEVEL[0].len() as f32 * TILE, LEVEL.len() as f32 * TILE);
const HERO_SIZE: Vec2 = vec2(26.0, 42.0);
const THING_SIZE: Vec2 = vec2(32.0, 24.0);
const RUN_PX_PER_S: f32 = 280.0;
const PX_PER_S_PER_COIN: f32 = 4.0;
const BEETLE_PX_PER_S: f32 = 70.0;

static HERO: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-hero.png"), 8).pixelated();
static TILES: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-tiles.png"), 8).rows(4).gap(1).pixelated();
static SKY: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-sky.png"), 1).pixelated();
static HILLS: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-hills.png"), 1).pixelated();
static FOREST: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-forest.png"), 1).pixelated();
static SONG: Music = Music::new(include_bytes!("../assets/examples/hop.ogg"));
static JUMP: EventKind = EventKind::new("jump", &[include_bytes!("../assets/examples/jump.wav")]);
static COIN: EventKind = EventKind::new("coin", &[include_bytes!("../assets/examples/coin1.wav")]);
static BUMP: EventKind = EventKind::new("bump", &[include_bytes!("../assets/examples/bump.wav")]).shaking(0.5);

#[derive(Clone, Deserialize)]
struct Rules {
    jump_px_per_s: f32,
    gravity_px_per_s2: f32,
}

#[derive(Clone, Serialize)]
struct Hop {
    hero: Body,
    velocity: Vec2,
    /// 1 is right, and -1 is left.
    facing: f32,
    jump: Trigger,
    is_hurt: bool,
    coins: Vec<Vec2>,
    beetles: Vec<Beetle>,
    #[serde(skip)]
    rules: Rules,
    events: Vec<Event>,
}

#[derive(Clone, Serialize)]
struct Beetle {
    body: Body,
    facing: f32,
}

impl Game for Hop {
    const NAME: &str = "hop";
    const GOAL: &str = "Race to the flag. Each coin makes you faster.";
    const USES: Uses = Uses::new().stick("run").fire("jump");
    const RACE: bool = true;
    const RULES: &str = "
        jump_px_per_s = 820.0       # 100 to 2000. How fast a jump starts.
        gravity_px_per_s2 = 2200.0  # 500 to 6000. How soon it turns into a fall.";

    fn new(start: Start) -> Self {
        let beetle = |place: Vec2| Beetle { body: Body::at(place + vec2(0.0, 12.0)), facing: -1.0 };
        Hop {
            hero: Body::at(vec2(3.5 * TILE, 11.0 * TILE - HERO_SIZE.y / 2.0)),
            velocity: Vec2::ZERO,
            facing: 1.0,
            jump: Trigger::default(),
            is_hurt: false,
            coins: places_of(b'o').collect(),
            beetles: places_of(b'b').map(beetle).collect(),
            rules: start.read_rules(),
            events: Vec::new(),
        }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.run_and_jump(input, dt);
        self.move_hero(dt);
        self.meet_beetles(dt);
        let hero = self.hero;
        for coin in self.coins.extract_if(.., |coin| hero.position().distance(*coin) < 36.0) {
            self.events.push(COIN.at(coin));
        }
        self.is_hurt |= tile_at(hero.position() - vec2(0.0, 16.0)) == b'^' || hero.position().y > WORLD.y;
        if self.is_hurt {
            self.events.push(BUMP.at(hero.position()));
        }
    }

    fn draw(&self, frame: &Frame) {
        let hero = self.hero.drawn_at(frame.alpha);
        let eye = vec2((hero.x + 100.0).clamp(FIELD.x / 2.0, WORLD.x - FIELD.x / 2.0), WORLD.y / 2.0);
        // The further away a part of the view is, the slower it passes.
        draw_view(&SKY, 0.0);
        draw_view(&HILLS, 0.15 * eye.x);
        draw_view(&FOREST, 0.4 * eye.x);
        frame.look_at(eye);
        let beat = (frame.time_s() * 8.0) as usize;
        places().for_each(|place| draw_tile(place, beat));
        for &coin in &self.coins {
            TILES.draw(8 + beat % 4, coin, Vec2::splat(TILE), WHITE);
        }
        for Beetle { body, facing } in &self.beetles {
            TILES.draw(24 + beat % 2, body.drawn_at(frame.alpha) - vec2(0.0, 12.0), vec2(facing * TILE, TILE), WHITE);
        }
        HERO.draw(self.pose(beat), hero - vec2(0.0, 3.0), vec2(self.facing * TILE, TILE), WHITE);
        particles::flashes(frame, &COIN, 90.0, 0.2);
        particles::explosions(frame, &BUMP, 40.0);
        hud::score(frame, frame.since_s(&COIN));
        hud::timer(frame);
    }

    fn score(&self) -> u32 {
        (places_of(b'o').count() - self.coins.len()) as u32
    }

    fn over(&self) -> bool {
        self.is_hurt || self.won()
    }

    fn won(&self) -> bool {
        places_of(b'F').any(|flag| self.hero.position().x > flag.x - TILE / 2.0)
    }

    fn ending(&self) -> &str {
        if self.won() { "You reached the flag!" } else { "Ouch!" }
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        Some(&SONG)
    }

    fn hit_boxes(&self) -> Vec<HitBox> {
        let beetles = self.beetles.iter().map(|beetle| beetle.body.hit_box(THING_SIZE, Role::Enemy));
        beetles.chain([self.hero.hit_box(HERO_SIZE, Role::Player)]).collect()
    }

    /// It runs right, and jumps at whatever is in the way.
    fn bot(&self) -> Input {
        let ahead = self.hero.position() + vec2(TILE, 0.0);
        let is_clear = !b"#^".contains(&tile_at(ahead)) && is_solid(ahead + vec2(-30.0, TILE));
        let sees_beetle = self.beetles.iter().any(|beetle| beetle.body.position().distance(ahead) < TILE);
        let jumps = if self.stands() { !is_clear || sees_beetle } else { self.velocity.y < 0.0 };
        Input { x: 100, fire: jumps, ..Input::default() }
    }
}

impl Hop {
    fn run_and_jump(&mut self, input: Input, dt: f32) {
        self.velocity.x = input.direction().x * (RUN_PX_PER_S + PX_PER_S_PER_COIN * self.score() as f32);
        if input.x != 0 {
            self.facing = self.velocity.x.signum();
        }
        if self.jump.pulled(input.fire && self.stands(), 0.0, dt) {
            self.velocity.y = -self.rules.jump_px_per_s;
            self.events.push(JUMP.at(self.hero.position()));
        }
        // Letting go early makes a lower jump.
        let weight = if self.velocity.y < 0.0 && !input.fire { 2.0 } else { 1.0 };
        self.velocity.y += weight * self.rules.gravity_px_per_s2 * dt;
    }

    /// Across and then down, so that the hero slides along a wall. Each is done in steps of a pixel or less.
    fn move_hero(&mut self, dt: f32) {
        let mut place = self.hero.position();
        for axis in [Vec2::X, Vec2::Y] {
            let motion = self.velocity * axis * dt;
            let steps = motion.length().ceil();
            for _ in 0..steps as u32 {
                if is_blocked(place + motion / steps) {
                    self.velocity -= self.velocity * axis;
                    break;
                }
                place += motion / steps;
            }
        }
        self.hero.move_to(place);
    }

    fn meet_beetles(&mut self, dt: f32) {
        for Beetle { body, facing } in &mut self.beetles {
            let ahead = body.position() + vec2(*facing * TILE / 2.0, 0.0);
            if b"#^".contains(&tile_at(ahead)) || !is_solid(ahead + vec2(0.0, TILE / 2.0)) {
                *facing = -*facing;
            }
            body.move_by(vec2(*facing * BEETLE_PX_PER_S * dt, 0.0));
        }
        let hero = self.hero;
        for beetle in self.beetles.extract_if(.., |beetle| hero.touches(HERO_SIZE, beetle.body, THING_SIZE).is_some()) {
            self.is_hurt |= hero.motion().y < 1.0;
            self.velocity.y = -0.7 * self.rules.jump_px_per_s;
            self.events.push(BUMP.at(beetle.body.position()));
        }
    }

    fn stands(&self) -> bool {
        is_blocked(self.hero.position() + Vec2::Y)
    }

    /// A frame of `HERO`.
    fn pose(&self, beat: usize) -> usize {
        match self.stands() {
            true if self.velocity.x == 0.0 => usize::from(beat % 20 == 19),
            true => 2 + beat % 4,
            false if self.velocity.y < 0.0 => 6,
            false => 7,
        }
    }
}

/// The centre of every tile.
fn places() -> impl Iterator<Item = Vec2> {
    let columns = LEVEL[0].len();
    (0..columns * LEVEL.len()).map(move |index| (vec2((index % columns) as f32, (index / columns) as f32) + 0.5) * TILE)
}

fn places_of(tile: u8) -> impl Iterator<Item = Vec2> {
    places().filter(move |&place| tile_at(place) == tile)
}

/// Beyond the level's ends there are walls. Above and below it, its first and last rows go on.
fn tile_at(place: Vec2) -> u8 {
    if place.x < 0.0 || place.x >= WORLD.x {
        return b'#';
    }
    let row = ((place.y / TILE) as usize).min(LEVEL.len() - 1);
    LEVEL[row].as_bytes()[(place.x / TILE) as usize]
}

fn is_solid(place: Vec2) -> bool {
    matches!(tile_at(place), b'#' | b'=')
}

/// Whether a corner of the hero would be in a wall there.
fn is_blocked(centre: Vec2) -> bool {
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    corners.iter().any(|&corner| is_solid(centre + corner * (HERO_SIZE / 2.0 - 0.1)))
}

/// It repeats, so two copies always cover the field.
fn draw_view(view: &Sprite, scrolled_px: f32) {
    for x in [480.0, 1440.0] {
        view.draw(0, vec2(x - scrolled_px % 960.0, 300.0), vec2(960.0, 624.0), WHITE);
    }
}

fn draw_tile(place: Vec2, beat: usize) {
    let is_open = |way: Vec2| usize::from(tile_at(place + way * TILE) != b'#');
    let picture = match tile_at(place) {
        b'#' => is_open(Vec2::NEG_X) + 2 * is_open(Vec2::X) + 4 * is_open(Vec2::NEG_Y),
        b'^' => 20,
        b'=' => 21,
        b'F' => {
            TILES.draw(12 + beat % 4, place - vec2(0.0, TILE), Vec2::splat(TILE), WHITE);
            22
        }
        plant @ b'0'..=b'7' => 16 + usize::from(plant - b'0'),
        _ => return,
    };
    TILES.draw(picture, place, Vec2::splat(TILE), WHITE);
}

fn main() {
    ufo_arcade::run::<Hop>();
}

#[test]
fn a_jump_leaves_the_ground_and_comes_back() {
    let mut game = Hop::with_seed(1);
    game.update(Input { fire: true, ..Input::default() }, DT);
    assert!(!game.stands());
    (0..60).for_each(|_| game.update(Input::default(), DT));
    assert!(game.stands());
}

#[test]
fn the_flag_can_be_reached_in_half_a_minute() {
    let mut game = Hop::with_seed(1);
    for _ in 0..30 * 60 {
        if !game.over() {
            game.update(game.bot(), DT);
        }
    }
    assert!(game.won(), "it got as far as {}", game.hero.position() / TILE);
}

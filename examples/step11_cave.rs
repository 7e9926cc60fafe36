//! Step 11: a world larger than the screen, in components. Hold the mouse button to run.

use ufo_arcade::prelude::*;

const TILE: f32 = 48.0;
const COLUMNS: usize = 40;
const ROWS: usize = 30;
const BRICK: usize = 21;
const FIRST_COIN: usize = 8;
const HERO_PX_PER_S: f32 = 320.0;

static TILES: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-tiles.png"), 8).rows(4).gap(1).pixelated();
static HERO: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-hero.png"), 8).pixelated();
static TAKEN: EventKind = EventKind::new("taken", &[include_bytes!("../assets/examples/coin1.wav")]);
static SONG: Music = Music::new(include_bytes!("../assets/examples/hop.ogg"));

#[derive(Clone, Serialize)]
struct Map {
    is_wall: Vec<bool>,
}

impl Map {
    fn new(rng: &mut Rng) -> Map {
        let mut is_wall = Vec::new();
        for row in 0..ROWS {
            for column in 0..COLUMNS {
                let is_edge = row == 0 || column == 0 || row == ROWS - 1 || column == COLUMNS - 1;
                is_wall.push(is_edge || chance(rng, 0.1));
            }
        }
        Map { is_wall }
    }

    fn is_wall_at(&self, place: Vec2) -> bool {
        self.is_wall[(place.y / TILE) as usize * COLUMNS + (place.x / TILE) as usize]
    }

    fn free_place(&self, rng: &mut Rng) -> Vec2 {
        loop {
            let index = rng.random_range(0..(COLUMNS * ROWS) as u32) as usize;
            if !self.is_wall[index] {
                return centre_of(index);
            }
        }
    }

    fn draw(&self) {
        for index in 0..COLUMNS * ROWS {
            if self.is_wall[index] {
                TILES.draw(BRICK, centre_of(index), Vec2::splat(TILE), WHITE);
            }
        }
    }
}

fn centre_of(index: usize) -> Vec2 {
    vec2((index % COLUMNS) as f32 + 0.5, (index / COLUMNS) as f32 + 0.5) * TILE
}

#[derive(Clone, Serialize)]
struct Hero {
    position: Vec2,
    facing: f32,
}

impl Hero {
    fn update(&mut self, way: Vec2, map: &Map, dt: f32) {
        for motion in [vec2(way.x, 0.0), vec2(0.0, way.y)] {
            let wanted = self.position + motion * HERO_PX_PER_S * dt;
            if !map.is_wall_at(wanted + motion.normalize_or_zero() * 16.0) {
                self.position = wanted;
            }
        }
        if way.x != 0.0 {
            self.facing = way.x.signum();
        }
    }

    fn draw(&self, picture: usize) {
        HERO.draw(2 + picture % 4, self.position, vec2(self.facing * TILE, TILE), WHITE);
    }
}

#[derive(Clone, Serialize)]
struct Coin {
    position: Vec2,
    is_taken: bool,
}

impl Coin {
    fn update(&mut self, hero: &Hero, events: &mut Vec<Event>) {
        if !self.is_taken && self.position.distance(hero.position) < 36.0 {
            self.is_taken = true;
            events.push(TAKEN.at(self.position));
        }
    }

    fn draw(&self, picture: usize) {
        if !self.is_taken {
            TILES.draw(FIRST_COIN + picture % 4, self.position, Vec2::splat(TILE), WHITE);
        }
    }
}

#[derive(Clone, Serialize)]
struct Cave {
    time_s: f32,
    map: Map,
    hero: Hero,
    coins: Vec<Coin>,
    events: Vec<Event>,
}

impl Game for Cave {
    const NAME: &str = "cave";
    const GOAL: &str = "Collect all the coins that you can in 30 seconds.";
    const USES: Uses = Uses::new().pointer("point").fire("run");

    fn new(start: Start) -> Cave {
        let mut rng = start.rng();
        let map = Map::new(&mut rng);
        let hero = Hero { position: map.free_place(&mut rng), facing: 1.0 };
        let mut coins = Vec::new();
        for _ in 0..60 {
            coins.push(Coin { position: map.free_place(&mut rng), is_taken: false });
        }
        Cave { time_s: 0.0, map, hero, coins, events: Vec::new() }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.time_s += dt;
        let in_world = self.hero.position - FIELD / 2.0 + input.pointer();
        let way = if input.fire { (in_world - self.hero.position).normalize_or_zero() } else { Vec2::ZERO };
        self.hero.update(way, &self.map, dt);
        for coin in &mut self.coins {
            coin.update(&self.hero, &mut self.events);
        }
    }

    fn draw(&self, frame: &Frame) {
        clear_background(INDIGO);
        frame.look_at(self.hero.position);
        self.map.draw();
        let picture = (8.0 * self.time_s) as usize;
        for coin in &self.coins {
            coin.draw(picture);
        }
        self.hero.draw(picture);
        particles::flashes(frame, &TAKEN, 120.0, 0.2);
        frame.use_flat();
        draw_label(&format!("{} coins, {:.0} s left", self.score(), 30.0 - self.time_s), vec2(400.0, 30.0), 32.0, SNOW);
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        Some(&SONG)
    }

    fn score(&self) -> u32 {
        let mut score = 0;
        for coin in &self.coins {
            score += u32::from(coin.is_taken);
        }
        score
    }

    fn over(&self) -> bool {
        self.time_s > 29.99
    }
}

fn main() {
    ufo_arcade::run::<Cave>();
}

#[test]
fn a_coin_is_taken_only_once() {
    let hero = Hero { position: Vec2::ZERO, facing: 1.0 };
    let mut coin = Coin { position: vec2(30.0, 0.0), is_taken: false };
    let mut events = Vec::new();
    coin.update(&hero, &mut events);
    coin.update(&hero, &mut events);
    assert!(coin.is_taken && events.len() == 1);
}

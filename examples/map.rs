//! A world of 200 by 100 tiles with 500 sprites, drawn whole in every frame, for `docs/performance.md`:
//! `cargo run --example map -- play --size 1920x1080 --frames 600 --stats`.

use ufo_arcade::prelude::*;

const TILE: f32 = 32.0;

static TILES: Sprite = Sprite::new(include_bytes!("../assets/examples/hop-tiles.png"), 8).rows(4).gap(1).pixelated();

#[derive(Clone, Serialize)]
struct Map {
    rows: Vec<Vec<u8>>,
    eye: Vec2,
    beetles: Vec<Vec2>,
}

impl Game for Map {
    const NAME: &str = "map";
    const USES: Uses = Uses::new().stick("scroll");

    fn new(start: Start) -> Self {
        let mut rng = start.rng();
        let rows = (0..100).map(|_| (0..200).map(|_| rng.random_range(0..8)).collect()).collect();
        let beetles = (0..500).map(|_| vec2(rng.random_range(0.0..3000.0), rng.random_range(0.0..2000.0))).collect();
        Map { rows, eye: vec2(500.0, 500.0), beetles }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.eye += (vec2(60.0, 30.0) + input.direction() * 300.0) * dt;
        self.beetles.iter_mut().for_each(|beetle| beetle.x += 20.0 * dt);
    }

    fn draw(&self, frame: &Frame) {
        frame.look_at(self.eye);
        for (y, row) in self.rows.iter().enumerate() {
            for (x, &tile) in row.iter().enumerate() {
                TILES.draw(tile.into(), vec2(x as f32, y as f32) * TILE, Vec2::splat(TILE), WHITE);
            }
        }
        self.beetles.iter().for_each(|&beetle| TILES.draw(24, beetle, Vec2::splat(TILE), WHITE));
    }
}

fn main() {
    ufo_arcade::run::<Map>();
}

#[test]
fn it_scrolls_by_itself() {
    let mut game = Map::with_seed(1);
    game.update(Input::default(), 1.0);
    assert_eq!(game.eye, vec2(560.0, 530.0));
}

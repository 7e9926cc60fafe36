//! A minesweeper: `cargo run --example mines`. It shows the pointer, the second button, music and a race.

use ufo_arcade::prelude::*;

const COLUMNS: i32 = 11;
const ROWS: i32 = 8;
const MINES: usize = 14;
const CELL: f32 = 56.0;
/// The board's top left corner.
const CORNER: Vec2 = vec2((FIELD.x - COLUMNS as f32 * CELL) / 2.0, 70.0);

static CELLS: Sprite = Sprite::new(include_bytes!("../assets/examples/mines-cells.png"), 4);
static VIEW: Sprite = Sprite::new(include_bytes!("../assets/examples/mines-view.png"), 1);
static SONG: Music = Music::new(include_bytes!("../assets/examples/mines.ogg"));
static OPENED: EventKind = EventKind::new("opened", &[include_bytes!("../assets/examples/coin2.wav")]);
static FLAGGED: EventKind = EventKind::new("flagged", &[include_bytes!("../assets/sounds/menu.wav")]);
static BOOM: EventKind = EventKind::new("boom", &[include_bytes!("../assets/sounds/boom1.wav")]).shaking(1.0);

#[derive(Clone, Serialize)]
struct Mines {
    /// Row by row.
    cells: Vec<Cell>,
    pointer: Vec2,
    open: Trigger,
    flag: Trigger,
    rng: Rng,
    events: Vec<Event>,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Cell {
    is_mine: bool,
    is_open: bool,
    has_flag: bool,
}

impl Game for Mines {
    const NAME: &str = "mines";
    const GOAL: &str = "Open every safe cell. A number counts the mines around it.";
    const USES: Uses = Uses::new().pointer("point").fire("open").second("flag");
    const RACE: bool = true;

    fn new(start: Start) -> Self {
        Mines {
            cells: vec![Cell::default(); (COLUMNS * ROWS) as usize],
            pointer: FIELD / 2.0,
            open: Trigger::default(),
            flag: Trigger::default(),
            rng: start.rng(),
            events: Vec::new(),
        }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.pointer = input.pointer();
        let opens = self.open.pulled(input.fire, 0.0, dt);
        let flags = self.flag.pulled(input.second, 0.0, dt);
        let Some(index) = cell_at(self.pointer).filter(|&index| !self.cells[index].is_open) else { return };
        if flags {
            self.cells[index].has_flag = !self.cells[index].has_flag;
            self.events.push(FLAGGED.at(centre(index)));
        } else if opens && !self.cells[index].has_flag {
            if self.score() == 0 {
                self.lay_mines_away_from(index);
            }
            self.open_from(index);
            self.events.push(if self.cells[index].is_mine { &BOOM } else { &OPENED }.at(centre(index)));
        }
    }

    fn draw(&self, frame: &Frame) {
        VIEW.draw(0, FIELD / 2.0, FIELD + 40.0, WHITE);
        for (index, cell) in self.cells.iter().enumerate() {
            let draw = |picture, color| CELLS.draw(picture, centre(index), Vec2::splat(CELL), color);
            let is_under_pointer = cell_at(self.pointer) == Some(index) && !cell.is_open;
            draw(usize::from(cell.is_open), if is_under_pointer { AMBER } else { WHITE });
            if cell.has_flag {
                draw(2, WHITE);
            } else if cell.is_mine && self.over() {
                draw(3, WHITE);
            }
        }
        for index in (0..self.cells.len()).filter(|&index| self.cells[index].is_open && !self.cells[index].is_mine) {
            let count = self.mines_around(index);
            if count > 0 {
                draw_label(&count.to_string(), centre(index), 32.0, [CYAN, MINT, AMBER, ROSE][(count - 1) % 4]);
            }
        }
        particles::flashes(frame, &OPENED, 120.0, 0.2);
        particles::explosions(frame, &BOOM, 90.0);
        let flags = self.cells.iter().filter(|cell| cell.has_flag).count();
        draw_label(&format!("{flags} of {MINES} flags"), CORNER + vec2(70.0, -22.0), 22.0, SNOW);
        hud::timer(frame);
    }

    fn score(&self) -> u32 {
        self.cells.iter().filter(|cell| cell.is_open && !cell.is_mine).count() as u32
    }

    fn over(&self) -> bool {
        self.won() || self.cells.iter().any(|cell| cell.is_open && cell.is_mine)
    }

    fn won(&self) -> bool {
        self.score() as usize == self.cells.len() - MINES
    }

    fn ending(&self) -> &str {
        if self.won() { "The field is clear!" } else { "That was a mine." }
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn music(&self) -> Option<&'static Music> {
        Some(&SONG)
    }

    /// It cheats: it goes to the first cell that is left, and knows whether to flag it.
    fn bot(&self) -> Input {
        let Some(index) = self.cells.iter().position(|cell| !cell.is_open && !cell.has_flag) else {
            return Input::default();
        };
        let way = centre(index) - self.pointer;
        let (is_there, is_mine) = (way.length() < 8.0, self.cells[index].is_mine);
        let input = Input { fire: is_there && !is_mine, second: is_there && is_mine, ..Input::default() };
        input.pointing_at(self.pointer + way.clamp_length_max(5.0))
    }
}

impl Mines {
    /// So the first click always opens a patch.
    fn lay_mines_away_from(&mut self, first: usize) {
        let mut free = Vec::from_iter((0..self.cells.len()).filter(|index| !around_cell(first).contains(index)));
        for _ in 0..MINES {
            let index = free.swap_remove(self.rng.random_range(0..free.len()));
            self.cells[index].is_mine = true;
        }
    }

    /// A cell with no mine around it opens its neighbours too.
    fn open_from(&mut self, index: usize) {
        if self.cells[index].is_open {
            return;
        }
        self.cells[index].is_open = true;
        self.cells[index].has_flag = false;
        if self.mines_around(index) == 0 {
            around_cell(index).into_iter().for_each(|neighbour| self.open_from(neighbour));
        }
    }

    fn mines_around(&self, index: usize) -> usize {
        around_cell(index).into_iter().filter(|&neighbour| self.cells[neighbour].is_mine).count()
    }
}

fn centre(index: usize) -> Vec2 {
    CORNER + (ivec2(index as i32 % COLUMNS, index as i32 / COLUMNS).as_vec2() + 0.5) * CELL
}

fn cell_at(place: Vec2) -> Option<usize> {
    let IVec2 { x: column, y: row } = ((place - CORNER) / CELL).floor().as_ivec2();
    ((0..COLUMNS).contains(&column) && (0..ROWS).contains(&row)).then_some((row * COLUMNS + column) as usize)
}

/// A cell and those that touch it.
fn around_cell(index: usize) -> Vec<usize> {
    let steps = [-CELL, 0.0, CELL];
    steps.iter().flat_map(|&y| steps.map(|x| cell_at(centre(index) + vec2(x, y)))).flatten().collect()
}

fn main() {
    ufo_arcade::run::<Mines>();
}

#[test]
fn the_first_click_opens_a_patch_whatever_the_seed() {
    for seed in 0..50 {
        let mut game = Mines::with_seed(seed);
        game.update(Input { fire: true, ..Input::default() }.pointing_at(centre(40)), DT);
        assert!(game.score() >= 9 && game.cells.iter().filter(|cell| cell.is_mine).count() == MINES);
    }
}

#[test]
fn a_flag_protects_its_cell() {
    let mut game = Mines::with_seed(1);
    game.update(Input { second: true, ..Input::default() }.pointing_at(centre(0)), DT);
    game.update(Input { fire: true, ..Input::default() }.pointing_at(centre(0)), DT);
    assert!(game.cells[0].has_flag && !game.cells[0].is_open);
}

//! Checks `../frame.rs`.

// An exercise that is not yet written uses none of what it is given.
#[allow(unused_variables, dead_code)]
#[path = "../frame.rs"]
mod student;

/// Lesson 1's game: a ship on a line.
#[derive(Default)]
pub struct Toy {
    steering: i32,
    x: i32,
    pictures: Vec<i32>,
}

#[allow(dead_code)]
impl Toy {
    pub fn read_input(&self) -> i32 {
        self.steering
    }

    pub fn update(&mut self, input: i32) {
        self.x += input;
    }

    pub fn draw(&mut self) {
        self.pictures.push(self.x);
    }
}

#[test]
fn frame() {
    let mut toy = Toy::default();
    for (frames, steering, x) in [(1, 1, 1), (2, 1, 2), (3, -1, 1), (4, 0, 1)] {
        toy.steering = steering;
        student::frame(&mut toy);
        assert!(
            toy.x == x,
            "the ship should be at {x} and is at {}: update once a frame, with what read_input gave",
            toy.x
        );
        assert!(
            toy.pictures.len() == frames,
            "{frames} frames made {} pictures: draw once a frame",
            toy.pictures.len()
        );
        let shown = toy.pictures[frames - 1];
        assert!(shown == x, "the ship is at {x} but the picture has it at {shown}: the player sees it one frame late");
    }
}

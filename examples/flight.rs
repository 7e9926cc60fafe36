//! The least 3D game: `cargo run --example flight`. Y is up, and forward is -Z.

use ufo_arcade::prelude::*;

const SPEED_UNITS_PER_S: f32 = 250.0;
const HEIGHT_UNITS: f32 = 60.0;

#[derive(Clone, Serialize)]
struct Flight {
    terrain: Terrain,
    /// Seen from above: its x and y are the world's x and z.
    ship: Body,
}

impl Game for Flight {
    const NAME: &str = "flight";
    const USES: Uses = Uses::new().stick("steer");
    const CAMERA: Option<fn(&Self, f32) -> Camera> = Some(Self::camera);

    fn new(start: Start) -> Self {
        Flight { terrain: Terrain::new(start.map, 4096.0, 600.0), ship: Body::at(Vec2::ZERO) }
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.ship.move_by(vec2(input.direction().x, -1.0) * SPEED_UNITS_PER_S * dt);
    }

    fn draw(&self, frame: &Frame) {
        sky::draw(frame.viewpoint(), frame.time_s());
        Land::new(&self.terrain).draw(frame.viewpoint());
        let ship = Transform { position: self.place(frame.alpha), rotation: Quat::IDENTITY, scale: 15.0 };
        models::SHIP.draw(frame.viewpoint(), [ship]);
        // Text and 2D shapes show only after this.
        frame.use_flat();
        draw_label(&format!("Height {:.0}", ship.position.y), vec2(400.0, 40.0), 30.0, SNOW);
    }
}

impl Flight {
    fn place(&self, alpha: f32) -> Vec3 {
        let at = self.ship.drawn_at(alpha);
        vec3(at.x, self.terrain.height_at(at.as_dvec2()) + HEIGHT_UNITS, at.y)
    }

    fn camera(&self, alpha: f32) -> Camera {
        Camera::new(self.place(alpha) + vec3(0.0, 30.0, 100.0), Angles::default(), 3600.0)
    }
}

fn main() {
    ufo_arcade::run::<Flight>();
}

#[test]
fn it_flies_forward_by_itself() {
    let mut game = Flight::with_seed(1);
    game.update(Input::default(), DT);
    assert_eq!(game.ship.position(), vec2(0.0, -SPEED_UNITS_PER_S * DT));
}

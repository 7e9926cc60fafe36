//! Step 9: light, in a shader of your own. The arrows steer, and Space fires.

use std::sync::LazyLock;
use ufo_arcade::prelude::*;

const STEER_UNITS_PER_S: f32 = 250.0;
const MISSILE_UNITS_PER_S: f32 = 1500.0;
const SAUCER_RADIUS: f32 = 40.0;
const SHIP_UNITS_PER_S: f32 = 400.0;
const FAR: f32 = 2400.0;

static FIRED: EventKind = EventKind::new("fired", &[include_bytes!("../assets/sounds/fire1.wav")]);
static HIT: EventKind = EventKind::new("hit", &[include_bytes!("../assets/sounds/boom1.wav")]).shaking(0.5);
static LIGHT: LazyLock<Material> = LazyLock::new(load_light);

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec4 color0, normal;
uniform mat4 Projection;
varying vec3 colour, outwards;
void main() {
    gl_Position = Projection * vec4(position, 1.0);
    colour = color0.rgb / 255.0;
    outwards = normal.xyz;
}";

const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
varying vec3 colour, outwards;
void main() {
    vec3 to_sun = normalize(vec3(-0.6, 0.7, 0.4));
    float facing = max(dot(normalize(outwards), to_sun), 0.0);
    vec3 ambient = vec3(0.3, 0.25, 0.5);
    gl_FragColor = vec4(colour * (ambient + vec3(1.1, 0.9, 0.7) * facing), 1.0);
}";

fn load_light() -> Material {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let pipeline_params = PipelineParams { depth_test: Comparison::Less, depth_write: true, ..Default::default() };
    load_material(source, MaterialParams { pipeline_params, ..Default::default() }).unwrap()
}

#[derive(Clone, Serialize)]
struct World {
    over: bool,
    time_s: f32,
    ship: Vec3,
    missiles: [Option<Vec3>; 5],
    saucers: [Vec3; 3],
    rng: Rng,
    score: u32,
    fire_held: bool,
    events: Vec<Event>,
}

fn new_saucer(rng: &mut Rng) -> Vec3 {
    vec3(rng.random_range(-200.0..200.0), rng.random_range(120.0..240.0), rng.random_range(-FAR..-0.6 * FAR))
}

impl World {
    fn with_seed(seed: u64) -> World {
        let mut rng = Rng::seed_from_u64(seed);
        let saucers = [new_saucer(&mut rng), new_saucer(&mut rng), new_saucer(&mut rng)];
        let ship = vec3(0.0, 180.0, 0.0);
        let missiles = [None; 5];
        World { over: false, time_s: 0.0, ship, missiles, saucers, rng, score: 0, fire_held: false, events: vec![] }
    }

    fn fire(&mut self) {
        for slot in &mut self.missiles {
            if slot.is_none() {
                *slot = Some(self.ship);
                self.events.push(FIRED.at_3d(self.ship));
                return;
            }
        }
    }

    fn move_missiles(&mut self, dt: f32) {
        for slot in &mut self.missiles {
            let Some(missile) = slot else { continue };
            missile.z -= MISSILE_UNITS_PER_S * dt;
            let mut is_spent = missile.z < -FAR;
            for saucer in &mut self.saucers {
                if !is_spent && missile.distance(*saucer) < SAUCER_RADIUS {
                    is_spent = true;
                    self.score += 1;
                    self.events.push(HIT.at_3d(*saucer));
                    *saucer = new_saucer(&mut self.rng);
                }
            }
            if is_spent {
                *slot = None;
            }
        }
    }
}

impl Game for World {
    const NAME: &str = "flyer";
    const CAMERA: Option<fn(&World, f32) -> Camera> = Some(camera);

    fn new(start: Start) -> World {
        World::with_seed(start.seed.number)
    }

    fn update(&mut self, input: Input, dt: f32) {
        self.time_s += dt;
        self.ship += input.steering().extend(0.0) * STEER_UNITS_PER_S * dt;
        self.ship = self.ship.clamp(vec3(-220.0, 30.0, 0.0), vec3(220.0, 260.0, 0.0));
        if input.fire && !self.fire_held {
            self.fire();
        }
        self.fire_held = input.fire;
        self.move_missiles(dt);
        for saucer in &mut self.saucers {
            saucer.z += SHIP_UNITS_PER_S * dt * (1.0 + self.score as f32 / 20.0);
            if saucer.z > 200.0 {
                *saucer = new_saucer(&mut self.rng);
            }
            self.over = self.over || saucer.distance(self.ship) < SAUCER_RADIUS;
        }
        if self.over {
            self.events.push(HIT.at_3d(self.ship));
        }
    }

    fn draw(&self, frame: &Frame) {
        sky::draw(frame.viewpoint(), self.time_s);
        draw_ground(self.time_s * SHIP_UNITS_PER_S);
        draw_cube_wires(self.ship.with_z(-1000.0), Vec3::splat(60.0), AMBER);
        gl_use_material(&LIGHT);
        draw_model(&models::SHIP, self.ship, Quat::IDENTITY, 30.0);
        for slot in self.missiles {
            let Some(missile) = slot else { continue };
            draw_model(&models::MISSILE, missile, Quat::IDENTITY, 16.0);
        }
        for saucer in &self.saucers {
            let spin = Quat::from_rotation_x(0.4) * Quat::from_rotation_y(2.0 * self.time_s);
            draw_model(&models::SAUCER, *saucer, spin, SAUCER_RADIUS);
        }
        gl_use_default_material();
        particles::explosions(frame, &HIT, 2.0 * SAUCER_RADIUS);
        frame.use_flat();
        draw_label(&self.score.to_string(), vec2(400.0, 40.0), 48.0, SNOW);
    }

    fn events(&mut self) -> Option<&mut Vec<Event>> {
        Some(&mut self.events)
    }

    fn score(&self) -> u32 {
        self.score
    }

    fn over(&self) -> bool {
        self.over
    }
}

fn camera(world: &World, _between_ticks: f32) -> Camera {
    Camera::new(world.ship + vec3(0.0, 60.0, 220.0), Angles { yaw: 0.0, pitch: -0.1, roll: 0.0 }, FAR)
}

fn draw_model(model: &models::Model, position: Vec3, rotation: Quat, size: f32) {
    let mut vertices = Vec::new();
    for corner in &model.mesh.vertices {
        let place = rotation * corner.position * size + position;
        let vertex = Vertex::new2(place, Vec2::ZERO, Color::from_vec(corner.colour.extend(1.0)));
        vertices.push(Vertex { normal: (rotation * corner.normal).extend(0.0), ..vertex });
    }
    draw_mesh(&Mesh { vertices, indices: model.mesh.triangles.concat(), texture: None });
}

fn draw_ground(flown: f32) {
    draw_plane(Vec3::NEG_Y, vec2(FAR, FAR), None, INDIGO);
    for line in 0..24 {
        let z = flown % 100.0 - line as f32 * 100.0;
        draw_line_3d(vec3(-FAR, 0.0, z), vec3(FAR, 0.0, z), ROSE);
    }
}

fn main() {
    ufo_arcade::run::<World>();
}

#[test]
fn holding_fire_shoots_once() {
    let mut world = World::with_seed(1);
    for _ in 0..10 {
        world.update(Input { fire: true, ..Input::default() }, 1.0 / 60.0);
    }
    assert!(world.missiles[0].is_some() && world.missiles[1].is_none());
}

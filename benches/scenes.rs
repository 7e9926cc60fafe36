//! Three scenes for comparing with other engines, drawn by the games' own renderers. `docs/performance.md` defines
//! them. `cargo bench --bench scenes -- sprites|models|terrain ARG [--frames N] [--shot FILE]`

use clap::{Parser, ValueEnum};
use macroquad::prelude::*;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use ufo_arcade::internals::for_labs::{Quality, canvas::clear_window};
use ufo_arcade::internals::for_tests::{mesh, mesh::Mesh, platform, terrain_picture, window};
use ufo_arcade::prelude::{
    Angles, Camera, HeightMap, Land, Lights, Model, Sprite, Terrain, Transform, Viewpoint, text,
};
use ufo_arcade::sim::geometry;

const NIGHT: Color = Color::from_rgba(10, 10, 40, 255);
const DAY: Color = Color::from_rgba(140, 190, 240, 255);

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Workload {
    Sprites,
    Models,
    Terrain,
}

#[derive(Parser)]
struct Args {
    #[arg(default_value = "sprites")]
    workload: Workload,
    /// A count, or a height map.
    #[arg(default_value = "1000")]
    arg: String,
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    frames: u32,
    #[arg(long)]
    shot: Option<PathBuf>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Steps and draws one frame, given its number, and returns the score.
type Scene = Box<dyn FnMut(u32) -> u64>;

/// The sequence that every peer uses.
fn random_numbers() -> impl FnMut(u64) -> f32 {
    let mut seed = 12345_u64;
    move |below| {
        seed = seed * 16807 % 2_147_483_647;
        (seed % below) as f32
    }
}

fn sprites(count: u32) -> Scene {
    let mut image = Image::gen_image_color(32, 32, BLANK);
    for (x, y) in (0..32 * 32).map(|index| (index % 32, index / 32)) {
        let at = vec2(x as f32, y as f32);
        let (hull, dome) =
            (((at - vec2(15.5, 19.5)) / vec2(16.0, 7.0)).length(), ((at - vec2(15.5, 13.5)) / vec2(8.0, 9.0)).length());
        let grey = (230.0 - 5.0 * at.y) / 255.0;
        if dome < 1.0 && y < 17 {
            image.set_pixel(x, y, Color::from_rgba(120, 220, 255, 200));
        } else if hull < 1.0 {
            image.set_pixel(x, y, Color::new(grey, grey, 200.0 / 255.0, (4.0 - 4.0 * hull).min(1.0)));
        }
    }
    let mut png = std::io::Cursor::new(Vec::new());
    image::write_buffer_with_format(&mut png, &image.bytes, 32, 32, image::ColorType::Rgba8, image::ImageFormat::Png)
        .unwrap();
    let (sheet, mut random, mut score) = (Sprite::new(png.into_inner().leak(), 1), random_numbers(), 0);
    let mut ufos: Vec<_> =
        (0..count).map(|_| (vec2(random(768), random(568)), (vec2(random(65), random(65)) - 32.0) / 16.0)).collect();
    Box::new(move |frame| {
        let missiles = [0, 1, 2, 3, 4].map(|i| {
            let min = vec2((100 + 150 * i) as f32, (600 - (8 * frame + 120 * i) % 600) as f32);
            geometry::Rect { min, max: min + vec2(4.0, 12.0) }
        });
        for (at, velocity) in &mut ufos {
            *at += *velocity;
            *velocity = Vec2::select(at.cmplt(Vec2::ZERO) | at.cmpgt(vec2(768.0, 568.0)), -*velocity, *velocity);
            score += missiles
                .iter()
                .filter(|missile| missile.intersects(geometry::Rect { min: *at, max: *at + 32.0 }))
                .count() as u64;
        }
        clear_window(NIGHT);
        ufos.iter().for_each(|(at, _)| sheet.draw(0, *at + 16.0, Vec2::splat(32.0), WHITE));
        missiles.iter().for_each(|missile| draw_rectangle(missile.min.x, missile.min.y, 4.0, 12.0, RED));
        text::line(&format!("Score: {score}"), Rect::new(10.0, 10.0, 400.0, 20.0), 20.0, YELLOW, text::LEFT);
        score
    })
}

/// The peers' saucer: a profile turned about the Y axis, at a tenth of its size.
fn lathed_saucer() -> Mesh {
    let radii = [0.0, 2.0, 3.5, 4.0, 7.0, 10.0, 10.0, 7.0, 4.0, 2.0, 0.0];
    let heights = [6.0, 5.5, 4.0, 2.0, 1.3, 0.3, -0.3, -1.5, -2.2, -2.5, -2.6];
    let profile = |ring: u16| vec2(radii[usize::from(ring.min(10))], heights[usize::from(ring.min(10))]) / 10.0;
    let mut mesh = Mesh::default();
    for (ring, segment) in (0..176).map(|index| (index / 16, index % 16)) {
        let round = Vec2::from_angle(f32::from(segment) * std::f32::consts::PI / 8.0);
        let turned = |point: Vec2| vec3(point.x * round.x, point.y, point.x * round.y);
        let normal = turned((profile(ring + 1) - profile(ring.saturating_sub(1))).normalize().perp());
        mesh.vertices.push(mesh::Vertex {
            position: turned(profile(ring)),
            normal,
            colour: vec3(0.7, 0.8, 0.9),
            glow: Vec3::ZERO,
        });
        let (a, b) = (ring * 16 + segment, ring * 16 + (segment + 1) % 16);
        mesh.triangles.extend([[a, b, a + 16], [b, b + 16, a + 16]].into_iter().filter(|_| ring < 10));
    }
    mesh
}

fn viewpoint(eye: Vec3, along: Vec3) -> Viewpoint {
    let camera = Camera { near: 1.0, ..Camera::new(eye, Angles::along(along), 3000.0) };
    Viewpoint { fog: false, ..Viewpoint::new(Rect::new(0.0, 0.0, 800.0, 600.0), camera) }
}

fn models(count: u32) -> Scene {
    let (saucer, mut random) = (Model::of(lathed_saucer()), random_numbers());
    let mut ufos: Vec<_> =
        (0..count).map(|_| (vec3(random(501) - 250.0, random(501) - 250.0, -random(2000)), 2.0 + random(5))).collect();
    let (directions, diffuses) = ([-vec3(0.36, 0.8, 0.48); 3], [Vec3::splat(0.75), Vec3::ZERO, Vec3::ZERO]);
    let lights = Lights { ambient: Vec3::splat(0.25), directions, diffuses, speculars: [Vec3::ZERO; 3], glow: 0.0 };
    Box::new(move |_| {
        for (at, speed) in &mut ufos {
            at.z += *speed - if at.z + *speed > 0.0 { 2000.0 } else { 0.0 };
        }
        clear_window(NIGHT);
        let places = ufos.iter().map(|&(position, _)| Transform { position, rotation: Quat::IDENTITY, scale: 10.0 });
        saucer.draw(&Viewpoint { lights, ..viewpoint(Vec3::ZERO, Vec3::NEG_Z) }, places);
        0
    })
}

fn terrain(path: &Path, frames: u32) -> (u32, Scene) {
    let map = HeightMap::decode(&path.to_string_lossy(), &std::fs::read(path).expect("the height map")).unwrap();
    let (width, grey) = (map.width, |x: u32, y: u32| f32::from(map.sample(x, y) / 257));
    // The peers' colours, at the size that the game paints its own ground.
    let side = terrain_picture::side(width);
    let picture = image::RgbaImage::from_fn(side, side, |x, y| {
        let (x, y, reach) = (x * width / side, y * map.height / side, 1 + width / 256);
        let (value, left) = (grey(x, y), grey(x.checked_sub(reach).unwrap_or(x), y));
        let colour =
            (vec3(40.0, 120.0, 40.0) + vec3(0.8, 0.4, 0.5) * value) * (0.8 + 0.04 * (value - left)).clamp(0.4, 1.0);
        image::Rgba([colour.x as u8, colour.y as u8, colour.z as u8, 255])
    });
    let (terrain, picture) = (Terrain::new(map.into(), 2000.0, 300.0), picture.into());
    let scene = move |frame| {
        let at = Vec2::splat(2000.0 * (0.05 + 0.8 * frame as f32 / frames as f32)) - vec2(1000.0, 2000.0);
        let eye = vec3(at.x, terrain.height_at(at.as_dvec2()) + 40.0, at.y);
        clear_window(DAY);
        let land = Land { drape: Some(&picture), unlit: true, repeat: false, ..Land::new(&terrain) };
        land.draw(&viewpoint(eye, vec3(100.0, -20.0, 100.0)));
        0
    };
    (width, Box::new(scene))
}

fn now_ms() -> f64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_secs_f64() * 1e3
}

/// The time that all threads have run, from Linux's `/proc`.
fn cpu_ms() -> f64 {
    let threads = std::fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let nanoseconds = |thread: std::fs::DirEntry| {
        std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
    };
    threads.filter_map(nanoseconds).sum::<f64>() / 1e6
}

fn peak_memory_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    Some(status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()? / 1024.0)
}

async fn measure(args: Args, started_ms: f64) {
    platform::window_opened();
    let count = || args.arg.parse().expect("a count");
    let (n, mut scene) = match args.workload {
        Workload::Sprites => (count(), sprites(count())),
        Workload::Models => (count(), models(count())),
        Workload::Terrain => terrain(args.arg.as_ref(), args.frames),
    };
    let (mut stamps, mut cpu_start, mut score) = (Vec::new(), 0.0, 0);
    for frame in 0..=args.frames {
        score = scene(frame);
        if let Some(path) = args.shot.as_ref().filter(|_| frame == args.frames) {
            let mut picture = get_screen_data();
            picture.get_image_data_mut().iter_mut().for_each(|pixel| pixel[3] = 255);
            picture.export_png(&path.to_string_lossy());
        }
        next_frame().await;
        stamps.push(now_ms());
        if frame == 0 {
            cpu_start = cpu_ms();
        }
    }
    let cpu_ms = (cpu_ms() - cpu_start) / f64::from(args.frames);
    let mut times: Vec<f64> = stamps.windows(2).map(|pair| pair[1] - pair[0]).collect();
    times.sort_by(f64::total_cmp);
    let line = serde_json::json!({
        "peer": "ufo", "workload": format!("{:?}", args.workload).to_lowercase(), "n": n, "frames": args.frames,
        "median_ms": times[times.len() / 2], "p99_ms": times[times.len() * 99 / 100], "cpu_ms": cpu_ms,
        "first_frame_ms": stamps[0] - started_ms, "peak_rss_mb": peak_memory_mb(), "score": score,
    });
    println!("{line}");
}

fn main() {
    let started_ms =
        std::env::var("PEER_START_NS").ok().and_then(|ns| ns.parse().ok()).map_or_else(now_ms, |ns: f64| ns / 1e6);
    window::open(
        "Scenes",
        "scenes",
        // Low, because the peers do not multisample.
        window::WindowOptions { fps: Some(0), quality: Some(Quality::Low), ..Default::default() },
        measure(Args::parse(), started_ms),
    );
}

//! Checks the geometry and the height-map reader against outside answers, which are not part of the project:
//! `UFO_REFERENCE=FOLDER cargo test --test reference -- --ignored`. See `docs/testing.md`.

use glam::{Vec3, vec2, vec3};
use std::path::{Path, PathBuf};
use ufo_arcade::prelude::{Angles, Camera, HeightMap, Transform};
use ufo_arcade::sim::geometry::{Aabb, Plane, Ray, Rect, Sphere};

/// Each file, and how many rows it has.
const GEOMETRY: [(&str, usize); 18] = [
    ("box_box", 201),
    ("box_point", 200),
    ("box_sphere", 201),
    ("forward", 200),
    ("frustum_box", 201),
    ("frustum_point", 200),
    ("frustum_sphere", 201),
    ("plane_box", 201),
    ("plane_sphere", 201),
    ("project_point", 200),
    ("ray_box", 200),
    ("ray_plane", 200),
    ("ray_sphere", 200),
    ("rect_intersects", 200),
    ("sphere_box", 201),
    ("sphere_point", 200),
    ("sphere_sphere", 201),
    ("world_point", 200),
];
const HEIGHT_MAPS: usize = 20;

fn folder(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("UFO_REFERENCE").expect("UFO_REFERENCE should name the reference folder")).join(name)
}

fn rows(path: &Path, count: usize) -> Vec<Vec<String>> {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let rows: Vec<Vec<String>> =
        text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect();
    assert_eq!(rows.len(), count, "the number of rows in {}", path.display());
    rows
}

/// Reads a row's inputs from left to right. The answers are what remains.
struct Cells<'a>(std::slice::Iter<'a, String>);

impl Cells<'_> {
    fn number(&mut self) -> f32 {
        self.0.next().unwrap().parse().unwrap()
    }

    fn point(&mut self) -> Vec3 {
        vec3(self.number(), self.number(), self.number())
    }

    fn rect(&mut self) -> Rect {
        let min = vec2(self.number(), self.number());
        Rect { min, max: min + vec2(self.number(), self.number()) }
    }

    fn sphere(&mut self) -> Sphere {
        Sphere { centre: self.point(), radius: self.number() }
    }

    fn aabb(&mut self) -> Aabb {
        Aabb { min: self.point(), max: self.point() }
    }

    fn plane(&mut self) -> Plane {
        Plane { normal: self.point(), d: self.number() }
    }

    fn ray(&mut self) -> Ray {
        Ray { origin: self.point(), direction: self.point() }
    }

    fn angles(&mut self) -> Angles {
        Angles { yaw: self.number(), pitch: self.number(), roll: self.number() }
    }

    fn camera(&mut self) -> Camera {
        let (eye, angles) = (self.point(), Angles { yaw: self.number(), pitch: self.number(), roll: 0.0 });
        Camera { eye, angles, fov: self.number(), aspect: self.number(), near: self.number(), far: self.number() }
    }
}

fn answer(file: &str, row: &mut Cells) -> String {
    let distance = |distance: Option<f32>| distance.map_or("none".into(), |distance| distance.to_string());
    let numbers = |numbers: &[f32]| Vec::from_iter(numbers.iter().map(f32::to_string)).join(" ");
    match file {
        "rect_intersects" => row.rect().intersects(row.rect()).to_string(),
        "sphere_point" => format!("{:?}", row.sphere().contains_point(row.point())),
        "box_point" => format!("{:?}", row.aabb().contains_point(row.point())),
        "sphere_sphere" => {
            let (a, b) = (row.sphere(), row.sphere());
            format!("{:?} {}", a.contains_sphere(b), a.intersects_sphere(b))
        }
        "sphere_box" => {
            let (a, b) = (row.sphere(), row.aabb());
            format!("{:?} {}", a.contains_box(b), a.intersects_box(b))
        }
        "box_sphere" => {
            let (a, b) = (row.aabb(), row.sphere());
            format!("{:?} {}", a.contains_sphere(b), b.intersects_box(a))
        }
        "box_box" => {
            let (a, b) = (row.aabb(), row.aabb());
            format!("{:?} {}", a.contains_box(b), a.intersects_box(b))
        }
        "plane_sphere" => format!("{:?}", row.plane().side_of_sphere(row.sphere())),
        "plane_box" => format!("{:?}", row.plane().side_of_corners(&row.aabb().corners())),
        "ray_sphere" => distance(row.ray().to_sphere(row.sphere())),
        "ray_box" => distance(row.ray().to_box(row.aabb())),
        "ray_plane" => distance(row.ray().to_plane(row.plane())),
        "frustum_point" => format!("{:?}", row.camera().frustum().contains_point(row.point())),
        "frustum_sphere" => format!("{:?}", row.camera().frustum().contains_sphere(row.sphere())),
        "frustum_box" => format!("{:?}", row.camera().frustum().contains_box(row.aabb())),
        "forward" => numbers(&row.angles().forward().to_array()),
        "world_point" => {
            let transform = Transform { rotation: row.angles().rotation(), scale: row.number(), position: row.point() };
            numbers(&transform.apply(row.point()).to_array())
        }
        "project_point" => numbers(&row.camera().project(row.point()).to_array()),
        _ => unreachable!(),
    }
}

fn agrees(ours: &str, theirs: &str) -> bool {
    match (ours.parse::<f64>(), theirs.parse::<f64>()) {
        (Ok(ours), Ok(theirs)) => (ours - theirs).abs() <= 1e-4 * theirs.abs().max(1.0),
        _ => ours == theirs,
    }
}

#[test]
#[ignore = "needs UFO_REFERENCE"]
fn geometry() {
    let folder = folder("geometry");
    let tables = std::fs::read_dir(&folder)
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().extension().is_some_and(|it| it == "tsv"));
    assert_eq!(tables.count(), GEOMETRY.len(), "the number of files in {}", folder.display());
    for (file, count) in GEOMETRY {
        for (index, row) in rows(&folder.join(format!("{file}.tsv")), count).iter().enumerate() {
            let mut cells = Cells(row[1..].iter());
            let (ours, theirs) = (answer(file, &mut cells), cells.0.as_slice());
            let same = ours.split(' ').count() == theirs.len()
                && ours.split(' ').zip(theirs).all(|(ours, theirs)| agrees(ours, theirs));
            assert!(same, "{file}.tsv, line {}: we say {ours}, and it says {theirs:?}", index + 2);
        }
    }
}

#[test]
#[ignore = "needs UFO_REFERENCE"]
fn heightmaps() {
    let folder = folder("heightmaps");
    for row in rows(&folder.join("expected.tsv"), HEIGHT_MAPS) {
        let (name, number) = (&row[0], |column: usize| row[column].parse::<f64>().unwrap());
        let map = HeightMap::decode(name, &std::fs::read(folder.join(name)).unwrap()).unwrap();
        let map = map.unsmoothed();
        assert_eq!([map.width, map.height, map.bits.into()].map(f64::from), [1, 2, 3].map(number), "{name}");
        let ours = [
            map.lowest.into(),
            map.highest.into(),
            map.samples.iter().map(|&sample| f64::from(sample)).sum::<f64>() / map.samples.len() as f64,
            map.sample(number(8) as u32, number(9) as u32).into(),
        ];
        for (ours, theirs) in ours.map(|sample| sample / 65_535.0).into_iter().zip([5, 6, 7, 10].map(number)) {
            assert!((ours - theirs).abs() <= number(11), "{name}: we say {ours}, and it says {theirs}");
        }
    }
}

#[test]
#[ignore = "needs UFO_REFERENCE"]
fn every_downloaded_sound_can_be_played() {
    let paths = std::fs::read_dir(folder("media")).unwrap().map(|entry| entry.unwrap().path());
    let sounds = Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|it| it == "wav" || it == "ogg")));
    assert_eq!(sounds.len(), 7);
    for path in sounds {
        let wav = ufo_arcade::internals::for_tests::sound::to_plain_wav(std::fs::read(&path).unwrap().leak(), false);
        let mut wav = hound::WavReader::new(std::io::Cursor::new(wav.unwrap())).unwrap();
        assert!(wav.samples::<i16>().any(|sample| sample.unwrap() > 500), "{path:?} is silent");
    }
}

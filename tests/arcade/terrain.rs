//! From a picture to ground, and from ground to chunks.

use crate::common::chunks::{Chunk, Survey};
use crate::common::*;
use glam::{DVec2, DVec3, Vec3, Vec3Swizzles, dvec2, dvec3};
use image::{GrayImage, ImageBuffer, ImageFormat, Luma, Rgb, RgbImage};
use proptest::prelude::*;

fn ramp() -> GrayImage {
    GrayImage::from_fn(16, 16, |x, y| Luma([(10 * x + y) as u8]))
}

#[test]
fn all_four_corners_are_the_right_way_round() {
    for (width, height) in [(2, 2), (256, 256), (257, 257), (1000, 300), (4097, 4097)] {
        let corners = [((0, 0), 40), ((width - 1, 0), 30), ((0, height - 1), 20), ((width - 1, height - 1), 0)];
        let terrain = Terrain::new(
            map(width, height, |x, y| corners.iter().find(|it| it.0 == (x, y)).map_or(0, |it| it.1)),
            1000.0,
            40.0,
        );
        // The top of the picture lies ahead, and its left on the left.
        let ahead = -1000.0 * f64::from(height - 1) / f64::from(width - 1);
        for (at, expected) in [
            (dvec2(-500.0, ahead), 40.0),
            (dvec2(500.0, ahead), 30.0),
            (dvec2(-500.0, 0.0), 20.0),
            (dvec2(500.0, 0.0), 0.0),
        ] {
            assert_near(terrain.height_at(at), expected, 0.1);
        }
    }
}

#[test]
fn every_format_gives_the_same_heights() {
    let files = [
        ("a.png", ImageFormat::Png),
        ("山 谷.BMP", ImageFormat::Bmp),
        ("a.TGA", ImageFormat::Tga),
        ("misnamed.jpg", ImageFormat::Png),
    ];
    let wide: Vec<u8> = ramp().iter().flat_map(|&grey| [grey, grey]).collect();
    let files = files
        .map(|(name, format)| (name, encoded(ramp(), format)))
        .into_iter()
        .chain([("a.RAW", ramp().into_raw()), ("a.r16", wide)]);
    for (name, bytes) in files {
        let map = HeightMap::decode(name, &bytes).unwrap();
        assert_eq!((map.width, map.height, map.sample(3, 5), map.remark()), (16, 16, 35 * 257, None), "{name}");
    }
    let lossy = HeightMap::decode("a.jpeg", &encoded(ramp(), ImageFormat::Jpeg)).unwrap();
    assert_near(lossy.sample(3, 5) / 257, 35.0, 3.0);
}

#[test]
fn a_colour_pictures_height_is_its_green() {
    let map =
        HeightMap::decode("a.png", &encoded(RgbImage::from_pixel(2, 2, Rgb([200, 7, 90])), ImageFormat::Png)).unwrap();
    assert_eq!(map.sample(1, 1), 7 * 257);
    assert_says(&map.remark().unwrap(), &["green is the height"]);
}

#[test]
fn a_narrow_16_bit_ramp_has_full_height_and_no_terraces() {
    let picture = ImageBuffer::from_fn(201, 2, |x, _| Luma([30_000 + x as u16]));
    let terrain =
        Terrain::new(HeightMap::decode("a.png", &encoded(picture, ImageFormat::Png)).unwrap().into(), 200.0, 400.0);
    for x in (0..=400).map(|half| f64::from(half) / 2.0) {
        assert_near(terrain.height_at(dvec2(x - 100.0, 0.0)), 2.0 * x, 0.001);
    }
    assert_near(terrain.normal_at(dvec2(0.3, -0.3)).distance(Vec3::new(-2.0, 1.0, 0.0).normalize()), 0.0, 0.001);
}

#[test]
fn a_narrow_8_bit_ramp_becomes_an_even_slope() {
    for terrace in [3, 20, 75] {
        let picture = GrayImage::from_fn(20 * terrace, 200, |x, _| Luma([100 + (x / terrace) as u8]));
        let map = HeightMap::decode("a.png", &encoded(picture, ImageFormat::Png)).unwrap();
        let even_rise = 257.0 / f64::from(terrace);
        for x in 2 * terrace..18 * terrace {
            assert_near(map.sample(x + 1, 9) - map.sample(x, 9), even_rise, 0.25 * even_rise + 1.0);
        }
        assert_eq!(map.unsmoothed().sample(terrace + 1, 0), 101 * 257);
    }
}

#[test]
fn painted_cliffs_and_maps_of_wide_range_are_not_smoothed() {
    let cliffs = GrayImage::from_fn(64, 64, |x, _| Luma([(x / 16 * 10) as u8]));
    let wide_range = GrayImage::from_fn(1024, 64, |x, _| Luma([(x / 4) as u8]));
    for picture in [cliffs, wide_range] {
        let map = HeightMap::decode("a.png", &encoded(picture, ImageFormat::Png)).unwrap();
        assert!(map.samples == map.unsmoothed().samples);
    }
}

#[test]
fn a_flat_map_is_flat() {
    let terrain = Terrain::new(map(9, 9, |_, _| 31_000), 1000.0, 600.0);
    assert_eq!((terrain.height_at(dvec2(12.3, -4567.8)), terrain.normal_at(DVec2::ONE)), (0.0, Vec3::Y));
}

#[test]
fn an_unusable_picture_gets_a_message_that_names_the_cause() {
    let png = encoded(ramp(), ImageFormat::Png);
    let mut huge = encoded(ramp(), ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[60_000_u32.to_le_bytes(); 2].concat());
    for (name, bytes, cause) in [
        ("a.raw", vec![0; 1000], "must be square"),
        ("a.gif", b"GIF89a......".into(), "Gif is not a supported format"),
        ("a.png", b"hello".into(), "not a picture"),
        ("a.png", png[..png.len() / 2].into(), "cut off"),
        ("a.bmp", huge, "60000x60000 is past the limit of 8193"),
        ("a.png", encoded(GrayImage::new(1, 9), ImageFormat::Png), "at least 2x2"),
    ] {
        assert_says(&HeightMap::decode(name, &bytes).unwrap_err(), &[cause]);
    }
}

#[test]
fn a_picture_that_is_cut_off_anywhere_is_never_taken_for_a_whole_one() {
    for (name, format) in [
        ("a.png", ImageFormat::Png),
        ("a.bmp", ImageFormat::Bmp),
        ("a.tga", ImageFormat::Tga),
        ("a.jpg", ImageFormat::Jpeg),
    ] {
        let file = encoded(ramp(), format);
        let whole = HeightMap::decode(name, &file).unwrap().samples;
        for length in 0..file.len() {
            assert!(
                HeightMap::decode(name, &file[..length]).ok().is_none_or(|map| map.samples == whole),
                "{name} cut to {length}"
            );
        }
    }
}

/// A chunk's vertices, from the eye, where `terrain.vert` slides them to.
fn as_drawn(survey: &Survey, chunk: Chunk) -> Vec<Vec3> {
    let (corner, (start, end)) = (survey.offset(chunk.corner), survey.slide(chunk));
    let place = |vertex: Vec3| (corner + vertex.xz() * survey.step).extend(vertex.y).xzy();
    let slid = |[fine, coarse]: [Vec3; 2]| {
        let reach = place(fine).xz().abs().max_element().max(survey.altitude);
        place(fine.lerp(coarse, ((reach - start) / (end - start)).clamp(0.0, 1.0)))
    };
    survey.vertices(chunk).into_iter().map(slid).collect()
}

fn any_quality() -> impl Strategy<Value = Quality> {
    prop::sample::select(&[Quality::Low, Quality::High][..])
}

fn any_eye() -> impl Strategy<Value = DVec3> {
    (-3e3..3e3, 0.0..900.0, -1e6..0.0).prop_map(|(x, y, z)| dvec3(x, y, z))
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn repeats_join_without_a_seam(along in -1e5..1e5, copy in -50..50) {
        let terrain = Terrain::new(hills(), 640.0, 300.0);
        for (edge, across) in [(dvec2(320.0 + 640.0 * f64::from(copy), along), DVec2::X), (dvec2(along, 480.0 * f64::from(copy)), DVec2::Y)] {
            assert_near(terrain.height_at(edge - across * 1e-4), terrain.height_at(edge + across * 1e-4).into(), 0.01);
        }
    }

    #[test]
    fn any_map_gives_a_game_that_starts_clear_of_the_ground(width in 2..40_u32, height in 2..40_u32, salt: u16) {
        let map = map(width, height, |x, y| ((x + 1) * (y + 3)).wrapping_mul(salt.into()) as u16);
        let mut game = State::new(&Start { map, ..start(THREE_D, 1, "") });
        for _ in 0..600 {
            game.step(IDLE);
            prop_assert!(game.events.is_empty());
        }
    }

    #[test]
    fn smoothing_moves_no_ground_by_more_than_a_shade(width in 2..90_u32, height in 2..90_u32, run in 2..40_u32, base: u8) {
        let picture = GrayImage::from_fn(width, height, |x, y| {
            let mesa = if x < 5 && y < 5 { 60 } else { 0 };
            Luma([base.saturating_add((x.abs_diff(y) / run) as u8 + mesa)])
        });
        let map = HeightMap::decode("a.png", &encoded(picture, ImageFormat::Png)).unwrap();
        prop_assert!(map.samples.iter().zip(&map.unsmoothed().samples).all(|(a, b)| a.abs_diff(*b) <= 257));
    }

    #[test]
    fn height_and_normal_come_from_the_triangles_that_are_drawn(eye in any_eye(), quality in any_quality()) {
        let terrain = Terrain::new(hills(), 4096.0, 600.0);
        let survey = Survey::new(&terrain, true, quality, eye);
        let chunk = Chunk { corner: survey.eye.floor().as_i64vec2(), level: 0, steps: chunks::cells(quality) };
        let (vertices, corner) = (survey.vertices(chunk), survey.offset(chunk.corner));
        for triangle in chunks::triangles(chunks::cells(quality) as u16) {
            let [a, b, c] = triangle.map(|index| vertices[usize::from(index)][0] * Vec3::new(survey.step, 1.0, survey.step));
            let middle = (a + b + c) / 3.0;
            let at = eye.xz() + (corner + middle.xz()).as_dvec2();
            assert_near(terrain.height_at(at), middle.y.into(), 0.01);
            assert_near(terrain.normal_at(at).distance((b - a).cross(c - a).normalize()), 0.0, 0.001);
        }
    }

    #[test]
    fn chunks_of_different_detail_meet_without_a_crack(eye in any_eye(), quality in any_quality(), yaw in -3.2..3.2_f32) {
        let terrain = Terrain::new(hills(), 600.0, 600.0);
        let survey = Survey::new(&terrain, true, quality, eye);
        let (drawn, culled) = survey.chunks(&Camera::new(Vec3::ZERO, Angles { yaw, pitch: -0.4, roll: 0.0 }, 3000.0).frustum(), 3000.0);
        prop_assert!(!culled.is_empty() && drawn.iter().any(|chunk| chunk.level != drawn[0].level));
        let meshes: Vec<_> = drawn.iter().map(|&chunk| (survey.bounds(chunk, 0.0), as_drawn(&survey, chunk))).collect();
        // Wherever a vertex lies on another chunk's ground, that chunk has the same vertex.
        for ((_, ours), (bounds, theirs)) in meshes.iter().flat_map(|a| meshes.iter().map(move |b| (a, b))).filter(|(a, b)| a.0 != b.0) {
            for vertex in ours.iter().filter(|at| at.xz().clamp(bounds.min.xz(), bounds.max.xz()).distance(at.xz()) < 1e-3) {
                let off_edge = |pair: (&Vec3, &Vec3)| pair.0.distance(*vertex) + vertex.distance(*pair.1) - pair.0.distance(*pair.1);
                let edges = theirs.iter().zip(&theirs[1..]).chain(theirs.iter().zip(&theirs[chunks::cells(quality) as usize + 1..]));
                prop_assert!(edges.map(off_edge).any(|off| off < 0.01), "a crack at {}", vertex);
            }
        }
    }
}

proptest! {
    #![proptest_config(cases(600))]

    #[test]
    fn a_mangled_picture_gets_an_answer(format in 0..4_usize, edits in prop::collection::vec((any::<usize>(), any::<u8>()), 1..4)) {
        let mut file = encoded(ramp(), [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Tga, ImageFormat::Jpeg][format]);
        let length = file.len();
        edits.into_iter().for_each(|(at, byte)| file[at % length] = byte);
        if let Ok(map) = HeightMap::decode("a.tga", &file) {
            prop_assert!(Terrain::new(map.into(), 1000.0, 100.0).height_at(DVec2::ONE).is_finite());
        }
    }
}

#[test]
fn a_raw_file_that_reads_as_no_ground_is_refused_with_the_likely_cause() {
    for (name, cause) in [("float-65.raw", "floats"), ("oblong-128x64.raw", "not square"), ("signed.r16", "signed")] {
        assert_says(&HeightMap::decode(name, &case(&format!("maps/{name}"))).unwrap_err(), &["no ground", cause]);
    }
    let valley = HeightMap::built_in();
    let bytes = |rows: u32, value: fn(u16) -> u16| {
        let samples = (0..256 * rows).map(|index| value(valley.sample(index % 256, index / 256)));
        Vec::from_iter(samples.flat_map(u16::to_le_bytes))
    };
    assert_says(&HeightMap::decode("wide.r16", &bytes(64, |it| it)).unwrap_err(), &["not square"]);
    let voids: [fn(u16) -> u16; 2] =
        [|it| if it > 30_000 { 0x8000 } else { it / 9 }, |it| if it > 30_000 { -9999_i16 as u16 } else { it / 9 }];
    for value in voids {
        assert_says(&HeightMap::decode("srtm.r16", &bytes(256, value)).unwrap_err(), &["signed"]);
    }
    let cliffs: [fn(u16) -> u16; 3] = [|it| it, |it| if it > 20_000 { u16::MAX } else { 0 }, |it| it / 8000 * 8000];
    for value in cliffs {
        HeightMap::decode("ground.r16", &bytes(256, value)).unwrap();
    }
}

#[test]
fn smoothing_is_told_of() {
    assert_says(&HeightMap::decode("narrow.png", &case("maps/terraces.png")).unwrap().remark().unwrap(), &["smooths"]);
}

//! The painter against geometry, and the kept image against a fresh one.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Canvas, Colors, Viewport, rows_of_text};
use crate::scene::{Align, Color, Font, Mark, MarkId, Point, Scene};

const SIDE: u32 = 60;

fn scene_of(marks: impl IntoIterator<Item = Mark>) -> Scene {
    let mut scene = Scene::default();
    scene.backdrop.size = (SIDE, SIDE);
    for mark in marks {
        let id = scene.reserve();
        scene.insert(id, mark);
    }
    scene
}

fn pixels(canvas: &mut Canvas, scene: &Scene) -> Vec<u32> {
    let frame = canvas.frame(scene, Viewport::actual_size(scene.size()));
    frame.rows().flatten().copied().collect()
}

/// How many pixels' worth of black there is.
fn ink(mark: Mark) -> f64 {
    let pixels = pixels(&mut Canvas::default(), &scene_of([mark]));
    pixels
        .iter()
        .map(|pixel| 1.0 - f64::from(pixel & 0xff) / 255.0)
        .sum()
}

fn points(pairs: &[(f64, f64)]) -> Vec<Point> {
    pairs.iter().map(|&pair| pair.into()).collect()
}

#[test]
fn ink_matches_area() {
    let line = |pairs: &[_], width| Mark::line(points(pairs), Color::BLACK, width);
    let fill = |pairs: &[_]| Mark::fill(points(pairs), Color::BLACK);
    let tiny_steps: Vec<_> = (0..=400)
        .map(|n| (f64::from(n) * 0.06, f64::from(n) * 0.08 - 20.0))
        .collect();
    for (mark, area) in [
        (line(&[(0.0, 0.0); 2], 20.0), 314.2),
        (line(&[(0.0, -20.0), (24.0, 12.0)], 4.0), 172.6),
        (line(&tiny_steps, 4.0), 172.6),
        (fill(&[(-20.0, -20.0), (20.0, -20.0), (3.0, 20.0)]), 800.0),
        (line(&[(-1e15, 0.0), (1e15, 0.0)], 2.0), 120.0),
        (line(&[(0.0, -1e300), (0.0, 1e300)], 1.0), 60.0),
        (fill(&[(-0.5, 1e12), (-0.5, -1e12), (1e12, 0.0)]), 1800.0),
    ] {
        let painted = ink(mark.clone());
        assert!(
            (painted / area - 1.0).abs() < 0.02,
            "{painted} for {mark:?}"
        );
    }
}

#[test]
fn the_middle_of_a_star_is_left_empty() {
    let star = (0..5).map(|n| Point::new(0, 28).rotate(144 * n)).collect();
    let pixels = pixels(
        &mut Canvas::default(),
        &scene_of([Mark::fill(star, Color::BLACK)]),
    );
    assert_eq!(
        (pixels[30 * 60 + 30], pixels[15 * 60 + 30]),
        (0xff_ff_ff, 0)
    );
}

#[test]
fn threads_paint_what_one_thread_paints() {
    let chord = |n: u32| {
        let ends = [0, 121].map(|turn| Point::new(28, 0).rotate(n * 7 + turn));
        Mark::line(ends.into(), Color::rgb(n as u8, 0, 99), 2.0)
    };
    let (mut one_by_one, mut scene) = (Canvas::default(), scene_of([]));
    for mark in (0..1500).map(chord) {
        let id = scene.reserve();
        scene.insert(id, mark);
        pixels(&mut one_by_one, &scene);
    }
    assert_eq!(
        pixels(&mut one_by_one, &scene),
        pixels(&mut Canvas::default(), &scene)
    );
}

#[test]
fn a_terminal_gets_words_as_characters() {
    let text = |x, words| {
        Mark::text(
            Point::new(x, -3),
            words,
            Color::BLACK,
            Align::Left,
            Font::default(),
        )
    };
    let scene = scene_of([text(-30, "a\x1b漢e\u{301}漢"), text(0, "!")]);
    let rows = rows_of_text(&mut Canvas::default(), &scene, (10, 5), Colors::None);
    assert_eq!(rows[2], "a漢e\u{301} !    ");
}

fn edit(scene: &mut Scene, (kind, id, x, y): (u8, MarkId, i8, i8)) {
    let (point, exists) = (Point::new(x, y), scene.marks_in(id..=id).count() > 0);
    let color = Color::rgb(x as u8, y as u8, 0);
    match kind {
        0 | 1 if !exists => scene.insert(id, Mark::line(vec![-point, point], color, 3.0)),
        2 if !exists => scene.insert(id, Mark::fill(vec![point, -point, point.rotate(90)], color)),
        3 => scene.remove(id),
        4 => scene.shorten_line(id, 2),
        _ => scene.extend_line(id, point),
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(141),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_kept_image_of_a_copy_equals_a_fresh_one(
        frames in prop::collection::vec(prop::collection::vec((0..7u8, 1..7u64, -30..30i8, -30..30i8), 0..5), 1..20),
    ) {
        let (mut scene, mut copy, mut kept) = (scene_of([]), Scene::default(), Canvas::default());
        for edits in frames {
            for change in edits {
                edit(&mut scene, change);
                if change.2 % 2 == 0 {
                    copy.catch_up(&scene);
                }
            }
            copy.catch_up(&scene);
            prop_assert!(pixels(&mut kept, &copy) == pixels(&mut Canvas::default(), &scene));
        }
    }
}

//! What a teacher may allow to differ, and how near a drawing that differs is.

use comparing::{CompareOptions, Comparison, compare_with};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turtle_engine::{Color, Mark, Point, Scene};

use crate::drawn;

const SQUARE: &str = "fd(100); lt(90); fd(100); lt(90); fd(100); lt(90); fd(100)";
const FACE: &str = "circle(R*10); pu(); lt(90); fd(R*13); lt(90); fd(R*4); dot(R*2); bk(R*8); \
    dot(R*2); lt(90); fd(R*6); rt(90); pd(); fd(R*8)";

/// A face whose radius is ten times `unit`.
fn face(unit: u32) -> String {
    let sized =
        |code: String, times| code.replace(&format!("R*{times})"), &format!("{})", times * unit));
    (1..14).fold(FACE.to_owned(), sized)
}

fn allowing(words: &str) -> CompareOptions {
    let mut options = CompareOptions::default();
    options.ignore_position = words.contains("position");
    options.ignore_size = words.contains("size");
    options.ignore_rotation = words.contains("rotation");
    options.ignore_shade = words.contains("shade");
    options.ignore_width = words.contains("width");
    options
}

fn compared(model: &str, attempt: &str, words: &str) -> Comparison {
    compare_with(&drawn(model), &drawn(attempt), &allowing(words))
}

#[test]
fn each_allowance_is_needed_for_its_own_difference() {
    const ALL: &str = "position size rotation shade width";
    let model = format!("color('red'); {}", face(6));
    for (start, unit, word) in [
        ("color('red'); pu(); goto(30, 7); pd()", 6, "position"),
        ("color('red')", 11, "size"),
        ("color('red'); lt(33.3)", 6, "rotation"),
        ("color('firebrick')", 6, "shade"),
        ("color('red'); width(5)", 6, "width"),
    ] {
        let attempt = format!("{start}; {}", face(unit));
        assert!(compared(&model, &attempt, word).is_same(), "{word}");
        assert!(compared(&model, &attempt, ALL).is_same(), "{word}");
        let others = ALL.replace(word, "");
        assert!(!compared(&model, &attempt, &others).is_same(), "{word}");
    }
}

#[test]
fn a_larger_drawing_may_have_larger_pens_and_dots_or_not() {
    let model = "width(6); fd(50); lt(90); fd(30); dot(20)";
    for (pen, dot) in [(6, 60), (18, 60), (6, 20)] {
        let attempt = format!("width({pen}); fd(150); lt(90); fd(90); dot({dot})");
        assert!(compared(model, &attempt, "size").is_same(), "{attempt}");
    }
    assert!(compared("dot(30)", "dot(90)", "size").is_same());
}

#[test]
fn a_larger_clock_may_have_larger_stamps_or_not() {
    let clock = |radius, size| {
        let hour = format!(
            "pu(); fd({radius}); pd(); bk({}); pu(); bk({}); stamp(); home(); ",
            radius / 10,
            radius / 5
        );
        let hours = (0..12).map(|it| format!("seth({}); {hour}", 30 * it));
        format!(
            "shape('turtle'); shapesize({size}); {}",
            String::from_iter(hours)
        )
    };
    for size in [1, 2] {
        assert!(
            compared(&clock(100, 1), &clock(200, size), "size").is_same(),
            "{size}"
        );
    }
    assert!(!compared(&clock(100, 1), &clock(200, 3), "size").is_same());
}

#[test]
fn a_shade_keeps_its_hue() {
    for (model, attempt, is_same) in [
        ("blue", "sky blue", true),
        ("green", "lime green", true),
        ("gold", "yellow", true),
        ("gray", "light gray", true),
        ("red", "orange", false),
        ("blue", "purple", false),
        ("black", "navy", false),
    ] {
        let [model, attempt] = [model, attempt].map(|color| format!("dot(30, '{color}')"));
        assert_eq!(
            compared(&model, &attempt, "shade").is_same(),
            is_same,
            "{attempt}"
        );
    }
    let two_reds = "dot(60, 'red'); dot(20, 'dark red')";
    assert!(!compared(two_reds, "dot(60, 'red')", "shade").is_same());
}

#[test]
fn a_near_miss_is_told_from_another_picture() {
    for (attempt, is_near) in [
        (SQUARE.replacen("100", "110", 1), true),
        (
            "pu(); fd(8); pd(); ".to_owned() + &SQUARE.replacen("100", "92", 1),
            true,
        ),
        (format!("color('blue'); {SQUARE}"), true),
        (SQUARE.replace("100", "200"), false),
        (SQUARE.replace("90", "120"), false),
        (SQUARE.replacen("fd(100)", "pu(); fd(100); pd()", 1), false),
        (String::new(), false),
    ] {
        let comparison = compared(SQUARE, &attempt, "");
        assert_eq!(comparison.is_near_miss(), is_near, "{attempt}");
        assert!(comparison.likeness() < 100, "{attempt}");
    }
    assert_eq!(compared(SQUARE, "", "").likeness(), 0);
    assert_eq!(compared(SQUARE, SQUARE, "").likeness(), 100);
    assert!(!compared(SQUARE, SQUARE, "").is_near_miss());
}

#[test]
fn other_words_or_another_polygon_are_no_near_miss() {
    let is_near =
        |model, attempt| compared(model, attempt, "position size rotation").is_near_miss();
    assert!(is_near("write('Hello')", "write('hello!')"));
    assert!(!is_near("write('Hello')", "write('Goodbye')"));
    assert!(!is_near("circle(80, steps=8)", "circle(80, steps=6)"));
    let rays = |count| "pu(); fd(50); pd(); fd(50); pu(); bk(100); lt(30); ".repeat(count);
    assert!(compared(&rays(12), &rays(11), "").is_near_miss());
}

#[test]
fn a_drawing_that_is_only_misplaced_is_said_to_be() {
    let told = |start: &str, unit, words| {
        let attempt = drawn(&format!("{start}; {}", face(unit)));
        let told = compare_with(&drawn(&face(6)), &attempt, &allowing(words)).explanation();
        let ways = told.strip_prefix("it is the right drawing, but ");
        ways.unwrap_or_default().to_owned()
    };
    assert_eq!(told("rt(30)", 6, ""), "turned right by 30°");
    assert_eq!(told("teleport(30, -7)", 6, ""), "moved by (30, -7)");
    assert_eq!(
        told("lt(30)", 12, ""),
        "twice the size and turned left by 30°"
    );
    assert_eq!(
        told("teleport(30, -7)", 9, "position"),
        "1.5 times the size"
    );
    assert_eq!(told("rt(30)", 6, "rotation"), "");
    assert_eq!(told("fd(90)", 6, ""), "");
}

#[test]
fn tiny_and_huge_drawings_are_placed_without_a_panic() {
    let drawings = [
        "",
        "dot(1)",
        "write('a')",
        "fd(1e-9)",
        "fd(1e15)",
        "dot(1e5)",
        SQUARE,
    ];
    for model in drawings {
        for attempt in drawings {
            let comparison = compared(model, attempt, "position size rotation");
            assert!(comparison.is_same() || model != attempt);
            assert_eq!(comparison.likeness() == 100, comparison.is_same());
        }
    }
}

fn point() -> impl Strategy<Value = Point> {
    (-90.0..90.0, -90.0..90.0).prop_map(|(x, y): (f64, f64)| Point::new(x, y))
}

/// Lines that are long enough to see.
fn lines() -> impl Strategy<Value = Vec<[Point; 2]>> {
    let line = (point(), 20.0..120.0, 0.0..360.0);
    let ends = |(from, length, angle): (Point, f64, f64)| {
        [from, from + Point::new(length, 0).rotate(angle)]
    };
    prop::collection::vec(line.prop_map(ends), 3..12)
}

fn scene_of(lines: impl IntoIterator<Item = [Point; 2]>) -> Scene {
    let marks = lines
        .into_iter()
        .map(|ends| Mark::line(ends.into(), Color::BLACK, 1.0));
    marks.collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_drawing_that_is_redrawn_elsewhere_is_the_same_only_with_every_line(
        model in lines(), shift in point(), scale in 0.5..3.0, turn in 0.0..360.0, share in 0.0..1.0,
    ) {
        let options = allowing("position size rotation");
        let mut attempt = Vec::new();
        for line in model.iter().rev() {
            let [from, to] = line.map(|point| point.rotate(turn) * scale + shift);
            let cut = from.lerp(to, share);
            attempt.extend([[to, cut], [cut, from], [from, cut]]);
        }
        let model = scene_of(model);
        let whole = compare_with(&model, &scene_of(attempt.clone()), &options);
        prop_assert!(whole.is_same(), "{whole}");
        prop_assert!(!compare_with(&model, &scene_of(attempt.split_off(3)), &options).is_same());
    }
}

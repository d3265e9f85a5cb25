//! Comparing drawings by what they show.

use comparing::{CompareOptions, compare, compare_with};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turtle_engine::{Point, Scene, Screen};

use crate::{SAME, differs, drawn, told};

#[test]
fn what_does_not_show_does_not_count() {
    let halves = "pu(); begin_fill(); goto(80,80); goto(0,80); end_fill(); \
        goto(80,0); begin_fill(); goto(0,0); goto(80,80); end_fill()";
    for (model, attempt) in [
        ("fd(100)", "shape('turtle'); fd(100.7); lt(45)"),
        (
            "fd(100)",
            "fd(100); color(''); circle(20); color('white'); pu(); sety(50); pd(); fd(9); write('a')",
        ),
        ("fd(100)", "color('red'); fd(100); color('black'); bk(100)"),
        ("circle(50)", "circle(50, steps=200)"),
        ("BOX", halves),
        (
            "BOX",
            "color('red'); pu(); goto(20,20); pd(); fd(30); write('a'); pu(); home(); color('black'); BOX",
        ),
        (
            "dot(40)",
            "pu(); sety(-20); begin_fill(); circle(20, steps=90); end_fill()",
        ),
        ("write('a')", "write('a'); write('a'); write(' ')"),
        ("", "pensize(3); fd(50); color('white'); bk(50)"),
    ] {
        assert_eq!(told(model, attempt), SAME, "{attempt}");
        assert_eq!(told(attempt, model), SAME, "{attempt}");
    }
}

#[test]
fn a_missing_or_extra_line_is_one_sentence() {
    differs(
        "fd(100)",
        "fd(50)",
        "missing: a black line on the right, from (51, 0) to (100, 0)",
    );
    differs(
        "circle(50, 180)",
        "",
        "missing: a black line from (0, 0) through (50, 50) to (0, 100)",
    );
    differs(
        "",
        "dot(20, 'orange')",
        "extra: an orange dot at (0, 0), 20 wide",
    );
    differs(
        "fd(1e15)",
        "",
        "missing: a black line from (0, 0) to (1000000000000000, 0)",
    );
}

#[test]
fn another_pen_is_told_as_such() {
    differs(
        "fd(90)",
        "color('red'); fd(90)",
        "another colour: a black line from (0, 0) to (90, 0) is red instead",
    );
    differs(
        "fd(90)",
        "width(5); fd(90)",
        "too wide: a black line from (0, 0) to (90, 0) is 5 wide, not 1",
    );
}

#[test]
fn fills_count_and_so_does_what_they_cover() {
    let line = "color('red'); pu(); goto(20,20); pd(); fd(30); pu(); home(); color('black')";
    differs(
        "BOX",
        "",
        "missing: a black filled square between (0, 0) and (80, 80)",
    );
    differs(
        "BOX",
        "color('red'); BOX",
        "another colour: a black filled square",
    );
    differs(
        "BOX",
        "BOX; pu(); goto(40,40); dot(10, 'white')",
        "extra: a white dot in the middle, at (40, 40)",
    );
    differs(
        &format!("BOX; {line}"),
        &format!("{line}; BOX"),
        "missing: a red line",
    );
}

#[test]
fn text_stamps_and_the_background_count() {
    differs(
        "write('hi')",
        "",
        "missing: black text \"hi\" (8 points) at",
    );
    differs(
        "write('hi')",
        "color('red'); write('hi')",
        "another colour: black text",
    );
    differs(
        "",
        "bgcolor('navy')",
        "another colour: a white background is navy instead",
    );
    assert!(told("stamp()", "").starts_with("missing: "));
}

#[test]
fn a_long_list_is_cut() {
    assert!(told(&"pu(); fd(20); dot(); ".repeat(20), "").ends_with("\nand 8 more"));
}

#[test]
fn images_count() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.png");
    let screen = Screen::headless();
    screen.save(&path).unwrap();
    screen.bgpic(&path).unwrap();
    assert!(compare(&screen.scene(), &screen.scene()).is_same());
    assert_eq!(
        compare(&screen.scene(), &drawn("")).to_string(),
        "missing: an image at (0, 0)"
    );
}

#[test]
fn options_overlook_only_colour_and_position() {
    let mut options = CompareOptions::default();
    options.ignore_color = true;
    options.ignore_position = true;
    let told = |model, attempt| compare_with(&drawn(model), &drawn(attempt), &options).to_string();
    let moved = "pu(); goto(7, 9); pd(); color('red'); fd(90); lt(90); fd(40)";
    assert_eq!(told("fd(90); lt(90); fd(40)", moved), SAME);
    assert_eq!(told("fd(90)", moved).lines().count(), 1);
    assert_eq!(
        told("dot(80); dot(20, 'red')", "dot(80, 'blue'); dot(20)"),
        SAME
    );
    assert_eq!(told("dot(80); dot(20, 'red')", "dot(80); dot(20)"), SAME);
    assert_ne!(told("dot(80); dot(20, 'red')", "dot(80)"), SAME);
}

#[test]
fn far_off_and_huge_drawings_finish() {
    assert_eq!(
        told("goto(1e15, 1e15)", "goto(50, 50); goto(1e15, 1e15)"),
        SAME
    );
    let spiral = |steps| {
        let screen = Screen::headless();
        let mut turtle = screen.turtle();
        for step in 0..steps {
            turtle.forward(3);
            turtle.left(100.0 / f64::from(step + 100).sqrt());
        }
        screen.scene()
    };
    assert_eq!(
        compare(&spiral(100_000), &spiral(100_010))
            .to_string()
            .lines()
            .count(),
        1
    );
}

#[derive(Clone, Copy, Debug)]
struct Stroke {
    from: Point,
    to: Point,
    color: &'static str,
    width: u8,
}

fn strokes() -> impl Strategy<Value = Vec<Stroke>> {
    let point = || (-90.0..90.0, -90.0..90.0).prop_map(|(x, y): (f64, f64)| Point::new(x, y));
    let color = prop::sample::select(vec!["black", "red"]);
    let stroke = (point(), point(), color, 1..6u8).prop_map(|(from, to, color, width)| Stroke {
        from,
        to,
        color,
        width,
    });
    prop::collection::vec(stroke, 1..8)
}

fn scene_of(strokes: &[Stroke]) -> Scene {
    let screen = Screen::headless();
    let mut turtle = screen.turtle();
    for stroke in strokes {
        turtle.penup();
        turtle.goto(stroke.from.x, stroke.from.y);
        turtle.pencolor(stroke.color);
        turtle.pensize(stroke.width);
        turtle.pendown();
        turtle.goto(stroke.to.x, stroke.to.y);
    }
    screen.scene()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn reversing_splitting_reordering_and_retracing_change_nothing(model in strokes(), share in 0.0..1.0) {
        let mut attempt = Vec::new();
        for &stroke in model.iter().rev() {
            let cut = stroke.from + (stroke.to - stroke.from) * share;
            attempt.push(Stroke { from: stroke.to, to: cut, ..stroke });
            attempt.push(Stroke { from: cut, to: stroke.from, ..stroke });
            attempt.push(Stroke { to: cut, ..stroke });
        }
        prop_assert_eq!(compare(&scene_of(&model), &scene_of(&attempt)).to_string(), SAME);
    }

    #[test]
    fn a_line_that_is_moved_by_three_pixels_is_found(model in strokes()) {
        let mut attempt = model.clone();
        let line = attempt.last_mut().unwrap();
        let step = line.to - line.from;
        prop_assume!(step.length() > 30.0);
        let aside = step.rotate(90) * (3.0 / step.length());
        line.from = line.from + aside;
        line.to = line.to + aside;
        prop_assert!(!compare(&scene_of(&model), &scene_of(&attempt)).is_same());
    }
}

//! Differences that are finer than a pixel's tolerance, or that lie in a crowd, and still count.

use comparing::compare;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turtle_engine::{Color, Mark, Point, Scene};

use crate::{SAME, differs, drawn, told};

#[test]
fn a_dashed_line_is_not_a_solid_one_however_fine() {
    for (width, dash, gap) in [(1, 1, 1), (1, 2, 2), (1, 7, 1), (3, 3, 3), (2, 10, 10)] {
        let count = 240 / (dash + gap);
        let solid = format!("width({width}); lt(20); fd({})", 240 - gap);
        let dashes = format!("fd({dash}); pu(); fd({gap}); pd(); ").repeat(count);
        let dashed = format!("width({width}); lt(20); {dashes}");
        differs(&solid, &dashed, "dashed, and not solid: a black line from");
        differs(&dashed, &solid, "not dashed: a black line from");
        assert_eq!(
            told(&dashed, &format!("teleport(0.4, 0.3); {dashed}")),
            SAME
        );
    }
    let round = "circle(60, 2); pu(); circle(60, 2); pd(); ".repeat(90);
    assert!(told("circle(60)", &round).starts_with("dashed"));
}

#[test]
fn a_line_in_stairs_or_dots_or_rounded_steps_is_that_line() {
    let stairs = "fd(1); lt(90); fd(1); rt(90); ".repeat(60);
    assert_eq!(
        told("teleport(0.25, -0.25); goto(60.25, 59.75)", &stairs),
        SAME
    );
    let dots = "pu(); ".to_owned() + &"dot(3); fd(1); ".repeat(61);
    assert_eq!(told("width(3); fd(60)", &dots), SAME);
    let step = |number: u32| Point::new(50, 0).rotate(3 * number);
    let rounded = |at: Point| format!("goto({}, {}); ", at.x.round(), at.y.round());
    let circle: String = (0..=120).map(step).map(rounded).collect();
    let model = "teleport(0, -50); circle(50, steps=90)";
    assert_eq!(told(model, &format!("teleport(50, 0); {circle}")), SAME);
}

#[test]
fn lines_that_are_only_too_short_are_not_called_dashed() {
    let spokes = |length| format!("fd({length}); bk({length}); lt(10); ").repeat(36);
    assert!(!told(&spokes(100), &spokes(90)).contains("dashed"));
}

#[test]
fn a_circle_in_small_steps_is_that_circle() {
    for (step, turn, radius) in [(1.75, 1, 100), (3.49, 1, 200), (17.43, 10, 100)] {
        let filled = |circle: &str| {
            format!(
                "bk(50); fd(50); color('red', 'gold'); begin_fill(); {circle}end_fill(); fd(50)"
            )
        };
        let model = filled(&format!("circle({radius}); "));
        for one in [
            format!("fd({step}); lt({turn}); "),
            format!("lt({turn}); fd({step}); "),
        ] {
            let attempt = filled(&one.repeat(360 / turn));
            assert_eq!(told(&model, &attempt), SAME, "{one}");
            assert_eq!(told(&attempt, &model), SAME, "{one}");
        }
    }
    assert_ne!(told("circle(100)", &"fd(1.8); lt(1); ".repeat(360)), SAME);
    assert_ne!(told("circle(100)", "teleport(3, 0); circle(100)"), SAME);
}

#[test]
fn a_fill_counts_even_in_the_colour_of_its_outline() {
    for width in [1, 3, 8] {
        let empty = format!("width({width}); color('red'); circle(40)");
        let filled = format!("begin_fill(); {empty}; end_fill()");
        differs(&filled, &empty, "not filled: a red circle");
        differs(&empty, &filled, "filled, and not empty: a red circle");
    }
}

#[test]
fn two_colours_may_be_laid_down_either_way_round() {
    let strip = |color, from, to| {
        format!(
            "color('{color}'); teleport({from}, 0); begin_fill(); setx({to}); sety(60); setx({from}); sety(0); end_fill(); "
        )
    };
    let red_on_blue = strip("blue", 0, 90) + &strip("red", 30, 60);
    let blue_on_red = strip("red", 0, 90) + &strip("blue", 0, 30) + &strip("blue", 60, 90);
    assert_eq!(told(&red_on_blue, &blue_on_red), SAME);
}

#[test]
fn one_of_360_circles_is_missed() {
    for radius in [80, 100, 150] {
        let circles = |count| drawn(&format!("circle({radius}); lt(1); ").repeat(count));
        let comparison = compare(&circles(360), &circles(359));
        assert!(comparison.is_near_miss(), "{radius}: {comparison}");
    }
}

#[test]
fn a_small_part_of_a_large_drawing_counts() {
    let rosette = "circle(140); lt(10); ".repeat(36);
    for part in ["dot(4, 'red')", "fd(4)", "write('a')"] {
        let with_it = format!("{rosette}teleport(290, 250); {part}");
        differs(&with_it, &rosette, "missing: ");
    }
}

#[test]
fn turtles_count_where_they_and_stamps_are_all_there_is() {
    let turtle = |x| format!("t = Turtle('turtle'); t.pu(); t.setx({x}); ");
    let row = |count: i32| (0..count).map(|it| turtle(40 * it)).collect::<String>();
    let stamps = "shape('turtle'); pu(); stamp(); fd(40); stamp(); fd(40); stamp(); ";
    differs(&row(3), &row(2), "missing: a black turtle on the right");
    differs(&row(1), "", "missing: a black turtle");
    assert!(told("", &row(3)).starts_with("extra: a black turtle"));
    for attempt in [row(3), stamps.to_owned(), format!("{stamps}sety(99)")] {
        assert_eq!(told(&row(3), &attempt), SAME, "{attempt}");
        assert_eq!(told(stamps, &attempt), SAME, "{attempt}");
    }
    assert_eq!(told(&format!("{}fd(9)", row(3)), "fd(9)"), SAME);
}

#[test]
fn the_order_of_two_outlines_that_share_a_side_does_not_count() {
    let wall = "color('black'); teleport(0, 0); goto(90, 0); goto(90, 90); goto(0, 90)";
    let roof = "color('red'); teleport(0, 90); goto(90, 90); goto(45, 130)";
    assert_eq!(
        told(&format!("{wall}; {roof}"), &format!("{roof}; {wall}")),
        SAME
    );
    let road = "color('gray'); width(15); teleport(0, 0); setx(90)";
    let stripe = "color('yellow'); width(2); teleport(0, 0); setx(90)";
    assert_ne!(
        told(&format!("{road}; {stripe}"), &format!("{stripe}; {road}")),
        SAME
    );
}

/// Hundreds of long lines in two colours, so that each is crossed again and again.
fn crowd() -> impl Strategy<Value = Vec<Mark>> {
    let point = || (-100.0..100.0, -100.0..100.0).prop_map(|(x, y): (f64, f64)| Point::new(x, y));
    let color = prop::sample::select(vec![Color::BLACK, Color::rgb(255, 0, 0)]);
    let line =
        (point(), point(), color).prop_map(|(a, b, color)| Mark::line(vec![a, b], color, 1.0));
    prop::collection::vec(line, 100..300)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_crowd_of_lines_is_the_same_in_any_order_and_only_with_every_line(
        (model, mut attempt) in crowd().prop_flat_map(|it| (Just(it.clone()), Just(it).prop_shuffle())),
    ) {
        let model = Scene::from_iter(model);
        prop_assert!(compare(&model, &Scene::from_iter(attempt.clone())).is_same());
        let ends = attempt.pop().unwrap().points().to_vec();
        prop_assume!((ends[0] - ends[1]).length() > 20.0);
        prop_assert!(!compare(&model, &Scene::from_iter(attempt)).is_same());
    }
}

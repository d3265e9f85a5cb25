//! Listings: what they accept, what they refuse, and that nothing makes them panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use python_names::listing::Listing;
use turtle_engine::{Point, Screen};

/// What a listing prints, followed by any error.
fn run(text: &str) -> String {
    let mut printed = Vec::new();
    let result = Listing::new("a.py", text).draw(&Screen::headless(), &mut printed);
    String::from_utf8(printed).unwrap() + &result.err().map(|e| e.to_string()).unwrap_or_default()
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        let result = run(text);
        assert!(result.starts_with(expected), "{text:.200}\ngave: {result}");
    }
}

#[test]
fn a_new_turtle_has_nothing_to_undo() {
    let listing = "t = Turtle('square', visible=False); print(t.undobufferentries())";
    assert_eq!(run(listing), "0\n");
}

#[test]
fn the_ways_to_write_a_call() {
    check(&[
        (
            "ship.fd(1); print(ship.xcor()); print(xcor())",
            "1.0\n0.0\n",
        ),
        ("import turtle as t\nt.fd(2)\nprint(turtle.xcor())", "2.0\n"),
        (
            "   goto(y=-.5e1,  # note\n x=1_0,)\nprint(pos())",
            "(10.00,-5.00)\n",
        ),
        (
            "p = [3, 4]; goto(p); a = Turtle(); print(a.distance(getturtle()))",
            "5.0\n",
        ),
        (
            "Screen().bgcolor('Dark Red'); print(bgcolor())",
            "darkred\n",
        ),
        (
            "\"\"\"Notes\nhere\"\"\"\nprint('a\\x41\\u00e9 # b', True, None)",
            "aAé # b True None\n",
        ),
    ]);
}

#[test]
fn calls_that_keep_or_drop_state() {
    check(&[
        (
            "saved = pen(); pensize(9); pen(saved); print(pensize())",
            "1\n",
        ),
        ("fd(5); clearscreen(); print(xcor())", "0.0\n"),
        (
            "begin_fill(); teleport(y=7, fill_gap=True); print(pos())",
            "(0.00,7.00)\n",
        ),
    ]);
}

#[test]
fn text_pasted_from_a_handout() {
    check(&[
        ("color(“red”, ‘blue’); print(color())", "('red', 'blue')\n"),
        ("print(\"“quoted”\")", "“quoted”\n"),
        (
            "Ship.Goto(−3,\u{a0}–4); print(ship.pos())",
            "(-3.00,-4.00)\n",
        ),
        (
            "T = TURTLE.TURTLE(VISIBLE=FALSE); T.SHAPE('TURTLE'); PRINT(T.SHAPE())",
            "turtle\n",
        ),
        (
            "t = Turtle(); T = Turtle(); T.fd(1); print(t.xcor())",
            "0.0\n",
        ),
        ("print('a\\x1b[2Jb')", "a[2Jb\n"),
    ]);
}

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    check(&[
        (
            "\n# note\nship.foward(1)",
            r#"a.py:3: there is no function "foward". Did you mean "forward"?"#,
        ),
        (
            "color('gren')",
            r#"a.py:1: color: there is no colour "gren". Did you mean "green"?"#,
        ),
        (
            "circle(raduis=4)",
            r#"a.py:1: circle: it has no argument "raduis". Did you mean "radius"?"#,
        ),
        (
            "size = 1\nfd(szie)",
            r#"a.py:2: szie has not been assigned. Did you mean "size"?"#,
        ),
    ]);
}

#[test]
fn a_mistake_gives_file_line_and_cause() {
    check(&[
        ("fd()", "a.py:1: fd: distance is missing"),
        (
            "fd('far')",
            "a.py:1: fd: distance must be a number, not 'far'.",
        ),
        ("fd(1, 2)", "a.py:1: fd: it takes at most 1 argument, not"),
        ("pu(1)", "a.py:1: pu: it takes no arguments, not 1."),
        (
            "fd(1)\nfd(2\nfd(3)",
            "a.py:2: expected a comma or a closing )",
        ),
        ("fd(1)\n'oops", "a.py:2: this string has no closing quote."),
        ("ship.penup", "a.py:1: penup is not followed by brackets"),
        (
            "ship.bgcolor('red')",
            "a.py:1: bgcolor belongs to the screen.",
        ),
        (
            "bgpic('no.gif')",
            "a.py:1: bgpic: can't load the picture \"no.gif\"",
        ),
    ]);
}

#[test]
fn loops_functions_and_arithmetic_point_to_rust() {
    for text in [
        "for i in range(4):",
        "def f():",
        "fd(1 + 2)",
        "fd(-x)",
        "x += 1",
        "while True:",
    ] {
        let error = run(&format!("fd(1)\n{text}"));
        assert!(
            error.starts_with("a.py:2: ") && error.contains("Rust API"),
            "{error}"
        );
    }
}

#[test]
fn absurd_requests_are_refused() {
    check(&[
        ("fd(1e999)", "a.py:1: the limit for a number is 1e15"),
        ("fd(nan)", "a.py:1: nan has not been assigned"),
        (
            "circle(10, 1e12)",
            "a.py:1: circle: an extent of 1e12 takes over 1000000 steps",
        ),
        ("circle(10, 360, 0)", "a.py:1: circle: steps must be from 1"),
        ("degrees(0)", "a.py:1: degrees: fullcircle must be from"),
        ("setup(1e6, 1e6)", "a.py:1: setup: width must be from"),
        (
            "write('a', font=('Arial', 1e9))",
            "a.py:1: write: the limit for a font's size",
        ),
        (
            "setworldcoordinates(0, 0, 0, 1)",
            "a.py:1: setworldcoordinates: the two corners",
        ),
    ]);
}

#[test]
fn deep_nesting_is_refused() {
    check(&[
        (
            &"(".repeat(100_000),
            "a.py:1: this is nested more than 32 deep",
        ),
        (
            &format!("t{}", ".clone()".repeat(100_000)),
            "a.py:1: this is nested more than 32 deep",
        ),
        (
            &format!("a = 1\n{}", "a = (a,)\n".repeat(99)),
            "a.py:34: this is nested more than 32 deep",
        ),
    ]);
}

#[test]
fn a_short_listing_cannot_ask_for_unbounded_work() {
    let error = run(&format!("a = (1, 1)\n{}", "a = (a, a, a, a)\n".repeat(30)));
    assert!(error.contains("over 50000000 points"), "{error}");
}

const PIECES: [&str; 24] = [
    "t", ".", "(", ")", ",", "=", "[", "]", "\n", ";", "-", "'", "“", "#", "\\", "1", "1e15", "é",
    "fd", "print", "Shape", "None", "import", " ",
];
const FUNCTIONS: &str = "fd lt goto circle dot stamp clearstamps undo clear reset clone begin_fill \
    end_fill begin_poly get_poly pensize color write shapesize shapetransform shearfactor tilt \
    degrees teleport setundobuffer pen mode setworldcoordinates clearscreen register_shape shape \
    setup screensize tracer";
const VALUES: [&str; 15] = [
    "0",
    "1",
    "-3",
    "0.5",
    "90",
    "1e15",
    "-1e15",
    "1e-15",
    "1e-300",
    "None",
    "'red'",
    "'logo'",
    "()",
    "(1, 2)",
    "((0, 0), (5, 5), (9, 0))",
];

fn calls() -> impl Strategy<Value = String> {
    let names = prop::sample::select(FUNCTIONS.split(' ').collect::<Vec<_>>());
    let values = prop::collection::vec(prop::sample::select(&VALUES), 0..5);
    (names, values).prop_map(|(name, values)| format!("{name}({})", values.join(", ")))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(141),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_is_drawn_or_refused_at_one_of_its_lines(pieces in prop::collection::vec(prop::sample::select(&PIECES), 0..20)) {
        let text = pieces.concat();
        if let Err(error) = Listing::new("a", &text).draw(&Screen::headless(), &mut Vec::new()) {
            let line: usize = error.to_string().split(':').nth(1).unwrap().parse().unwrap();
            prop_assert!((1..=text.split('\n').count()).contains(&line));
        }
    }

    #[test]
    fn any_calls_leave_only_finite_points_and_can_be_painted(calls in prop::collection::vec(calls(), 0..120)) {
        let screen = Screen::headless();
        let mut text = String::new();
        for call in calls {
            let longer = format!("{text}{call}\n");
            if !run(&call).starts_with("a.py") {
                text = longer;
            }
        }
        let _ = Listing::new("a", text).draw(&screen, &mut Vec::new());
        prop_assert!(screen.scene().marks().flat_map(|m| m.points()).all(|p| p.length().is_finite()));
        screen.setup(40, 30);
        screen.screensize(40, 30);
        let folder = tempfile::tempdir().unwrap();
        prop_assert!(screen.save(folder.path().join("a.png")).is_ok());
    }

    #[test]
    fn numbers_and_strings_survive_being_read(x in -1e15..1e15, y in -999..999, word in "[^\\\\'\\p{C}]{0,9}") {
        let screen = Screen::headless();
        let mut printed = Vec::new();
        let text = format!("goto({x:e}, {y}); print('{word}')");
        Listing::new("a", text).draw(&screen, &mut printed).unwrap();
        prop_assert_eq!(screen.turtles()[0].position(), Point::new(x, y));
        prop_assert_eq!(printed, format!("{word}\n").into_bytes());
    }
}

#[test]
fn a_listing_is_stopped_at_its_own_line() {
    let listing = Listing::new("a.py", "memory_limit(1)\nfd(1)\ncircle(9, 360, 900000)");
    let error = listing.draw(&Screen::headless(), &mut Vec::new());
    let message = error.unwrap_err().to_string();
    assert!(message.starts_with("a.py:3: the drawing has passed its limit of 1 MB."));
}

#[test]
fn a_listing_that_would_be_slow_to_paint_is_refused_unless_its_marks_hide_each_other() {
    let draw = |text: String| {
        let listing = Listing::new("a.py", text);
        listing.draw(&Screen::headless(), &mut Vec::new())
    };
    let refusal = draw("dot(700, 'red'); dot(700, 'blue')\n".repeat(20_000)).unwrap_err();
    assert!(
        refusal
            .to_string()
            .contains("painting it would pass the limit")
    );
    assert_eq!(
        draw("dot(5000, 'red'); dot(5000, 'blue')\n".repeat(20_000)),
        Ok(())
    );
}

//! What the recordings of CPython can't show: newer functions, events and mistakes.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use drawing::compare;
use turtle_engine::{Align, Color, Font, Line, Mark, Point, Screen, Shape, Turtle};

fn drawn(draw: impl FnOnce(&mut Turtle)) -> Vec<Mark> {
    let screen = Screen::headless();
    draw(&mut screen.turtle());
    screen.scene().marks().cloned().collect()
}

fn corner(turtle: &mut Turtle) {
    turtle.forward(10);
    turtle.left(90);
    turtle.forward(10);
}

#[test]
fn teleport_draws_nothing_and_splits_a_fill() {
    let marks = drawn(|turtle| {
        turtle.fill(|turtle| {
            corner(turtle);
            turtle.teleport(100, 0);
            corner(turtle);
        });
    });
    let starts: Vec<_> = marks
        .iter()
        .map(|m| (matches!(m, Mark::Polygon(_)), m.points()[0].x))
        .collect();
    assert_eq!(
        starts,
        [(true, 0.0), (false, 0.0), (true, 100.0), (false, 100.0)]
    );
}

#[test]
fn poly_records_the_corners() {
    let mut turtle = Screen::headless().turtle();
    turtle.poly(|turtle| turtle.goto(3, 4));
    turtle.forward(5);
    assert_eq!(
        turtle.get_poly(),
        Some(vec![Point::new(0, 0), Point::new(3, 4)])
    );
}

#[test]
fn a_clone_owns_none_of_the_originals_marks() {
    let marks = drawn(|turtle| {
        turtle.forward(10);
        let mut twin = turtle.clone();
        twin.forward(10);
        twin.clear();
        twin.undo();
    });
    assert_eq!(marks, drawn(|turtle| turtle.forward(10)));
}

#[test]
fn writing_can_move_to_the_right_end() {
    let end = |align| {
        let mut turtle = Screen::headless().turtle();
        turtle.write_and_move("0000000000", align, Font::new("Courier", -100));
        turtle.xcor().round()
    };
    assert_eq!(
        [Align::Left, Align::Center, Align::Right].map(end),
        [602.0, 301.0, 0.0]
    );
}

#[test]
fn a_new_world_zooms_what_is_drawn() {
    let screen = Screen::headless();
    let mut turtle = screen.turtle();
    screen.setworldcoordinates(0, 0, 10, 10);
    turtle.goto(10, 10);
    let points = || screen.scene().marks().next().unwrap().points().to_vec();
    assert_eq!(points(), [Point::new(-390, -290), Point::new(390, 290)]);
    screen.setworldcoordinates(-10, -10, 10, 10);
    assert_eq!(points(), [Point::new(0, 0), Point::new(390, 290)]);
}

#[test]
fn clearing_the_screen_starts_afresh() {
    let screen = Screen::headless();
    screen.turtle().forward(10);
    screen.bgcolor("red");
    screen.tracer(0);
    screen.clear();
    assert_eq!(
        (screen.scene().marks().count(), screen.turtles().len()),
        (0, 0)
    );
    assert_eq!(
        (screen.get_bgcolor(), screen.get_tracer()),
        (Color::rgb(255, 255, 255), 1)
    );
}

#[test]
fn timers_run_in_order_of_their_time() {
    let screen = Screen::headless();
    let order = Rc::new(RefCell::new(String::new()));
    for (milliseconds, name) in [(500, 'c'), (20, 'a'), (20, 'b'), (60_000, 'x')] {
        let order = Rc::clone(&order);
        screen.ontimer(milliseconds, move || order.borrow_mut().push(name));
    }
    screen.wait(0.1);
    assert_eq!(*order.borrow(), "ab");
    screen.mainloop();
    assert_eq!(*order.borrow(), "abc");
}

fn creep(mut turtle: Turtle) {
    turtle.forward(1);
    turtle.getscreen().ontimer(100, move || creep(turtle));
}

#[test]
fn an_endless_timer_ends_when_nobody_watches() {
    let screen = Screen::headless();
    creep(screen.turtle());
    screen.mainloop();
    assert_eq!(screen.turtles()[0].xcor(), 101.0);
}

#[track_caller]
fn check_mistake(mistake: impl FnOnce(&mut Turtle), expected: &str) {
    let mut turtle = Screen::headless().turtle();
    let cause = catch_unwind(AssertUnwindSafe(|| mistake(&mut turtle))).unwrap_err();
    let message = cause.downcast_ref::<String>().unwrap();
    assert!(message.contains(expected), "{message}");
}

#[test]
fn a_mistake_panics_with_its_value() {
    check_mistake(
        |t| t.pencolor("purpel"),
        r#"no colour "purpel". Did you mean "purple"?"#,
    );
    check_mistake(|t| t.color((255, 0, 0)), "(255, 0, 0) is not a colour");
    check_mistake(|t| t.forward(f64::NAN), "not NaN");
    check_mistake(|t| t.goto(0, f64::INFINITY), "not inf");
    check_mistake(|t| t.pensize(-1), "can't be -1 wide");
    check_mistake(|t| t.shape("turtel"), r#"Did you mean "turtle"?"#);
    check_mistake(|t| t.shapetransform([1, 2, 2, 4]), "would flatten");
    check_mistake(
        |t| t.getscreen().onkey("up", || ()),
        r#"Did you mean "Up"?"#,
    );
}

#[test]
fn undo_goes_back_through_the_latest_actions_however_the_buffer_has_wrapped() {
    for moves in 0..12 {
        let mut turtle = Screen::headless().turtle();
        turtle.setundobuffer(4);
        for x in 1..=moves {
            turtle.setx(99);
            turtle.undo();
            turtle.setx(x);
        }
        let stamp = turtle.stamp();
        turtle.clearstamp(stamp);
        assert_eq!(turtle.undobufferentries(), moves.min(3) as usize);
        for undone in 1..=5 {
            turtle.undo();
            assert_eq!(turtle.xcor(), f64::from((moves - undone.min(3)).max(0)));
        }
    }
}

/// Draws a line, edits a copy of it, and pastes that.
fn paste_edited(turtle: &mut Turtle, edit: fn(&mut Line)) {
    turtle.forward(10);
    let mut mark = turtle.getscreen().scene().marks().next().unwrap().clone();
    if let Mark::Line(line) = &mut mark {
        edit(line);
    }
    turtle.paste(&mark);
}

#[test]
fn a_line_that_no_pen_could_draw_is_refused_where_it_is_pasted() {
    check_mistake(|t| paste_edited(t, |l| l.points.clear()), "more, not 0");
    check_mistake(|t| paste_edited(t, |l| l.points.truncate(1)), "more, not 1");
    check_mistake(|t| paste_edited(t, |l| l.width = -2.0), "be -2 wide");
}

#[test]
fn a_shape_with_too_few_corners_for_an_area_is_saved_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    for corners in 0..3 {
        let screen = Screen::headless();
        screen.setup(20, 20);
        screen.register_shape("thin", Shape::polygon((0..corners).map(|x| (x, 0))));
        let mut turtle = screen.turtle();
        turtle.shape("thin");
        turtle.stamp();
        assert!(compare(&screen.scene(), &screen.scene()).is_same());
        for name in ["a.png", "a.svg", "a.gif", "a.html"] {
            screen.save(folder.path().join(name)).unwrap();
        }
    }
}

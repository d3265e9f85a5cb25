//! What closing the window does to a program.

use super::{Log, check, check_with};
use crate::api::{Screen, Turtle};
use crate::display::{Button, Mouse, Options};

/// Something for a program to do again and again.
type Work = fn(&Screen, &mut Turtle);

const LOOPS: [(&str, Work); 12] = [
    ("animated", |_, turtle| turtle.left(90)),
    ("speed 0", |_, turtle| turtle.speed(0)),
    ("no change", |_, turtle| turtle.pendown()),
    ("long arc", |_, t| t.arc_in_steps(9, 360, u32::MAX)),
    ("new turtles", |screen, _| drop(screen.turtle())),
    ("background", |screen, _| screen.bgcolor("red")),
    ("title", |screen, _| screen.title("ready")),
    ("clear", |screen, _| screen.clear()),
    ("reset", |screen, _| screen.reset()),
    ("update", |screen, _| screen.update()),
    ("long wait", |screen, _| screen.wait(1e6)),
    ("long animation", |screen, _| screen.animate(1e6, |_| {})),
];

#[test]
fn closing_the_window_ends_any_loop_that_draws_or_waits() {
    for (name, work) in LOOPS {
        let program = |screen: &Screen, _: &Log| {
            let mut turtle = screen.turtle();
            screen.title("ready");
            loop {
                work(screen, &mut turtle);
            }
        };
        let entries = check(program, |user| user.wait_for_title("ready"));
        assert_eq!(entries, ["stopped"], "{name}");
    }
}

#[test]
fn after_the_main_loop_a_program_can_still_ask_about_its_drawing() {
    let program = |screen: &Screen, log: &Log| {
        let mut turtle = screen.turtle();
        let mut same_turtle = turtle.getturtle();
        screen.onkey("Up", move || same_turtle.forward(10));
        screen.title("ready");
        screen.exitonclick();
        turtle.radians();
        screen.title("over");
        log.add(turtle.xcor());
        log.add(screen.scene().marks().count());
    };
    let entries = check(program, |user| {
        user.wait_for_title("ready");
        user.mouse(Mouse::Click(Button::Left), 50, 50);
        user.key("Up");
        user.wait_for_the_end();
    });
    assert_eq!(entries, ["0", "0"]);
}

#[test]
fn a_program_that_outlives_its_window_goes_on_without_waiting() {
    let options = Options {
        outlives_window: true,
        ..Options::default()
    };
    let program = |screen: &Screen, log: &Log| {
        screen.mainloop();
        screen.ontimer(3_600_000, log.noting("an hour later"));
        screen.wait(3600);
        screen.turtle().forward(100);
        log.add(screen.scene().marks().count());
    };
    assert_eq!(
        check_with(&options, program, |_| {}),
        ["an hour later", "1"]
    );
}

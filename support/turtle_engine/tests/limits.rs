//! What stops a program that would use up the computer, and what must not.

use std::panic::{AssertUnwindSafe, catch_unwind};

use turtle_engine::{Align, Display, Error, Font, Options, Screen, Turtle, run_with};

fn unseen() -> Options {
    let mut options = Options::default();
    options.display = Display::None;
    options
}

/// Something for a program to do again and again.
type Work = fn(&mut Turtle);

const ENDLESS: [Work; 9] = [
    |turtle| turtle.forward(1),
    |turtle| turtle.dot(1),
    |turtle| turtle.write("x".repeat(1000)),
    |turtle| turtle.arc_in_steps(9, 360, u32::MAX),
    |turtle| drop(turtle.clone()),
    |turtle| drop(turtle.getscreen().turtle()),
    |turtle| turtle.fill(|turtle| move_for_ever(turtle)),
    |turtle| turtle.poly(|turtle| move_for_ever(turtle)),
    |turtle| {
        turtle.setundobuffer(usize::MAX);
        move_for_ever(turtle);
    },
];

fn move_for_ever(turtle: &mut Turtle) -> ! {
    turtle.penup();
    loop {
        turtle.forward(1);
    }
}

#[test]
fn an_endless_drawing_is_stopped_with_its_line_and_the_limit() {
    for work in ENDLESS {
        let outcome = run_with::<Error>(&unseen(), |screen| {
            screen.memory_limit(2);
            let mut turtle = screen.turtle();
            loop {
                work(&mut turtle);
            }
        });
        let message = outcome.unwrap_err().to_string();
        assert!(message.starts_with(file!()), "{message}");
        assert!(message.contains("limit of 2 MB"), "{message}");
    }
}

#[test]
fn what_is_erased_no_longer_counts() {
    let screen = Screen::headless();
    screen.memory_limit(1);
    let mut turtle = screen.turtle();
    for _ in 0..10_000 {
        turtle.circle(50);
        turtle.undo();
        turtle.fill(|turtle| turtle.circle(50));
        turtle.clear();
    }
    assert_eq!(screen.scene().marks().count(), 0);
}

/// The memory limit shows that cleared turtles are gone, so no later `clear` can visit them.
#[test]
fn clearing_the_screen_lets_go_of_its_turtles() {
    let screen = Screen::headless();
    screen.memory_limit(1);
    for _ in 0..8000 {
        screen.clear();
        for _ in 0..5 {
            screen.turtle().forward(10);
        }
    }
    assert_eq!(screen.turtles().len(), 5);
}

#[test]
fn a_turtle_from_before_a_clear_still_draws() {
    let screen = Screen::headless();
    let mut turtle = screen.turtle();
    for _ in 0..3 {
        screen.clear();
        turtle.forward(10);
        turtle.forward(10);
        assert_eq!(screen.scene().marks().next().unwrap().points().len(), 3);
    }
}

const EVERY_ACTION: [Work; 24] = [
    |t| t.backward(1),
    |t| t.right(1),
    |t| t.setx(1),
    |t| t.teleport(1, 1),
    |t| t.home(),
    |t| t.circle(1),
    |t| t.radians(),
    |t| t.penup(),
    |t| t.pendown(),
    |t| t.pencolor("red"),
    |t| t.color("red"),
    |t| t.speed(0),
    |t| t.hideturtle(),
    |t| t.shape("turtle"),
    |t| t.tilt(1),
    |t| t.fill(|_| {}),
    |t| t.poly(|_| {}),
    |t| t.dot(1),
    |t| _ = t.stamp(),
    |t| t.clearstamps(None),
    |t| t.write("a"),
    |t| t.write_and_move("a", Align::Left, Font::default()),
    |t| t.undo(),
    |t| t.reset(),
];

/// With no memory allowed, every step reports the line that it was called from.
#[test]
fn every_action_knows_its_callers_line() {
    let mut lines = Vec::new();
    for action in EVERY_ACTION {
        let mut turtle = Screen::headless().turtle();
        turtle.getscreen().memory_limit(0);
        let cause = catch_unwind(AssertUnwindSafe(|| action(&mut turtle))).unwrap_err();
        let message = cause.downcast::<String>().unwrap();
        let after_file = message.strip_prefix(file!()).expect(&message);
        lines.push(
            after_file
                .split(':')
                .nth(1)
                .unwrap()
                .parse::<u32>()
                .unwrap(),
        );
    }
    assert!(lines.windows(2).all(|pair| pair[1] == pair[0] + 1));
}

/// Calls itself, with at least a kilobyte of stack for each call.
fn recurse(depth: usize) -> usize {
    let kilobyte = std::hint::black_box([1_u8; 1024]);
    match depth {
        0 => 0,
        _ => recurse(depth - 1) + usize::from(std::hint::black_box(&kilobyte)[0]),
    }
}

#[test]
fn a_program_has_a_deep_stack_with_no_display() {
    let mut depth = 0;
    let outcome = run_with::<Error>(&unseen(), |_| {
        depth = recurse(16_000);
        Ok(())
    });
    assert_eq!((outcome.is_ok(), depth), (true, 16_000));
}

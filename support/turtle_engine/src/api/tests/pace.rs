//! What takes Tk's time, and what stays instant. The clock is virtual, so nothing is timed.

use std::time::Duration;

use crate::api::{Screen, Turtle, run_with};
use crate::display::{Display, Error, Options};

fn replay() -> Options {
    Options {
        display: Display::None,
        until: Some(Duration::from_secs(1000)),
        ..Options::default()
    }
}

/// How many milliseconds a frame takes on the program's clock, over 1,000 frames at speed 0.
fn frame_time(options: &Options, set_up: fn(&Screen), frame: fn(&Screen, &mut Turtle)) -> f64 {
    let mut seconds = 0.0;
    let program = |screen: &Screen| {
        let mut turtle = screen.turtle();
        turtle.speed(0);
        set_up(screen);
        (0..1000).for_each(|_| frame(screen, &mut turtle));
        seconds = screen.runtime.clock.now().as_secs_f64();
        Ok(())
    };
    run_with::<Error>(options, program).unwrap();
    seconds
}

/// Checks that a frame takes within a tenth of this many milliseconds.
#[track_caller]
fn check(milliseconds: f64, set_up: fn(&Screen), frame: fn(&Screen, &mut Turtle)) {
    let taken = frame_time(&replay(), set_up, frame);
    assert!(
        (taken - milliseconds).abs() <= milliseconds / 10.0,
        "{taken} ms"
    );
}

fn as_it_is(_: &Screen) {}

fn with_a_key(screen: &Screen) {
    screen.onkey("Left", || {});
}

fn glide(_: &Screen, turtle: &mut Turtle) {
    turtle.penup();
    turtle.forward(1);
}

fn glide_and_update(screen: &Screen, turtle: &mut Turtle) {
    glide(screen, turtle);
    screen.update();
}

fn spiral(_: &Screen, turtle: &mut Turtle) {
    turtle.forward(50);
    turtle.left(121);
}

#[test]
fn a_turtle_that_moves_again_and_again_takes_the_delay_each_time() {
    check(10.3, as_it_is, glide);
    check(10.3, as_it_is, |_, turtle| turtle.left(1));
    check(20.5, as_it_is, |_, turtle| {
        turtle.color("red");
        turtle.color("blue");
    });
    check(0.26, |screen| screen.delay(0), glide);
    check(0.11, |screen| screen.tracer(5), glide);
}

#[test]
fn a_trail_is_paced_only_if_it_may_be_steered() {
    check(10.3, with_a_key, |_, turtle| turtle.forward(1));
    check(0.0, as_it_is, |_, turtle| turtle.forward(1));
    let with_two_keys = |screen: &Screen| {
        with_a_key(screen);
        screen.onkey("Right", || {});
    };
    check(20.5, with_two_keys, spiral);
}

#[test]
fn sprites_that_take_turns_are_paced_even_with_their_pens_down() {
    let all_go_on = |screen: &Screen, _: &mut Turtle| {
        screen.turtles().iter_mut().for_each(|it| it.forward(1));
    };
    let two_sprites = |screen: &Screen| {
        screen.turtle().speed(0);
        screen
            .turtles()
            .iter_mut()
            .for_each(|it| it.shape("turtle"));
    };
    check(20.5, two_sprites, all_go_on);
}

#[test]
fn plain_turtles_that_take_turns_race_only_if_they_go_straight_on() {
    let two_turtles = |screen: &Screen| screen.turtle().speed(0);
    check(20.5, two_turtles, |screen, _| {
        screen.turtles().iter_mut().for_each(|it| it.forward(1));
    });
    check(0.0, two_turtles, |screen, _| {
        for turtle in &mut screen.turtles() {
            spiral(screen, turtle);
        }
    });
}

#[test]
fn a_mark_that_is_painted_out_again_and_again_takes_the_time_of_its_steps() {
    check(92.4, as_it_is, |screen, turtle| {
        turtle.dot_in(20, "red");
        turtle.dot_in(22, "white");
        glide(screen, turtle);
    });
    check(51.5, as_it_is, |_, turtle| {
        turtle.pencolor("black");
        turtle.forward(100);
        turtle.pencolor("white");
        turtle.backward(100);
        turtle.right(6);
    });
    check(0.0, as_it_is, |screen, turtle| {
        turtle.dot_in(20, "red");
        turtle.dot_in(10, "white");
        glide(screen, turtle);
    });
}

#[test]
fn a_drawing_with_long_gaps_or_a_label_that_counts_soon_stops_waiting() {
    let gaps = frame_time(&replay(), as_it_is, |screen, turtle| {
        (0..40).for_each(|_| glide(screen, turtle));
        turtle.dot(3);
    });
    assert!(gaps < 1.0, "{gaps}");
    let with_a_label = |screen: &Screen| screen.turtle().speed(0);
    check(30.8, with_a_label, |screen, turtle| {
        (0..50).for_each(|_| spiral(screen, turtle));
        screen.turtles()[1].clear();
        screen.turtles()[1].write("row");
    });
}

#[test]
fn a_picture_that_is_erased_again_and_again_takes_the_time_of_its_steps() {
    check(41.7, as_it_is, |screen, turtle| {
        turtle.clear();
        spiral(screen, turtle);
    });
}

#[test]
fn a_loop_of_updates_makes_about_2200_a_second_and_fewer_with_more_turtles() {
    check(1000.0 / 2200.0, |screen| screen.tracer(0), glide_and_update);
    let crowd = |screen: &Screen| {
        screen.tracer(0);
        (0..99).for_each(|_| drop(screen.turtle()));
    };
    check(3.9, crowd, glide_and_update);
}

#[test]
fn a_drawing_that_only_adds_marks_takes_no_time() {
    check(0.0, as_it_is, spiral);
    check(0.0, with_a_key, spiral);
    check(0.0, with_a_key, |screen, turtle| {
        glide(screen, turtle);
        turtle.pendown();
        turtle.forward(1);
    });
    check(0.0, |screen| screen.tracer(0), glide);
    check(0.0, as_it_is, |screen, turtle| {
        (0..5).for_each(|_| glide(screen, turtle));
        turtle.dot(3);
    });
    check(0.0, as_it_is, |screen, turtle| {
        turtle.hideturtle();
        glide(screen, turtle);
    });
}

#[test]
fn nothing_takes_time_at_speed_0_in_the_options_or_with_nothing_to_show() {
    let mut never_waits = replay();
    never_waits.speed = Some(0);
    let mut unwatched = replay();
    unwatched.until = None;
    for options in [never_waits, unwatched] {
        assert_eq!(frame_time(&options, as_it_is, glide_and_update), 0.0);
    }
}

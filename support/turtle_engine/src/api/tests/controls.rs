//! Pausing, stepping, the speed, the grid and the list of keys.

use std::time::Duration;

use super::{Log, Screen, check, check_with, once_ready, serve_until_q};
use crate::display::Options;
use crate::display::fake::User;
use crate::host::Host;
use crate::scene::Point;

fn paused() -> Options {
    Options {
        step: true,
        ..Options::default()
    }
}

/// Waits until the program is paused at this line. Gives the line, and how its turtle stands.
#[track_caller]
fn paused_at(user: &mut User, wanted: usize) -> String {
    let line_of = |user: &User| user.caption().and_then(|caption| caption.line);
    user.wait_until(|user| line_of(user).is_some_and(|(_, line)| line == wanted));
    let (file, line) = line_of(user).unwrap();
    let turtle = user.caption().unwrap().turtle.unwrap();
    let (Point { x, y }, heading) = (turtle.position, turtle.heading);
    format!(
        "{}: {x} {y} {heading} {}",
        file.lines[line - 1],
        turtle.pen()
    )
}

/// Makes calls as a listing would, since this library's own files are never shown.
fn five_lines(screen: &Screen, tracer: u32) {
    let file = "a.py".into();
    let text = "t = Turtle()\nt.fd(30)\n# turn\nt.lt(90)\nt.pu()\nt.fd(5)";
    let host = Host::new(screen);
    host.set_source(&file, text);
    let go_to_line = |line| host.set_line(&file, line);
    screen.tracer(tracer);
    go_to_line(1);
    let mut turtle = screen.turtle();
    go_to_line(2);
    turtle.forward(30);
    go_to_line(4);
    turtle.left(90);
    go_to_line(5);
    turtle.penup();
    go_to_line(6);
    turtle.forward(5);
}

#[test]
fn each_step_stops_at_its_line_with_its_stroke_showing() {
    for tracer in [1, 0] {
        let program = |screen: &Screen, _: &Log| five_lines(screen, tracer);
        check_with(&paused(), program, |user| {
            paused_at(user, 1);
            assert_eq!(user.scene.marks().count(), 0);
            user.key("Right");
            assert_eq!(paused_at(user, 2), "t.fd(30): 30 0 0 down, black, width 1");
            assert_eq!(user.scene.marks().count(), 1);
            user.key("F6");
            user.key("Next");
            assert_eq!(paused_at(user, 5), "t.pu(): 30 0 90 up, black, width 1");
            user.key("space");
            user.wait_until(|user| user.scene.cursors[0].position.y == 5.0);
        });
    }
}

#[test]
fn a_pause_stops_the_clock_so_timers_do_not_pile_up() {
    let program = |screen: &Screen, log: &Log| {
        let start = screen.runtime.clock.now();
        screen.ontimer(400, log.noting("too early"));
        screen.turtle();
        screen.update();
        log.add(screen.runtime.clock.now() - start < Duration::from_millis(400));
        screen.bye();
    };
    let entries = check_with(&paused(), program, |user| {
        user.wait_until(|user| user.scene.cursors.len() == 1);
        std::thread::sleep(Duration::from_millis(800));
        user.key("F5");
        user.wait_for_the_end();
    });
    assert_eq!(entries, ["true"]);
}

#[test]
fn closing_a_paused_window_ends_the_program() {
    let program = |screen: &Screen, _: &_| screen.turtle().forward(10);
    let user = |user: &mut User| user.wait_until(|user| user.scene.cursors.len() == 1);
    assert_eq!(check_with(&paused(), program, user), ["stopped"]);
}

#[test]
fn a_key_of_the_programs_own_is_never_taken_or_listed() {
    let entries = check(
        |screen, log| {
            screen.onkeypress("space", log.noting("fire"));
            screen.is_pressed("g");
            serve_until_q(screen);
        },
        once_ready(|user| {
            for key in ["space", "g", "F1"] {
                user.key(key);
            }
            user.wait_until(|user| user.help().is_some());
            let keys: Vec<String> = user.help().unwrap().into_iter().map(|[it, _]| it).collect();
            assert_eq!(
                keys.join("|"),
                "F5|→  F6  PgDn|↓  F10|↑  F9|-  F7|+  =  F8|F2|F1|F11"
            );
            assert!(user.caption().is_none() && !user.scene.has_grid);
        }),
    );
    assert_eq!(entries, ["fire"]);
}

#[test]
fn a_handler_for_any_key_has_them_all() {
    let entries = check(
        |screen, log| {
            let log = log.clone();
            screen.onanykey(move |key| log.add(key));
            serve_until_q(screen);
        },
        once_ready(|user| user.key("F5")),
    );
    assert_eq!(entries, ["F5", "q"]);
}

#[test]
fn keys_change_the_speed_and_the_grid() {
    let entries = check(
        |screen, log| {
            screen.tracer(0);
            serve_until_q(screen);
            log.add(format!(
                "{:?}",
                screen.runtime.connection.controls.chosen_speed()
            ));
        },
        once_ready(|user| {
            for key in ["plus", "KP_Add", "F8", "minus", "g"] {
                user.key(key);
            }
            user.wait_until(|user| user.scene.has_grid);
        }),
    );
    assert_eq!(entries, ["Some(5)"]);
}

#[test]
fn a_pause_between_steps_shows_the_latest() {
    let program = |screen: &Screen, _: &Log| {
        screen.turtle();
        five_lines(screen, 0);
        serve_until_q(screen);
    };
    let user = once_ready(|user| {
        user.key("space");
        assert_eq!(paused_at(user, 6), "t.fd(5): 30 5 90 up, black, width 1");
        user.key("space");
    });
    check(program, user);
}

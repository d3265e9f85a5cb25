//! Keys, the mouse and timers, sent by xdotool to `tests/event_probe.rs`.

use crate::support::{PROGRAM, built};
use crate::x_server::{Desktop, Running};

fn probe() -> (Running, Desktop) {
    let desktop = Desktop::new();
    let program = desktop.start(&mut desktop.command(built("--test", "event_probe"), ""));
    desktop.wait_for_picture("the turtle", |window| {
        window.at(0, 0) != window.at(400, 300)
    });
    desktop.wait_for_text("timer\n");
    (program, desktop)
}

fn point_at(desktop: &Desktop, x: i32, y: i32, then: &str) {
    desktop.xdotool(&format!(
        "getactivewindow mousemove --window %1 {} {} {then}",
        400 + x,
        300 - y
    ));
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_go_to_their_handlers() {
    let (mut program, desktop) = probe();
    desktop.xdotool("key Up space comma o Up q");
    assert_eq!(program.status(), Some(0));
    let expected = "timer\nUp down\nUp up\nany space\nany comma\nany Up\n";
    assert!(
        desktop.folder.read("log").starts_with(expected),
        "{}",
        desktop.folder.read("log")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn clicks_drags_and_releases() {
    let (mut program, desktop) = probe();
    point_at(&desktop, 100, 50, "click 1 click 3");
    desktop.wait_for_text("timer\nclick 100 50\nright click 100 50\n");
    point_at(&desktop, 3, -4, "mousedown 1");
    point_at(&desktop, -60, 70, "mouseup 1");
    desktop.wait_for_text("turtle click 3 -4\nclick 3 -4\nturtle release -60 70\n");
    desktop.wait_for_picture("the turtle to move", |window| window.at(340, 230) == [0; 3]);
    desktop.close_window();
    assert_eq!(program.status(), Some(0));
    desktop.wait_for_text("after mainloop");
}

#[test]
#[ignore = "needs Xvfb"]
fn questions_are_asked_in_the_window() {
    let (_program, desktop) = probe();
    let answer = |key: &str, answer: &str, result: &str| {
        desktop.wait_for_picture("no bar", |window| window.at(2, 597) != [0; 3]);
        desktop.xdotool(&format!("key {key}"));
        desktop.wait_for_picture("the bar", |window| window.at(2, 597) == [0; 3]);
        desktop.xdotool(&format!("key --delay 200 {answer}"));
        desktop.wait_for_text(result);
    };
    answer("t", "A d a Return", "text Some(\"Ada\")\n");
    answer("t", "x Escape", "text None\n");
    answer("n", "4 period 5 Return", "number Some(4.5)\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn closing_the_window_ends_an_endless_loop() {
    let (mut program, desktop) = probe();
    desktop.xdotool("key l");
    desktop.wait_for_text("looping");
    desktop.close_window();
    assert_eq!(program.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_panic_ends_the_program_with_its_message() {
    let (mut program, desktop) = probe();
    desktop.xdotool("key p");
    assert_eq!(program.status(), Some(101));
    desktop.wait_for_text("a mistake in a handler");
}

#[test]
#[ignore = "needs Xvfb"]
fn exitonclick_waits_for_a_click() {
    let desktop = Desktop::new();
    desktop
        .folder
        .write("a.py", "dot(50); exitonclick(); print('clicked')");
    let mut program = desktop.start(&mut desktop.command(PROGRAM, "draw a.py"));
    desktop.wait_for_picture("the dot", |window| window.at(0, 0) != window.at(400, 300));
    assert_eq!(desktop.folder.read("log"), "");
    point_at(&desktop, 100, 100, "click 1");
    assert_eq!(
        (program.status(), &*desktop.folder.read("log")),
        (Some(0), "clicked\n")
    );
}

//! Stepping through a drawing, and watching a program, in a real window.

use crate::support::PROGRAM;
use crate::support::picture::Picture;
use crate::x_server::{Desktop, Running, eventually};

const LIT: [u8; 3] = [0xff, 0xd2, 0x3f];

/// How far down the window the lit line is, if there is one.
fn lit_row(window: &Picture) -> Option<usize> {
    (0..window.size().1).find(|&y| window.at(2, y) == LIT)
}

fn has_color(window: &Picture, color: [u8; 3]) -> bool {
    window.pixels.contains(&color)
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_and_buttons_step_a_paused_drawing_and_switch_its_grid() {
    let desktop = Desktop::new();
    desktop.folder.write(
        "a.py",
        "t = Turtle()\nt.dot(90, '#ff0000')\nt.dot(40, '#0000ff')",
    );
    let _program = desktop.start(&mut desktop.command(PROGRAM, "draw a.py --step"));
    let first = desktop.wait_for_picture("a lit line", |window| lit_row(window).is_some());
    assert!(!has_color(&first, [255, 0, 0]));
    desktop.xdotool("key Right");
    let second = desktop.wait_for_picture("the red dot", |window| has_color(window, [255, 0, 0]));
    assert!(lit_row(&second) > lit_row(&first) && !has_color(&second, [0, 0, 255]));

    // The button for going on is at the right of the panel's first row.
    desktop.xdotool("getactivewindow mousemove --window %1 780 345 click 1");
    let is_done = |window: &Picture| has_color(window, [0, 0, 255]) && lit_row(window).is_none();
    desktop.wait_for_picture("the whole picture", is_done);
    desktop.xdotool("key g");
    desktop.wait_for_picture("a line at x = 100, and the pointer's place", |window| {
        window.at(500, 20) != [255; 3] && has_color(window, LIT)
    });
}

const CHOSEN: [u8; 3] = [0x6f, 0xd3, 0xff];
const ERROR: [u8; 3] = [0xb3, 0x12, 0x1f];
const COLORS: [[u8; 3]; 3] = [[255, 0, 0], [0, 255, 0], [0, 0, 255]];

/// Which of red, green and blue the window has.
fn colors_in(window: &Picture) -> [bool; 3] {
    COLORS.map(|color| has_color(window, color))
}

/// Starts a program that draws three dots, each in a call, and then fails.
fn paused_at_the_first_of_three_calls(desktop: &Desktop) -> Running {
    let code = "from turtle import *\ndef spot(color, size):\n    dot(size, color)\n    print(color)\n\
        spot('#ff0000', 200)\nspot('#00ff00', 120)\nspot('#0000ff', 60)\n1 / 0";
    desktop.folder.write("a.py", code);
    let program = desktop.start(&mut desktop.command(PROGRAM, "run a.py --step"));
    let first = desktop.wait_for_picture("the first call", |window| lit_row(window).is_some());
    assert_eq!(colors_in(&first), [false; 3]);
    program
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn a_python_program_steps_over_a_call_and_out_of_one_and_a_click_marks_what_that_drew() {
    let desktop = Desktop::new();
    let _program = paused_at_the_first_of_three_calls(&desktop);
    desktop.xdotool("key Down");
    // Line 6 is the sixth row of source.
    let is_at_line_6 = |it: &Picture| it.at(2, 465) == LIT && colors_in(it)[0];
    desktop.wait_for_picture("the second call", is_at_line_6);
    desktop.xdotool("key Right");
    desktop.wait_for_picture("a green dot", |it| colors_in(it) == [true, true, false]);
    assert!(!desktop.folder.read("log").contains("#00ff00"));

    // The calls are at the right of the panel, and the second row there is that of `spot`.
    desktop.xdotool("getactivewindow mousemove --window %1 600 385 click 1");
    desktop.wait_for_picture("a band around the dot", |it| it.at(400, 130) == CHOSEN);
    desktop.xdotool("key Up");
    let third = desktop.wait_for_picture("the third call", |it| !has_color(it, CHOSEN));
    desktop.wait_for_text("#00ff00");
    assert!(!colors_in(&third)[2]);
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn a_program_that_was_started_paused_pauses_again_at_its_error() {
    let desktop = Desktop::new();
    let mut program = paused_at_the_first_of_three_calls(&desktop);
    desktop.xdotool("key space");
    desktop.wait_for_picture("the error", |it| has_color(it, ERROR) && colors_in(it)[2]);
    desktop.xdotool("key space");
    assert_eq!(program.status(), Some(1));
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn a_forked_process_is_not_paused() {
    let desktop = Desktop::new();
    let code = "import os\ndef twice(n): return 2 * n\n\
        if os.fork() == 0: print('got', twice(4)); os._exit(0)\nos.wait()";
    desktop.folder.write("a.py", code);
    let _program = desktop.spawn(&mut desktop.command(PROGRAM, "run a.py --step"));
    desktop.wait_for_text("got 8");
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn watching_draws_in_one_window_and_shows_an_error_over_the_last_good_picture() {
    let desktop = Desktop::new();
    let save = |code: &str| {
        desktop
            .folder
            .write("a.py", format!("from turtle import *\n{code}"))
    };
    save("dot(90, '#ff0000'); exitonclick()");
    let mut program = desktop.start(&mut desktop.command(PROGRAM, "run a.py --watch --save a.png"));
    let window = desktop.window();
    desktop.wait_for_picture("red", |it| colors_in(it) == [true, false, false]);
    eventually("the file", || {
        desktop.folder.path("a.png").exists().then_some(())
    });
    save("dot(90, '#00ff00'); 1 / 0");
    desktop.wait_for_picture("red and an error", |it| {
        has_color(it, ERROR) && colors_in(it) == [true, false, false]
    });
    save("dot(90, '#0000ff'); bye()");
    desktop.wait_for_picture("blue alone", |it| {
        !has_color(it, ERROR) && colors_in(it) == [false, false, true]
    });
    assert_eq!(desktop.window(), window);
    desktop.close_window();
    assert_eq!(program.status(), Some(0));
    assert_eq!(
        colors_in(&Picture::open(&desktop.folder.path("a.png"))),
        [false, false, true]
    );
}

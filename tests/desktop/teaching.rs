//! Stepping through a drawing in a real window.

use crate::support::PROGRAM;
use crate::support::picture::Picture;
use crate::x_server::Desktop;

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

//! Python games in a real window.

use crate::support::PROGRAM;
use crate::x_server::{Desktop, Running, eventually};

fn start(desktop: &Desktop, code: &str) -> Running {
    let code = format!("import turtle; from turtle import *\n{code}");
    desktop.folder.write("a.py", code);
    desktop.start(&mut desktop.command(PROGRAM, "run a.py"))
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn the_canvas_hears_the_pointer_and_any_key() {
    let desktop = Desktop::new();
    let code = "getcanvas().bind('<Motion>', lambda e: print('at', e.x // 10, e.y // 10))\n\
        getcanvas().bind('<Key>', lambda e: print('typed', e.char)); print('ready'); done()";
    let _game = start(&desktop, code);
    desktop.wait_for_text("ready");
    let window = desktop.window().unwrap();
    desktop.xdotool(&format!("mousemove --window {window} 105 55 key question"));
    desktop.wait_for_text("at 10 5");
    desktop.wait_for_text("typed ?");
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn a_second_window_opens_after_the_first_is_closed() {
    let desktop = Desktop::new();
    let code = "title('first'); fd(9); print('drawn'); done(); TurtleScreen._RUNNING = True\n\
        title('second'); onkey(bye, 'q'); done(); TurtleScreen._RUNNING = True\n\
        title('third'); onkey(bye, 'q'); done(); print('ended')";
    let mut game = start(&desktop, code);
    desktop.wait_for_text("drawn");
    desktop.command("wmctrl", "-c :ACTIVE:").status().unwrap();
    for title in ["second", "third"] {
        let name = || desktop.xdotool("getactivewindow getwindowname");
        eventually(title, || (name() == title).then_some(()));
        desktop.xdotool("key q");
    }
    desktop.wait_for_text("ended");
    assert_eq!(game.status(), Some(0));
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn only_a_program_that_has_asked_goes_on_without_its_window() {
    for (first_line, goes_on) in [("input()", true), ("# input()", false)] {
        let desktop = Desktop::new();
        let code = format!("fd(1); {first_line}\nprint('ready'); done(); fd(5); print('went on')");
        let mut game = start(&desktop, &code);
        game.type_in("\n");
        desktop.wait_for_text("ready");
        desktop.close_window();
        assert_eq!(game.status(), Some(0));
        assert_eq!(desktop.folder.read("log").contains("went on"), goes_on);
    }
}

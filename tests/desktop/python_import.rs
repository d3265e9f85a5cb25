//! A plain Python script and the `>>>` prompt, with a real window.

use std::path::Path;
use std::process::Command;

use crate::support::{PROGRAM, with_the_package};
use crate::x_server::{Desktop, Running, eventually};

/// It prints the number of the process that draws, which is Python's only child.
const START: &str = "from turtle_games import turtle; import os, sys, time; turtle.fd(9)
print('child', open(f'/proc/self/task/{os.getpid()}/children').read(), flush=True)";

fn start_script(desktop: &Desktop, code: &str) -> Running {
    desktop.folder.write("a.py", format!("{START}\n{code}"));
    desktop.start(with_the_package(
        &mut desktop.command("/usr/bin/python3", "a.py"),
    ))
}

fn wait_until_nothing_is_left(desktop: &Desktop) {
    let text = desktop.folder.read("log");
    let child = text
        .split_once("child ")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap();
    let has_gone = || {
        // A container may have no process that clears away ended ones.
        let state = std::fs::read_to_string(Path::new("/proc").join(child).join("stat"));
        state.is_err() || state.is_ok_and(|it| it.contains(") Z "))
    };
    eventually("turtle-games to end", || has_gone().then_some(()));
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn a_script_keeps_its_window_and_its_keys_after_its_last_line() {
    let desktop = Desktop::new();
    let code = "turtle.onkey(lambda: print('heard'), 'k'); turtle.listen(); print('ready')";
    let mut script = start_script(&desktop, code);
    desktop.wait_for_text("ready");
    desktop.xdotool("key k");
    desktop.wait_for_text("heard");
    desktop.close_window();
    assert_eq!(script.status(), Some(0));
    wait_until_nothing_is_left(&desktop);
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn nothing_is_left_however_a_script_ends() {
    let kill_later = "import threading; threading.Timer(0.3, os.kill, (os.getpid(), 9)).start()";
    for (code, status) in [
        ("sys.exit()", Some(0)),
        ("1 / 0", Some(1)),
        ("os.abort()", None),
        (&format!("{kill_later}; turtle.textinput('a', 'b')"), None),
        (&format!("{kill_later}; turtle.done()"), None),
        (
            "if os.fork() == 0: sys.stdin.read()\nelse: os.kill(os.getpid(), 9)",
            None,
        ),
        (
            "if os.fork() == 0: sys.exit()\nos.wait(); turtle.fd(9); sys.exit(5)",
            Some(5),
        ),
    ] {
        let desktop = Desktop::new();
        let mut script = start_script(&desktop, &format!("input()\n{code}"));
        desktop.wait_for_text("child");
        script.type_in("\n");
        assert_eq!(script.status(), status, "{code}");
        wait_until_nothing_is_left(&desktop);
    }
}

/// Types at a prompt whose window has a key, and is closed.
fn use_the_prompt(desktop: &Desktop, command: &mut Command) {
    let mut prompt = desktop.spawn(command);
    prompt.type_in("from turtle_games import turtle; t = turtle.Turtle(); t.fd(50)\n");
    prompt.type_in("turtle.onkey(lambda: print('heard', t.xcor()), 'k'); print('ready')\n");
    desktop.wait_for_text("ready");
    eventually("a window", || desktop.window());
    desktop.xdotool("key k");
    desktop.wait_for_text("heard 50");
    desktop.close_window();
    prompt.type_in("t.fd(7); print('again', t.xcor())\n");
    desktop.wait_for_text("again 7");
    eventually("a window", || desktop.window());
    drop(prompt.0.stdin.take());
    assert_eq!(prompt.status(), Some(0));
    eventually("the window to close", || {
        desktop.window().is_none().then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and Python"]
fn the_window_is_alive_at_a_prompt_and_opens_again_once_closed() {
    let desktop = Desktop::new();
    use_the_prompt(
        &desktop,
        with_the_package(&mut desktop.command("/usr/bin/python3", "-i")),
    );
    let desktop = Desktop::new();
    use_the_prompt(&desktop, &mut desktop.command(PROGRAM, "run"));
}

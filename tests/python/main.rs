//! `turtle-games run`, on real Python programs: `cargo test --test python -- --ignored`.
//!
//! The variable `TEST_PYTHON` names the Python to use in place of the usual one.

mod compare;
mod endings;
mod events;
mod grade_code;
mod grade_exercises;
mod grade_pictures;
mod grade_play;
mod grade_separation;
mod grade_wheel;
mod habits;
mod import;
mod module;
mod nothing_lost;
mod story;
#[path = "../support/mod.rs"]
mod support;
mod watch;

use support::{Folder, PROGRAM, Ran, finish};

/// Python ignores Ctrl+C if its parent did, as a background job does. This line undoes that.
const HEED_CTRL_C: &str = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)";

/// The Python to test with.
fn python() -> std::ffi::OsString {
    let usual = if cfg!(windows) { "python" } else { "python3" };
    std::env::var_os("TEST_PYTHON").unwrap_or(usual.into())
}

/// The command that runs `main.py` in a folder, with no display.
fn command(folder: &Folder, options: &str) -> std::process::Command {
    let mut command = folder.command(PROGRAM, "run main.py --display none");
    if let Some(python) = std::env::var_os("TEST_PYTHON") {
        command.arg("--python").arg(python);
    }
    command.args(options.split_whitespace());
    command
}

fn run_in(folder: &Folder, options: &str, typed: &str) -> Ran {
    finish(command(folder, options).spawn().unwrap(), typed)
}

/// A folder whose program has all of the module's names, and a turtle `t`.
fn program(code: &str) -> Folder {
    let imports = "import sys, time, turtle; from turtle import *; t = Turtle()";
    Folder::with("main.py", format!("{imports}\n{code}"))
}

/// Runs each program, and compares all that it prints.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        let ran = run_in(&program(code), "", "").succeeded();
        assert_eq!(ran.out.replace('\r', "").trim_end(), *expected, "{code}");
    }
}

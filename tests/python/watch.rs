//! `run --watch`, with no window. `tests/desktop/teaching.rs` has the test with one.

use std::fs::{self, File};
use std::process::Child;

use crate::support::Folder;
use crate::support::waiting::eventually;

/// A program that is being watched, and saved as `a.svg`.
struct Watched {
    folder: Folder,
    process: Child,
}

impl Watched {
    fn new(folder: Folder) -> Self {
        let mut command = crate::command(&folder, "--watch --save a.svg");
        command.stderr(File::create(folder.path("log")).unwrap());
        let process = command.spawn().unwrap();
        Self { folder, process }
    }

    /// Saves a file as many editors do, by renaming another.
    fn save(&self, name: &str, text: &str) {
        self.folder.write("draft", text);
        let rename = || fs::rename(self.folder.path("draft"), self.folder.path(name)).ok();
        eventually("the file to be free", rename);
    }

    #[track_caller]
    fn wait_for(&self, name: &str, text: &str) {
        let read = || fs::read_to_string(self.folder.path(name)).ok();
        eventually(text, || read().filter(|all| all.contains(text)));
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs Python"]
fn each_save_of_the_program_or_its_module_draws_again() {
    let watched = Watched::new(crate::program("import sizes\nt.fd(sizes.SIDE)\ndone()"));
    watched.wait_for("log", "No module named 'sizes'");
    for side in 11..15 {
        watched.save("sizes.py", &format!("SIDE = {side}"));
        watched.wait_for("a.svg", &format!("0,0 {side},0"));
    }
    watched
        .folder
        .write("main.py", "import turtle; turtle.bk(5)");
    watched.wait_for("a.svg", "0,0 -5,0");
}

#[test]
#[ignore = "needs Python"]
fn an_error_or_an_endless_run_keeps_the_last_good_picture_and_watching_goes_on() {
    let watched = Watched::new(crate::program("t.fd(7)"));
    watched.wait_for("a.svg", "0,0 7,0");
    for (code, printed) in [
        ("fd(", "SyntaxError"),
        ("fd(8); 1 / 0", "ZeroDivisionError"),
        (
            "fd(8); print('looping', file=sys.stderr)\nwhile 1: pass",
            "looping",
        ),
        ("fd(8); print('asking', file=sys.stderr); input()", "asking"),
    ] {
        watched.save(
            "main.py",
            &format!("import sys; from turtle import *\n{code}"),
        );
        watched.wait_for("log", printed);
        assert!(watched.folder.read("a.svg").contains("0,0 7,0"), "{code}");
    }
    watched.save("main.py", "import turtle; turtle.fd(9)");
    watched.wait_for("a.svg", "0,0 9,0");
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_is_saved_just_after_it_was_looked_for_draws_again() {
    // The program stands in for the editor, since only it can save at that very moment.
    let code = "import os, pathlib\n\
        def save(): pathlib.Path('draft').write_text('SIDE = 12'); os.replace('draft', 'sizes.py')\n\
        try: import sizes\nexcept ImportError: save(); raise\n\
        if sizes.SIDE == 11: save()\nt.fd(sizes.SIDE)";
    Watched::new(crate::program(code)).wait_for("a.svg", "0,0 12,0");
    let with_old_module = crate::program(code);
    with_old_module.write("sizes.py", "SIDE = 11");
    Watched::new(with_old_module).wait_for("a.svg", "0,0 12,0");
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_the_program_writes_does_not_start_it_again() {
    let code = |side: u8| {
        format!(
            "import pathlib, threading, turtle; pathlib.Path('made.py').write_text('SIDE = {side}')\n\
            import made; threading.Event().wait(0.3); turtle.fd(made.SIDE)"
        )
    };
    let watched = Watched::new(Folder::with("main.py", code(7)));
    watched.wait_for("a.svg", "0,0 7,0");
    watched.save("main.py", &code(8));
    watched.wait_for("a.svg", "0,0 8,0");
}

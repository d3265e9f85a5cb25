//! `turtle-games compare`, on programs that Python runs.

use crate::support::{Folder, Ran};

const SQUARE: &str = "from turtle import *\nfor _ in range(4): fd(100); lt(90)\n";

fn compare_in(folder: &Folder, options: &str) -> Ran {
    folder.write("model.py", SQUARE);
    folder.run(&format!("compare model.py ada.py {options}"), "typed\n")
}

fn compare(attempt: &str) -> Ran {
    compare_in(&Folder::with("ada.py", attempt), "")
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_crashes_in_python_is_never_passed() {
    let sides = "goto(100, 0)\ngoto(100, 100)\ngoto(0, 100)\ngoto(0, 0)\n";
    let ran = compare(sides).failed(1, "ada.py: the program ended with status 1");
    assert!(ran.err.contains("File \"ada.py\", line 1"), "{ran:?}");
    compare(&format!("{SQUARE}Penup()")).failed(1, "NameError");
    compare(&format!("{SQUARE}bye()\npenup()")).failed(1, "ada.py:4 uses the window after bye()");
    compare(&format!("{SQUARE}exitonclick()\npenup()")).failed(1, "draws after done()");
    compare(&format!("{SQUARE}bye(); Screen(); Turtle()")).failed(1, "uses the window after bye()");
    let endless = Folder::with("ada.py", "while True: pass");
    compare_in(&endless, "--timeout 2").failed(1, "still running");
}

#[test]
#[ignore = "needs Python"]
fn a_question_is_an_ordinary_ending_only_if_it_is_last() {
    for ending in ["input('Press Enter')", "print(1); input(); bye()", "done()"] {
        let ran = compare(&format!("{SQUARE}{ending}")).succeeded();
        assert_eq!(ran.out, "the pictures are the same\n");
    }
    compare(&format!("input('Name?')\n{SQUARE}")).failed(1, "it asks \"Name?\"");
    compare(&format!("{SQUARE}int(input('Sides?'))")).failed(1, "it asks \"Sides?\"");
}

#[test]
#[ignore = "needs Python"]
fn timers_run_to_their_end_or_are_reported() {
    let slow = "from turtle import *\ndef side(n):\n fd(100); lt(90)\n \
        if n: ontimer(lambda: side(n - 1), 9000)\nside(3); done()";
    compare(slow).succeeded();
    compare(&slow.replace("done()", "")).failed(1, "before its timers have run");
    compare(&slow.replace("if n:", "if True:")).failed(1, "still drawing");
}

#[test]
#[ignore = "needs Python"]
fn a_program_has_its_own_files_and_changes_none() {
    let code = "import os, square; os.rename('notes.txt', 'empty/a'); open('model.py', 'w').close()\n\
        open(os.path.join(os.path.dirname(__file__), 'new.txt'), 'w').close()";
    let folder = Folder::with("ada.py", code);
    folder.write("square.py", SQUARE);
    folder.write("notes.txt", "mine");
    std::fs::create_dir(folder.path("empty")).unwrap();
    compare_in(&folder, "").succeeded();
    assert_eq!(folder.read("model.py"), SQUARE);
    assert_eq!(std::fs::read_dir(folder.path("")).unwrap().count(), 5);
}

#[test]
#[ignore = "needs Python"]
fn both_programs_get_the_same_seed() {
    let code = "import turtle, random\nturtle.fd(random.random() * 9999)";
    let folder = Folder::with("a.py", code);
    folder.run("compare a.py a.py", "").succeeded();
}

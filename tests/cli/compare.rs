//! `turtle-games compare`.

use std::fs;

use crate::support::Folder;
use crate::support::picture::Picture;

const SQUARE: &str = "goto(0, 100)\ngoto(100, 100)\ngoto(100, 0)\ngoto(0, 0)\n";
const THREE_SIDES: &str = "print('hello')\ngoto(100, 0)\ngoto(100, 100)\ngoto(0, 100)\n";

fn square_and(attempt: &str) -> Folder {
    let folder = Folder::with("a.py", SQUARE);
    folder.write("b.py", attempt);
    folder
}

#[test]
fn listings_are_compared_with_no_python() {
    let folder = square_and(THREE_SIDES);
    folder
        .run("compare a.py a.py --python none", "")
        .succeeded()
        .said("the same");
    let ran = folder
        .run("compare a.py b.py --python none --save diff.png", "")
        .failed(3, "");
    assert_eq!(ran.out, "missing: a black line from (0, 0) to (0, 100)\n");
    let picture = Picture::from_png(&fs::read(folder.path("diff.png")).unwrap()).unwrap();
    assert!(
        picture
            .pixels
            .iter()
            .filter(|&&pixel| pixel == [0xd5, 0x30, 0])
            .count()
            > 2000
    );
}

#[test]
fn each_flag_overlooks_its_own_difference() {
    let moved = "pu()\ngoto(3, 0)\npd()\ngoto(3, 100)\ngoto(103, 100)\ngoto(103, 0)\ngoto(3, 0)";
    let red = format!("color('red')\n{SQUARE}");
    for (attempt, flag) in [
        (moved, "--tolerance 4"),
        (moved, "--ignore-position"),
        (&red, "--ignore-colour"),
    ] {
        let folder = square_and(attempt);
        folder.run("compare a.py b.py", "").failed(3, "");
        folder
            .run(&format!("compare a.py b.py {flag}"), "")
            .succeeded();
    }
}

#[test]
fn bad_files_and_flags_are_refused_before_anything_runs() {
    let folder = square_and("for i in []: pass");
    for (arguments, status, message) in [
        ("b.py c.py", 1, "c.py"),
        ("a.py b.py", 1, "b.py is not a listing (b.py:1:"),
        ("a.py b.py --save no/diff.png", 1, "can't write no/diff.png"),
        ("a.py b.py --save diff.txt", 2, "must end in .png"),
        ("a.py b.py --tolerance -1", 2, "0 or more"),
        ("a.py b.py --tolerance nan", 2, "0 or more"),
    ] {
        folder
            .run(&format!("compare {arguments} --python ./none"), "")
            .failed(status, message);
    }
    folder.run("compare --help", "").said("with your rights");
}

#[test]
#[ignore = "needs Python"]
fn programs_share_a_seed_and_their_failures_are_named() {
    let folder =
        square_and("from turtle import *\nfor i in range(4): fd(100); lt(90)\nprint(1)\ndone()");
    let ran = folder.run("compare a.py b.py", "").succeeded();
    assert_eq!(ran.out, "the pictures are the same\n");
    folder.write(
        "c.py",
        "import turtle, random\nturtle.fd(random.random() * 9999)",
    );
    folder.run("compare c.py c.py", "").succeeded();
    folder.write("c.py", "x = input()");
    folder
        .run("compare a.py c.py", "typed\n")
        .failed(1, "c.py: the program ended with status 1");
    folder.write("c.py", "while True: pass");
    folder
        .run("compare a.py c.py --timeout 0.2", "")
        .failed(1, "still running");
}

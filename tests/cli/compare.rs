//! `turtle-games compare`.

use std::fs;

use crate::support::Folder;
use crate::support::picture::Picture;

const SQUARE: &str = "goto(0, 100)\ngoto(100, 100)\ngoto(100, 0)\ngoto(0, 0)\n";
const THREE_SIDES: &str = "print('hello')\ngoto(100, 0)\ngoto(100, 100)\ngoto(0, 100)\n";

fn square_and(attempt: &str) -> Folder {
    let folder = Folder::with("a.txt", SQUARE);
    folder.write("b.txt", attempt);
    folder
}

#[test]
fn listings_are_compared_with_no_python() {
    let folder = square_and(THREE_SIDES);
    folder
        .run("compare a.txt a.txt --python none", "")
        .succeeded()
        .said("the same");
    let ran = folder
        .run("compare a.txt b.txt --python none --save diff.png", "")
        .failed(3, "");
    let told = "missing: a black line on the left, from (0, 0) to (0, 100)\nnot close, with a likeness of 7";
    assert!(ran.out.starts_with(told), "{}", ran.out);
    let picture = Picture::from_png(&fs::read(folder.path("diff.png")).unwrap()).unwrap();
    assert!(
        picture
            .pixels
            .iter()
            .filter(|&&pixel| pixel == [0xd5, 0x30, 0])
            .count()
            > 1000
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
        (&SQUARE.replace("100", "40"), "--ignore-size"),
        (&SQUARE.replace("100", "-100"), "--ignore-rotation"),
        (&format!("color('gray10')\n{SQUARE}"), "--ignore-shade"),
        (&format!("width(7)\n{SQUARE}"), "--ignore-width"),
    ] {
        let folder = square_and(attempt);
        folder.run("compare a.txt b.txt", "").failed(3, "");
        folder
            .run(&format!("compare a.txt b.txt {flag}"), "")
            .succeeded();
    }
}

#[test]
fn a_near_miss_is_said_to_be_one_and_is_not_passed() {
    let folder = square_and(&SQUARE.replace("goto(0, 0)", "goto(9, 0)"));
    folder
        .run("compare a.txt b.txt", "")
        .failed(3, "")
        .said("a near miss");
}

#[test]
fn bad_files_and_flags_are_refused_before_anything_runs() {
    let folder = square_and("for i in []: pass");
    for (arguments, status, message) in [
        ("b.txt c.txt", 1, "c.txt"),
        ("a.txt b.txt", 1, "Only a file whose name ends in .py"),
        (
            "a.txt b.txt --save no/diff.png",
            1,
            "can't write no/diff.png",
        ),
        ("a.txt b.txt --save diff.txt", 2, "must end in .png"),
        ("a.txt b.txt --tolerance -1", 2, "0 or more"),
        ("a.txt b.txt --tolerance nan", 2, "0 or more"),
    ] {
        folder
            .run(&format!("compare {arguments} --python ./none"), "")
            .failed(status, message);
    }
    folder.run("compare --help", "").said("with your rights");
}

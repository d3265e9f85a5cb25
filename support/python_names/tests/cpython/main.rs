//! Compares our turtle with what CPython 3.11 printed and drew for the same programs.
//! `record.py` makes the recordings, and these tests need no Python.

use std::fs;
use std::path::Path;

use python_names::listing::Listing;
use turtle_engine::{Mark, Screen};

fn describe(mark: &Mark) -> String {
    let start = match mark {
        Mark::Line(line) => format!("line {} {}", line.color, line.width),
        Mark::Polygon(p) => format!("polygon {} {} {}", p.fill, p.outline, p.width),
        Mark::Text(text) => format!("text {} {}", text.color, text.string),
        _ => unreachable!("no program has an image"),
    };
    let mut points = mark.points();
    // Tk leaves out a polygon's last corner if it repeats the first.
    if matches!(mark, Mark::Polygon(_)) && points.first() == points.last() {
        points = &points[..points.len() - 1];
    }
    points.iter().fold(start, |text, point| {
        format!("{text} {} {}", point.x, point.y)
    })
}

fn agree(ours: &str, theirs: &str) -> bool {
    let words = |line| str::split(line, [' ', ',', '(', ')', '[', ']']).collect::<Vec<_>>();
    let same = |(ours, theirs): (&str, &str)| match (ours.parse::<f64>(), theirs.parse::<f64>()) {
        (Ok(ours), Ok(theirs)) => (ours - theirs).abs() < 1e-4,
        _ => ours == theirs,
    };
    words(ours).len() == words(theirs).len() && words(ours).into_iter().zip(words(theirs)).all(same)
}

#[track_caller]
fn check(name: &str) {
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/cpython/programs/{name}.py"));
    let screen = Screen::headless();
    let mut printed = Vec::new();
    let listing = Listing::new(&path, fs::read_to_string(&path).unwrap());
    listing.draw(&screen, &mut printed).unwrap();
    let mut ours: Vec<String> = String::from_utf8(printed)
        .unwrap()
        .lines()
        .map(String::from)
        .collect();
    ours.extend(
        screen
            .scene()
            .marks()
            .map(describe)
            .filter(|mark| !mark.starts_with("line none")),
    );
    let recorded = fs::read_to_string(path.with_extension("txt")).unwrap();
    for (ours, theirs) in ours.iter().zip(recorded.lines()) {
        assert!(agree(ours, theirs), "\n   ours: {ours}\nCPython: {theirs}");
    }
    assert_eq!(ours.len(), recorded.lines().count());
}

#[test]
fn arcs_and_angle_units() {
    check("arcs");
}

#[test]
fn fills_dots_and_colours() {
    check("fills");
}

#[test]
fn what_covers_what() {
    check("stacking");
}

#[test]
fn shapes_and_their_transforms() {
    check("shapes");
}

#[test]
fn undo_and_stamps() {
    check("undo");
}

#[test]
fn logo_mode_and_speeds() {
    check("logo");
}

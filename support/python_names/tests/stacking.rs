//! Which calls bring a turtle to the top. Each answer was seen on CPython 3.11's canvas.

use std::fs;

use python_names::listing::Listing;
use turtle_engine::Screen;

/// Draws a listing, and gives its SVG. `IMAGE` in it stands for the name of a picture.
fn svg_of(listing: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("a.png");
    let screen = Screen::headless();
    screen.setup(9, 9);
    screen.save(&image).unwrap();
    let text = listing.replace("IMAGE", &format!("{image:?}"));
    let listing = Listing::new("a.py", text);
    listing.draw(&screen, &mut Vec::new()).unwrap();
    let path = folder.path().join("a.svg");
    screen.save(&path).unwrap();
    fs::read_to_string(path).unwrap()
}

/// Has `t` make the first calls, writes a label over it, and has it make the second.
/// Returns whether `t` is then above the label.
fn rises(before: &str, after: &str) -> bool {
    let svg = svg_of(&format!(
        "addshape(IMAGE); t = Turtle('square'); other = Turtle(visible=False)
        {before}; other.write('label'); {after}"
    ));
    // The turtle is the last image, or else the last shape with a black outline.
    let polygon = svg.rfind(r##"fill="#000000" stroke="#000000""##);
    let turtle = svg.rfind("<use").or(polygon).unwrap();
    turtle > svg.find("label").unwrap()
}

const TRIANGLE: &str = "t.begin_fill(); t.fd(9); t.lt(90); t.fd(9)";

#[test]
fn a_turtle_rises_when_it_is_redrawn() {
    let calls = "fd(0) lt(0) circle(5) write('a') dot() begin_fill() pu() speed(3) st() \
        shapesize(2) shape('square') shape(IMAGE) clear() reset() clearstamps()";
    for call in calls.split(' ') {
        assert!(rises("t.pd()", &format!("t.{call}")), "{call}");
    }
    assert!(rises(TRIANGLE, "t.end_fill()"));
}

#[test]
fn other_calls_leave_a_turtle_covered() {
    let calls =
        "t.pd() t.end_fill() t.begin_poly() t.degrees() t.undo() other.fd(5) bgcolor('red')";
    for call in calls.split(' ') {
        assert!(!rises("t.clear()", call), "{call}");
    }
}

#[test]
fn a_stamp_leaves_its_turtle_covered() {
    let svg = svg_of("t = Turtle(); o = Turtle(visible=False); o.write('label'); t.stamp()");
    assert!(svg.find("<polygon").unwrap() < svg.find("label").unwrap());
}

#[test]
fn undo_raises_a_turtle_unless_it_only_takes_back_text_or_a_fill() {
    for call in ["t.fd(4)", "t.lt(4)", "t.dot()", "t.pu()", "t.stamp()"] {
        assert!(rises(call, "t.undo()"), "{call}");
    }
    let filled = format!("{TRIANGLE}; t.end_fill()");
    for call in ["t.write('a')", "t.begin_fill()", &filled] {
        assert!(!rises(call, "t.undo()"), "{call}");
    }
}

#[test]
fn an_image_stays_at_its_height() {
    for call in ["t.fd(5)", "t.ht(); t.st()", "t.shape(IMAGE)", "t.reset()"] {
        assert!(!rises("t.shape(IMAGE)", call), "{call}");
    }
    assert!(rises("t.shape(IMAGE)", "t.shape('square')"));
}

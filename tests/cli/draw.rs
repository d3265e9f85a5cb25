//! Drawing listings, and saving pictures.

use crate::support::Folder;
use crate::support::picture::Picture;

const MEDLEY: &str = include_str!("../data/medley.py");

#[test]
fn the_handouts_ship_draws_as_it_is() {
    let folder = Folder::with("ship.py", include_str!("../../examples/ship.py"));
    let ran = folder.run("draw ship.py --display auto --save ship.svg", "");
    assert_eq!(ran.succeeded().err, "");
    assert!(
        folder
            .read("ship.svg")
            .contains("0,-175 -50,-100 -50,100 50,100 50,-100 0,-175")
    );
}

#[test]
fn a_gif_is_the_same_every_time_and_ends_as_the_png() {
    let folder = Folder::with("a.py", MEDLEY);
    for name in ["1.gif", "2.GIF", "a.png"] {
        folder
            .run(&format!("draw a.py --save {name}"), "")
            .succeeded();
    }
    let bytes = |name| std::fs::read(folder.path(name)).unwrap();
    assert!(bytes("1.gif") == bytes("2.GIF"));
    let (last, delays) = Picture::from_gif(&folder.path("1.gif"));
    assert!(delays.len() > 20);
    assert_eq!(last.difference(&Picture::open(&folder.path("a.png"))), 0.0);
}

/// How long a GIF lasts by the virtual clock, without the pause on the last frame.
fn seconds_of_animation(listing: &str, options: &str) -> f64 {
    let folder = Folder::with("a.py", listing);
    folder
        .run(&format!("draw a.py --save a.gif {options}"), "")
        .succeeded();
    let delays = Picture::from_gif(&folder.path("a.gif")).1;
    delays
        .iter()
        .rev()
        .skip(1)
        .map(|&delay| f64::from(delay))
        .sum::<f64>()
        / 100.0
}

#[test]
fn speed_sets_the_pace_and_no_move_takes_long() {
    let walk = "setup(700, 40); goto(328, 0)";
    assert_eq!(seconds_of_animation(walk, "--speed 1"), 1.0);
    assert_eq!(seconds_of_animation(walk, ""), 0.28);
    assert_eq!(seconds_of_animation(walk, "--speed 0"), 0.0);
    let far = "setup(50, 50); fd(1e12); teleport(0, 0)";
    assert_eq!(seconds_of_animation(far, "--speed 1"), 4.04);
}

#[test]
fn pictures_can_be_shapes_and_backgrounds() {
    let folder = Folder::with("tile.py", "setup(20, 10); bgcolor('red'); ht()");
    folder.run("draw tile.py --save tile.gif", "").succeeded();
    folder.run("draw tile.py --save tile.png", "").succeeded();
    folder.write("a.py", "setup(100, 100); bgpic('tile.png'); addshape('tile.gif'); shape('tile.gif'); pu(); goto(30, 30); stamp(); goto(-30, -30)");
    folder.run("draw a.py --save a.png", "").succeeded();
    let picture = Picture::open(&folder.path("a.png"));
    assert_eq!(
        picture
            .pixels
            .iter()
            .filter(|&&pixel| pixel == [255, 0, 0])
            .count(),
        600
    );
    assert_eq!(
        [(50, 50), (80, 20), (20, 80)].map(|(x, y)| picture.at(x, y)),
        [[255, 0, 0]; 3]
    );
}

#[test]
fn text_stays_text_in_an_svg() {
    let folder = Folder::with("a.py", r#"write("</text><script>&\x00\x1b")"#);
    folder.run("draw a.py --save a.svg", "").succeeded();
    assert!(
        folder
            .read("a.svg")
            .contains(">&lt;/text&gt;&lt;script&gt;&amp;</tspan>")
    );
}

#[test]
fn an_svg_underlines_text_with_no_extra_mark() {
    let listing = "ht(); write('a', font='Arial 9 underline overstrike')";
    let folder = Folder::with("a.py", listing);
    folder.run("draw a.py --save a.svg", "").succeeded();
    let svg = folder.read("a.svg");
    assert!(svg.contains(r#" text-decoration="underline line-through">a</tspan>"#));
    assert!(!svg.contains("<poly"));
}

#[test]
fn a_label_shows_on_an_idle_turtle_in_every_file() {
    let listing = "setup(60, 60); button = Turtle('square'); button.shapesize(2)
        label = Turtle(visible=False); label.dot(10, 'red')";
    let folder = Folder::with("a.py", listing);
    for name in ["a.png", "a.gif", "a.svg"] {
        folder
            .run(&format!("draw a.py --save {name}"), "")
            .succeeded();
    }
    let png = Picture::open(&folder.path("a.png"));
    let (gif, _) = Picture::from_gif(&folder.path("a.gif"));
    for picture in [png, gif] {
        assert_eq!(picture.at(30, 30), [255, 0, 0]);
        assert_eq!(picture.at(45, 30), [0, 0, 0]);
    }
    let svg = folder.read("a.svg");
    assert!(svg.find("<polygon").unwrap() < svg.find("<circle").unwrap());
}

#[test]
fn a_mistake_leaves_the_old_picture() {
    let folder = Folder::with("a.py", "fd(9)\nfoward(9)");
    folder.write("a.svg", "<svg/>");
    folder
        .run("draw a.py --save a.svg", "")
        .failed(1, "a.py:2: there is no function");
    assert_eq!(folder.read("a.svg"), "<svg/>");
}

#[test]
fn with_no_window_questions_go_to_the_terminal() {
    let listing = "print(textinput('Who', 'Name?')); print(numinput('N', 'How many?', 6, 3, 9))";
    let folder = Folder::with("a.py", listing);
    let ran = folder.run("draw a.py", "Ada\nx\n10\n4\n").succeeded();
    ran.said("Who: Name? Ada\n")
        .said("not a number")
        .said("3.0..=9.0")
        .said("4.0\n");
    folder.run("draw a.py", "\n\n").said("[6] 6.0\n");
    folder.run("draw a.py", "").said("Name? None\n");
}

#[test]
fn the_terminal_picture_can_be_piped() {
    let ran = Folder::with("a.py", MEDLEY).run("draw a.py --display terminal", "");
    assert_eq!(ran.succeeded().said("\x1b[38;").out.lines().count(), 16);
}

#[test]
#[ignore = "slow in a debug build"]
fn two_million_lines_are_fine() {
    let folder = Folder::with(
        "a.py",
        "fd(1)\nstamp()\n".repeat(1_000_000) + "print(xcor())",
    );
    folder.run("draw a.py", "").succeeded().said("1000000.0\n");
}

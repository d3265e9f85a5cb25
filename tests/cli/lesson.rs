//! The page that steps through a drawing, and the grid, as files.

use crate::support::lesson::lines_lit;
use crate::support::picture::Picture;
use crate::support::{Folder, built, finish};

#[test]
fn a_rust_programs_page_has_its_source_from_any_folder() {
    let folder = Folder::new();
    let mut square = folder.command(built("--example", "square"), "");
    square.envs([("TURTLE_DISPLAY", "none"), ("TURTLE_SAVE", "a.html")]);
    finish(square.env_remove("CARGO_MANIFEST_DIR").spawn().unwrap(), "").succeeded();
    let page = folder.read("a.html");
    let lit = lines_lit(&page);
    assert!(lit[0].contains("screen.turtle()") && lit[lit.len() - 2].contains(".forward("));
    assert!(page.contains("<title>square.rs</title>") && !page.contains("examples/"));
}

#[test]
fn a_games_page_has_no_source_and_no_hidden_word() {
    let folder = Folder::new();
    folder.run("hangman --word quizzical --save a.html", "a\nx\n");
    let page = folder.read("a.html");
    assert!(page.contains(">a</tspan>") && !page.contains("<li>"));
    assert!(!page.contains("quizz") && !page.contains(">q<"));
}

#[test]
#[ignore = "takes a while"]
fn a_long_drawing_makes_a_small_page_and_says_when_its_steps_are_merged() {
    for (steps, is_merged) in [(100_000, false), (300_000, true)] {
        let folder = Folder::with("a.py", "fd(100)\nlt(121.3)\n".repeat(steps / 2));
        folder.run("draw a.py --save a.html", "").succeeded();
        let page = folder.read("a.html");
        assert_eq!(page.contains("Steps are merged"), is_merged);
        assert!(is_merged || page.len() < 10_000_000);
    }
}

#[test]
fn the_grid_is_under_the_drawing_in_every_file() {
    let folder = Folder::with("a.py", "teleport(100, 100); dot(40, 'red')");
    for name in ["a.png", "a.svg", "a.html", "a.gif"] {
        folder
            .run(&format!("draw a.py --grid --save {name}"), "")
            .succeeded();
    }
    let picture = Picture::open(&folder.path("a.png"));
    assert!(picture.at(500, 20) != [255; 3] && picture.at(550, 20) == [255; 3]);
    assert_eq!(picture.at(500, 215), [255, 0, 0]);
    assert!(Picture::from_gif(&folder.path("a.gif")).0.at(500, 20) != [255; 3]);
    for page in ["a.svg", "a.html"].map(|name| folder.read(name)) {
        assert!(page.contains(">-300<") && !page.contains(">50<"));
    }
}

#[test]
fn the_grid_is_in_the_programs_own_coordinates() {
    let worlds = [
        ("0, 0, 1, 5000", [">0.2<", ">3000<"]),
        ("10, 1e9, -10, 2e9", [">-4<", ">1.4e9<"]),
    ];
    for (corners, labels) in worlds {
        let folder = Folder::with("a.py", format!("setworldcoordinates({corners})"));
        folder.run("draw a.py --grid --save a.svg", "").succeeded();
        let svg = folder.read("a.svg");
        assert!(labels.iter().all(|label| svg.contains(label)), "{svg}");
    }
}

#[test]
fn stepping_with_no_window_says_so_and_runs_on() {
    let ran = Folder::with("a.py", "fd(1); print(xcor())").run("draw a.py --step", "");
    assert!(
        ran.succeeded()
            .said("1.0")
            .err
            .starts_with("Pausing needs a window")
    );
}

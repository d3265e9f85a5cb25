//! Comparing drawings. Most are written as listings, with `; ` between their calls.

mod allowing;
mod fine;
mod showing;
mod words;

use comparing::compare;
use python_names::listing::Listing;
use turtle_engine::{Scene, Screen};

const SAME: &str = "the pictures are the same";
const BOX: &str =
    "pu(); begin_fill(); goto(80,0); goto(80,80); goto(0,80); goto(0,0); end_fill(); pd()";

fn drawn(code: &str) -> Scene {
    let screen = Screen::headless();
    let listing = Listing::new("a.py", code.replace("BOX", BOX).replace("; ", "\n"));
    listing.draw(&screen, &mut Vec::new()).unwrap();
    screen.scene()
}

fn told(model: &str, attempt: &str) -> String {
    compare(&drawn(model), &drawn(attempt)).to_string()
}

/// Checks that there is one difference, and how its sentence starts.
#[track_caller]
fn differs(model: &str, attempt: &str, start: &str) {
    let sentences = told(model, attempt);
    assert!(sentences.starts_with(start), "{sentences}");
    assert_eq!(sentences.lines().count(), 1, "{sentences}");
}

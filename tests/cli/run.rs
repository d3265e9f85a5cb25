//! What `run` and replays do that needs no Python. `tests/python` has the rest.

use crate::support::{Folder, PROGRAM, Ran, built, finish};

#[test]
fn with_no_python_the_error_says_how_to_get_it() {
    let folder = Folder::with("a.py", "");
    let mut command = folder.command(PROGRAM, "run a.py");
    let ran = finish(command.env("PATH", folder.path("")).spawn().unwrap(), "");
    ran.failed(
        1,
        "found no Python 3.9 or later. Install it from python.org",
    );
    folder
        .run("run a.py --python ./none", "")
        .failed(1, "can't use ./none as Python");
    folder.run("run b.py", "").failed(1, "can't read b.py");
    folder
        .run("run a.py --until soon", "")
        .failed(2, "a number of seconds");
}

#[test]
fn draw_points_real_python_to_run() {
    for code in ["for i in range(4): fd(1)", "f = open('a')", "onkey(1, 'a')"] {
        let ran = Folder::with("a.py", code).run("draw a.py", "");
        ran.failed(1, "`turtle-games run`, or use the Rust API");
    }
}

#[test]
fn a_listing_warns_of_a_misspelt_turtle_and_of_no_other() {
    let code = "ship = Turtle()\nshp.fd(9); shp.fd(9)\nship2.fd(1); a.fd(1); b.fd(1); moon.fd(1)";
    let ran = Folder::with("a.py", code).run("draw a.py", "").succeeded();
    let warning = "warning: a.py:2: \"shp\" has not been assigned, so it is a new turtle. \
        Did you mean \"ship\"?\n";
    assert_eq!(ran.err, warning);
}

/// Runs the sketch example on an events file. Gives its picture too, if there is one.
fn sketch(events: impl AsRef<[u8]>, until: &str) -> (Ran, String) {
    let folder = Folder::with("events.txt", events);
    let mut command = folder.command(built("--example", "sketch"), "");
    command
        .env("TURTLE_DISPLAY", "none")
        .env("TURTLE_SAVE", "a.svg");
    command
        .env("TURTLE_EVENTS", "events.txt")
        .env("TURTLE_UNTIL", until);
    let ran = finish(command.spawn().unwrap(), "");
    (
        ran,
        std::fs::read_to_string(folder.path("a.svg")).unwrap_or_default(),
    )
}

#[test]
fn a_rust_program_replays_events_until_its_time() {
    let events = "\u{feff}# a walk\r\n\r\n30 Click 60, -70 # later\r\n1 key Up\r\n2 press Up\r\n";
    let utf16: Vec<u8> = events.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (file, until, line) in [
        (events.as_bytes(), "", "\"0,0 25,0 50,0 60,70\""),
        (&utf16, "", "\"0,0 25,0 50,0 60,70\""),
        (events.as_bytes(), "1.5", "\"0,0 25,0\""),
    ] {
        let (ran, picture) = sketch(file, until);
        ran.succeeded();
        assert!(picture.contains(line), "{picture}");
    }
}

#[test]
fn a_bad_events_file_names_its_line() {
    for (line, cause) in [
        ("soon key Up", "a line starts with seconds"),
        ("-1 key Up", "a line starts with seconds"),
        (
            "1 clik 0 0",
            "there is no event \"clik\". Did you mean \"click\"?",
        ),
        ("1 key up", "there is no key \"up\""),
        ("1 key", "key takes one key"),
        ("1 click 5", "click takes an x and a y"),
        ("1 drag 0 0 5 5 9", "drag takes two or more places"),
        ("1 click nan 0", "\"nan\" is not a coordinate"),
    ] {
        let (ran, picture) = sketch(format!("0 key Up\n{line}"), "");
        ran.failed(1, &format!("events.txt:2: {cause}"));
        assert_eq!(picture, "");
    }
    sketch("", "never").0.failed(2, "TURTLE_UNTIL");
}

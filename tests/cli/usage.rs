//! The command line itself.

use crate::support::{Folder, PROGRAM};

#[test]
fn help_has_examples_and_version_works() {
    let folder = Folder::new();
    for command in [
        "--help",
        "hangman --help",
        "wheel --help",
        "draw --help",
        "run --help",
    ] {
        folder
            .run(command, "")
            .succeeded()
            .said("Examples:\n  turtle-games ");
    }
    let version = format!("turtle-games {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(folder.run("--version", "").succeeded().out, version);
}

#[test]
fn wrong_usage_is_status_2() {
    for (arguments, message) in [
        ("hangmen", "hangman"),
        ("hangman --word 123", "at least one letter"),
        ("hangman --speed 11", "0..=10"),
        ("hangman --save a.jpg", ".png, .svg, .gif, .html or .ps"),
        ("hangman --display tv", "auto, window, terminal"),
        ("wheel --players 7", "1..=6"),
        ("wheel --bankrupt 91", "0..=90"),
        ("wheel --spins 4,0", "1 to 100"),
    ] {
        Folder::new().run(arguments, "").failed(2, message);
    }
}

#[cfg(not(target_os = "linux"))]
#[test]
fn the_turtle_display_says_that_it_is_for_linux() {
    let ran = Folder::new().run("wheel --display turtle", "");
    ran.failed(2, "only for Linux");
}

#[cfg(all(not(feature = "turtle"), target_os = "linux"))]
#[test]
fn the_turtle_display_says_how_to_get_it() {
    Folder::new()
        .run("wheel --display turtle", "")
        .failed(2, "--features turtle");
}

#[test]
fn an_unwritable_picture_is_refused_before_play() {
    let ran = Folder::new().run("wheel --save no/folder.png", "a\na\n");
    assert_eq!(ran.failed(1, "can't write no/folder.png").out, "");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_auto_gives_one_notice_and_window_an_error() {
    let folder = Folder::new();
    let ran = folder
        .run("wheel --display auto", "a\na\n")
        .succeeded()
        .said("You win!");
    assert_eq!(
        ran.err,
        "No window (there is no display), so the picture is not shown.\n"
    );
    folder
        .run("wheel --display window", "")
        .failed(1, "can't open a window");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let folder = Folder::with("scores.txt", "Ada 1\n");
    folder.write("a.py", "print(1)");
    for arguments in [
        "--help",
        "scores",
        "wheel --display none",
        "draw a.py --display terminal",
    ] {
        let (_, closed) = std::io::pipe()
            .map(|(reader, writer)| (drop(reader), writer))
            .unwrap();
        let output = folder
            .command(PROGRAM, arguments)
            .stdout(closed)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), &output.stderr[..]),
            (Some(0), &b""[..]),
            "{arguments}"
        );
    }
}

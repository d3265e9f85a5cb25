//! Every example runs with no arguments and no display.

use crate::support::picture::Picture;
use crate::support::{Folder, built, finish, project_file};

fn answers_for(name: &str) -> String {
    match name {
        "hangman" => "1\n1\n1\n1\n1\nn\nAda\n".to_owned(),
        "evil_hangman" => "1\n".repeat(12),
        _ => "go\ng\no\n".to_owned(),
    }
}

#[test]
fn each_example_runs_and_saves_its_picture() {
    let files = project_file("examples")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let names: Vec<_> = files
        .filter_map(|name| Some(name.to_str()?.strip_suffix(".rs")?.to_owned()))
        .collect();
    assert!(names.len() >= 8);
    for name in names {
        let folder = Folder::new();
        let mut example = folder.command(built("--example", &name), "");
        example
            .env("TURTLE_DISPLAY", "none")
            .env("TURTLE_SAVE", "a.png");
        let ran = finish(example.spawn().unwrap(), answers_for(&name)).succeeded();
        if name == "evil_hangman" {
            ran.said("You lose!");
        } else {
            let pixels = Picture::open(&folder.path("a.png")).pixels;
            assert!(
                pixels.iter().filter(|&&pixel| pixel != pixels[0]).count() > 500,
                "{name}"
            );
        }
    }
}

#[test]
fn a_game_leaves_piped_input_for_the_next_reader() {
    let folder = Folder::new();
    let mut example = folder.command(built("--example", "two_games"), "");
    example.env("TURTLE_DISPLAY", "none");
    let typed = "m\no\nn\nn\nAda\ngo\ng\no\nHangman\n";
    finish(example.spawn().unwrap(), typed)
        .succeeded()
        .said("Thanks for playing, Ada.")
        .said("The phrase was go.")
        .said("You chose Hangman.");
}

#[test]
fn the_speed_variable_sets_the_pace() {
    let folder = Folder::new();
    let square = built("--example", "square");
    let run = |speed| {
        let mut example = folder.command(&square, "");
        example.envs([
            ("TURTLE_DISPLAY", "none"),
            ("TURTLE_SAVE", "a.gif"),
            ("TURTLE_SPEED", speed),
        ]);
        finish(example.spawn().unwrap(), "")
    };
    let frames = |speed| {
        run(speed)
            .status
            .map(|_| Picture::from_gif(&folder.path("a.gif")).1.len())
    };
    assert!(frames("0") == Some(1) && frames("10") < frames("4"));
    run("fast").failed(2, "TURTLE_SPEED");
}

//! Hangman, then Wheel of Fortune, then a question of the program's own.
//!
//! Teaches: a game takes only its own answers from standard input, and leaves the rest.

use std::io;

use drawing::{Display, Options};
use games::{hangman, wheel};

fn main() -> io::Result<()> {
    hangman::run(&hangman::Settings::new("moon"), Options::from_env());

    // The second game is text only, since a program can open only one window.
    let mut text_only = Options::default();
    text_only.display = Display::None;
    wheel::run(&wheel::Settings::default(), text_only);

    println!("Which game was better?");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    println!("You chose {}.", answer.trim());
    Ok(())
}

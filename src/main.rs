//! The `turtle-games` program: turns flags into settings, and hands them to a game.

mod commands;
mod flags;

use std::process::ExitCode;

use clap::Parser;
use drawing::Options;

use flags::{Command, WheelFlags};

const BUILT_IN_WORDS: &str = include_str!("../wordlist.txt");

/// Runs one command. Each prints its own errors, and gives the status to exit with.
fn main() -> ExitCode {
    drawing::start();
    match Command::parse() {
        Command::Hangman { game, picture } => {
            games::hangman::run(&game.settings(BUILT_IN_WORDS), picture.options())
        }
        Command::Wheel { game, picture } => play_wheel(game, picture.options()),
        Command::Grade(flags) => grading::run(&flags.paths.clone(), &flags.settings()),
        Command::Assignment(flags) => flags.run(),
        Command::Compare(flags) => {
            grading::compare::run(&flags.model, &flags.attempt, &flags.settings())
        }
        Command::Scores { scores } => games::scores::run(&scores),
        Command::Words(flags) => {
            commands::words::run(&flags.file, flags.phrases, &flags.list.options())
        }
        Command::Draw { listing, picture } => {
            commands::draw::run(&listing, &picture.options_for_a_drawing())
        }
        Command::Run {
            program,
            replay,
            picture,
        } => {
            let options = program.fitted(replay.added_to(picture.options()));
            python::run(&program.program(), options)
        }
        Command::Serve => python::serve(flags::only_saving(Options::from_env())),
    }
}

/// Plays Wheel of Fortune, unless the names are wrong usage in a way that `clap` can't check.
fn play_wheel(flags: WheelFlags, options: Options) -> ExitCode {
    if let Some(mistake) = flags.mistake_in_names() {
        safe_output::report::error(mistake);
        return ExitCode::from(2);
    }
    games::wheel::run(&flags.settings(), options)
}

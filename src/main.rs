//! The `turtle-games` program: turns flags into settings, and hands them to a game.

mod flags;

use std::process::ExitCode;

use clap::Parser;

use flags::Command;

const BUILT_IN_WORDS: &str = include_str!("../wordlist.txt");

fn main() -> ExitCode {
    drawing::start();
    match Command::parse() {
        Command::Hangman { game, picture } => {
            games::hangman::run(&game.settings(BUILT_IN_WORDS), picture.options())
        }
        Command::Wheel { game, picture } => {
            game.exit_if_names_are_wrong();
            games::wheel::run(&game.settings(), picture.options())
        }
        Command::Grade(flags) => grading::run(&flags.paths, &flags.settings()),
        Command::Compare(flags) => {
            grading::compare::run(&flags.model, &flags.attempt, &flags.settings())
        }
        Command::Scores { scores } => games::scores::run(&scores),
        Command::Words(flags) => flags.show(),
        Command::Draw { listing, picture } => {
            games::draw::run(&listing, &picture.options_for_a_drawing())
        }
        Command::Run {
            program,
            replay,
            picture,
        } => python::run(
            &program.program(),
            replay.added_to(picture.options_for_a_drawing()),
        ),
    }
}

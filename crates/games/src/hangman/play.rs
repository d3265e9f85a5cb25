//! A game of Hangman from the first prompt to the saved score. It draws nothing.

use std::path::{Path, PathBuf};

use logic::files::save_score;
use logic::hangman::{Guess, Round, Status};
use logic::scores::{Entry, Name};
use logic::words::{List, Word};

use super::messages;
use crate::console::Console;
use crate::error::Error;
use crate::lists::Generator;

/// A function that is shown the round and the score after every change, and can alter neither.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(&Round, u64);

/// All that a game needs, read and checked.
pub(crate) struct Game {
    pub words: List<Word>,
    pub first_word: Option<Word>,
    pub generator: Generator,
    pub scores: PathBuf,
    pub notices: Vec<String>,
}

pub(crate) fn play(mut game: Game, console: &mut Console, observe: Observer) -> Result<(), Error> {
    console.notify(&game.notices);
    let mut score = 0;
    loop {
        let word = game.first_word.take();
        let word = word.unwrap_or_else(|| game.words.pick(&mut game.generator).clone());
        score = play_round(Round::new(word), score, console, observe)?;
        if !ask_to_play_again(console)? {
            return record_score(console, &game.scores, score);
        }
    }
}

/// Plays one round to its end, and returns the score after it.
pub(crate) fn play_round(
    mut round: Round,
    mut score: u64,
    console: &mut Console,
    observe: Observer,
) -> Result<u64, Error> {
    observe(&round, score);
    while round.status() == Status::Playing {
        console.say(&messages::progress(&round))?;
        let guess = ask_for_guess(console)?;
        let outcome = round.guess(guess.clone());
        score += u64::from(round.status() == Status::Won);
        console.say(&messages::outcome(&guess, outcome, &round))?;
        observe(&round, score);
    }
    console.say(&messages::ending(&round, score))?;
    Ok(score)
}

pub(crate) fn ask_for_guess(console: &mut Console) -> Result<Guess, Error> {
    console.ask("Guess a letter: ", |answer| {
        answer
            .parse()
            .map_err(|_| "Please type exactly one character.".to_owned())
    })
}

pub(crate) fn ask_to_play_again(console: &mut Console) -> Result<bool, Error> {
    console.ask("Play again? (y/n) ", |answer| {
        match answer.to_lowercase().as_str() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err("Please answer y or n.".to_owned()),
        }
    })
}

pub(crate) fn ask_for_name(console: &mut Console) -> Result<Name, Error> {
    console.ask("What is your name? ", |answer| {
        answer.parse().map_err(|_| "Please type a name.".to_owned())
    })
}

pub(crate) fn record_score(console: &mut Console, path: &Path, score: u64) -> Result<(), Error> {
    let entry = Entry::new(ask_for_name(console)?, score);
    match save_score(path, entry.clone()) {
        Ok(()) => console.say(&messages::saved(&entry)),
        Err(cause) => Err(Error::Unsaved(entry, cause)),
    }
}

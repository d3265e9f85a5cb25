//! A game of Hangman from the first prompt to the saved score. It draws nothing.

use std::path::{Path, PathBuf};

use logic::files::{FileError, load_scores, save_score};
use logic::hangman::{Guess, Round, Status};
use logic::scores::{Entry, Name, Table};
use logic::words::Word;

use super::messages;
use super::secrets::Picker;
use crate::console::{Console, Privacy};
use crate::error::Error;
use crate::interruption::note_unsaved_points;

/// A function that is shown the state after every change, and can't alter it.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(&State);

/// All that a game needs, read and checked.
pub(crate) struct Game {
    /// It is `None` when a host types the words.
    pub picker: Option<Picker>,
    pub first_word: Option<Word>,
    pub lives: usize,
    pub scores: PathBuf,
    pub notices: Vec<String>,
}

/// Where a game stands.
pub(crate) struct State {
    pub round: Round,
    pub clue: Option<String>,
    pub score: u64,
    /// The player's entry and the whole table, once the game is over.
    pub saved: Option<(Entry, Table)>,
}

pub(crate) fn play(mut game: Game, console: &mut Console, observe: Observer) -> Result<(), Error> {
    console.notify(&game.notices);
    let mut state = start_round(&mut game, 0, console)?;
    let played = play_rounds(&mut game, &mut state, console, observe);
    played.map_err(|why| why.losing(state.score))?;
    let entry = save_under_a_name(console, &game.scores, state.score)?;
    // The score is safe by now, so a table that can't be read again is only not shown.
    state.saved = load_scores(&game.scores).ok().map(|table| (entry, table));
    observe(&state);
    Ok(())
}

/// Plays rounds until the player stops.
fn play_rounds(
    game: &mut Game,
    state: &mut State,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    play_round(state, console, observe)?;
    while ask_to_play_again(console)? {
        *state = start_round(game, state.score, console)?;
        play_round(state, console, observe)?;
    }
    Ok(())
}

fn start_round(game: &mut Game, score: u64, console: &mut Console) -> Result<State, Error> {
    let (word, clue) = match (game.first_word.take(), &mut game.picker) {
        (Some(word), Some(picker)) => {
            picker.mark_used(&word);
            let clue = picker.clue_for(&word);
            (word, clue)
        }
        (Some(word), None) => (word, None),
        (None, Some(picker)) => picker.pick(),
        (None, None) => (ask_for_word(console)?, None),
    };
    Ok(State {
        round: Round::with_lives(word, game.lives),
        clue,
        score,
        saved: None,
    })
}

/// Plays one round to its end.
pub(crate) fn play_round(
    state: &mut State,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    observe(state);
    while state.round.status() == Status::Playing {
        console.say(&messages::progress(&state.round, state.clue.as_deref()))?;
        let guess = ask_for_guess(console)?;
        let outcome = state.round.guess(guess.clone());
        state.score += u64::from(state.round.status() == Status::Won);
        note_unsaved_points(state.score);
        console.say(&messages::outcome(&guess, outcome, &state.round))?;
        observe(state);
    }
    console.say(&messages::ending(&state.round, state.score))
}

/// Asks for a name until the scores file can hold it, and saves the score under that.
fn save_under_a_name(console: &mut Console, path: &Path, score: u64) -> Result<Entry, Error> {
    loop {
        let name = ask_for_name(console).map_err(|why| why.losing(score))?;
        let entry = Entry::new(name, score);
        match record_score(console, path, &entry) {
            Err(Error::Unsaved(_, why @ FileError::MissingLetter(..))) => {
                console.notify(&[why.to_string()]);
            }
            outcome => return outcome.map(|()| entry),
        }
    }
}

pub(crate) fn ask_for_word(console: &mut Console) -> Result<Word, Error> {
    console.ask_with(Privacy::Hidden, "Host, enter a word (hidden): ", |answer| {
        let word = answer.parse();
        word.map_err(|why| format!("That can't be the word: {why}."))
    })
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

pub(crate) fn record_score(console: &mut Console, path: &Path, entry: &Entry) -> Result<(), Error> {
    save_score(path, entry.clone()).map_err(|cause| Error::Unsaved(entry.clone(), cause))?;
    note_unsaved_points(0);
    console.say(&messages::saved(entry))
}

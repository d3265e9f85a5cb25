//! A game of Hangman from the first prompt to the saved score. It draws nothing.

use std::path::Path;

use logic::files::{FileError, load_scores, save_score};
use logic::hangman::{Guess, Round, Status};
use logic::scores::{Entry, Name};
use logic::words::Word;

use super::messages;
use super::settings::Setup;
use super::state::State;
use crate::console::{Console, Privacy};
use crate::error::Error;
use crate::interruption::note_unsaved_points;

/// A function that is shown the state after every change, and can't alter it.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(&State);

/// Plays every round, saves the score, and shows the best scores.
pub(crate) fn play(
    mut setup: Setup,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    console.notify(&setup.notices);
    let mut state = start_round(&mut setup, 0, console)?;
    let played = play_rounds(&mut setup, &mut state, console, observe);
    played.map_err(|why| why.losing(state.score))?;
    let entry = save_under_a_name(console, &setup.scores, state.score)?;
    // The score is safe by now, so a table that can't be read again is only not shown.
    state.saved = load_scores(&setup.scores).ok().map(|table| (entry, table));
    observe(&state);
    Ok(())
}

/// Plays rounds until the player stops.
fn play_rounds(
    setup: &mut Setup,
    state: &mut State,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    play_round(state, console, observe)?;
    while ask_to_play_again(console)? {
        *state = start_round(setup, state.score, console)?;
        play_round(state, console, observe)?;
    }
    Ok(())
}

/// A new round. Its word is the one that was given, or else the list's, or else the host's.
fn start_round(setup: &mut Setup, score: u64, console: &mut Console) -> Result<State, Error> {
    let (word, clue) = match (setup.first_word.take(), &mut setup.picker) {
        (Some(word), Some(picker)) => {
            picker.mark_used(&word);
            let clue = picker.clue_for(&word);
            (word, clue)
        }
        (Some(word), None) => (word, None),
        (None, Some(picker)) => picker.pick(&mut setup.generator),
        (None, None) => (ask_for_word(console)?, None),
    };
    Ok(State {
        round: Round::with_lives(word, setup.lives),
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
        if state.round.status() == Status::Won {
            state.score += 1;
            note_unsaved_points(state.score);
        }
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

/// Asks the host for a word, which is never shown as it is typed.
pub(crate) fn ask_for_word(console: &mut Console) -> Result<Word, Error> {
    console.ask_with(Privacy::Hidden, "Host, enter a word (hidden): ", |answer| {
        let word = answer.parse();
        word.map_err(|why| format!("That can't be the word: {why}."))
    })
}

/// Asks until the answer is one character. The round judges whether it is right.
pub(crate) fn ask_for_guess(console: &mut Console) -> Result<Guess, Error> {
    console.ask("Guess a letter: ", |answer| {
        answer
            .parse()
            .map_err(|_| "Please type exactly one character.".to_owned())
    })
}

/// Asks until the answer is y, yes, n or no, in either case.
pub(crate) fn ask_to_play_again(console: &mut Console) -> Result<bool, Error> {
    console.ask("Play again? (y/n) ", |answer| {
        match answer.to_lowercase().as_str() {
            "y" | "yes" => Ok(true),
            "n" | "no" => Ok(false),
            _ => Err("Please answer y or n.".to_owned()),
        }
    })
}

/// Asks until the answer is not blank.
pub(crate) fn ask_for_name(console: &mut Console) -> Result<Name, Error> {
    console.ask("What is your name? ", |answer| {
        answer.parse().map_err(|_| "Please type a name.".to_owned())
    })
}

/// Saves an entry and says so. If that fails, the error gives the name and the score.
pub(crate) fn record_score(console: &mut Console, path: &Path, entry: &Entry) -> Result<(), Error> {
    save_score(path, entry.clone()).map_err(|cause| Error::Unsaved(entry.clone(), cause))?;
    note_unsaved_points(0);
    console.say(&messages::saved(entry))
}

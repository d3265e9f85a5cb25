//! What Hangman says. The text alone is enough to play by.

use logic::hangman::{Guess, MISSES_TO_LOSE, Outcome, Round, Status};
use logic::letters::characters;
use logic::scores::Entry;

const PARTS: [&str; MISSES_TO_LOSE] = [
    "body",
    "left rocket",
    "right rocket",
    "left flame",
    "right flame",
];

pub(crate) fn progress(round: &Round) -> String {
    let spaced = characters(&round.puzzle()).collect::<Vec<_>>().join(" ");
    let misses: String = round
        .misses()
        .iter()
        .map(|miss| format!(" {miss}"))
        .collect();
    let count = round.misses().len();
    format!("\nWord: {spaced}\nWrong guesses ({count} of {MISSES_TO_LOSE}):{misses}")
}

/// What a guess did. `round` is as it stands after the guess.
pub(crate) fn outcome(guess: &Guess, outcome: Outcome, round: &Round) -> String {
    match outcome {
        Outcome::Hit(1) => format!("Yes, there is 1 {guess}."),
        Outcome::Hit(count) => format!("Yes, there are {count} {guess}'s."),
        Outcome::Miss => format!(
            "No {guess}. The ship gets its {}.",
            PARTS[round.misses().len() - 1]
        ),
        Outcome::NoChange => format!("You have already found {guess}."),
    }
}

/// The line that announces a win or a loss, or `None` while the word is still secret.
pub(crate) fn verdict(round: &Round) -> Option<String> {
    match round.status() {
        Status::Playing => None,
        Status::Won => Some(format!("You win! The word was {}.", round.word())),
        Status::Lost => Some(format!("You lose! The word was {}.", round.word())),
    }
}

pub(crate) fn ending(round: &Round, score: u64) -> String {
    format!("\n{}\nScore: {score}", verdict(round).unwrap_or_default())
}

pub(crate) fn saved(entry: &Entry) -> String {
    format!(
        "Thanks for playing, {}. Your score of {} is saved.",
        entry.name, entry.score
    )
}

//! What Hangman says. The text alone is enough to play by.

use logic::hangman::{Guess, Outcome, Round, SHIP_PARTS, Status, parts_built};
use logic::letters::characters;
use logic::scores::Entry;

/// The ship's parts, in the order that they are built.
const PARTS: [&str; SHIP_PARTS] = [
    "body",
    "left rocket",
    "right rocket",
    "left flame",
    "right flame",
];

/// What comes before each guess: any clue, the puzzle and the misses.
pub(crate) fn progress(round: &Round, clue: Option<&str>) -> String {
    let clue = clue.map_or(String::new(), |clue| format!("\nClue: {clue}"));
    let spaced = characters(&round.puzzle()).collect::<Vec<_>>().join(" ");
    let misses = round.misses().iter();
    let misses: String = misses
        .map(|miss| format!(" {}", miss.with_accent()))
        .collect();
    let count = round.misses().len();
    let lives = round.lives();
    format!("{clue}\nWord: {spaced}\nWrong guesses ({count} of {lives}):{misses}")
}

/// What a guess did. `round` is as it stands after the guess.
pub(crate) fn outcome(guess: &Guess, outcome: Outcome, round: &Round) -> String {
    match outcome {
        Outcome::Hit(1) => format!("Yes, there is 1 {guess}."),
        Outcome::Hit(count) => format!("Yes, there are {count} {guess}'s."),
        Outcome::Miss => format!("No {}.{}", guess.with_accent(), new_parts(round)),
        Outcome::NoChange => format!("You have already found {guess}."),
    }
}

/// A sentence on the parts that the latest miss has added, if any.
fn new_parts(round: &Round) -> String {
    let misses = round.misses().len();
    let before = parts_built(misses - 1, round.lives());
    match &PARTS[before..parts_built(misses, round.lives())] {
        [] => String::new(),
        [part] => format!(" The ship gets its {part}."),
        [parts @ .., last] => format!(" The ship gets its {} and {last}.", parts.join(", ")),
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

/// What comes after a round: who won, the word, and the score so far.
pub(crate) fn ending(round: &Round, score: u64) -> String {
    format!("\n{}\nScore: {score}", verdict(round).unwrap_or_default())
}

/// The game's last line, once the score is safely in the file.
pub(crate) fn saved(entry: &Entry) -> String {
    format!(
        "Thanks for playing, {}. Your score of {} is saved.",
        entry.name, entry.score
    )
}

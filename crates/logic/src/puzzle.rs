//! Hiding the letters of a secret that have not been guessed.

use crate::letters::{characters, plain_letter};

/// The secret with an underscore for each letter that is not in `guessed`.
///
/// Case and accents don't matter, and whatever isn't a letter always shows.
///
/// ```
/// use logic::puzzle::make_puzzle_string;
///
/// assert_eq!(make_puzzle_string("computer science", "cse"), "c_____e_ sc_e_ce");
/// assert_eq!(make_puzzle_string("Café 9", "ce"), "C__é 9");
/// ```
pub fn make_puzzle_string(secret: &str, guessed: &str) -> String {
    let mut puzzle = String::new();
    for character in characters(secret) {
        if is_hidden(character, guessed) {
            puzzle.push('_');
        } else {
            puzzle.push_str(character);
        }
    }
    puzzle
}

/// Each character of the secret, or `None` where it is still hidden.
///
/// Unlike a puzzle string, this tells a hidden letter from a real underscore.
///
/// ```
/// assert_eq!(logic::puzzle::slots("a_b", "a"), [Some("a"), Some("_"), None]);
/// ```
pub fn slots<'a>(secret: &'a str, guessed: &str) -> Vec<Option<&'a str>> {
    characters(secret)
        .map(|character| (!is_hidden(character, guessed)).then_some(character))
        .collect()
}

/// Whether every letter of the secret has been guessed.
///
/// ```
/// use logic::puzzle::is_solved;
///
/// assert!(is_solved("no_on", "no"));
/// assert!(!is_solved("noon", "n"));
/// ```
pub fn is_solved(secret: &str, guessed: &str) -> bool {
    !characters(secret).any(|character| is_hidden(character, guessed))
}

/// Whether a character is a letter that no guess has matched yet.
fn is_hidden(character: &str, guessed: &str) -> bool {
    // Guesses are read a `char` at a time: in some scripts two would fuse into one character.
    let mut guesses = guessed
        .chars()
        .map(|guess| plain_letter(&guess.to_string()));
    plain_letter(character).is_some_and(|letter| !guesses.any(|guess| guess == Some(letter)))
}

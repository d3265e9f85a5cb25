//! Counting a letter in a secret.

use crate::letters::{characters, plain_letter};

/// How many times `letter` occurs in `secret`, whatever its case or accent.
///
/// A digit, space or symbol is not a letter, so its count is 0.
///
/// ```
/// use logic::counting::count_letter;
///
/// assert_eq!(count_letter("computer science", 'e'), 3);
/// assert_eq!(count_letter("Élève", 'E'), 3);
/// assert_eq!(count_letter("R2-D2", '2'), 0);
/// ```
pub fn count_letter(secret: &str, letter: char) -> usize {
    let wanted = plain_letter(&letter.to_string());
    let mut count = 0;
    for character in characters(secret) {
        if wanted.is_some() && plain_letter(character) == wanted {
            count += 1;
        }
    }
    count
}

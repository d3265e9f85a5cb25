//! What counts as a character, and when two characters are the same letter.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Splits text into characters as a person sees them: an `e` followed by a
/// combining accent is one.
///
/// ```
/// assert_eq!(logic::letters::characters("cafe\u{301}").count(), 4);
/// ```
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// The lowercase letter that reveals `character`, or `None` if it isn't a letter.
///
/// A Latin letter loses its accents. Any other letter stands for itself.
///
/// ```
/// use logic::letters::plain_letter;
///
/// assert_eq!(plain_letter("Ñ"), Some('n'));
/// assert_eq!(plain_letter("Й"), Some('й'));
/// assert_eq!(plain_letter("7"), None);
/// ```
pub fn plain_letter(character: &str) -> Option<char> {
    let whole = lowercase(character.nfc().next().filter(|c| c.is_alphabetic())?);
    let base = whole.nfd().next()?;
    Some(if is_latin(base) { base } else { whole })
}

/// Makes text safe to show: drops control characters and trims the ends.
///
/// ```
/// assert_eq!(logic::letters::printable(" Ann\u{7}e\n"), "Anne");
/// ```
pub fn printable(text: &str) -> String {
    safe_output::text::one_line(text, "").trim().to_owned()
}

/// Printable text, with one space for each run of spaces or line breaks.
pub(crate) fn on_one_line(text: &str) -> String {
    let mut line = String::new();
    for word in text.split_whitespace().map(printable) {
        if !line.is_empty() && !word.is_empty() {
            line.push(' ');
        }
        line += &word;
    }
    line
}

/// The plain letters of `text`, in order, without anything else.
pub(crate) fn plain_letters(text: &str) -> impl Iterator<Item = char> {
    characters(text).filter_map(plain_letter)
}

/// A letter in lowercase. It goes through uppercase first, so that the Greek σ and ς meet at Σ.
fn lowercase(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    let single = if upper.len() == 1 { upper.next() } else { None };
    let start = single.unwrap_or(letter);
    start.to_lowercase().next().unwrap_or(letter)
}

/// Whether a letter is in the Latin blocks, which are the first in Unicode.
fn is_latin(letter: char) -> bool {
    letter < '\u{2b0}'
}

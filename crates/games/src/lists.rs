//! Loads the lists that secrets are picked from, and makes the generator that picks.

use std::path::Path;

use logic::files::{FileError, read_text};
use logic::words::{List, Phrase, Word};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::error::Error;

/// The source of chance. It is one fixed algorithm, so that a seed gives the same game
/// everywhere and in every release.
pub(crate) type Generator = Xoshiro256PlusPlus;

pub(crate) fn generator(seed: Option<u64>) -> Generator {
    seed.map_or_else(rand::make_rng, Generator::seed_from_u64)
}

/// Reads a word list. It falls back on `built_in`, if given, only when the file doesn't exist.
pub(crate) fn load_words(
    path: &Path,
    built_in: Option<&str>,
    notices: &mut Vec<String>,
) -> Result<List<Word>, Error> {
    let text = match (read_text(path), built_in) {
        (Err(FileError::Missing(_)), Some(built_in)) => {
            notices.push(format!(
                "There is no {} here, so the built-in words are used.",
                path.display()
            ));
            built_in.to_owned()
        }
        (text, _) => text?,
    };
    let words = List::of_words(&text).map_err(|_| Error::EmptyList(path.into(), "word"))?;
    notices.extend(skipped_warning(path, words.skipped(), 30));
    Ok(words)
}

pub(crate) fn load_phrases(path: &Path, notices: &mut Vec<String>) -> Result<List<Phrase>, Error> {
    let phrases = List::of_phrases(&read_text(path)?);
    let phrases = phrases.map_err(|_| Error::EmptyList(path.into(), "phrase"))?;
    notices.extend(skipped_warning(path, phrases.skipped(), 200));
    Ok(phrases)
}

fn skipped_warning(path: &Path, lines: &[usize], longest: usize) -> Option<String> {
    let first = lines.first()?;
    let count = lines.len();
    let which = match count {
        1 => format!("1 line (line {first})"),
        _ => format!("{count} lines (the first is line {first})"),
    };
    let rule = format!("Each needs a letter, and at most {longest} characters.");
    Some(format!(
        "warning: {}: skipped {which}. {rule}",
        path.display()
    ))
}

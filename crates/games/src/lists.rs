//! Loads the lists that secrets are picked from, and makes the generator that picks.

use std::path::Path;

use logic::files::FileError;
use logic::lists::{ListError, ListFile, Options};
use logic::words::{List, Phrase, Secret, Word};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::error::Error;

/// The source of chance. It is one fixed algorithm, so that a seed gives the same game
/// everywhere and in every release.
pub(crate) type Generator = Xoshiro256PlusPlus;

/// A generator that starts from the seed, or from the system's randomness if there is none.
pub(crate) fn generator(seed: Option<u64>) -> Generator {
    seed.map_or_else(rand::make_rng, Generator::seed_from_u64)
}

/// Reads a word list. It falls back on `built_in`, if given, only when the file doesn't exist.
pub(crate) fn load_words(
    path: &Path,
    options: &Options,
    built_in: Option<&str>,
    notices: &mut Vec<String>,
) -> Result<List<Word>, Error> {
    match (ListFile::of_words_with(path, options), built_in) {
        (Err(ListError::Unreadable(FileError::Missing(_))), Some(built_in)) => {
            let name = path.display();
            notices.push(format!(
                "There is no {name} here, so the built-in words are used."
            ));
            List::of_words(built_in).map_err(|_| Error::EmptyList(path.into(), "word"))
        }
        (file, _) => load(&file?, path, "word", notices),
    }
}

/// Reads a phrase list, and adds to `notices` what the players should know about it.
pub(crate) fn load_phrases(
    path: &Path,
    options: &Options,
    notices: &mut Vec<String>,
) -> Result<List<Phrase>, Error> {
    let file = ListFile::of_phrases_with(path, options)?;
    load(&file, path, "phrase", notices)
}

/// A file's secrets. `noun` is what one of them is called.
fn load<const LONGEST: usize>(
    file: &ListFile<Secret<LONGEST>>,
    path: &Path,
    noun: &'static str,
    notices: &mut Vec<String>,
) -> Result<List<Secret<LONGEST>>, Error> {
    let list = file.list();
    let list = list.map_err(|_| Error::EmptyList(path.into(), noun))?;
    notices.extend(how_it_is_read(file, path));
    notices.extend(skipped_warning(path, list.skipped(), LONGEST));
    Ok(list)
}

/// A line on how a list is read, unless it is plain.
pub fn how_it_is_read<const LONGEST: usize>(
    file: &ListFile<Secret<LONGEST>>,
    path: &Path,
) -> Option<String> {
    let how = file.description()?;
    Some(format!("{} is read as {how}.", path.display()))
}

/// One warning that counts the lines that can't be played, if there are any.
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

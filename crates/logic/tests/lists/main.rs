//! Lists as teachers keep them. Each case is a file, and what is played from it.

#![cfg(feature = "lists")]

mod clues;
mod options;
mod plain;
mod refusals;
mod text;
mod workbooks;

use logic::lists::{ListError, ListFile};
use logic::words::{List, Phrase, Secret, Word};

/// Opens a file of this name and these contents.
fn open<T>(
    name: &str,
    contents: impl AsRef<[u8]>,
    read: impl Fn(std::path::PathBuf) -> Result<T, ListError>,
) -> Result<T, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, contents).unwrap();
    read(path).map_err(|error| error.to_string())
}

fn word_file(contents: impl AsRef<[u8]>) -> ListFile<Word> {
    open("list.txt", contents, ListFile::of_words).unwrap()
}

fn phrase_file(contents: impl AsRef<[u8]>) -> ListFile<Phrase> {
    open("list.txt", contents, ListFile::of_phrases).unwrap()
}

/// A list as `secret=clue|secret`.
fn spell<const LONGEST: usize>(list: &List<Secret<LONGEST>>) -> String {
    let entry = |(index, secret): (usize, &Secret<LONGEST>)| match list.clue(index) {
        Some(clue) => format!("{secret}={clue}"),
        None => secret.to_string(),
    };
    let entries: Vec<String> = list.entries().iter().enumerate().map(entry).collect();
    entries.join("|")
}

fn words(contents: impl AsRef<[u8]>) -> String {
    spell(&word_file(contents).list().unwrap())
}

fn phrases(contents: impl AsRef<[u8]>) -> String {
    spell(&phrase_file(contents).list().unwrap())
}

//! What is played from a teacher's list. Its many layouts are tested in the crate `word_lists`.

#![cfg(feature = "lists")]

mod clues;
mod plain;

use logic::lists::{ListError, ListFile, Skip};
use logic::words::{BadSecret, List, Phrase, Secret, Word};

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

/// Opens these contents as a list of words, which must not be refused.
fn word_file(contents: impl AsRef<[u8]>) -> ListFile<Word> {
    open("list.txt", contents, ListFile::of_words).unwrap()
}

/// Opens these contents as a list of phrases, which must not be refused.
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

/// What Hangman would play from these contents, as `spell` writes it.
fn words(contents: impl AsRef<[u8]>) -> String {
    spell(&word_file(contents).list().unwrap())
}

/// What Wheel of Fortune would play from these contents, as `spell` writes it.
fn phrases(contents: impl AsRef<[u8]>) -> String {
    spell(&phrase_file(contents).list().unwrap())
}

#[test]
fn each_line_says_what_became_of_it() {
    let file = word_file("Unit 4\n\n1. sun - a star\n2. 42 - a number");
    let lines: Vec<_> = file
        .lines()
        .map(|it| (it.number, it.secret.err()))
        .collect();
    let no_letter = Skip::Unusable(BadSecret::NoLetter);
    assert_eq!(
        lines,
        [(1, Some(Skip::Title)), (3, None), (4, Some(no_letter))]
    );
    let description = file.description().unwrap();
    assert_eq!(description, "a numbered list, with clues, without line 1");
    let list = file.list().unwrap();
    assert_eq!(list.clue_of(&"sun".parse().unwrap()), Some("a star"));
    assert_eq!(list.skipped(), [4]);
}

#[test]
fn a_refusal_names_the_file() {
    let error = open("list.txt", "%PDF-1.7", ListFile::of_words).unwrap_err();
    assert!(error.contains("list.txt is a PDF"), "{error}");
}

#[test]
fn a_line_that_is_too_long_for_a_word_is_several() {
    assert_eq!(
        words("planet comet asteroid galaxy"),
        "planet comet asteroid galaxy"
    );
    assert_eq!(
        words("planet comet asteroid galaxy sun"),
        "planet|comet|asteroid|galaxy|sun"
    );
}

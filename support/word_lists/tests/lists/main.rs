//! Lists as teachers keep them. Each case is a file, and the entries that are read from it.

mod options;
mod refusals;
mod text;
mod workbooks;

use word_lists::{Kind, Line, List, Options};

const WORDS: Kind = Kind::Words(is_word);

/// Stands in for Hangman's test of a word.
fn is_word(text: &str) -> bool {
    text.contains(char::is_alphabetic) && text.chars().count() <= 30
}

/// Reads a file of this name and these contents, with no options. A refusal is its message.
fn open(name: &str, contents: impl AsRef<[u8]>, kind: Kind) -> Result<List, String> {
    let list = List::read(name.as_ref(), contents.as_ref(), kind, &Options::default());
    list.map_err(|problem| problem.to_string())
}

/// Reads a list of words, which must not be refused.
fn word_file(contents: impl AsRef<[u8]>) -> List {
    open("list.txt", contents, WORDS).unwrap()
}

/// A list as `entry=clue|entry`, without the entries that have no letter.
fn spell(list: &List) -> String {
    let spelled = |line: Line| {
        let entry = line
            .entry
            .ok()
            .filter(|it| it.contains(char::is_alphabetic))?;
        Some(match line.clue {
            None | Some("") => entry.to_owned(),
            Some(clue) => format!("{entry}={clue}"),
        })
    };
    Vec::from_iter(list.lines().filter_map(spelled)).join("|")
}

/// The entries of a list of words, as `spell` writes them.
fn words(contents: impl AsRef<[u8]>) -> String {
    spell(&word_file(contents))
}

/// The entries of a list of phrases, as `spell` writes them.
fn phrases(contents: impl AsRef<[u8]>) -> String {
    spell(&open("list.txt", contents, Kind::Phrases).unwrap())
}

//! What can be chosen about a game of Hangman, and the checks made before it starts.

use std::path::{Path, PathBuf};

use logic::files::check_scores;
use logic::hangman::{MISSES_TO_LOSE, Picker};
use logic::lists::Options;
use logic::scores::Table;
use logic::words::{List, Word};
use safe_output::file::{is_input, note_input};

use crate::error::Error;
use crate::lists::{Generator, generator, load_words};
use crate::scores::{DEFAULT_FILE, holds_something_else, stray_warnings};

const DEFAULT_WORDS: &str = "wordlist.txt";

/// The choices for [`run`](super::run).
#[derive(Clone, Debug)]
pub struct Settings {
    /// The word list. Without one, it is `wordlist.txt` or else the built-in words.
    pub words: Option<PathBuf>,
    /// How the word list is read.
    pub list: Options,
    /// The scores file.
    pub scores: PathBuf,
    /// The first round's word.
    pub word: Option<Word>,
    /// A listing that draws a spaceship of your own.
    pub ship: Option<PathBuf>,
    /// Makes the words come in the same order every time. Without one, no word comes
    /// twice until all have been played.
    pub seed: Option<u64>,
    /// How many wrong guesses lose a round. The board has room for 26.
    pub lives: usize,
    /// Whether a host types each round's word, hidden. No list is then read.
    pub host: bool,
    /// The words for when there is no `wordlist.txt`, one a line.
    pub built_in_words: &'static str,
}

/// All that a game needs, read and checked.
pub(crate) struct Setup {
    /// It is `None` when a host types the words.
    pub picker: Option<Picker>,
    pub generator: Generator,
    pub first_word: Option<Word>,
    pub lives: usize,
    pub scores: PathBuf,
    pub notices: Vec<String>,
}

impl Settings {
    /// The usual game, with these words for when there is no `wordlist.txt`.
    pub fn new(built_in_words: &'static str) -> Self {
        Self {
            words: None,
            list: Options::default(),
            scores: DEFAULT_FILE.into(),
            word: None,
            ship: None,
            seed: None,
            lives: MISSES_TO_LOSE,
            host: false,
            built_in_words,
        }
    }

    /// Reads the files, so that any trouble with them comes before the first round.
    pub(crate) fn prepare(&self) -> Result<Setup, Error> {
        let mut notices = Vec::new();
        let picker = if self.host {
            None
        } else if self.seed.is_some() {
            // A seed gives the same words in every release, and those can repeat.
            Some(Picker::with_repeats(self.load_list(&mut notices)?))
        } else {
            Some(Picker::new(self.load_list(&mut notices)?))
        };
        notices.extend(stray_warnings(&self.scores, &self.checked_scores()?));
        Ok(Setup {
            picker,
            generator: generator(self.seed),
            first_word: self.word.clone(),
            lives: self.lives,
            scores: self.scores.clone(),
            notices,
        })
    }

    /// The scores so far. A file that holds something else is refused, so that it isn't changed.
    fn checked_scores(&self) -> Result<Table, Error> {
        let words = self.words.as_deref().unwrap_or(Path::new(DEFAULT_WORDS));
        note_input(words);
        self.ship.iter().for_each(|ship| note_input(ship));
        if is_input(&self.scores) || holds_something_else(&self.scores) {
            return Err(Error::NotScores(self.scores.clone()));
        }
        Ok(check_scores(&self.scores)?)
    }

    /// Reads the words. Only `wordlist.txt` may be missing, and never a file that was named.
    fn load_list(&self, notices: &mut Vec<String>) -> Result<List<Word>, Error> {
        match &self.words {
            Some(path) => load_words(path, &self.list, None, notices),
            None => load_words(
                Path::new(DEFAULT_WORDS),
                &self.list,
                Some(self.built_in_words),
                notices,
            ),
        }
    }
}

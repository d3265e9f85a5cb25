//! What can be chosen about a game of Hangman, and the checks made before it starts.

use std::path::{Path, PathBuf};

use logic::files::check_scores;
use logic::words::Word;

use super::play::Game;
use crate::error::Error;
use crate::lists::{generator, load_words};
use crate::scores::{DEFAULT_FILE, stray_warnings};

const DEFAULT_WORDS: &str = "wordlist.txt";

/// The choices for [`run`](super::run).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The word list. Without one, it is `wordlist.txt` or else the built-in words.
    pub words: Option<PathBuf>,
    /// The scores file.
    pub scores: PathBuf,
    /// The first round's word.
    pub word: Option<Word>,
    /// A listing that draws a spaceship of your own.
    pub ship: Option<PathBuf>,
    /// Makes the words come in the same order every time.
    pub seed: Option<u64>,
    built_in_words: &'static str,
}

impl Settings {
    /// The usual game, with these words for when there is no `wordlist.txt`.
    pub fn new(built_in_words: &'static str) -> Self {
        Self {
            words: None,
            scores: DEFAULT_FILE.into(),
            word: None,
            ship: None,
            seed: None,
            built_in_words,
        }
    }

    /// Reads the files, so that any trouble with them comes before the first round.
    pub(crate) fn prepare(&self) -> Result<Game, Error> {
        let mut notices = Vec::new();
        let words = match &self.words {
            Some(path) => load_words(path, None, &mut notices)?,
            None => load_words(
                Path::new(DEFAULT_WORDS),
                Some(self.built_in_words),
                &mut notices,
            )?,
        };
        notices.extend(stray_warnings(&self.scores, &check_scores(&self.scores)?));
        Ok(Game {
            words,
            first_word: self.word.clone(),
            generator: generator(self.seed),
            scores: self.scores.clone(),
            notices,
        })
    }
}

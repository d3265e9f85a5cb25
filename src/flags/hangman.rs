//! The flags of `hangman`.

use std::path::PathBuf;

use clap::Args;
use games::hangman::Settings;
use games::scores::DEFAULT_FILE;
use logic::hangman::MISSES_TO_LOSE;
use logic::words::Word;

use super::list::ListFlags;

pub const EXAMPLES: &str = "\
Examples:
  turtle-games hangman --word rocket --speed 1
  turtle-games hangman --words biology.csv --lives 8 --fullscreen --theme light
  turtle-games hangman --host --scores period3.txt --ship ours.py";

#[derive(Args)]
pub struct HangmanFlags {
    /// The word list, with any clues [default: wordlist.txt, or else the built-in one]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    /// The scores file
    #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
    scores: PathBuf,
    /// The first round's word
    #[arg(long)]
    word: Option<Word>,
    /// Have a host type each round's word, hidden
    #[arg(long, conflicts_with = "words")]
    host: bool,
    /// How many wrong guesses lose a round, from 1 to 26
    #[arg(long, value_name = "N", default_value_t = MISSES_TO_LOSE, value_parser = lives)]
    lives: usize,
    /// Turtle code that draws a spaceship of your own
    #[arg(long, value_name = "LISTING")]
    ship: Option<PathBuf>,
    /// Pick the same words every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    list: ListFlags,
}

impl HangmanFlags {
    /// The game's settings, with these words for when there is no `wordlist.txt`.
    pub fn settings(self, built_in_words: &'static str) -> Settings {
        Settings {
            words: self.words,
            list: self.list.options(),
            scores: self.scores,
            word: self.word,
            ship: self.ship,
            seed: self.seed,
            lives: self.lives,
            host: self.host,
            built_in_words,
        }
    }
}

/// Refuses more lives than the board has room to show misses for.
fn lives(text: &str) -> Result<usize, &'static str> {
    let lives = text.parse().ok().filter(|lives| (1..=26).contains(lives));
    lives.ok_or("it must be a number from 1 to 26")
}

//! Plays all the games that one submission is judged by.

use std::error::Error;

use super::behaviour::NAME;
use super::game::{Game, Played, Script, TIMEOUT};

/// It has a letter twice, and neither a y nor an n.
pub(super) const WORD: &str = "robot";
pub(super) const HITS: [&str; 4] = ["r", "o", "b", "t"];
pub(super) const MISSES: [&str; 5] = ["a", "d", "f", "g", "h"];
const CAPITALS: [&str; 4] = ["R", "O", "B", "T"];
/// Enough to lose, even if only every other one is taken for a guess.
const LONG_GUESSES: [&str; 10] = ["ad", "df", "fg", "gh", "ha", "da", "fd", "gf", "hg", "ah"];
pub(super) const LOW_SCORES: &str = "Old 0\nOlder 0\n";
/// One point is between these two, so a game that sorts the file is found out.
pub(super) const HIGH_SCORES: &str = "Best 5\nWorst 0\n";
/// How many words the list has, and how many for a game that counts on a whole dictionary.
const LIST_LENGTHS: [usize; 2] = [500, 500_000];
const WORDS_OF_EVERY_LENGTH: &str =
    "sun\nmoon\norbit\nplanet\ngravity\nasteroid\ntelescope\natmosphere\nconstellation\n";

/// What a submission did in each game.
pub(super) struct Session<'a> {
    pub driver: &'a str,
    /// A plain win, against low scores. The rounds below are against high ones.
    pub win: Played,
    pub loss: Played,
    /// A win with capital letters. It isn't played if the plain win went wrong.
    pub capitals: Option<Played>,
    /// A win after guesses of two letters. Nor is this.
    pub long_guesses: Option<Played>,
    pub without_words: Played,
}

impl<'a> Session<'a> {
    /// Plays every game. An error says why they couldn't be played.
    pub fn play(game: &Game<'a>) -> Result<Self, Box<dyn Error>> {
        let (script, win) = plain_win(game)?;
        // A game that got stuck before its first question would do just the same again.
        let loss = if win.timed_out && win.prompts.is_empty() {
            win.clone()
        } else {
            let mut script = with_guesses(&script, &MISSES);
            script.finished_at = Some(MISSES.len());
            game.play(&script)?
        };
        let mut capitals = None;
        let mut long_guesses = None;
        if win.went_as_typed(1) {
            [capitals, long_guesses] = variations(game, &script)?.map(Some);
        }
        Ok(Self {
            driver: game.driver,
            without_words: game.play(&script.with_words(None))?,
            win,
            loss,
            capitals,
            long_guesses,
        })
    }
}

/// The plain win's script with other guesses, against scores that are too high to beat.
fn with_guesses(plain: &Script, guesses: &[&'static str]) -> Script {
    Script {
        scores: HIGH_SCORES,
        typed: [guesses, &plain.typed[HITS.len()..]].concat(),
        ..plain.clone()
    }
}

/// A win with capital letters, and a win with long guesses. One game does for both if it goes well.
fn variations(game: &Game, plain: &Script) -> Result<[Played; 2], Box<dyn Error>> {
    let play = |guesses: &[&'static str]| game.play(&with_guesses(plain, guesses));
    // With hits before the long guesses, a game that is lost and starts again can't then be won.
    let with_long = |hits: &[&'static str]| [&hits[..2], &LONG_GUESSES, &hits[2..]].concat();
    let both = play(&with_long(&CAPITALS))?;
    if both.went_as_typed(1) {
        return Ok([both.clone(), both]);
    }
    let long_guesses = play(&with_long(&HITS))?;
    if long_guesses.went_as_typed(1) {
        return Ok([both, long_guesses]);
    }
    Ok([play(&CAPITALS)?, long_guesses])
}

/// Wins a round, with the word list and the answers that suit this game. Gives their script too.
fn plain_win(game: &Game) -> Result<(Script, Played), Box<dyn Error>> {
    let list = |length| Some(format!("{WORD}\n").repeat(length));
    let mut script = Script {
        words: list(LIST_LENGTHS[0]),
        scores: LOW_SCORES,
        typed: [&HITS[..], &["N", NAME]].concat(),
        finished_at: None,
        timeout: TIMEOUT,
    };
    let mut win = game.play(&script)?;
    if win.prompts.is_empty() && win.crashed_with("IndexError") {
        script.words = list(LIST_LENGTHS[1]);
        win = game.play(&script)?;
    }
    if win.prompts.is_empty() && win.saved().is_none() && starts_with_other_words(game, &script)? {
        return Err(format!("it starts with other words, but not with our {WORD:?}").into());
    }
    if win.ran_out_of_answers() {
        // The handout says Y or N, and some games know only y and n.
        script.typed[HITS.len()] = "n";
        let again = game.play(&script)?;
        if again.went_as_typed(1) {
            win = again;
        }
    }
    Ok((script, win))
}

/// Whether a game gets as far as a question when it has other words to choose from.
fn starts_with_other_words(game: &Game, script: &Script) -> Result<bool, Box<dyn Error>> {
    let words = WORDS_OF_EVERY_LENGTH.repeat(LIST_LENGTHS[0]);
    let mut script = script.with_words(Some(words));
    // It has only to start, so half of the time is enough.
    script.timeout /= 2;
    Ok(!game.play(&script)?.prompts.is_empty())
}

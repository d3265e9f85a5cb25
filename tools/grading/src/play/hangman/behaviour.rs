//! Reads the record of a game of Hangman: how far it got, and what it saved.

use crate::findings::Finding;
use crate::running::{Ending, Record};

/// The name that is typed at the end. It is too long to be a guess.
pub(super) const NAME: &str = "Tester";

/// For a check that needs a plain win or a plain loss, when that went wrong.
pub(super) fn not_reached(round: &str) -> Option<Finding> {
    let reason = format!("this wasn't reached, since a plain {round} didn't go as it should.");
    Some(Finding::undecided(reason))
}

/// Whether it crashed or got stuck, and our answers can't be to blame.
pub(super) fn broke_by_itself(game: &Record) -> bool {
    // Our first guess could crash a game that starts by asking for something else, such as a level.
    let is_first_answer = game.reads.len() == 1 && crashed_with(game, "");
    matches!(game.ending, Ending::Broke(..)) && !is_first_answer && !ran_out_of_answers(game)
}

pub(super) fn crashed_with(game: &Record, error: &str) -> bool {
    game.noted("crash")
        .any(|crash| crash.detail(0).starts_with(error))
}

/// Whether it asked for more than was typed. A last "Press Enter", after saving, is fine.
pub(super) fn ran_out_of_answers(game: &Record) -> bool {
    let asked_for_more = game.reads.len() > game.typed.len() && saved(game).is_none();
    asked_for_more || game.ending == Ending::OutOfAnswers
}

/// The lines of the scores file afterwards.
pub(super) fn scores(game: &Record) -> impl Iterator<Item = &str> {
    let lines = game.file_after.iter().flat_map(|text| text.lines());
    lines.map(str::trim).filter(|line| !line.is_empty())
}

/// Which line of the scores has our player, and their score.
pub(super) fn saved(game: &Record) -> Option<(usize, Option<u64>)> {
    scores(game).enumerate().find_map(|(number, line)| {
        let lowercase = line.to_lowercase();
        let (_, after_name) = lowercase.split_once(&NAME.to_lowercase())?;
        let mut numbers = after_name.split(|c: char| !c.is_ascii_digit());
        Some((number, numbers.find_map(|digits| digits.parse().ok())))
    })
}

/// Whether each round ended just when it should have, with this score if any was saved.
pub(super) fn went_as_typed(game: &Record, score: u64) -> bool {
    match saved(game) {
        // The name is our last answer, so the others were all taken before it.
        Some((_, saved)) => saved.is_none_or(|saved| saved == score),
        None => game.reads.len() == game.typed.len() && !saved_another_answer(game),
    }
}

/// Whether a guess or the "N" was taken for the player's name.
fn saved_another_answer(game: &Record) -> bool {
    let is_typed = |name: &str| game.typed.iter().any(|it| it.eq_ignore_ascii_case(name));
    scores(game)
        .filter_map(|line| line.split(' ').next())
        .any(is_typed)
}

/// How many times in a row it asked its first question, if it has words in its prompts.
pub(super) fn first_question_repeats(game: &Record) -> usize {
    // A prompt may count the guesses that are left.
    let wording = |answer| {
        game.prompt(answer)
            .replace(|c: char| !c.is_alphabetic(), "")
    };
    let same = (0..game.reads.len()).take_while(|&answer| wording(answer) == wording(0));
    if wording(0).is_empty() {
        0
    } else {
        same.count()
    }
}

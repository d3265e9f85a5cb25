//! Judges what a game of Hangman does with its word list and its scores.

use super::behaviour::{
    first_question_repeats, not_reached, ran_out_of_answers, saved, scores, went_as_typed,
};
use super::session::{HIGH_SCORES, HITS, LOW_SCORES, SCORES, Session, WORD_LIST};
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Record};

/// The guesses find each of these words at another turn, so the length of a round shows its word.
const WORDS_TO_TELL_APART: &str = "rotor\nrobot\nroots\nmotor\nstore\n";
const GUESSES: [&str; 7] = ["r", "o", "t", "b", "s", "m", "e"];
/// A random choice among five words is the same this many times once in 78,000 games.
const MOST_SEEDS: u64 = 8;

pub(super) fn score_order(session: &Session) -> Option<Finding> {
    if !session.is_understood() {
        return not_reached("win");
    }
    let fault = |game: &Record, place| {
        let rule =
            format!("{place} in scores.txt, as name and then score, with the old lines kept");
        Some(game.finding(Verdict::NotMet, game.place_opening(SCORES), &rule))
    };
    if !is_saved_at(&session.win, 0, LOW_SCORES) {
        return fault(&session.win, "a new best score should go first");
    }
    let loss = session.loss();
    if !went_as_typed(loss, 0) {
        return not_reached("loss");
    }
    let wins = session
        .variations()
        .iter()
        .filter(|game| went_as_typed(game, 1));
    let misplaced = wins
        .chain([loss])
        .find(|game| !is_saved_at(game, 2, HIGH_SCORES))?;
    fault(misplaced, "any score but a new best should go last")
}

/// Whether our player and a score are on this line, and each of the old lines is kept.
fn is_saved_at(game: &Record, line: usize, old_lines: &str) -> bool {
    let is_kept = |old: &str| scores(game).any(|kept| kept.split_whitespace().eq(old.split(' ')));
    matches!(saved(game), Some((at, Some(_))) if at == line) && old_lines.lines().all(is_kept)
}

pub(super) fn first_score(session: &Session) -> Option<Finding> {
    let has_score = |game: &Record| matches!(saved(game), Some((_, Some(_))));
    if !session.is_understood() {
        return not_reached("win");
    }
    if !has_score(&session.win) {
        let reason = "this wasn't reached, since a plain win saved no name and score.";
        return Some(Finding::undecided(reason));
    }
    if has_score(session.two_rounds_and_no_scores()) {
        return None;
    }
    let game = session
        .runner
        .run(&session.plan(&HITS).with_file(SCORES, None));
    let rule = "with no scores.txt yet, the game should make one and save the score in it";
    (!has_score(&game)).then(|| game.finding(Verdict::NotMet, game.place_opening(SCORES), rule))
}

pub(super) fn missing_wordlist(session: &Session) -> Option<Finding> {
    let game = session.without_words();
    if game.ending == Ending::Finished {
        return None;
    }
    if game.ending == session.win.ending {
        return not_reached("win");
    }
    let verdict = if ran_out_of_answers(game) {
        Verdict::Look
    } else {
        Verdict::NotMet
    };
    let rule = "with no wordlist.txt the game should end with a message";
    Some(game.finding(verdict, game.place_opening(WORD_LIST), rule))
}

pub(super) fn random_word(session: &Session) -> Option<Finding> {
    if !session.is_understood() {
        return not_reached("win");
    }
    let mut plan = session.with_words(session.plan(&GUESSES), WORDS_TO_TELL_APART);
    let first = session.runner.run(&plan);
    for seed in 2..=MOST_SEEDS {
        plan.seed = seed;
        if signs_of_the_word(&session.runner.run(&plan)) != signs_of_the_word(&first) {
            return None;
        }
    }
    let place = first.place_opening(WORD_LIST);
    let reason = format!(
        "the word should be chosen at random from the list that is read here. \
         In {MOST_SEEDS} games with five different words, it was the same one each time."
    );
    let verdict = if first.reads.is_empty() {
        Verdict::Look
    } else {
        Verdict::NotMet
    };
    Some(Finding::new(verdict, &place.file, place.line, reason))
}

/// What differs from one word to another, and not with a random cheer or a random star.
fn signs_of_the_word(game: &Record) -> impl PartialEq + use<> {
    let shown: String = (0..game.printed.len())
        .map(|turn| game.shown(turn))
        .collect();
    let told: Vec<bool> = WORDS_TO_TELL_APART
        .lines()
        .map(|word| shown.contains(word))
        .collect();
    (first_question_repeats(game), game.reads.clone(), told)
}

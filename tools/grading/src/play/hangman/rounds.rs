//! Judges how rounds of Hangman go. Where our own answers may be to blame, that is `look`.

use super::behaviour::{
    broke_by_itself, first_question_repeats, not_reached, saved, went_as_typed,
};
use super::session::{HIGH_SCORES, HITS, MISSES, Session, WORD, YES};
use super::window::{has_words_of, keeps_the_old_ship};
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Record};

pub(super) fn wins(session: &Session) -> Option<Finding> {
    let rule = format!("guessing every letter of {WORD:?} should win a point");
    plain_round(session, &session.win, &HITS, 1, &rule)
}

pub(super) fn loses(session: &Session) -> Option<Finding> {
    let rule = format!("the fifth letter that is not in {WORD:?} should lose the round");
    plain_round(session, session.loss(), &MISSES, 0, &rule)
}

/// Judges a round that should end after these guesses with this score.
fn plain_round(
    session: &Session,
    game: &Record,
    guesses: &[&str],
    score: u64,
    rule: &str,
) -> Option<Finding> {
    let doubt = |reason: &str| Some(game.finding(Verdict::Look, game.place_reading(0), reason));
    let broke = broke_by_itself(game);
    if went_as_typed(game, score) {
        return doubt("the round went as it should").filter(|_| broke);
    }
    if first_question_repeats(game) == guesses.len() && saved(game).is_none() && !broke {
        return doubt("the round ended on time, and the questions after it are not the handout's");
    }
    // `Record::finding` turns the verdict on an unclear ending into `look`.
    if broke || matches!(game.ending, Ending::Unclear(..)) {
        return Some(game.finding(Verdict::NotMet, game.place_reading(0), rule));
    }
    if was_played_fairly(session, game, guesses.len()) {
        let followed = session.runner.run(&session.plan(guesses).followed());
        return Some(game.finding(Verdict::NotMet, followed.place_ending_loop(0), rule));
    }
    doubt(&format!(
        "{rule}. This game may ask in another order or use other words"
    ))
}

/// Whether the game had our word, and took our answers for what we meant by them.
fn was_played_fairly(session: &Session, game: &Record, guesses: usize) -> bool {
    let goes_on_guessing = first_question_repeats(game) > guesses;
    let took_our_name = saved(game).is_some() && !game.reads.is_empty();
    // A game that runs with no word list may not be using our word.
    let has_our_word = || session.without_words().reads.len() < 2;
    (session.is_understood() || goes_on_guessing || took_our_name) && has_our_word()
}

pub(super) fn upper_case(session: &Session) -> Option<Finding> {
    variation(
        session,
        |[capitals, _]| capitals,
        "a capital letter, read here, should count as a small one",
    )
}

pub(super) fn long_guess(session: &Session) -> Option<Finding> {
    variation(
        session,
        |[_, long_guesses]| long_guesses,
        "a guess of two letters, read here, should be asked for again every time",
    )
}

/// Judges a round that should be won with other guesses than the plain ones.
fn variation(session: &Session, pick: fn(&[Record; 2]) -> &Record, rule: &str) -> Option<Finding> {
    if !session.is_understood() {
        return not_reached("win");
    }
    let game = pick(session.variations());
    (!went_as_typed(game, 1)).then(|| game.finding(Verdict::NotMet, game.place_reading(0), rule))
}

pub(super) fn second_round(session: &Session) -> Option<Finding> {
    if !session.is_understood() {
        return not_reached("win");
    }
    let asks_again = session.win.place_reading(HITS.len());
    if session.no != "N" {
        let reason = "a capital N, read here, should end the game. Only a small n does.";
        return Some(Finding::new(
            Verdict::NotMet,
            &asks_again.file,
            asks_again.line,
            reason,
        ));
    }
    let mut game = session.two_rounds_and_no_scores().clone();
    if !went_as_typed(&game, 2) {
        game = session.two_rounds(Some(HIGH_SCORES));
    }
    // Our second round has four misses, which a game with too few lives doesn't survive.
    if !went_as_typed(&game, 2) && !went_as_typed(session.loss(), 0) {
        return not_reached("loss");
    }
    Some(game.finding(
        Verdict::NotMet,
        asks_again,
        fault_in_second_round(&game, &session.win)?,
    ))
}

fn fault_in_second_round(game: &Record, win: &Record) -> Option<&'static str> {
    // Whether the question after the Y is the one that a plain win has after so many answers.
    let next_is = |answer| {
        game.place_reading(YES + 1) == win.place_reading(answer)
            && game.prompt(YES + 1) == win.prompt(answer)
    };
    if went_as_typed(game, 2) {
        keeps_the_old_ship(game)
            .then_some("a new round should start with no ship, and the old one stays")
    } else if saved(game).is_some() {
        Some("two wins should save a score of 2")
    } else if game.reads.len() == YES + 1 || (next_is(HITS.len() + 1) && !next_is(0)) {
        Some("a capital Y, read here, should start another round")
    } else {
        Some("after this question, a new round should start with no letters guessed and no misses")
    }
}

pub(super) fn tells_word(session: &Session) -> Option<Finding> {
    let game = session.loss();
    if !session.is_understood() || !went_as_typed(game, 0) {
        return not_reached("loss");
    }
    let after: String = (MISSES.len()..game.printed.len())
        .map(|turn| game.shown(turn))
        .collect();
    let letters = after
        .to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "");
    // The letters may be written into their blanks one at a time, in any order.
    let is_filled_in = game
        .written
        .get(MISSES.len())
        .is_some_and(|it| has_words_of(it, &HITS, &HITS));
    let reason = format!("a loser should be told that the word was {WORD:?} before this question");
    let place = game.place_reading(MISSES.len());
    (!letters.contains(WORD) && !is_filled_in)
        .then(|| game.finding(Verdict::NotMet, place, &reason))
}

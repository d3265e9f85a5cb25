//! Judges the turns of a game of Wheel of Fortune: what the puzzle shows, and when the game ends.

use super::session::{GUESSES, PHRASE, Session};
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Note, Record};

const OTHER_QUESTIONS: &str = "this game asks other questions than the handout's";

pub(super) fn puzzle(session: &Session) -> Option<Finding> {
    let game = &session.plain;
    // The first turn asks for the phrase, so the one that follows has no letters guessed.
    let (turn, wanted) = (0..GUESSES.len())
        .map(|guessed| (guessed + 1, puzzle_after(&GUESSES[..guessed])))
        .find(|(turn, wanted)| !has_puzzle(&game.shown(*turn), wanted))?;
    let reason = format!("before letter {turn} is asked for, the puzzle should show as {wanted:?}");
    let is_in_its_turn = |note: &&Note| note.detail(0) == turn.to_string();
    let printing = game
        .noted("blanks")
        .find(is_in_its_turn)
        .map(|it| it.place.clone());
    let place = printing.unwrap_or(game.place_reading(turn));
    Some(game.finding(Verdict::NotMet, place, &reason))
}

fn puzzle_after(guessed: &str) -> String {
    let shown = |letter: char| {
        if letter == ' ' || guessed.contains(letter) {
            letter
        } else {
            '_'
        }
    };
    PHRASE.chars().map(shown).collect()
}

/// Whether a line has the puzzle and no other blank. It may be spaced out, or printed as a list.
fn has_puzzle(shown: &str, puzzle: &str) -> bool {
    let puzzle = squeezed(puzzle);
    let blanks = |text: &str| text.matches('_').count();
    shown
        .lines()
        .map(squeezed)
        .any(|line| line.contains(&puzzle) && blanks(&line) == blanks(&puzzle))
}

/// Only the letters and the blanks of a text.
pub(super) fn squeezed(text: &str) -> String {
    text.to_lowercase()
        .replace(|c: char| c != '_' && !c.is_alphabetic(), "")
}

pub(super) fn game_ends(session: &Session) -> Option<Finding> {
    let game = &session.plain;
    let last = GUESSES.len();
    let finding = |verdict, reason| {
        let place = match game.ending {
            Ending::Broke(..) | Ending::Unclear(..) => game.place_reading(1),
            _ => session.follow(game).place_ending_loop(1),
        };
        Some(game.finding(verdict, place, reason))
    };
    let rule = "the game should take a phrase, and then letters until the puzzle is full";
    if !session.is_understood() {
        return match only_takes_letters(game) {
            true => finding(Verdict::NotMet, rule),
            false => finding(Verdict::Look, OTHER_QUESTIONS),
        };
    }
    let has_broken = matches!(game.ending, Ending::Broke(..)) && game.reads.len() == last + 1;
    if session.asks_for_more_letters() || has_broken {
        return finding(
            Verdict::NotMet,
            "the game should end when the puzzle is full",
        );
    }
    None
}

fn only_takes_letters(game: &Record) -> bool {
    let mut later = game.reads.iter().skip(2);
    later.all(|it| Some(it) == game.reads.last()) && game.reads.len() != 2
}

//! What the Hangman board should show.

use drawing::pictures::{BestScore, HangmanPicture, ReadingOrder, Slot};
use logic::hangman::{Round, Status, parts_built};
use logic::letters::characters;
use logic::scores::{Entry, Table};

use super::messages;
use super::state::State;
use crate::view::slot;

/// How many of the best scores are shown.
const BEST: usize = 5;

/// All that the board needs, as plain data. It has no letter that is still secret.
pub(crate) fn picture(state: &State) -> HangmanPicture {
    let round = &state.round;
    let misses = round.misses().iter();
    HangmanPicture {
        slots: slots(round),
        order: ReadingOrder::of(characters(round.word())),
        misses: misses.map(|miss| miss.with_accent().to_owned()).collect(),
        lives: round.lives(),
        parts: parts_built(round.misses().len(), round.lives()),
        clue: state.clue.clone(),
        score: state.score,
        announcement: messages::verdict(round),
        best_scores: match &state.saved {
            Some((entry, table)) => best_scores(entry, table),
            None => Vec::new(),
        },
    }
}

/// The word. Its hidden letters are given away only once the round is lost.
fn slots(round: &Round) -> Vec<Slot> {
    let is_lost = round.status() == Status::Lost;
    let to_slot = |(shown, character): (Option<&str>, &str)| match shown {
        None if is_lost => Slot::Missed(character.to_owned()),
        _ => slot(shown),
    };
    let shown = round.slots().into_iter();
    shown.zip(characters(round.word())).map(to_slot).collect()
}

/// The top of the table, and then the player's own entry if it is further down.
fn best_scores(own: &Entry, table: &Table) -> Vec<BestScore> {
    let ranked = table.ranked();
    let own_place = ranked.iter().rposition(|entry| entry == own);
    let is_shown = |&place: &usize| place < BEST || Some(place) == own_place;
    let row = |place: usize| BestScore {
        name: ranked[place].name.to_string(),
        score: ranked[place].score,
        is_new: Some(place) == own_place,
    };
    (0..ranked.len()).filter(is_shown).map(row).collect()
}

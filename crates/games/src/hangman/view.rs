//! What the Hangman board should show.

use drawing::pictures::{BestScore, HangmanPicture, ReadingOrder, Slot};
use logic::hangman::{Round, Status};
use logic::letters::characters;
use logic::scores::{Entry, Table};

use super::messages;
use super::play::State;
use crate::view::slot;

/// How many of the best scores are shown.
const BEST: usize = 5;

pub(crate) fn picture(state: &State) -> HangmanPicture {
    let round = &state.round;
    let misses = round.misses().iter();
    let mut picture = HangmanPicture::default();
    picture.slots = slots(round);
    picture.order = ReadingOrder::of(characters(round.word()));
    picture.misses = misses.map(|miss| miss.with_accent().to_owned()).collect();
    picture.lives = Some(round.lives());
    picture.parts = Some(messages::parts_built(round.misses().len(), round.lives()));
    picture.clue = state.clue.clone();
    picture.score = state.score;
    picture.announcement = messages::verdict(round);
    if let Some((entry, table)) = &state.saved {
        picture.best_scores = best_scores(entry, table);
    }
    picture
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
    let row = |place: usize| {
        let mut row = BestScore::default();
        row.name = ranked[place].name.to_string();
        row.score = ranked[place].score;
        row.is_new = Some(place) == own_place;
        row
    };
    (0..ranked.len()).filter(is_shown).map(row).collect()
}

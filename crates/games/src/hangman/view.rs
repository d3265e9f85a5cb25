//! What the Hangman board should show for a round.

use drawing::pictures::{HangmanPicture, Slot};
use logic::hangman::{Round, Status};
use logic::letters::characters;

use super::messages;
use crate::view::slot;

pub(crate) fn picture(round: &Round, score: u64) -> HangmanPicture {
    let is_lost = round.status() == Status::Lost;
    let to_slot = |(shown, character): (Option<&str>, &str)| match shown {
        None if is_lost => Slot::Missed(character.to_owned()),
        _ => slot(shown),
    };
    let mut picture = HangmanPicture::default();
    picture.slots = round
        .slots()
        .into_iter()
        .zip(characters(round.word()))
        .map(to_slot)
        .collect();
    picture.misses = round.misses().iter().map(ToString::to_string).collect();
    picture.score = score;
    picture.announcement = messages::verdict(round);
    picture
}

//! What the Wheel of Fortune board should show after an event.

use drawing::pictures::{Wedge, WheelPicture};
use logic::wheel::{Game, Spin};

use super::messages;
use super::play::Event;
use crate::view::slot;

pub(crate) fn picture(game: &Game, event: Event, has_bankrupt: bool) -> WheelPicture {
    let mut picture = WheelPicture::default();
    picture.slots = game.slots().into_iter().map(slot).collect();
    picture.money = game.money().to_vec();
    picture.player = game.player();
    picture.winners = if game.is_over() {
        game.leaders()
    } else {
        Vec::new()
    };
    picture.used = game.guessed().to_owned();
    picture.has_bankrupt = has_bankrupt;
    (picture.news, picture.spin) = match event {
        _ if game.is_over() => (messages::winners(game), None),
        Event::Started => ("Spin the wheel!".to_owned(), None),
        Event::Spun(Spin::Bankrupt) => (messages::spin(Spin::Bankrupt), Some(Wedge::Bankrupt)),
        Event::Spun(Spin::Prize(prize)) => {
            let dollars = prize.dollars();
            (
                format!("${dollars} a consonant"),
                Some(Wedge::Dollars(dollars)),
            )
        }
        Event::Played(outcome) => (messages::headline(outcome), None),
    };
    picture
}

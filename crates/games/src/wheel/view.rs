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
    picture.news = news(game, event);
    picture.spin = wedge(game, event);
    picture
}

/// The line that says what has just happened.
fn news(game: &Game, event: Event) -> String {
    match event {
        _ if game.is_over() => messages::winners(game),
        Event::Started => "Spin the wheel!".to_owned(),
        Event::Spun(Spin::Bankrupt) => messages::spin(Spin::Bankrupt),
        Event::Spun(Spin::Prize(prize)) => format!("${} a consonant", prize.dollars()),
        Event::Played(outcome) => messages::headline(outcome),
    }
}

/// Where the wheel should stop, if it has just been spun.
fn wedge(game: &Game, event: Event) -> Option<Wedge> {
    match event {
        _ if game.is_over() => None,
        Event::Spun(Spin::Bankrupt) => Some(Wedge::Bankrupt),
        Event::Spun(Spin::Prize(prize)) => Some(Wedge::Dollars(prize.dollars())),
        Event::Started | Event::Played(_) => None,
    }
}

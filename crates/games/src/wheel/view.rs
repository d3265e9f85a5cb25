//! What the Wheel of Fortune board should show after an event.

use std::time::Duration;

use drawing::pictures::{ReadingOrder, Wedge, WheelPicture};
use logic::letters::characters;
use logic::wheel::{Game, Outcome, Spin};

use super::messages;
use super::state::{Event, State, Turn};
use crate::view::slot;

/// Time to read a result aloud, before the next spin starts.
const READING_TIME: Duration = Duration::from_secs(2);
/// Nobody typed anything to cause BANKRUPT, so it takes longer to take in.
const BANKRUPT_READING_TIME: Duration = Duration::from_secs(3);

/// All that the board needs, as plain data. It has no letter that is still secret.
pub(crate) fn picture(state: &State, event: Event) -> WheelPicture {
    let game = &state.game;
    let presentation = &state.presentation;
    WheelPicture {
        slots: game.slots().into_iter().map(slot).collect(),
        order: ReadingOrder::of(characters(game.phrase())),
        category: presentation.category.clone(),
        names: presentation.names.iter().map(ToString::to_string).collect(),
        money: game.money().to_vec(),
        player: game.player(),
        winners: if game.is_over() {
            game.leaders()
        } else {
            Vec::new()
        },
        used: game.guessed().to_owned(),
        news: news(state, event),
        caption: caption(state, event),
        reading_time: reading_time(state, event),
        has_bankrupt: presentation.has_bankrupt,
        spin: wedge(game, event),
    }
}

/// The line that says what has just happened.
fn news(state: &State, event: Event) -> String {
    match event {
        _ if state.game.is_over() => messages::winners(&state.game, &state.presentation.names),
        Event::Started => "Spin the wheel!".to_owned(),
        Event::Spun(Spin::Bankrupt) => messages::spin(Spin::Bankrupt),
        Event::Spun(Spin::Prize(prize)) => format!("${} a consonant", prize.dollars()),
        Event::Played(turn) => messages::headline(turn.outcome),
    }
}

/// The line above the news. The turn may have passed by now, so it says whose result this is.
fn caption(state: &State, event: Event) -> String {
    let names = &state.presentation.names;
    let Some(Turn { player, outcome }) = state.last_turn else {
        return String::new();
    };
    let result = messages::headline(outcome);
    let news_has_result = matches!(event, Event::Played(_)) && !state.game.is_over();
    match (news_has_result, messages::is_solo(&state.game, names)) {
        (true, true) => String::new(),
        (true, false) => format!("{}:", messages::name(player, names)),
        (false, true) => format!("Last turn: {result}"),
        (false, false) => format!("Last turn: {result} ({})", messages::name(player, names)),
    }
}

/// How long a result stays up. No wait is needed if the next spin waits for Enter.
fn reading_time(state: &State, event: Event) -> Duration {
    match event {
        _ if state.presentation.pauses || state.game.is_over() => Duration::ZERO,
        Event::Started | Event::Spun(_) => Duration::ZERO,
        Event::Played(turn) if matches!(turn.outcome, Outcome::Bankrupt(_)) => {
            BANKRUPT_READING_TIME
        }
        Event::Played(_) => READING_TIME,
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

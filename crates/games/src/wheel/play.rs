//! A game of Wheel of Fortune from the phrase to the winner. It draws nothing.

use logic::wheel::{Game, Outcome, Prize, Spin};
use logic::words::Phrase;

use super::messages;
use super::settings::Setup;
use super::state::{Event, State, Turn};
use crate::console::{Console, Privacy};
use crate::error::Error;

/// A function that is shown the state after every event, and can't alter it.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(&State, Event);

/// Plays turns until the phrase is solved. It asks for the phrase first, if none was chosen.
pub(crate) fn play(
    mut setup: Setup,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    console.notify(&setup.notices);
    let phrase = setup.phrase.map_or_else(|| ask_for_phrase(console), Ok)?;
    let mut state = State {
        game: Game::new(phrase, setup.rules),
        last_turn: None,
        presentation: setup.presentation,
    };
    observe(&state, Event::Started);
    while !state.game.is_over() {
        let spin = setup.wheel.spin(&mut setup.generator);
        play_turn(&mut state, spin, console, observe)?;
    }
    console.say(&messages::ending(&state.game, &state.presentation.names))
}

/// Plays one spin. The spin is chosen already, and the drawn wheel is told where to stop.
pub(crate) fn play_turn(
    state: &mut State,
    spin: Spin,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    console.say(&messages::standing(&state.game, &state.presentation))?;
    if state.presentation.pauses {
        wait_for_enter(console)?;
    }
    observe(state, Event::Spun(spin));
    console.say(&messages::spin(spin))?;
    let player = state.game.player();
    let outcome = match spin {
        Spin::Prize(prize) => ask_for_letter(&mut state.game, prize, console)?,
        Spin::Bankrupt => state.game.go_bankrupt(),
    };
    console.say(&messages::outcome(outcome))?;
    let turn = Turn { player, outcome };
    state.last_turn = Some(turn);
    observe(state, Event::Played(turn));
    Ok(())
}

/// Waits for an empty line, so that a letter typed too early is not lost without a word.
fn wait_for_enter(console: &mut Console) -> Result<(), Error> {
    console.ask("Press Enter to spin. ", |answer| match answer {
        "" => Ok(()),
        _ => Err("The wheel comes first.".to_owned()),
    })
}

/// Asks for the phrase, which is hidden as it is typed so that the players can't read it.
pub(crate) fn ask_for_phrase(console: &mut Console) -> Result<Phrase, Error> {
    console.ask_with(Privacy::HiddenIfTyped, "Enter a phrase: ", |answer| {
        let phrase = answer.parse();
        phrase.map_err(|why| format!("That can't be the phrase: {why}."))
    })
}

/// Asks until the game accepts a move. The prize stays the same meanwhile.
pub(crate) fn ask_for_letter(
    game: &mut Game,
    prize: Prize,
    console: &mut Console,
) -> Result<Outcome, Error> {
    console.ask("Enter a letter: ", |answer| {
        game.play(answer, prize).map_err(messages::refusal)
    })
}

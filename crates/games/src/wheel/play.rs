//! A game of Wheel of Fortune from the phrase to the winner. It draws nothing.

use logic::wheel::{Game, Outcome, Prize, Rules, Spin, Wheel};
use logic::words::Phrase;

use super::messages;
use crate::console::Console;
use crate::error::Error;
use crate::lists::Generator;

/// What has just happened.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Started,
    Spun(Spin),
    Played(Outcome),
}

/// A function that is shown the game after every event, and can't alter it.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(&Game, Event);

/// All that a game needs, read and checked.
pub(crate) struct Setup {
    pub rules: Rules,
    pub wheel: Wheel,
    pub phrase: Option<Phrase>,
    pub generator: Generator,
    pub notices: Vec<String>,
}

pub(crate) fn play(
    mut setup: Setup,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    console.notify(&setup.notices);
    let phrase = setup.phrase.map_or_else(|| ask_for_phrase(console), Ok)?;
    let mut game = Game::new(phrase, setup.rules);
    observe(&game, Event::Started);
    while !game.is_over() {
        let spin = setup.wheel.spin(&mut setup.generator);
        play_turn(&mut game, spin, console, observe)?;
    }
    console.say(&messages::ending(&game))
}

pub(crate) fn play_turn(
    game: &mut Game,
    spin: Spin,
    console: &mut Console,
    observe: Observer,
) -> Result<(), Error> {
    console.say(&messages::standing(game))?;
    observe(game, Event::Spun(spin));
    console.say(&messages::spin(spin))?;
    let outcome = match spin {
        Spin::Prize(prize) => ask_for_letter(game, prize, console)?,
        Spin::Bankrupt => game.go_bankrupt(),
    };
    console.say(&messages::outcome(outcome))?;
    observe(game, Event::Played(outcome));
    Ok(())
}

pub(crate) fn ask_for_phrase(console: &mut Console) -> Result<Phrase, Error> {
    console.ask_secret("Enter a phrase: ", |answer| {
        answer
            .parse()
            .map_err(|why| format!("That can't be the phrase: {why}."))
    })
}

pub(crate) fn ask_for_letter(
    game: &mut Game,
    prize: Prize,
    console: &mut Console,
) -> Result<Outcome, Error> {
    console.ask("Enter a letter: ", |answer| {
        game.play(answer, prize).map_err(messages::refusal)
    })
}

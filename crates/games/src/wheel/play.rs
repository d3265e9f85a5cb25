//! A game of Wheel of Fortune from the phrase to the winner. It draws nothing.

use logic::scores::Name;
use logic::wheel::{Game, Outcome, Prize, Rules, Spin, Wheel};
use logic::words::Phrase;

use super::messages;
use crate::console::{Console, Privacy};
use crate::error::Error;
use crate::lists::Generator;

/// What has just happened.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    Started,
    Spun(Spin),
    Played(Turn),
}

/// Who played, and what came of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub player: usize,
    pub outcome: Outcome,
}

/// A function that is shown the state after every event, and can't alter it.
pub(crate) type Observer<'a> = &'a mut dyn FnMut(&State, Event);

/// All that a game needs, read and checked.
pub(crate) struct Setup {
    pub rules: Rules,
    pub wheel: Wheel,
    pub phrase: Option<Phrase>,
    pub presentation: Presentation,
    pub generator: Generator,
    pub notices: Vec<String>,
}

/// How a game is put before its audience. None of this changes the rules.
#[derive(Default)]
pub(crate) struct Presentation {
    /// The players' names. Without them, they go by their numbers.
    pub names: Vec<Name>,
    pub category: Option<String>,
    /// Whether each spin waits for Enter.
    pub pauses: bool,
    pub has_bankrupt: bool,
}

/// Where a game stands.
pub(crate) struct State {
    pub game: Game,
    pub last_turn: Option<Turn>,
    pub presentation: Presentation,
}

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

fn wait_for_enter(console: &mut Console) -> Result<(), Error> {
    console.ask("Press Enter to spin. ", |answer| match answer {
        "" => Ok(()),
        _ => Err("The wheel comes first.".to_owned()),
    })
}

pub(crate) fn ask_for_phrase(console: &mut Console) -> Result<Phrase, Error> {
    console.ask_with(Privacy::HiddenIfTyped, "Enter a phrase: ", |answer| {
        let phrase = answer.parse();
        phrase.map_err(|why| format!("That can't be the phrase: {why}."))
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

//! Rocket-ship Hangman. Here the rules meet the picture: `play` hands each guess to `logic`, and
//! then `view` turns the round into a picture for the board.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod settings;
pub(crate) mod state;
pub(crate) mod view;

use std::process::ExitCode;

use drawing::art::{HangmanBoard, Ship};
use drawing::{Options, Screen, Theme};

use crate::driver::run_game;
use crate::error::{Error, finish};
use crate::graphics::{close_window_soon, load_ship};
pub use settings::Settings;
use state::State;

/// Plays rounds until the player stops, and saves their score.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

/// Reads the files before any window opens, and then plays with a board that watches.
fn connect(settings: &Settings, options: Options) -> Result<(), Error> {
    let setup = settings.prepare()?;
    let ship = load_ship(settings.ship.as_deref())?;
    let theme = options.theme;
    run_game(options, close_window_soon, |screen, console| {
        play::play(setup, console, &mut board(screen, ship, theme))
    })
}

/// An observer that shows each state of the game on a new board.
fn board(screen: &Screen, ship: Ship, theme: Theme) -> impl FnMut(&State) + use<> {
    let mut board = HangmanBoard::new(screen, ship, theme);
    move |state| board.show(&view::picture(state))
}

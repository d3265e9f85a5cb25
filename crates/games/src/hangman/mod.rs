//! Rocket-ship Hangman. This file only connects its play to its picture.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod secrets;
pub(crate) mod settings;
pub(crate) mod view;

use std::process::ExitCode;

use drawing::art::{HangmanBoard, Ship};
use drawing::{Options, Screen, Theme};

use crate::driver::run_game;
use crate::error::{Error, finish};
use crate::graphics::{close_window_soon, load_ship};
use play::State;
pub use settings::Settings;

/// Plays rounds until the player stops, and saves their score.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

fn connect(settings: &Settings, options: Options) -> Result<(), Error> {
    let game = settings.prepare()?;
    let ship = load_ship(settings.ship.as_deref())?;
    let theme = options.theme;
    run_game(options, close_window_soon, |screen, console| {
        play::play(game, console, &mut board(screen, ship, theme))
    })
}

/// An observer that shows each state of the game on a new board.
fn board(screen: &Screen, ship: Ship, theme: Theme) -> impl FnMut(&State) + use<> {
    let mut board = HangmanBoard::with_theme(screen, ship, theme);
    move |state| board.show(&view::picture(state))
}

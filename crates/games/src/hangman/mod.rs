//! Rocket-ship Hangman. This file only connects its play to its picture.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod settings;
pub(crate) mod view;

use std::process::ExitCode;

use drawing::art::{HangmanBoard, Ship};
use drawing::{Options, Screen};
use logic::hangman::Round;

use crate::driver::run_game;
use crate::error::{Error, finish};
use crate::graphics::{close_window, load_ship};
pub use settings::Settings;

/// Plays rounds until the player stops, and saves their score.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

fn connect(settings: &Settings, options: Options) -> Result<(), Error> {
    let game = settings.prepare()?;
    let ship = load_ship(settings.ship.as_deref())?;
    run_game(options, close_window, |screen, console| {
        play::play(game, console, &mut board(screen, ship))
    })
}

/// An observer that shows each state of the round on a new board.
fn board(screen: &Screen, ship: Ship) -> impl FnMut(&Round, u64) + use<> {
    let mut board = HangmanBoard::new(screen, ship);
    move |round, score| board.show(&view::picture(round, score))
}

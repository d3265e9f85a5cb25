//! Rocket-ship Hangman. This file only connects its play to its picture.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod settings;
pub(crate) mod view;

use std::path::Path;
use std::process::ExitCode;

use drawing::art::{HangmanBoard, Ship};
use drawing::{Options, Screen};
use logic::hangman::Round;

use crate::error::{Error, finish};
use crate::stage;
pub use settings::Settings;

/// Plays rounds until the player stops, and saves their score.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

fn connect(settings: &Settings, options: Options) -> Result<(), Error> {
    let game = settings.prepare()?;
    let ship = settings
        .ship
        .as_deref()
        .map_or_else(|| Ok(Ship::default()), read_ship)?;
    stage::perform(options, |screen, console| {
        play::play(game, console, &mut board(screen, ship)).map(|()| screen.bye())
    })
}

fn board(screen: &Screen, ship: Ship) -> impl FnMut(&Round, u64) + use<> {
    let mut board = HangmanBoard::new(screen, ship);
    move |round, score| board.show(&view::picture(round, score))
}

fn read_ship(path: &Path) -> Result<Ship, Error> {
    Ok(Ship::from_listing(&stage::read_listing(path)?)?)
}

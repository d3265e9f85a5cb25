//! Wheel of Fortune. This file only connects its play to its picture.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod settings;
pub(crate) mod view;

use std::process::ExitCode;

use drawing::art::WheelBoard;
use drawing::{Options, Screen};
use logic::wheel::Game;

use crate::console::restore_echo;
use crate::driver::run_game;
use crate::error::{Error, finish};
use crate::graphics::leave_window_open;
use play::Event;
pub use settings::Settings;

/// Plays one puzzle.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

fn connect(settings: &Settings, mut options: Options) -> Result<(), Error> {
    let setup = settings.prepare()?;
    let has_bankrupt = setup.wheel.can_bankrupt();
    options.on_interrupt = Some(restore_echo);
    run_game(options, leave_window_open, |screen, console| {
        play::play(setup, console, &mut board(screen, has_bankrupt))
    })
}

/// An observer that shows each state of the game on a new board.
fn board(screen: &Screen, has_bankrupt: bool) -> impl FnMut(&Game, Event) + use<> {
    let mut board = WheelBoard::new(screen);
    move |game, event| board.show(&view::picture(game, event, has_bankrupt))
}

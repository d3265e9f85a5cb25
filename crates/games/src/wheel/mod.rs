//! Wheel of Fortune. This file only connects its play to its picture.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod settings;
pub(crate) mod view;

use std::process::ExitCode;

use drawing::art::WheelBoard;
use drawing::{Options, Screen, Theme};

use crate::driver::run_game;
use crate::error::{Error, finish};
use crate::graphics::leave_window_open;
use play::{Event, State};
pub use settings::Settings;

/// Plays one puzzle.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

fn connect(settings: &Settings, options: Options) -> Result<(), Error> {
    let setup = settings.prepare()?;
    let theme = options.theme;
    run_game(options, leave_window_open, |screen, console| {
        play::play(setup, console, &mut board(screen, theme))
    })
}

/// An observer that shows each state of the game on a new board.
fn board(screen: &Screen, theme: Theme) -> impl FnMut(&State, Event) + use<> {
    let mut board = WheelBoard::with_theme(screen, theme);
    move |state, event| board.show(&view::picture(state, event))
}

//! Wheel of Fortune. Here the rules meet the picture: `play` hands each answer to `logic`, and
//! then `view` turns the game into a picture for the board.

pub(crate) mod messages;
pub(crate) mod play;
pub(crate) mod settings;
pub(crate) mod state;
pub(crate) mod view;

use std::process::ExitCode;

use drawing::art::WheelBoard;
use drawing::{Options, Screen, Theme};

use crate::driver::run_game;
use crate::error::{Error, finish};
use crate::graphics::leave_window_open;
pub use settings::Settings;
use state::{Event, State};

/// Plays one puzzle.
pub fn run(settings: &Settings, options: Options) -> ExitCode {
    finish(connect(settings, options))
}

/// Reads any list before the window opens, and then plays with a board that watches.
fn connect(settings: &Settings, options: Options) -> Result<(), Error> {
    let setup = settings.prepare()?;
    let theme = options.theme;
    run_game(options, leave_window_open, |screen, console| {
        play::play(setup, console, &mut board(screen, theme))
    })
}

/// An observer that shows each state of the game on a new board.
fn board(screen: &Screen, theme: Theme) -> impl FnMut(&State, Event) + use<> {
    let mut board = WheelBoard::new(screen, theme);
    move |state, event| board.show(&view::picture(state, event))
}

//! What both games' drivers share: a console that can be typed at from the window too.

use std::io;

use drawing::{Options, Screen};

use crate::console::{Console, Keyboard};
use crate::error::Error;
use crate::graphics::{Ending, run_in_window};
use crate::interruption::tidy_up;

/// Gives `game` a screen and a console, and then runs `ending` unless the game failed.
pub(crate) fn run_game(
    mut options: Options,
    ending: Ending,
    game: impl FnOnce(&Screen, &mut Console) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    options.outlives_window = true;
    options.on_interrupt = Some(tidy_up);
    let keyboard = Keyboard::new(io::stdin());
    let on_line = keyboard.second_keyboard();
    run_in_window(&options, on_line, ending, |screen, show_prompt| {
        let mut console = Console::interactive(keyboard);
        console.mirror_prompts(show_prompt);
        game(screen, &mut console)?;
        // While the console lives, stray keys can't scribble on the last picture.
        Ok(console)
    })
}

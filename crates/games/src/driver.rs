//! What both games' drivers share: a screen and a console, with their keyboards joined.

use drawing::{Options, PromptBar, Screen};

use crate::console::Console;
use crate::error::Error;
use crate::graphics;
use crate::interruption::tidy_up;

/// Runs `game`, and then `ending` unless the game failed.
pub(crate) fn run_game(
    mut options: Options,
    ending: fn(&Screen, &PromptBar),
    game: impl FnOnce(&Screen, &mut Console) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    options.outlives_window = true;
    options.on_interrupt = Some(tidy_up);
    drawing::run_with(&options, |screen| {
        let mut console = Console::interactive();
        let bar = graphics::add_bar(screen, console.second_keyboard());
        console.mirror_prompts(graphics::prompt_mirror(&bar));
        game(screen, &mut console)?;
        ending(screen, &bar);
        Ok(())
    })
}

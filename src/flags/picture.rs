//! The flags that say where a picture goes.

use std::path::PathBuf;

use clap::{Args, value_parser};
use drawing::{Display, Options, Theme};

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct PictureFlags {
    /// Where to draw: auto, window, terminal, turtle or none
    #[arg(long, value_name = "WHERE", default_value = "auto")]
    display: Display,
    /// From 1, the slowest, to 10; or 0 for no waiting at all
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=10))]
    speed: Option<u8>,
    /// Save the last picture as .png or .svg, the animation as .gif, or each step as .html
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Start paused, to go a step at a time. F1 in the window lists the keys
    #[arg(long)]
    step: bool,
    /// Put labelled axes under the drawing
    #[arg(long)]
    grid: bool,
    /// Fill the screen, until Esc is pressed
    #[arg(long)]
    fullscreen: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Picture")]
pub struct BoardFlags {
    #[command(flatten)]
    picture: PictureFlags,
    /// The board's colours: dark, or light for a bright room
    #[arg(long, value_name = "NAME", default_value = "dark")]
    theme: Theme,
}

impl BoardFlags {
    /// The picture's options, with the theme that only a board has.
    pub fn options(self) -> Options {
        let mut options = self.picture.options();
        options.theme = self.theme;
        options
    }
}

impl PictureFlags {
    /// The options as the flags give them. The `TURTLE_` variables play no part here.
    pub fn options(self) -> Options {
        let mut options = Options::default();
        options.display = self.display;
        options.speed = self.speed;
        options.save = self.save;
        options.step = self.step;
        options.grid = self.grid;
        options.fullscreen = self.fullscreen;
        options
    }

    /// The options for a listing or a Python program.
    pub fn options_for_a_drawing(self) -> Options {
        only_saving(self.options())
    }
}

/// A drawing that is saved is not shown as well, unless a display is named or it is to be stepped.
pub fn only_saving(mut options: Options) -> Options {
    if options.save.is_some() && !options.step && options.display == Display::Auto {
        options.display = Display::None;
    }
    options
}

//! The command line.

mod compare;
mod grade;
mod hangman;
mod list;
mod run;
mod time;
mod wheel;

use std::path::PathBuf;

use clap::{Args, Parser, value_parser};
use drawing::{Display, Options, Theme};
use games::scores::DEFAULT_FILE;

pub use wheel::WheelFlags;

const EXAMPLES: &str = "\
Examples:
  turtle-games hangman                        play in a window, or in the terminal over SSH
  turtle-games hangman --words biology.txt    use a class's own words
  turtle-games words biology.xlsx             check how a list is read
  turtle-games wheel --tv                     three players, with BANKRUPT and no debt
  turtle-games scores                         show the Hangman scores, best first
  turtle-games draw ship.py --save ship.gif   film a turtle listing
  turtle-games run snake.py                   run a Python turtle program
  turtle-games grade download.zip             mark a class's submissions
  turtle-games compare model.py ada.py        say how two drawings differ

Exit status: 0 done, 1 a problem with a file or the input, 2 wrong usage, 3 a fault was found.";

const DRAW_EXAMPLES: &str = "\
Examples:
  turtle-games draw ship.py
  turtle-games draw ship.py --save ship.svg";

/// Rocket-ship Hangman and Wheel of Fortune, drawn by a turtle like Python's.
#[derive(Parser)]
#[command(name = "turtle-games", version, propagate_version = true, after_help = EXAMPLES)]
pub enum Command {
    /// Guess the word before the spaceship is built
    #[command(after_help = hangman::EXAMPLES)]
    Hangman {
        #[command(flatten)]
        game: hangman::HangmanFlags,
        #[command(flatten)]
        picture: BoardFlags,
    },
    /// Spin for money and solve the phrase
    #[command(after_help = wheel::EXAMPLES)]
    Wheel {
        #[command(flatten)]
        game: WheelFlags,
        #[command(flatten)]
        picture: BoardFlags,
    },
    /// Print the Hangman scores, best first
    Scores {
        /// The scores file
        #[arg(long, value_name = "FILE", default_value = DEFAULT_FILE)]
        scores: PathBuf,
    },
    /// Show how a word or phrase list is read
    Words(list::WordsFlags),
    /// Draw a file of straight-line Python turtle code
    #[command(after_help = DRAW_EXAMPLES)]
    Draw {
        /// The file to draw
        listing: PathBuf,
        #[command(flatten)]
        picture: PictureFlags,
    },
    /// Run a Python turtle program, unchanged
    #[command(after_help = run::EXAMPLES)]
    Run {
        #[command(flatten)]
        program: run::ProgramFlags,
        #[command(flatten)]
        replay: run::ReplayFlags,
        #[command(flatten)]
        picture: PictureFlags,
    },
    /// Mark a class's submissions by an assignment
    #[command(after_help = grade::EXAMPLES)]
    Grade(grade::GradeFlags),
    /// Print an assignment to copy, or try one on your own solution
    #[command(after_help = grade::ASSIGNMENT_EXAMPLES)]
    Assignment(grade::AssignmentFlags),
    /// Say how two drawings differ, however each was drawn
    #[command(after_help = compare::EXAMPLES)]
    Compare(compare::CompareFlags),
    /// Draw for the Python that has started this program. The package turtle_games does that
    #[command(hide = true)]
    Serve,
}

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

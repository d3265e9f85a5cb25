//! The command line.

mod compare;
mod grade;
mod hangman;
mod list;
mod picture;
mod run;
mod time;
mod wheel;

use std::path::PathBuf;

use clap::Parser;
use games::scores::DEFAULT_FILE;

pub use picture::only_saving;
use picture::{BoardFlags, PictureFlags};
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

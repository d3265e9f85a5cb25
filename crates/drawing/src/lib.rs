//! Everything that draws: the ship, the games' boards, and a turtle that behaves like Python's.
//!
//! It knows no game's rules. The ship's `goto` coordinates are in `art/ship.rs`, and the boards
//! beside it show the plain data of [`pictures`]. The turtle is re-exported from
//! `support/turtle_engine`, whose `api` folder has a method for each command.
//!
//! ```no_run
//! drawing::run(|screen| {
//!     let mut turtle = screen.turtle();
//!     turtle.colors("red", "gold");
//!     turtle.begin_fill();
//!     for _ in 0..5 {
//!         turtle.forward(200);
//!         turtle.right(144);
//!     }
//!     turtle.end_fill();
//! });
//! ```
//!
//! [`run`] shows the drawing in a window, or in the terminal if there can be no
//! window. Start with [`Turtle`] and [`Screen`].
//!
//! A screen needs no display at all, and what was drawn on it can be read back:
//!
//! ```
//! use drawing::{Point, Screen};
//!
//! let screen = Screen::headless();
//! screen.turtle().goto(0, 175);
//! let scene = screen.scene();
//! let line = scene.marks().next().unwrap();
//! assert_eq!(line.points(), [Point::new(0, 0), Point::new(0, 175)]);
//! ```

pub mod art;
pub mod pictures;

pub use comparing::{CompareOptions, Comparison, compare, compare_with};
pub use python_names::listing;
pub use turtle_engine::{
    Align, BadColor, BadPicture, Button, Color, ColorMode, Display, Error, Font, Frames, Image,
    IntoColor, Line, Mark, Mode, Mouse, Options, Pen, Point, Polygon, PromptBar, ResizeMode, Scene,
    Screen, Shape, Speed, Stamp, Text, Theme, Turtle, run, run_with, start,
};

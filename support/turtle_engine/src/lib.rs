//! The turtle engine: it carries out a turtle's commands, and shows or saves what they draw.
//!
//! Programs use it through the `drawing` crate, so its examples say `drawing::`.
//! Start with [`Turtle`] and [`Screen`]. Each module uses only those below it:
//!
//! | Module | Its job |
//! | --- | --- |
//! | `host` | What it takes to run a program that is not in Rust |
//! | `api` | The commands, which check their arguments |
//! | `runtime` | One running program: its turtles, its clock and its events |
//! | `display` | The window and the terminal |
//! | `files` | PNG, SVG, GIF, PostScript and the page of steps |
//! | `render` | A scene as pixels or as text cells |
//! | `model` | What a turtle is, and what each action does to a scene |
//! | `scene` | The picture as plain data |

mod api;
mod display;
mod files;
pub mod host;
mod model;
mod render;
mod runtime;
mod scene;

pub use api::{Frames, Mode, PromptBar, Screen, Stamp, Turtle, run, run_with};
pub use display::{Button, Display, Error, Mouse, Options, Theme, start};
pub use model::{Pen, ResizeMode, Speed};
pub use scene::{
    Align, BadColor, BadPicture, Color, ColorMode, Font, Image, IntoColor, Line, Mark, Point,
    Polygon, Scene, Shape, Text, is_dot, passes_right_of, sides, wording,
};

//! Where a program's picture goes, and how fast.

use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{env, process};

use super::Error;

/// Where the drawing is shown as it is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Display {
    /// A window; failing that the terminal; failing that nowhere, with a notice.
    #[default]
    Auto,
    /// A window of its own.
    Window,
    /// Coloured text cells, above the program's own text.
    Terminal,
    /// The `turtle` crate's window. It needs Linux, and the cargo feature `turtle`.
    Turtle,
    /// Nowhere. Nothing ever waits.
    None,
}

impl FromStr for Display {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Ok(match name.trim().to_lowercase().as_str() {
            "auto" => Self::Auto,
            "window" => Self::Window,
            "terminal" => Self::Terminal,
            "turtle" => Self::Turtle,
            "none" => Self::None,
            _ => return Err(Error::UnknownDisplay(name.to_owned())),
        })
    }
}

/// The colours of the games' boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Bright on dark.
    #[default]
    Dark,
    /// Dark on bright, for a projector in a bright room.
    Light,
}

impl FromStr for Theme {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.trim().to_lowercase().as_str() {
            "dark" => Ok(Self::Dark),
            "light" => Ok(Self::Light),
            _ => Err(Error::UnknownTheme(name.to_owned())),
        }
    }
}

/// The settings of [`run_with`](crate::run_with).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Where to show the drawing.
    pub display: Display,
    /// Whether a window starts by filling the screen. Esc leaves that, and F11 switches.
    pub fullscreen: bool,
    /// The colours that the games give their boards. A program of your own picks its own.
    pub theme: Theme,
    /// Whether a window starts paused, to go through the program a step at a time.
    pub step: bool,
    /// Whether labelled axes lie under the drawing.
    pub grid: bool,
    /// Overrides every turtle's speed. At 0 nothing ever waits.
    pub speed: Option<u8>,
    /// A `.png` or `.svg` file for the last picture, a `.gif` for the animation, or an
    /// `.html` page to step through.
    pub save: Option<PathBuf>,
    /// A file of keys and clicks to replay, each on a line such as `0.5 key Up` or `2 click 10 -20`.
    pub events: Option<PathBuf>,
    /// Stops the program, and saves its picture, when its clock would pass this time.
    pub until: Option<Duration>,
    /// Whether the program goes on unseen once its window is closed.
    /// Otherwise it ends quietly at its next drawing call, as in Python.
    pub outlives_window: bool,
    /// Called on another thread if Ctrl+C or a signal is about to end the program.
    pub on_interrupt: Option<fn()>,
}

impl Options {
    /// Reads the `TURTLE_` variables that [`run`](crate::run) lists.
    ///
    /// A value that makes no sense ends the program with a message and status 2.
    pub fn from_env() -> Self {
        Self::read_env().unwrap_or_else(|message| {
            safe_output::report::error(message);
            process::exit(2)
        })
    }

    fn read_env() -> Result<Self, String> {
        Ok(Self {
            display: parsed("TURTLE_DISPLAY")?.unwrap_or_default(),
            fullscreen: is_on("TURTLE_FULLSCREEN")?,
            step: is_on("TURTLE_STEP")?,
            grid: is_on("TURTLE_GRID")?,
            theme: parsed("TURTLE_THEME")?.unwrap_or_default(),
            speed: text("TURTLE_SPEED").map(read_speed).transpose()?,
            save: variable("TURTLE_SAVE").map(PathBuf::from),
            events: variable("TURTLE_EVENTS").map(PathBuf::from),
            until: text("TURTLE_UNTIL").map(read_until).transpose()?,
            ..Self::default()
        })
    }
}

/// A variable's value. An empty one counts as not set.
fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

fn text(name: &str) -> Option<String> {
    variable(name).map(|value| value.to_string_lossy().into_owned())
}

fn parsed<T: FromStr<Err = Error>>(name: &str) -> Result<Option<T>, String> {
    let value = text(name).map(|text| text.parse()).transpose();
    value.map_err(|error| format!("{name}: {error}"))
}

fn is_on(name: &str) -> Result<bool, String> {
    let text = text(name).unwrap_or_default();
    match text.trim().to_lowercase().as_str() {
        "1" | "true" | "yes" | "on" => Ok(true),
        "" | "0" | "false" | "no" | "off" => Ok(false),
        _ => Err(format!("{name} is {text:?}. Set it to 1 or 0.")),
    }
}

fn read_speed(text: String) -> Result<u8, String> {
    match text.trim().parse() {
        Ok(speed @ 0..=10) => Ok(speed),
        _ => Err(format!(
            "TURTLE_SPEED is {text:?}. Set it to a whole number from 0 to 10."
        )),
    }
}

fn read_until(text: String) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| format!("TURTLE_UNTIL is {text:?}. Set it to seconds, such as 2.5."))
}

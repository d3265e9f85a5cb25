//! Where a program's picture goes, and how fast.

use std::io::Write;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;
use std::{env, io, process};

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
    /// The `turtle` crate's window. It needs the cargo feature `turtle`.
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

/// The settings of [`run_with`](crate::run_with).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Where to show the drawing.
    pub display: Display,
    /// Overrides every turtle's speed. At 0 nothing ever waits.
    pub speed: Option<u8>,
    /// A `.png` or `.svg` file for the last picture, or a `.gif` for the animation.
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
    /// Reads `TURTLE_DISPLAY`, `TURTLE_SPEED`, `TURTLE_SAVE`, `TURTLE_EVENTS` and `TURTLE_UNTIL`.
    ///
    /// A value that makes no sense ends the program with a message and status 2.
    pub fn from_env() -> Self {
        Self::read_env().unwrap_or_else(|message| {
            let _ = writeln!(io::stderr(), "error: {message}");
            process::exit(2)
        })
    }

    fn read_env() -> Result<Self, String> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let mut options = Self {
            save: variable("TURTLE_SAVE").map(PathBuf::from),
            events: variable("TURTLE_EVENTS").map(PathBuf::from),
            ..Self::default()
        };
        if let Some(name) = variable("TURTLE_DISPLAY") {
            let display = name.to_string_lossy().parse();
            options.display = display.map_err(|error| format!("TURTLE_DISPLAY: {error}"))?;
        }
        if let Some(text) = variable("TURTLE_SPEED") {
            options.speed = Some(read_speed(&text.to_string_lossy())?);
        }
        if let Some(text) = variable("TURTLE_UNTIL") {
            options.until = Some(read_until(&text.to_string_lossy())?);
        }
        Ok(options)
    }
}

fn read_speed(text: &str) -> Result<u8, String> {
    match text.trim().parse() {
        Ok(speed @ 0..=10) => Ok(speed),
        _ => Err(format!(
            "TURTLE_SPEED is {text:?}. Set it to a whole number from 0 to 10."
        )),
    }
}

fn read_until(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(|| format!("TURTLE_UNTIL is {text:?}. Set it to seconds, such as 2.5."))
}

//! The flags of `compare`.

use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use grading::compare::Settings;

use super::time::seconds;

pub const EXAMPLES: &str = "\
A .py file is run by Python, with your rights, in a temporary copy of its folder. That is not a
sandbox: use a container for code that you don't trust. An .svg is a picture that turtle-games
saved. Any other file is a listing, and is only drawn.

Examples:
  turtle-games compare model.py ada.py
  turtle-games compare model.py ada.py --tolerance 3 --ignore-color --save diff.png

Exit status: 0 if the pictures are the same, and 3 if they differ.";

#[derive(Args)]
pub struct CompareFlags {
    /// The right picture: a Python program, a listing or a saved .svg
    pub model: PathBuf,
    /// The one to check against it
    pub attempt: PathBuf,
    /// Overlook differences of under this many pixels
    #[arg(long, value_name = "N", value_parser = pixels, allow_negative_numbers = true)]
    #[arg(default_value_t = Settings::default().options.tolerance)]
    tolerance: f64,
    /// Let any colour stand for any other
    #[arg(long, visible_alias = "ignore-colour")]
    ignore_color: bool,
    /// Let the whole drawing be somewhere else
    #[arg(long)]
    ignore_position: bool,
    /// Let the whole drawing be larger or smaller
    #[arg(long)]
    ignore_size: bool,
    /// Let the whole drawing be turned
    #[arg(long)]
    ignore_rotation: bool,
    /// Let a colour be another shade, as red for firebrick
    #[arg(long)]
    ignore_shade: bool,
    /// Let a pen have any width
    #[arg(long)]
    ignore_width: bool,
    /// Save the model, the attempt and their differences as .png, .svg or .gif
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The Python to use, 3.9 or later [default: python3, python or py]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// Seed Python's random module, in both programs
    #[arg(long, value_name = "N", default_value_t = Settings::default().seed)]
    seed: u64,
    /// Stop a program after this much real time, with status 1 [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl CompareFlags {
    /// The same choices, in a type that doesn't need `clap`.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.options.tolerance = self.tolerance;
        settings.options.ignore_color = self.ignore_color;
        settings.options.ignore_position = self.ignore_position;
        settings.options.ignore_size = self.ignore_size;
        settings.options.ignore_rotation = self.ignore_rotation;
        settings.options.ignore_shade = self.ignore_shade;
        settings.options.ignore_width = self.ignore_width;
        settings.save.clone_from(&self.save);
        settings.python.clone_from(&self.python);
        settings.seed = self.seed;
        settings.timeout = self.timeout.unwrap_or(settings.timeout);
        settings
    }
}

/// Reads a tolerance, which must be finite and can't be negative.
fn pixels(text: &str) -> Result<f64, &'static str> {
    let number = text
        .parse()
        .ok()
        .filter(|number| (0.0..f64::INFINITY).contains(number));
    number.ok_or("it must be a number of pixels, 0 or more, such as 2.5")
}

//! The flags of `grade`.

use std::path::PathBuf;

use clap::Args;
use grading::{CheckId, Format, Settings};

pub const EXAMPLES: &str = "\
Without --play it only reads the code. With --play it runs each Python game with your rights, in a
temporary copy. That is not a sandbox: use a container for code that you don't trust.

Examples:
  turtle-games grade downloads/*
  turtle-games grade downloads/* --play --format csv --report class.html > gradebook.csv
  turtle-games grade ada.zip --only function-length,separation --exclude 'old_*'

Exit status: 3 if any check is not met.";

#[derive(Args)]
pub struct GradeFlags {
    /// The submissions: each a folder, a zip or one file of code
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Also run each Python Hangman game, and judge what it does
    #[arg(long)]
    play: bool,
    /// Make only these checks
    #[arg(long, value_name = "ID,...", value_delimiter = ',')]
    only: Vec<CheckId>,
    /// Skip files and folders that match, as a line of .gitignore would
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    /// The most lines that a function may have
    #[arg(long, value_name = "N", default_value_t = Settings::default().max_lines)]
    max_lines: usize,
    /// How to print the results: text, csv or json
    #[arg(long, default_value = "text")]
    format: Format,
    /// Also write one page for the whole class
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// The Python to use, 3.9 or later [default: python3, python or py]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
}

impl GradeFlags {
    /// The same choices, in a type that doesn't need `clap`.
    pub fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        settings.play = self.play;
        settings.only.clone_from(&self.only);
        settings.exclude.clone_from(&self.exclude);
        settings.max_lines = self.max_lines;
        settings.format = self.format;
        settings.report.clone_from(&self.report);
        settings.python.clone_from(&self.python);
        settings
    }
}

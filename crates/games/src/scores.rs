//! Printing the score table.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use logic::files::load_scores;
use logic::scores::Table;
use unicode_width::UnicodeWidthStr;

use crate::console::{Console, Keyboard};
use crate::error::{Error, finish};

/// Where Hangman keeps its scores unless told otherwise.
pub const DEFAULT_FILE: &str = "scores.txt";

/// How many stray lines get a warning of their own. More would scroll the game away.
const MOST_WARNINGS: usize = 5;

/// Prints a scores file, best first.
pub fn run(path: &Path) -> ExitCode {
    let mut console = Console::new(Keyboard::new(io::stdin()), io::stdout(), io::stderr());
    finish(print_scores(&mut console, path))
}

/// Prints the names in a column with their scores beside them, after any warnings.
pub(crate) fn print_scores(console: &mut Console, path: &Path) -> Result<(), Error> {
    let table = load_scores(path)?;
    console.notify(&stray_warnings(path, &table));
    let entries = table.ranked();
    if entries.is_empty() {
        return console.say("No scores yet.");
    }
    let widths = entries.iter().map(|entry| entry.name.to_string().width());
    let column = widths.max().unwrap_or(0).min(40);
    entries.iter().try_for_each(|entry| {
        let padding = " ".repeat(column.saturating_sub(entry.name.to_string().width()));
        console.say(&format!("{}{padding} {}", entry.name, entry.score))
    })
}

/// A warning for each of the first few lines that are not entries, and one for all the rest.
pub(crate) fn stray_warnings(path: &Path, table: &Table) -> Vec<String> {
    let lines = table.stray_lines();
    let path = path.display();
    let warn = |line| {
        format!("warning: {path}: line {line} is not NAME SCORE. It is kept, and not counted.")
    };
    let mut warnings: Vec<String> = lines.iter().take(MOST_WARNINGS).map(warn).collect();
    if lines.len() > MOST_WARNINGS {
        warnings.push(format!(
            "warning: {path}: the same goes for {} more lines.",
            lines.len() - MOST_WARNINGS
        ));
    }
    warnings
}

/// Whether a file is mostly lines that are not entries. A `.txt` may be a damaged scores file.
pub(crate) fn holds_something_else(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    let table = load_scores(path).unwrap_or_default();
    // One line may be a title.
    let most_strays = table.entries().count().max(1);
    !ending.eq_ignore_ascii_case("txt") && table.stray_lines().len() > most_strays
}

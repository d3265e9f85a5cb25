//! Marks Hangman and Wheel of Fortune submissions, in Python or Rust, against the handouts.
//!
//! ```no_run
//! use grading::{Settings, Verdict};
//!
//! for graded in grading::grade(&["ada.zip".into()], &Settings::default())? {
//!     println!("{} has {} checks not met", graded.name, graded.count(Verdict::NotMet));
//! }
//! # Ok::<(), grading::Error>(())
//! ```
//!
//! | Module | Its job |
//! | --- | --- |
//! | `submission` | Opens a folder or a zip |
//! | `code` | The checks that read code |
//! | `play` | The checks that run a game |
//! | `scratch` | Clears away copies and processes, even at Ctrl+C |
//! | `grader` | Puts those together, for a whole class |
//! | `output` | Text, CSV, JSON and the report page |
//! | `compare` | The command that compares two drawings |

mod code;
pub mod compare;
mod findings;
mod grader;
mod output;
mod play;
mod scratch;
mod submission;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};

use safe_output::file::{Draft, Kind, check_output, note_input};

pub use findings::{Check, CheckId, Finding, Graded, Verdict};
pub use grader::grade;
pub use output::Format;

/// The status when a check is not met.
const FOUND_A_FAULT: u8 = 3;

/// What to check, and how to report it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// The most lines that a function may have.
    pub max_lines: usize,
    /// The checks to make, or none for all.
    pub only: Vec<CheckId>,
    /// Patterns, as in a `.gitignore`, for files and folders to skip.
    pub exclude: Vec<String>,
    /// Whether to run each Python game, with the user's own rights.
    pub play: bool,
    /// The Python to use. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// How [`run`] prints the results.
    pub format: Format,
    /// Where [`run`] writes the report page.
    pub report: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            max_lines: 30,
            only: Vec::new(),
            exclude: Vec::new(),
            play: false,
            python: None,
            format: Format::Text,
            report: None,
        }
    }
}

/// Why grading couldn't be done. What is wrong with one submission is a finding, not an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The settings contradict each other, or a pattern makes no sense.
    #[error("{0}")]
    Usage(String),
    /// There is Python to read, and no Python to read it with.
    #[error(transparent)]
    Python(#[from] python::Error),
    /// The results couldn't be written to this place.
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, #[source] io::Error),
}

/// Grades submissions, prints the results, and gives the status to exit with.
///
/// That is 0 if no fault was found, 3 if one was, 1 for an error and 2 for wrong settings.
pub fn run(paths: &[PathBuf], settings: &Settings) -> ExitCode {
    scratch::clear_away_on_interrupt();
    match grade_and_report(paths, settings) {
        Ok(class) if class.iter().any(|one| one.count(Verdict::NotMet) > 0) => FOUND_A_FAULT.into(),
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => {
            let message = safe_output::text::one_line(&error.to_string(), "\u{fffd}");
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::from(if matches!(error, Error::Usage(_)) {
                2
            } else {
                1
            })
        }
    }
}

fn grade_and_report(paths: &[PathBuf], settings: &Settings) -> Result<Vec<Graded>, Error> {
    let report = settings.report.as_deref();
    report.map(check_name).transpose()?;
    paths.iter().for_each(|path| note_input(path));
    // Tried first, so that nobody waits for a report that can't be kept.
    report.map(|path| draft_of(path, "")).transpose()?;
    let class = grade(paths, settings)?;
    if let Some(path) = report {
        let draft = draft_of(path, &output::page(&class))?;
        draft
            .finish()
            .map_err(|cause| Error::Write(path.into(), cause))?;
    }
    match io::stdout().write_all(settings.format.write(&class).as_bytes()) {
        // A reader such as `head` has seen all that it wants.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Write("to standard output".into(), cause))
        }
        _ => Ok(class),
    }
}

/// Refuses a report's name that is not a page's. `--report downloads/*` gives a submission's.
fn check_name(report: &Path) -> Result<(), Error> {
    let ending = report.extension().unwrap_or_default().to_ascii_lowercase();
    if ending == "html" || ending == "htm" {
        return Ok(());
    }
    Err(Error::Usage(format!(
        "can't write the report to {}: its name must end in .html, as in --report class.html.",
        report.display()
    )))
}

fn draft_of(path: &Path, text: &str) -> Result<Draft, Error> {
    let attempt = || {
        check_output(path, Kind::Report)?;
        let mut draft = Draft::start(path, &process::id().to_string())?;
        draft.write_all(text.as_bytes()).map(|()| draft)
    };
    attempt().map_err(|cause| Error::Write(path.into(), cause))
}

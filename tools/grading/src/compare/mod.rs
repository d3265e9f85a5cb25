//! Compares the pictures that two files draw. A `.py` file is run, an `.svg` is opened, and any
//! other is a listing.

mod copy;
mod program;
mod settings;

use std::io;
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::thread;

use drawing::listing::{Listing, ListingError};
use drawing::{Comparison, Scene, Screen, compare_with};
use logic::files::{FileError, read_text};
use safe_output::file::{Draft, Kind, check_output, note_input};

use crate::outcome::{self, FOUND_A_FAULT};
use crate::running::screen_that_notes_lines;
pub use settings::Settings;

/// The endings of the files that a picture can be saved in.
const PICTURE_FORMATS: [(&str, Kind); 3] =
    [("png", Kind::Png), ("svg", Kind::Svg), ("gif", Kind::Gif)];

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("can't save {0}: its name must end in .png, .svg or .gif.")]
    Format(PathBuf),
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, io::Error),
    #[error(transparent)]
    Save(#[from] drawing::Error),
    #[error(transparent)]
    Read(#[from] FileError),
    #[error("{0} Only a file whose name ends in .py is run by Python.")]
    Listing(#[from] ListingError),
    #[error("can't read {0}: {1}. Save it with `turtle-games run model.py --save model.svg`.")]
    Svg(PathBuf, io::Error),
    #[error("{0}: {1}")]
    Program(PathBuf, program::Failure),
}

/// Compares two files' pictures, prints the differences, and gives the status to exit with.
///
/// That is 0 for the same picture, 3 for another, 1 for an error and 2 for wrong settings.
/// A `.py` file is run by Python, with the user's own rights.
///
/// ```no_run
/// use grading::compare::{Settings, run};
///
/// let status = run("model.py".as_ref(), "ada.py".as_ref(), &Settings::default());
/// ```
pub fn run(model: &Path, attempt: &Path, settings: &Settings) -> ExitCode {
    crate::scratch::clear_away_on_interrupt();
    match compare_files(model, attempt, settings) {
        Ok(comparison) if comparison.is_same() => ExitCode::SUCCESS,
        Ok(_) => FOUND_A_FAULT.into(),
        Err(error) => outcome::fail(&error, matches!(error, Error::Format(_))),
    }
}

fn compare_files(model: &Path, attempt: &Path, settings: &Settings) -> Result<Comparison, Error> {
    // All three files are tried first, so that no program runs for nothing.
    check_readable(model)?;
    check_readable(attempt)?;
    settings.save.as_deref().map(check_writable).transpose()?;
    let (model, attempt) = pictures_of(model, attempt, settings)?;
    let comparison = compare_with(&model, &attempt, &settings.options);
    let mut told = comparison.explanation() + "\n";
    if !comparison.is_same() {
        told += &how_near(&comparison);
    }
    outcome::print(&told).map_err(|cause| Error::Write("to standard output".into(), cause))?;
    if let Some(path) = &settings.save {
        // Checked again, since only now is it known which files the programs load.
        check_writable(path)?;
        comparison.side_by_side().save(path)?;
    }
    Ok(comparison)
}

/// The last line for pictures that differ.
fn how_near(comparison: &Comparison) -> String {
    let likeness = comparison.likeness();
    if comparison.is_near_miss() {
        format!("a near miss, with a likeness of {likeness} out of 100\n")
    } else {
        format!("not close, with a likeness of {likeness} out of 100\n")
    }
}

fn check_readable(path: &Path) -> Result<(), Error> {
    note_input(path);
    let found = path.metadata().map(drop);
    found.map_err(|cause| FileError::Read(path.into(), cause).into())
}

fn check_writable(path: &Path) -> Result<(), Error> {
    let is_its_format = |(ending, _): &(&str, Kind)| has_ending(path, ending);
    let format = PICTURE_FORMATS.into_iter().find(is_its_format);
    let (_, kind) = format.ok_or_else(|| Error::Format(path.into()))?;
    let attempt = || {
        check_output(path, kind)?;
        Draft::start(path, &process::id().to_string()).map(drop)
    };
    attempt().map_err(|cause| Error::Write(path.into(), cause))
}

fn has_ending(path: &Path, wanted: &str) -> bool {
    let ending = path.extension().unwrap_or_default();
    ending.eq_ignore_ascii_case(wanted)
}

/// Draws both files at the same time. An error of the model's comes first.
fn pictures_of(model: &Path, attempt: &Path, settings: &Settings) -> Result<(Scene, Scene), Error> {
    thread::scope(|scope| {
        let model = scope.spawn(|| picture_of(model, &Screen::headless(), settings));
        let attempt = picture_of(attempt, &screen_that_notes_lines(), settings);
        Ok((model.join().expect("drawing doesn't panic")?, attempt?))
    })
}

fn picture_of(path: &Path, screen: &Screen, settings: &Settings) -> Result<Scene, Error> {
    if has_ending(path, "py") || has_ending(path, "pyw") {
        let picture = program::picture_of(path, screen, settings);
        return picture.map_err(|why| Error::Program(path.into(), why));
    }
    if has_ending(path, "svg") {
        return Scene::open_svg(path).map_err(|cause| Error::Svg(path.into(), cause));
    }
    Listing::new(path, read_text(path)?).draw(screen, &mut io::sink())?;
    Ok(screen.scene())
}

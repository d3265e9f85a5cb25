//! The `grade` command: grades a class, and prints and saves the results.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};

use safe_output::file::{Draft, Kind, check_output, note_input};

use crate::error::Error;
use crate::findings::{Graded, Verdict};
use crate::grader::grade;
use crate::outcome::{self, FOUND_A_FAULT};
use crate::settings::Settings;
use crate::{output, scratch};

/// Grades submissions, prints the results, and gives the status to exit with.
///
/// That is 0 if no fault was found, 3 if one was, 1 for an error and 2 for wrong settings.
pub fn run(paths: &[PathBuf], settings: &Settings) -> ExitCode {
    scratch::clear_away_on_interrupt();
    match grade_and_report(paths, settings) {
        Ok(class) if class.iter().any(|one| one.count(Verdict::NotMet) > 0) => FOUND_A_FAULT.into(),
        Ok(_) => ExitCode::SUCCESS,
        Err(error) => outcome::fail(&error, matches!(error, Error::Usage(_))),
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
    outcome::print(&settings.format.write(&class))
        .map_err(|cause| Error::Write("to standard output".into(), cause))?;
    Ok(class)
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

//! The commands `grade` and `assignment`: they mark, and print and save the results.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};

use safe_output::file::{Draft, Kind, check_output, check_replaceable, is_input};
use safe_output::report;

use crate::assignment::{Assignment, Test};
use crate::error::Error;
use crate::findings::Verdict;
use crate::gradebook::Gradebook;
use crate::grader::grade_job;
use crate::handout;
use crate::job::Job;
use crate::marks::Graded;
use crate::outcome::{self, FOUND_A_FAULT};
use crate::output::{self, Format};
use crate::scratch;
use crate::settings::{Settings, Upload};

/// Marks submissions, prints the results, and gives the status to exit with.
///
/// That is 0 if no fault was found, 3 if one was, 1 for an error and 2 for wrong settings.
pub fn run(paths: &[PathBuf], settings: &Settings) -> ExitCode {
    scratch::clear_away_on_interrupt();
    let has_fault = |class: Vec<Graded>| class.iter().any(|one| one.count(Verdict::NotMet) > 0);
    status_of(grade_and_report(paths, settings).map(has_fault))
}

/// Prints an assignment, to copy and change, unless it has a mistake.
pub fn show_assignment(path: &Path) -> ExitCode {
    status_of(
        Assignment::open(path)
            .and_then(|it| print(&it.text))
            .map(|()| false),
    )
}

/// Plays the instructor's own solution. The status is 3 unless it meets every check that
/// is not for the grader.
pub fn try_assignment(solution: &Path, settings: &Settings) -> ExitCode {
    scratch::clear_away_on_interrupt();
    let attempt = || {
        let job = Job::new(&[solution.into()], settings)?;
        let class = grade_job(&job)?;
        print(&Format::Text.write(&class))?;
        let by_grader = job
            .items
            .iter()
            .filter(|item| matches!(item.test, Test::ByGrader))
            .count();
        let falls_short = |one: &Graded| one.count(Verdict::Met) + by_grader < one.checks.len();
        Ok(class.iter().any(falls_short))
    };
    status_of(attempt())
}

/// Writes a copy of an assignment into a new folder, with a picture in place of each model's code.
pub fn hand_out_assignment(path: &Path, folder: &Path, python: Option<&Path>) -> ExitCode {
    scratch::clear_away_on_interrupt();
    let attempt = || {
        let name = handout::write(&Assignment::open(path)?, folder, python)?;
        print(&format!(
            "Hand out the files in {}. A student checks their work with:\n  \
             turtle-games grade THEIR_FILE --assignment {name} --play --report mine.html\n",
            folder.display()
        ))
    };
    status_of(attempt().map(|()| false))
}

fn status_of(has_fault: Result<bool, Error>) -> ExitCode {
    match has_fault {
        Ok(true) => FOUND_A_FAULT.into(),
        Ok(false) => ExitCode::SUCCESS,
        Err(error) => outcome::fail(&error, matches!(error, Error::Usage(_))),
    }
}

fn grade_and_report(paths: &[PathBuf], settings: &Settings) -> Result<Vec<Graded>, Error> {
    let page = settings.report.as_deref();
    page.map(check_name).transpose()?;
    let job = Job::new(paths, settings)?;
    // The outputs are tried first, so that nobody waits for what can't be kept.
    let gradebook = settings
        .upload
        .as_ref()
        .map(|it| open_gradebook(it, &job))
        .transpose()?;
    page.map(|path| draft_of(path, b"", &check_page))
        .transpose()?;
    job.notes().iter().for_each(report::note);
    let class = grade_job(&job)?;
    if let Some(path) = page {
        save(
            path,
            output::page(&job.assignment, &class).as_bytes(),
            &check_page,
        )?;
    }
    print(&settings.format.write(&class))?;
    if let Some((upload, gradebook)) = settings.upload.as_ref().zip(gradebook) {
        fill_gradebook(&gradebook, &class, &upload.output)?;
    }
    Ok(class)
}

fn fill_gradebook(gradebook: &Gradebook, class: &[Graded], path: &Path) -> Result<(), Error> {
    let filled = gradebook.fill(class)?;
    save(path, &filled.bytes, &|path| check_upload(path, gradebook))?;
    filled.notes.iter().for_each(report::note);
    Ok(())
}

fn open_gradebook(upload: &Upload, job: &Job) -> Result<Gradebook, Error> {
    let mut gradebook = Gradebook::open(&upload.export, upload.column.as_deref(), &job.assignment)?;
    gradebook.fit_total(job.assignment.out_of(), upload.scale)?;
    draft_of(&upload.output, b"", &|path| check_upload(path, &gradebook))?;
    Ok(gradebook)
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

/// Says whether a file may be replaced.
type Guard<'a> = &'a dyn Fn(&Path) -> io::Result<()>;

fn check_page(path: &Path) -> io::Result<()> {
    check_output(path, Kind::Report)
}

/// A filled gradebook replaces only an earlier one, with the same students and the same other marks.
fn check_upload(path: &Path, gradebook: &Gradebook) -> io::Result<()> {
    check_replaceable(path)?;
    let why = match path.metadata() {
        _ if is_input(path) => "it is one of the inputs, so it was kept",
        Ok(file) if file.len() > 0 && !gradebook.is_an_upload(path) => {
            "it is not this gradebook, so it was kept"
        }
        _ => return Ok(()),
    };
    Err(io::Error::new(ErrorKind::AlreadyExists, why))
}

fn draft_of(path: &Path, bytes: &[u8], guard: Guard) -> Result<Draft, Error> {
    let attempt = || {
        guard(path)?;
        let mut draft = Draft::start(path, &process::id().to_string())?;
        draft.write_all(bytes).map(|()| draft)
    };
    attempt().map_err(|cause| Error::Write(path.into(), cause))
}

fn save(path: &Path, bytes: &[u8], guard: Guard) -> Result<(), Error> {
    let saved = draft_of(path, bytes, guard)?.finish();
    saved.map_err(|cause| Error::Write(path.into(), cause))
}

fn print(text: &str) -> Result<(), Error> {
    outcome::print(text).map_err(|cause| Error::Write("to standard output".into(), cause))
}

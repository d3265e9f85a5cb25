//! Compares the pictures that two files draw. Each is a listing or a Python program.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitCode, Stdio};
use std::time::Duration;

use drawing::listing::Listing;
use drawing::{CompareOptions, Comparison, Scene, Screen, compare_with};
use safe_output::file::Draft;
use safe_output::text::one_line;

use crate::FOUND_A_FAULT;

/// The endings of the files that a picture can be saved in.
const PICTURE_FORMATS: [&str; 3] = ["png", "svg", "gif"];

/// How to run and compare two files. Start from `default()` and set the fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// What to overlook.
    pub options: CompareOptions,
    /// Where to save a picture of the differences.
    pub save: Option<PathBuf>,
    /// The Python to use. Without one, the usual names are tried.
    pub python: Option<PathBuf>,
    /// Goes to `random.seed` in both programs.
    pub seed: u64,
    /// How much real time each program may take.
    pub timeout: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            options: CompareOptions::default(),
            save: None,
            python: None,
            seed: 0,
            timeout: Duration::from_secs(30),
        }
    }
}

#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("can't save {0}: its name must end in .png, .svg or .gif.")]
    Format(PathBuf),
    #[error("can't write {0}: {1}. {advice}", advice = safe_output::file::advice(.1))]
    Write(PathBuf, io::Error),
    #[error(transparent)]
    Save(#[from] drawing::Error),
    #[error(transparent)]
    Read(#[from] logic::files::FileError),
    #[error("{0} is not a listing ({1}) and can't be run: {2}")]
    Start(PathBuf, String, python::Error),
    #[error("{0}: {1}")]
    Program(PathBuf, python::Error),
}

/// Compares two files' pictures, prints the differences, and gives the status to exit with.
///
/// That is 0 for the same picture, 3 for another, 1 for an error and 2 for wrong settings.
/// A file that is not a listing is run by Python, with the user's own rights.
///
/// ```no_run
/// use grading::compare::{Settings, run};
///
/// let status = run("model.py".as_ref(), "ada.py".as_ref(), &Settings::default());
/// ```
pub fn run(model: &Path, attempt: &Path, settings: &Settings) -> ExitCode {
    match compare_files(model, attempt, settings) {
        Ok(comparison) if comparison.is_same() => ExitCode::SUCCESS,
        Ok(_) => FOUND_A_FAULT.into(),
        Err(error) => {
            let _ = writeln!(
                io::stderr(),
                "error: {}",
                one_line(&error.to_string(), "\u{fffd}")
            );
            ExitCode::from(if matches!(error, Error::Format(_)) {
                2
            } else {
                1
            })
        }
    }
}

fn compare_files(model: &Path, attempt: &Path, settings: &Settings) -> Result<Comparison, Error> {
    // All three files are tried first, so that no program runs for nothing.
    settings.save.as_deref().map(check_writable).transpose()?;
    let model_text = read(model)?;
    let attempt_text = read(attempt)?;
    let model = scene_of(model, model_text, settings)?;
    let attempt = scene_of(attempt, attempt_text, settings)?;
    let comparison = compare_with(&model, &attempt, &settings.options);
    print(&comparison)?;
    if let Some(path) = &settings.save {
        save(&comparison.picture(), path)?;
    }
    Ok(comparison)
}

fn read(path: &Path) -> Result<String, Error> {
    Ok(logic::files::read_text(path)?)
}

fn check_writable(path: &Path) -> Result<(), Error> {
    let ending = path.extension().unwrap_or_default();
    if !PICTURE_FORMATS
        .iter()
        .any(|format| ending.eq_ignore_ascii_case(format))
    {
        return Err(Error::Format(path.into()));
    }
    let draft = Draft::start(path, &process::id().to_string());
    draft
        .map(drop)
        .map_err(|cause| Error::Write(path.into(), cause))
}

/// Draws a file as a listing if it is one, and otherwise has Python run it.
fn scene_of(path: &Path, text: String, settings: &Settings) -> Result<Scene, Error> {
    let screen = Screen::headless();
    match Listing::new(path, text).draw(&screen, &mut io::sink()) {
        Ok(()) => Ok(screen.scene()),
        Err(mistake) => scene_of_program(path, mistake.to_string(), settings),
    }
}

fn scene_of_program(path: &Path, mistake: String, settings: &Settings) -> Result<Scene, Error> {
    let mut program = python::Program::new(path);
    program.python.clone_from(&settings.python);
    program.seed = Some(settings.seed);
    program.timeout = Some(settings.timeout);
    // Standard error is left to it, for its traceback.
    let keep_quiet = |command: &mut Command| {
        command.stdin(Stdio::null()).stdout(Stdio::null());
    };
    let started = python::Started::new(&program, &keep_quiet)
        .map_err(|cause| Error::Start(path.into(), mistake, cause))?;
    let screen = Screen::headless();
    let ending = started.run_on(&screen, &mut |_| {});
    ending.map_err(|cause| Error::Program(path.into(), cause))?;
    Ok(screen.scene())
}

fn print(comparison: &Comparison) -> Result<(), Error> {
    match writeln!(io::stdout(), "{comparison}") {
        // A reader such as `head` has seen all that it wants.
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::Write("to standard output".into(), cause))
        }
        _ => Ok(()),
    }
}

fn save(picture: &Scene, path: &Path) -> Result<(), drawing::Error> {
    let screen = Screen::headless();
    // The picture holds both drawings, so it can be larger than one program's may be.
    screen.memory_limit(u32::MAX);
    let mut turtle = screen.turtle();
    turtle.hideturtle();
    for mark in picture.marks() {
        turtle.paste(mark);
    }
    screen.save(path)
}

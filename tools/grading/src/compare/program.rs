//! Runs a Python program in a copy of its folder, and gives its finished picture.

use std::fs;
use std::io::{self, PipeWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use drawing::{Scene, Screen, compare};
use python::{CutShort, Moment, Program, Started};
use safe_output::text::one_line;

use super::copy::FolderCopy;
use super::settings::Settings;
use crate::running::limits::Captured;
use crate::scratch::ProcessGroup;

/// How long timers may run on the program's own clock. No drawing for a class takes longer.
const LONGEST_DRAWING: Duration = Duration::from_secs(600);

/// Why a program has no finished picture.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("its folder can't be copied: {0}. Put the program in a folder of its own.")]
    Copy(io::Error),
    #[error("it can't be run: {0}.")]
    Start(#[from] io::Error),
    #[error(transparent)]
    Python(#[from] python::Error),
    #[error(transparent)]
    CutShort(#[from] CutShort),
    #[error("it asks {0:?} and then draws or fails. compare only presses Enter, once.")]
    Asks(String),
}

/// The first thing that a program asked, and its picture at that moment.
struct Question {
    prompt: String,
    picture: Scene,
}

pub(super) fn picture_of(
    path: &Path,
    screen: &Screen,
    settings: &Settings,
) -> Result<Scene, Failure> {
    let python = python::find(settings.python.as_deref())?;
    let whole_path = fs::canonicalize(path)?;
    let copy = FolderCopy::around(&whole_path).map_err(Failure::Copy)?;
    let name = whole_path.file_name().unwrap_or_default();
    let mut program = Program::new(copy.folder().join(name));
    program.python = Some(python);
    program.seed = Some(settings.seed);
    program.timeout = Some(settings.timeout);
    program.unwatched_time = LONGEST_DRAWING;
    let (errors, error_pipe) = Captured::start()?;
    let started = start(&program, &copy.folder(), error_pipe);
    let picture = started.and_then(|it| run_to_the_end(it, screen));
    copy.note_inputs();
    pass_on(&errors.finish(), &copy.folder(), &path.with_file_name(""));
    picture
}

/// Starts a program whose input is one press of Enter, and whose printed text is dropped.
fn start(program: &Program, folder: &Path, errors: PipeWriter) -> Result<Started, Failure> {
    let (typed, mut keyboard) = io::pipe()?;
    writeln!(keyboard)?;
    let adjust = |command: &mut Command| {
        command
            .current_dir(folder)
            .env("PWD", folder)
            .stdout(Stdio::null());
        if let (Ok(typed), Ok(errors)) = (typed.try_clone(), errors.try_clone()) {
            command.stdin(typed).stderr(errors);
        }
        ProcessGroup::keep_together(command);
    };
    Ok(Started::new(program, &adjust)?)
}

/// Runs a program. A question is an ordinary ending if all goes well and nothing is drawn after it.
fn run_to_the_end(started: Started, screen: &Screen) -> Result<Scene, Failure> {
    let _group = ProcessGroup::of(started.process_id());
    let mut first_question = None;
    let ending = started.run_on(screen, &mut |moment| {
        if let Moment::Question(prompt) = moment {
            first_question.get_or_insert_with(|| Question {
                prompt: prompt.chars().take(80).collect(),
                picture: screen.scene(),
            });
        }
    });
    let picture = screen.scene();
    if let Some(question) = first_question
        && (ending.is_err() || !compare(&question.picture, &picture).is_same())
    {
        return Err(Failure::Asks(question.prompt));
    }
    match ending? {
        Some(cut_short) => Err(cut_short.into()),
        None => Ok(picture),
    }
}

/// Prints a program's traceback, with the names of the real files in place of the copy's.
fn pass_on(errors: &str, copy: &Path, original: &Path) {
    let original = original.join("");
    let errors = errors.replace(&*copy.to_string_lossy(), &original.to_string_lossy());
    for line in errors.lines() {
        let _ = writeln!(io::stderr(), "{}", one_line(line, "\u{fffd}"));
    }
}

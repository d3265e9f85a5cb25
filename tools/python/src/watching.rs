//! Runs a program again in the same window, each time that one of its files is saved.

use std::process::Command;
use std::thread;
use std::time::{Duration, SystemTime};

use safe_output::report;
use turtle_engine::Options;
use turtle_engine::host::{Reruns, Run, with_reruns};

use crate::error::INTERRUPTED;
use crate::launch::{Started, check_program, find};
use crate::server::Moment;
use crate::source_files::SourceFiles;
use crate::{CutShort, Error, Program};

/// How often the files are looked at. They must also be still for this long, since an editor can
/// take several steps to save one.
const INTERVAL: Duration = Duration::from_millis(20);

/// Watches a program until its window is closed.
pub(crate) fn watch(program: &Program, options: &Options) -> Result<(), Error> {
    check_program(program)?;
    let mut program = program.clone();
    program.python = Some(find(program.python.as_deref())?);
    let files = SourceFiles::default();
    files.add(&program.path);
    let mut ending = Ok(());
    with_reruns(options, |reruns| {
        let name = program.path.display();
        report::note(format!("watching {name}. Ctrl+C ends this."));
        while ending.is_ok() && !reruns.is_closed() {
            ending = run_once(&program, &files, reruns)
                .inspect(|()| wait_for_change(&program, &files, reruns));
        }
    })?;
    ending
}

/// Runs the program, and shows its picture or its error. It fails only at Ctrl+C.
fn run_once(program: &Program, files: &SourceFiles, reruns: &mut Reruns) -> Result<(), Error> {
    let run = reruns.start();
    let mut exception = None;
    let saved = match follow(program, files, &run, &mut exception) {
        Err(error @ Error::Exited(INTERRUPTED)) => return Err(error),
        Err(Error::Outdated) => {
            reruns.stop(run);
            Ok(())
        }
        Err(error) => reruns.fail(run, &message_for(&error, exception)),
        Ok(cut_short) => {
            cut_short.iter().for_each(CutShort::explain);
            reruns.finish(run)
        }
    };
    saved.unwrap_or_else(report::error);
    Ok(())
}

/// Runs the program to its end, or until it is changed. It notes any exception's message.
fn follow(
    program: &Program,
    files: &SourceFiles,
    run: &Run,
    exception: &mut Option<String>,
) -> Result<Option<CutShort>, Error> {
    // Python tells compiled modules apart by whole seconds, and would run one that is out of date.
    let adjust = |python: &mut Command| _ = python.env("PYTHONDONTWRITEBYTECODE", "1");
    let began = SystemTime::now();
    let mut started = Started::new(program, &adjust)?;
    let watched = files.clone();
    started.limits.is_outdated = Box::new(move || watched.have_changed());
    started.run_on(&run.screen(), &mut |moment| match moment {
        Moment::Call(..) => run.show(),
        Moment::Loaded(path) => files.add_loaded(path, began),
        // A program that ends with `done()` would otherwise never be saved.
        Moment::Waiting => run.save().unwrap_or_else(report::error),
        Moment::Error(message) => run.show_error(exception.insert(message.to_owned())),
        Moment::Question(_) => {}
    })
}

/// What to show over the picture. Python has printed any exception, and this prints the rest.
fn message_for(error: &Error, exception: Option<String>) -> String {
    if !matches!(error, Error::Exited(_)) {
        report::error(error);
    }
    let exception = exception.filter(|_| matches!(error, Error::Exited(_)));
    exception.unwrap_or_else(|| format!("Stopped: {error}"))
}

/// Waits until the files have changed and are still again, or the window is closed.
fn wait_for_change(program: &Program, files: &SourceFiles, reruns: &Reruns) {
    while !files.have_changed() && !reruns.is_closed() {
        thread::sleep(INTERVAL);
    }
    // Some editors take the old file away before they write the new one.
    while (files.have_changed() || !program.path.exists()) && !reruns.is_closed() {
        files.accept_changes();
        thread::sleep(INTERVAL);
    }
}

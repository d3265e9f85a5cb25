//! Runs a student's program once, in a temporary copy, and records what it does.
//!
//! Nothing here judges. The Python side is in this crate's `harness` folder.

mod copy;
mod harness;
pub(crate) mod limits;
mod main_file;
mod plan;
mod record;

use std::cell::OnceCell;
use std::error::Error;
use std::io::PipeWriter;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use drawing::Screen;
use python::{Moment, Program, Started};
use turtle_engine::host::Host;

use crate::scratch::ProcessGroup;
use crate::submission::Submission;
use copy::WorkingCopy;
pub(crate) use harness::Harness;
use limits::{Captured, MOST_OUTPUT};
pub(crate) use main_file::{find_main, find_suite};
pub(crate) use plan::Plan;
pub(crate) use record::{Ending, Note, Place, Record};

/// Only a program that waits and uses no processor time lasts this long.
const LONGEST_RUN: Duration = Duration::from_secs(60);
/// The most that a program's drawing may take, in megabytes.
const LARGEST_DRAWING: u32 = 200;
/// An animation erases at every frame, and each picture is a copy.
const MOST_ERASED: usize = 8;
/// The most bytes of one turn's writing that are kept.
const MOST_WRITTEN: usize = 10_000;

/// Runs one submission's files.
pub(crate) struct Runner<'a> {
    pub submission: &'a Submission,
    harness: &'a Harness,
    /// A run that waited until it was stopped. No other is made after it.
    stalled: OnceCell<Record>,
}

impl<'a> Runner<'a> {
    pub fn new(submission: &'a Submission, harness: &'a Harness) -> Self {
        let stalled = OnceCell::new();
        Self {
            submission,
            harness,
            stalled,
        }
    }

    pub fn run(&self, plan: &Plan) -> Record {
        if let Some(record) = self.stalled.get() {
            return record.clone();
        }
        self.try_to_run(plan).unwrap_or_else(|why| Record {
            typed: plan.typed.clone(),
            ending: Ending::Unclear(Place::default(), format!("couldn't be run: {why}")),
            ..Record::default()
        })
    }

    fn try_to_run(&self, plan: &Plan) -> Result<Record, Box<dyn Error>> {
        let copy = WorkingCopy::of(self.submission, plan)?;
        let (printed, out) = Captured::start()?;
        let (errors, err) = Captured::start()?;
        let (mut record, outcome) = watch(self.start(plan, &copy, [out, err])?, plan);
        let output = printed.finish();
        // The folder's name is ours, and differs from run to run.
        record.read_output(&output.replace(&*copy.top().join("").to_string_lossy(), ""));
        record.has_printed_errors = !errors.finish().is_empty();
        record.ending = ending_of(&record, &outcome, output.len(), plan);
        let before = plan
            .files
            .iter()
            .find(|(name, _)| Some(*name) == plan.reads_back);
        let before = before.and_then(|(_, text)| text.as_deref());
        record.file_after = plan
            .reads_back
            .and_then(|name| copy.read_back(name, before));
        if matches!(outcome, Err(python::Error::TimedOut(_))) {
            self.stalled.get_or_init(|| record.clone());
        }
        Ok(record)
    }

    fn start(
        &self,
        plan: &Plan,
        copy: &WorkingCopy,
        outputs: [PipeWriter; 2],
    ) -> Result<Started, Box<dyn Error>> {
        let mut program = Program::new(self.harness.start_file());
        program.arguments = vec![plan.for_the_harness(&copy.top()).into()];
        program.python = Some(self.harness.python.clone());
        // `marking_packages.py` finds installed packages, if the program turns out to want any.
        program.python_flags = vec!["-S".to_owned()];
        program.seed = Some(plan.seed);
        program.timeout = Some(LONGEST_RUN);
        let typed = copy.typed()?;
        let adjust = |command: &mut Command| {
            self.harness
                .set_surroundings(command.current_dir(copy.folder()), &copy.home());
            let outputs = outputs.each_ref().map(PipeWriter::try_clone);
            if let (Ok(typed), [Ok(out), Ok(err)]) = (typed.try_clone(), outputs) {
                command.stdin(typed).stdout(out).stderr(err);
            }
        };
        Ok(Started::new(&program, &adjust)?)
    }
}

/// A screen whose scene knows the line that drew each mark, so that a stray one can be named.
pub(crate) fn screen_that_notes_lines() -> Screen {
    let screen = Screen::headless();
    Host::new(&screen).note_lines();
    screen
}

/// Runs a started program to its end, and notes what it writes and draws.
fn watch(started: Started, plan: &Plan) -> (Record, Result<(), python::Error>) {
    let _group = ProcessGroup::of(started.process_id());
    limits::cap(started.process_id());
    let screen = match plan.keeps_last_picture {
        true => screen_that_notes_lines(),
        false => Screen::headless(),
    };
    screen.memory_limit(LARGEST_DRAWING);
    let mut record = Record {
        typed: plan.typed.clone(),
        written: vec![String::new()],
        ..Record::default()
    };
    let outcome = started.run_on(&screen, &mut |moment| {
        note(moment, &screen, plan, &mut record)
    });
    record.last_picture = plan.keeps_last_picture.then(|| Arc::new(screen.scene()));
    (record, outcome.map(drop))
}

fn note(moment: Moment, screen: &Screen, plan: &Plan, record: &mut Record) {
    let turn = record.written.len() - 1;
    let keeps_erased = turn + 1 == plan.pictures && record.erased.len() < MOST_ERASED;
    match moment {
        Moment::Question(_) => {
            record
                .pictures
                .extend((turn < plan.pictures).then(|| Arc::new(screen.scene())));
            record.written.push(String::new());
        }
        Moment::Call("write" | "title", [text, ..])
            if record.written[turn].len() < MOST_WRITTEN =>
        {
            record.written[turn] += &format!("{text} ");
        }
        Moment::Call("clear" | "clearscreen" | "reset" | "resetscreen" | "bye", _)
            if keeps_erased =>
        {
            record.erased.push(Arc::new(screen.scene()));
        }
        _ => {}
    }
}

fn ending_of(
    record: &Record,
    outcome: &Result<(), python::Error>,
    printed: usize,
    plan: &Plan,
) -> Ending {
    if printed as u64 >= MOST_OUTPUT {
        let how = format!("printed over {} MiB", MOST_OUTPUT >> 20);
        return Ending::Broke(record.reads.last().cloned().unwrap_or_default(), how);
    }
    if let Some(note) = record.noted("too-long").next() {
        let how = format!(
            "was still running after {} s of processor time",
            plan.seconds
        );
        return Ending::Broke(note.place.clone(), how);
    }
    match (record.noted("crash").next(), outcome) {
        (Some(crash), _) => crash.as_ending(),
        (None, Ok(()) | Err(python::Error::Exited(_))) => Ending::Finished,
        (None, Err(why)) => {
            let how = format!("didn't finish: {}", why.to_string().trim_end_matches('.'));
            Ending::Unclear(Place::default(), how)
        }
    }
}

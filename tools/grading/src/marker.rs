//! Marks one submission by an assignment.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use drawing::Scene;
use text_file::Decoded;

use crate::assignment::{Item, Test};
use crate::code::python::Reader;
use crate::code::{self, Code, RawFile, SourceFile};
use crate::download::Handin;
use crate::error::Error;
use crate::findings::{CheckId, Finding, Verdict};
use crate::job::Job;
use crate::marks::{Graded, Mark};
use crate::play::{Drawing, Player, draw_model};
use crate::running::{Harness, Runner, find_main};
use crate::scratch::Scratch;
use crate::submission::Submission;

const ONLY_PYTHON: &str = "this check is made only on Python.";
const UNREAD: &str = "this wasn't reached, since the code couldn't be read.";

/// What all markers share. Each is made only when there is Python to read or to run.
#[derive(Default)]
pub(crate) struct Tools {
    python: OnceLock<PathBuf>,
    harness: OnceLock<Harness>,
}

/// One thread's marker, with a reader of its own.
pub(crate) struct Marker<'a> {
    job: &'a Job<'a>,
    tools: &'a Tools,
    reader: Option<Reader>,
}

/// A submission's code, and the facts about it.
struct Work {
    submission: Submission,
    python: Vec<SourceFile>,
    rust: Vec<SourceFile>,
    code: Code,
}

impl Work {
    /// A stray file in the other language doesn't decide.
    fn is_in_rust(&self) -> bool {
        !self.rust.is_empty() && self.rust.len() >= self.python.len()
    }
}

impl<'a> Marker<'a> {
    pub fn new(job: &'a Job<'a>, tools: &'a Tools) -> Self {
        let reader = None;
        Self { job, tools, reader }
    }

    pub fn mark(&mut self, handin: &Handin) -> Result<Graded, Error> {
        let main = self.job.assignment.main.as_deref();
        let mut graded = match Submission::open(&handin.parts, &self.job.excluded, main) {
            Ok(submission) => {
                let work = self.read(submission)?;
                self.mark_work(work)?
            }
            Err(why) => self.unreadable(format!("it can't be opened: {why}.")),
        };
        graded.name.clone_from(&handin.name);
        graded.student = handin.student.clone();
        self.job.decisions.apply_to(&mut graded);
        Ok(graded)
    }

    /// Reads the code in both languages, as one.
    fn read(&mut self, submission: Submission) -> Result<Work, Error> {
        let mut unread = Vec::new();
        let mut python = Vec::new();
        for file in submission.sources("py", &mut unread) {
            match self.reader()?.decode(file) {
                Ok(source) => python.push(source),
                Err(finding) => unread.push(finding),
            }
        }
        let rust = rust_sources(&submission, &mut unread);
        let mut code = code::rust::read(&rust);
        if !python.is_empty() {
            code.add(self.reader()?.read(&python));
        }
        code.unreadable.extend(unread);
        Ok(Work {
            submission,
            python,
            rust,
            code,
        })
    }

    fn mark_work(&self, work: Work) -> Result<Graded, Error> {
        if work.python.is_empty() && work.rust.is_empty() && work.code.unreadable.is_empty() {
            return Ok(self.unreadable(without_code(&work.submission)));
        }
        let mut marks: Vec<Mark> = self
            .job
            .items
            .iter()
            .map(|item| self.by_reading(item, &work))
            .collect();
        if self.job.plays() {
            self.play(&work, &mut marks)?;
        }
        let mut unread = work.code.unreadable;
        unread.extend(doubt_which_copy(
            &work.submission.likeliest_mains,
            &mut marks,
        ));
        let mut graded = with_unread(marks, &unread);
        if self.job.settings.report.is_some() {
            let files = work.python.into_iter().chain(work.rust);
            graded.sources = files.map(|file| (file.path, file.text)).collect();
        }
        Ok(graded)
    }

    /// A check's mark, as far as it can be given with no code run.
    fn by_reading(&self, item: &Item, work: &Work) -> Mark {
        let undecided = |reason: &str| mark_of(item, vec![Finding::undecided(reason)]);
        match item.test {
            Test::ByGrader => undecided("this is for the grader to decide."),
            Test::Rule { rule, max_lines } if !rule.plays() => {
                let longest = self.job.settings.max_lines.unwrap_or(max_lines);
                let checks = code::judge(&work.code, longest);
                let found = checks.into_iter().find(|check| check.id == rule);
                found.map_or_else(
                    || undecided(ONLY_PYTHON),
                    |check| mark_of(item, check.findings),
                )
            }
            _ if work.is_in_rust() => undecided(ONLY_PYTHON),
            _ if work.python.is_empty() => undecided(UNREAD),
            _ => undecided("this runs the program, so it needs --play."),
        }
    }

    /// Settles the checks that run the program.
    fn play(&self, work: &Work, marks: &mut [Mark]) -> Result<(), Error> {
        let main = find_main(&work.python, self.job.assignment.main.as_deref());
        let Some(main) = main.filter(|_| !work.is_in_rust()) else {
            return Ok(());
        };
        let runner = Runner::new(&work.submission, self.harness()?);
        let player = Player::new(&runner, &work.python, main);
        for (item, mark) in self.job.items.iter().zip(marks) {
            if item.plays() {
                self.settle(item, &player, mark)?;
            }
        }
        Ok(())
    }

    /// Settles one check. Its pictures are made only for a report.
    fn settle(&self, item: &Item, player: &Player, mark: &mut Mark) -> Result<(), Error> {
        if let Test::Exercise(exercise) = &item.test {
            draw_model(exercise, &self.job.assignment.path, self.harness()?)?;
        }
        let (finding, drawing) = player.judge(item);
        mark.findings = Vec::from_iter(finding);
        mark.likeness = drawing.as_ref().map(|it| it.comparison.likeness());
        if self.job.settings.report.is_some() {
            if item.rule() == Some(CheckId::Ship) {
                mark.picture = player.ship().and_then(png_of);
            }
            mark.drawings = drawing.as_ref().map(pngs_of).unwrap_or_default();
        }
        Ok(())
    }

    /// The marks of a submission in which nothing could be checked.
    fn unreadable(&self, reason: String) -> Graded {
        let not_reached = |item| mark_of(item, vec![Finding::undecided(UNREAD)]);
        let marks = self.job.items.iter().map(not_reached).collect();
        with_unread(marks, &[Finding::new(Verdict::NotMet, "", 0, reason)])
    }

    fn reader(&mut self) -> Result<&mut Reader, Error> {
        let python = self.python()?;
        Ok(self.reader.get_or_insert_with(|| Reader::new(python)))
    }

    fn python(&self) -> Result<&'a Path, Error> {
        if let Some(found) = self.tools.python.get() {
            return Ok(found);
        }
        let found = python::find(self.job.settings.python.as_deref())?;
        self.job.assignment.check_python(&found)?;
        Ok(self.tools.python.get_or_init(|| found))
    }

    fn harness(&self) -> Result<&'a Harness, Error> {
        if let Some(made) = self.tools.harness.get() {
            return Ok(made);
        }
        let made = Harness::new(self.python()?)
            .map_err(|cause| Error::Write(std::env::temp_dir(), cause))?;
        Ok(self.tools.harness.get_or_init(|| made))
    }
}

fn mark_of(item: &Item, findings: Vec<Finding>) -> Mark {
    Mark {
        id: item.id.clone(),
        title: item.title.clone(),
        rule: item.rule(),
        out_of: item.points,
        findings,
        ..Mark::default()
    }
}

/// With several copies of the work, a fault may be in one that wasn't meant to be marked.
fn doubt_which_copy(mains: &[String], marks: &mut [Mark]) -> Option<Finding> {
    let [first, _, ..] = mains else {
        return None;
    };
    for finding in marks.iter_mut().flat_map(|mark| &mut mark.findings) {
        finding.verdict = Verdict::Look;
    }
    let all = mains.join(", ");
    let reason = format!(
        "this copy was marked, of these: {all}. If they are several students', give each folder."
    );
    Some(Finding::new(Verdict::Look, first, 0, reason))
}

/// What couldn't be read is never hidden, whichever checks there are.
fn with_unread(mut checks: Vec<Mark>, unread: &[Finding]) -> Graded {
    let rule = Some(CheckId::Readable);
    if !unread.is_empty() && !checks.iter().any(|mark| mark.rule == rule) {
        let id = CheckId::Readable.to_string();
        let title = "Every file can be opened and parsed".to_owned();
        checks.insert(
            0,
            Mark {
                id,
                title,
                rule,
                ..Mark::default()
            },
        );
    }
    for mark in checks.iter_mut().filter(|mark| mark.rule == rule) {
        mark.findings = unread.to_vec();
    }
    Graded {
        checks,
        ..Graded::default()
    }
}

/// A submission's Rust files. Any that is not text is added to `unread`.
fn rust_sources(submission: &Submission, unread: &mut Vec<Finding>) -> Vec<SourceFile> {
    let mut sources = Vec::new();
    for RawFile { path, bytes } in submission.sources("rs", unread) {
        match text_file::decode(&bytes) {
            Some(Decoded { text, .. }) => sources.push(SourceFile { path, text }),
            None => unread.push(Finding::new(
                Verdict::NotMet,
                &path,
                0,
                "it is not a text file.",
            )),
        }
    }
    sources
}

/// A student's drawing, and then that beside the model's and their differences, if there are any.
fn pngs_of(drawing: &Drawing) -> Vec<Vec<u8>> {
    let beside = (!drawing.comparison.is_same()).then(|| drawing.comparison.side_by_side());
    let scenes = [Some(&*drawing.attempt), beside.as_ref()].into_iter();
    scenes.map_while(|scene| png_of(scene?)).collect()
}

fn png_of(picture: &Scene) -> Option<Vec<u8>> {
    let folder = Scratch::new().ok()?;
    picture.save(folder.path("picture.png")).ok()?;
    fs::read(folder.path("picture.png")).ok()
}

/// Says what was handed in instead of code, since that may be code under a wrong name.
fn without_code(submission: &Submission) -> String {
    match submission.files.keys().next() {
        Some(first) => format!("it has no .py or .rs file. Its first file is {first}."),
        None => "it has no .py or .rs file.".to_owned(),
    }
}

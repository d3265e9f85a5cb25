//! Grades a class: each submission in turn, on every core.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use indicatif::{ProgressBar, ProgressFinish};
use text_file::Decoded;

use crate::code::python::Reader;
use crate::code::{self, Code, RawFile, SourceFile};
use crate::error::Error;
use crate::findings::{Check, CheckId, Finding, Graded, Verdict};
use crate::play;
use crate::settings::Settings;
use crate::submission::{Submission, name_of};

/// A parser calls itself for each level of nesting, and untouched stack costs nothing.
const STACK_BYTES: usize = 256 << 20;

/// Grades each path as one submission, and gives the results in the same order.
///
/// While it works, a terminal on standard error shows a progress bar.
pub fn grade(paths: &[PathBuf], settings: &Settings) -> Result<Vec<Graded>, Error> {
    let class = Class::new(paths, settings)?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let shares: Vec<_> = thread::scope(|scope| {
        let start = |_| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder
                .spawn_scoped(scope, || class.work())
                .expect("the system can start a thread")
        };
        let workers: Vec<_> = (0..cores.min(paths.len())).map(start).collect();
        workers
            .into_iter()
            .map(|worker| worker.join().expect("grading doesn't panic"))
            .collect()
    });
    let mut numbered = Vec::new();
    for share in shares {
        numbered.extend(share?);
    }
    numbered.sort_by_key(|&(number, _)| number);
    Ok(numbered.into_iter().map(|(_, graded)| graded).collect())
}

/// What the threads share.
struct Class<'a> {
    paths: &'a [PathBuf],
    settings: &'a Settings,
    excluded: Gitignore,
    /// How many of the paths have been taken.
    taken: AtomicUsize,
    /// The Python to use. It is looked for only when there is Python to read.
    python: OnceLock<PathBuf>,
    progress: ProgressBar,
}

impl<'a> Class<'a> {
    fn new(paths: &'a [PathBuf], settings: &'a Settings) -> Result<Self, Error> {
        if let Some(id) = settings.only.iter().find(|id| id.plays() && !settings.play) {
            return Err(Error::Usage(format!(
                "the check {id} runs each game, so it needs --play."
            )));
        }
        let bad_pattern = |error| Error::Usage(format!("--exclude: {error}"));
        let mut patterns = GitignoreBuilder::new("");
        for pattern in &settings.exclude {
            patterns
                .add_line(None, pattern.trim_start_matches("./"))
                .map_err(bad_pattern)?;
        }
        Ok(Self {
            paths,
            settings,
            excluded: patterns.build().map_err(bad_pattern)?,
            taken: AtomicUsize::new(0),
            python: OnceLock::new(),
            progress: ProgressBar::new(paths.len() as u64).with_finish(ProgressFinish::AndClear),
        })
    }

    /// Grades submissions until none is left. Gives each with its number.
    fn work(&self) -> Result<Vec<(usize, Graded)>, Error> {
        let mut done = Vec::new();
        let mut reader = None;
        loop {
            let number = self.taken.fetch_add(1, Ordering::Relaxed);
            let Some(path) = self.paths.get(number) else {
                return Ok(done);
            };
            done.push((number, self.grade_one(path, &mut reader)?));
            self.progress.inc(1);
        }
    }

    fn grade_one(&self, path: &Path, reader: &mut Option<Reader>) -> Result<Graded, Error> {
        let name = name_of(path);
        let mut graded = match Submission::open(path, &self.excluded) {
            Ok(submission) => self.check(&name, &submission, reader)?,
            Err(why) => unreadable(&name, format!("it can't be opened: {why}.")),
        };
        let only = &self.settings.only;
        let is_wanted = |check: &Check| only.is_empty() || only.contains(&check.id);
        // What couldn't be read is never hidden, whichever checks were picked.
        let is_unread = |check: &Check| check.id == CheckId::Readable && !check.findings.is_empty();
        graded
            .checks
            .retain(|check| is_wanted(check) || is_unread(check));
        graded.checks.sort_by_key(|check| check.id);
        graded.name = name;
        Ok(graded)
    }

    fn check(
        &self,
        name: &str,
        submission: &Submission,
        reader: &mut Option<Reader>,
    ) -> Result<Graded, Error> {
        let mut unread = Vec::new();
        let python = self.python_sources(submission, reader, &mut unread)?;
        let rust = rust_sources(submission, &mut unread);
        if python.is_empty() && rust.is_empty() && unread.is_empty() {
            return Ok(unreadable(name, "it has no .py or .rs file.".to_owned()));
        }
        let is_hangman = !is_wheel_of_fortune(&python, &rust);
        let is_python_hangman = is_hangman && rust.is_empty();
        let mut code = self.read(&python, &rust, reader)?;
        code.unreadable.extend(unread);
        let is_hangmans_own = |id| matches!(id, CheckId::ThreeFiles | CheckId::SuiteComment);
        code.own_checks
            .retain(|check| is_python_hangman || !is_hangmans_own(check.id));
        let mut graded = Graded::with(code::judge(code, self.settings.max_lines, is_hangman));
        if is_python_hangman && self.plays() && !python.is_empty() {
            let wants_ship = self.settings.report.is_some();
            play::play(submission, &python, self.python()?, wants_ship, &mut graded);
        }
        if self.settings.report.is_some() {
            let files = python.into_iter().chain(rust);
            graded.sources = files.map(|file| (file.path, file.text)).collect();
        }
        Ok(graded)
    }

    /// A submission's Python files, as Python decodes them. Any other is added to `unread`.
    fn python_sources(
        &self,
        submission: &Submission,
        reader: &mut Option<Reader>,
        unread: &mut Vec<Finding>,
    ) -> Result<Vec<SourceFile>, Error> {
        let mut sources = Vec::new();
        for file in submission.sources("py", unread) {
            match self.reader_of_thread(reader)?.decode(file) {
                Ok(source) => sources.push(source),
                Err(finding) => unread.push(finding),
            }
        }
        Ok(sources)
    }

    /// Reads the code in both languages, as one.
    fn read(
        &self,
        python: &[SourceFile],
        rust: &[SourceFile],
        reader: &mut Option<Reader>,
    ) -> Result<Code, Error> {
        let mut code = code::rust::read(rust);
        if !python.is_empty() {
            code.add(self.reader_of_thread(reader)?.read(python));
        }
        Ok(code)
    }

    /// A thread's own reader, which is made when it is first needed.
    fn reader_of_thread<'r>(
        &self,
        reader: &'r mut Option<Reader>,
    ) -> Result<&'r mut Reader, Error> {
        let executable = self.python()?;
        Ok(reader.get_or_insert_with(|| Reader::new(executable)))
    }

    fn plays(&self) -> bool {
        let only = &self.settings.only;
        self.settings.play && (only.is_empty() || only.iter().any(|id| id.plays()))
    }

    fn python(&self) -> Result<&Path, Error> {
        if let Some(found) = self.python.get() {
            return Ok(found);
        }
        let found = python::find(self.settings.python.as_deref())?;
        Ok(self.python.get_or_init(|| found))
    }
}

/// A submission's Rust files. Any that is not text is added to `unread`.
fn rust_sources(submission: &Submission, unread: &mut Vec<Finding>) -> Vec<SourceFile> {
    let mut sources = Vec::new();
    for RawFile { path, bytes } in submission.sources("rs", unread) {
        if let Some(Decoded { text, .. }) = text_file::decode(&bytes) {
            sources.push(SourceFile { path, text });
        } else {
            let reason = "it is not a text file.".to_owned();
            unread.push(Finding::new(Verdict::NotMet, &path, 1, reason));
        }
    }
    sources
}

/// The result for a submission in which nothing could be checked.
fn unreadable(name: &str, reason: String) -> Graded {
    let finding = Finding::new(Verdict::NotMet, name, 1, reason);
    Graded::with(vec![Check::new(CheckId::Readable, [finding])])
}

/// Whether the code has the words of the Wheel of Fortune handout, and not those of Hangman's.
fn is_wheel_of_fortune(python: &[SourceFile], rust: &[SourceFile]) -> bool {
    let files = python.iter().chain(rust);
    let all: String = files.flat_map(|file| [&*file.path, &*file.text]).collect();
    let all = all.to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| all.contains(word));
    has_any(&["make_puzzle_string", "consonant", "wheel"]) && !has_any(&["wordlist", "scores.txt"])
}

//! Marks a class: each submission in turn, on every core.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use indicatif::{ProgressBar, ProgressFinish};

use crate::error::Error;
use crate::job::Job;
use crate::marker::{Marker, Tools};
use crate::marks::Graded;
use crate::settings::Settings;

/// A parser calls itself for each level of nesting, and untouched stack costs nothing.
const STACK_BYTES: usize = 256 << 20;

/// Marks each student in some downloads, folders, zips or files.
///
/// While it works, a terminal on standard error shows a progress bar.
pub fn grade(paths: &[PathBuf], settings: &Settings) -> Result<Vec<Graded>, Error> {
    grade_job(&Job::new(paths, settings)?)
}

pub(crate) fn grade_job(job: &Job) -> Result<Vec<Graded>, Error> {
    let count = job.download.handins.len();
    let class = Class {
        job,
        tools: Tools::default(),
        taken: AtomicUsize::new(0),
        progress: ProgressBar::new(count as u64).with_finish(ProgressFinish::AndClear),
    };
    // One more than the cores, since each thread often waits for its Python to start or end.
    let threads = thread::available_parallelism().map_or(1, usize::from) + 1;
    let shares: Result<Vec<_>, Error> = thread::scope(|scope| {
        let start = |_| {
            let builder = thread::Builder::new().stack_size(STACK_BYTES);
            builder
                .spawn_scoped(scope, || class.work())
                .expect("the system can start a thread")
        };
        let workers: Vec<_> = (0..threads.min(count)).map(start).collect();
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .map(|share| share.expect("grading doesn't panic"))
            .collect()
    });
    let mut numbered = shares?.concat();
    numbered.sort_by_key(|&(number, _)| number);
    Ok(numbered.into_iter().map(|(_, graded)| graded).collect())
}

/// What the threads share.
struct Class<'a> {
    job: &'a Job<'a>,
    tools: Tools,
    /// How many of the submissions have been taken.
    taken: AtomicUsize,
    progress: ProgressBar,
}

impl Class<'_> {
    /// Marks submissions until none is left. Gives each with its number.
    fn work(&self) -> Result<Vec<(usize, Graded)>, Error> {
        let mut done = Vec::new();
        let mut marker = Marker::new(self.job, &self.tools);
        loop {
            let number = self.taken.fetch_add(1, Ordering::Relaxed);
            let Some(handin) = self.job.download.handins.get(number) else {
                return Ok(done);
            };
            done.push((number, marker.mark(handin)?));
            self.progress.inc(1);
        }
    }
}

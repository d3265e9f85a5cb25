//! Watches Python's process from a thread of its own, since the server may be in a long wait.

use std::process::{Child, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How often the process is looked at.
const INTERVAL: Duration = Duration::from_millis(10);
/// How long a program that has been told to end gets for its `finally` blocks.
const TIME_TO_TIDY_UP: Duration = Duration::from_secs(1);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
static PROCESSES: AtomicUsize = AtomicUsize::new(0);

/// How Python's process ended.
pub(crate) enum Ending {
    Exited(ExitStatus),
    /// It was still running at its timeout.
    TimedOut,
    /// It was told that its time was up, and had to be killed.
    ToldToEnd,
    /// Ctrl+C or a signal is ending this program.
    Interrupted,
    /// Its source has changed, so it was killed.
    Outdated,
}

/// What a process is ended for, apart from Ctrl+C.
pub(crate) struct Limits {
    pub timeout: Option<Duration>,
    /// Says whether the program's source has changed.
    pub is_outdated: Box<dyn Fn() -> bool + Send>,
}

/// A process that is killed when this is dropped, so that no early return leaves it behind.
#[derive(Debug)]
pub(crate) struct Process(Child);

impl Process {
    pub fn new(child: Child) -> Self {
        PROCESSES.fetch_add(1, Ordering::SeqCst);
        Self(child)
    }

    pub fn id(&self) -> u32 {
        self.0.id()
    }

    /// Waits for the process to end, and kills it if it runs out of time.
    /// A notice says that Python has been told to end.
    pub fn watch(mut self, limits: &Limits, notices: &Receiver<()>) -> Ending {
        let start = Instant::now();
        let mut told_to_end: Option<Instant> = None;
        let mut has_timed_out = false;
        loop {
            let status = self.0.try_wait().ok().flatten();
            let is_interrupted = IS_INTERRUPTED.load(Ordering::SeqCst);
            if status.is_some() || told_to_end.is_some_and(|at| at.elapsed() > TIME_TO_TIDY_UP) {
                return match status {
                    _ if is_interrupted => Ending::Interrupted,
                    _ if has_timed_out => Ending::TimedOut,
                    Some(status) => Ending::Exited(status),
                    None => Ending::ToldToEnd,
                };
            }
            if (limits.is_outdated)() {
                return Ending::Outdated;
            }
            let is_late = limits.timeout.is_some_and(|limit| start.elapsed() > limit);
            if told_to_end.is_none() && is_late {
                has_timed_out = true;
                self.interrupt();
            }
            if wait_for_notice(notices) || is_interrupted || has_timed_out {
                told_to_end.get_or_insert_with(Instant::now);
            }
        }
    }

    /// Does what Ctrl+C would, so that Python says where it was and ends its own children.
    #[cfg(unix)]
    fn interrupt(&mut self) {
        use rustix::process::{Pid, Signal, kill_process};

        let _ = kill_process(Pid::from_child(&self.0), Signal::INT);
    }

    /// Windows has no gentler way that reaches only one process.
    #[cfg(windows)]
    fn interrupt(&mut self) {
        let _ = self.0.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Both fail only if it has already ended.
        let _ = self.0.kill();
        let _ = self.0.wait();
        PROCESSES.fetch_sub(1, Ordering::SeqCst);
    }
}

/// Waits a moment. Returns whether Python was told to end in that time.
fn wait_for_notice(notices: &Receiver<()>) -> bool {
    match notices.recv_timeout(INTERVAL) {
        Ok(()) => return true,
        Err(RecvTimeoutError::Timeout) => {}
        // The server has seen Python close the channel, so the end is very near.
        Err(RecvTimeoutError::Disconnected) => thread::sleep(Duration::from_millis(1)),
    }
    false
}

/// Ends Python, because Ctrl+C or a signal is about to end this program.
pub fn interrupt() {
    IS_INTERRUPTED.store(true, Ordering::SeqCst);
    let start = Instant::now();
    while PROCESSES.load(Ordering::SeqCst) > 0 && start.elapsed() < 2 * TIME_TO_TIDY_UP {
        thread::sleep(INTERVAL);
    }
}

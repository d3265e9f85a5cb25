//! The channel on Linux and macOS: two pipes, which the process inherits.

use std::io::{self, PipeReader, Read};
use std::os::fd::AsRawFd;
use std::process::{Child, Command};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{FdFlags, fcntl_setfd, ioctl_fionbio};

pub(super) use std::io::PipeWriter as Writer;

/// How long to keep looking for a call before sleeping. A program that asks for `xcor()` at every
/// step calls again this soon, and waking a thread takes several times as long as a call does.
const STAY_AWAKE: Duration = Duration::from_micros(100);
/// The longest sleep, after which we look whether the channel has been ended.
const LONGEST_SLEEP: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 50_000_000,
};

pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Reader, Writer)> {
    // One start at a time, or a process could inherit another's pipes.
    static STARTING: Mutex<()> = Mutex::new(());
    let _starting = STARTING.lock();
    let (pipe, their_writer) = io::pipe()?;
    let (their_reader, writer) = io::pipe()?;
    ioctl_fionbio(&pipe, true)?;
    fcntl_setfd(&their_reader, FdFlags::empty())?;
    fcntl_setfd(&their_writer, FdFlags::empty())?;
    let address = format!(
        "pipes {} {}",
        their_reader.as_raw_fd(),
        their_writer.as_raw_fd()
    );
    let child = command.env(super::VARIABLE, address).spawn()?;
    let reader = Reader {
        pipe,
        timeout: None,
        is_ended: Arc::default(),
    };
    Ok((child, reader, writer))
}

pub(super) struct Reader {
    pipe: PipeReader,
    timeout: Option<Duration>,
    is_ended: Arc<AtomicBool>,
}

impl Reader {
    pub fn set_timeout(&mut self, timeout: Option<Duration>) -> io::Result<()> {
        self.timeout = timeout;
        Ok(())
    }

    pub fn shutdown_function(&self) -> io::Result<impl FnOnce() + Send + use<>> {
        let is_ended = Arc::clone(&self.is_ended);
        Ok(move || is_ended.store(true, Ordering::SeqCst))
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = Instant::now();
        loop {
            let was_ended = self.is_ended.load(Ordering::SeqCst);
            match self.pipe.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return result,
            }
            let waited = start.elapsed();
            if was_ended || self.timeout.is_some_and(|timeout| waited > timeout) {
                return Ok(0);
            } else if waited < STAY_AWAKE {
                thread::yield_now();
            } else {
                // A sleep that a signal cuts short only means an early look.
                let _ = poll(
                    &mut [PollFd::new(&self.pipe, PollFlags::IN)],
                    Some(&LONGEST_SLEEP),
                );
            }
        }
    }
}

//! Waits for what Python sends, in a way that another thread can end.
//!
//! Python's end of the channel can stay open after Python has gone. A process that Python started
//! can hold it, and Wine can leave a killed process's socket open. A plain read would never end.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::{Source, read_now};

/// How long to keep looking for a call before sleeping. A program that asks for `xcor()` at every
/// step calls again this soon, and waking a thread takes several times as long as a call does.
const STAY_AWAKE: Duration = Duration::from_micros(100);
/// The longest sleep, after which we look whether the channel has been ended.
const LONGEST_SLEEP: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 50_000_000,
};

pub(super) struct Reader {
    source: Source,
    timeout: Option<Duration>,
    is_ended: Arc<AtomicBool>,
}

impl Reader {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            timeout: None,
            is_ended: Arc::default(),
        }
    }

    pub fn set_timeout(&mut self, timeout: Option<Duration>) {
        self.timeout = timeout;
    }

    pub fn end_function(&self) -> impl FnOnce() + Send + use<> {
        let is_ended = Arc::clone(&self.is_ended);
        move || is_ended.store(true, Ordering::SeqCst)
    }

    pub fn hang_up_function(&self) -> io::Result<impl FnOnce() -> bool + Send + use<>> {
        let source = self.source.try_clone()?;
        // Windows tells of a hang-up unasked, and refuses to be asked.
        let wanted = if cfg!(windows) {
            PollFlags::empty()
        } else {
            PollFlags::HUP
        };
        let wait = move || poll(&mut [PollFd::new(&source, wanted)], None);
        Ok(move || rustix::io::retry_on_intr(&wait).is_ok())
    }
}

impl Read for Reader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let start = Instant::now();
        let mut is_last_try = false;
        loop {
            match read_now(&mut self.source, buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                result => return result,
            }
            let waited = start.elapsed();
            if is_last_try || self.timeout.is_some_and(|timeout| waited > timeout) {
                return Ok(0);
            } else if waited < STAY_AWAKE {
                thread::yield_now();
            } else {
                // Python's last bytes can still be on their way, so we wait for them once more.
                is_last_try = self.is_ended.load(Ordering::SeqCst);
                // A sleep that a signal cuts short only means an early look.
                let _ = poll(
                    &mut [PollFd::new(&self.source, PollFlags::IN)],
                    Some(&LONGEST_SLEEP),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;
    use crate::channel::Writer;

    /// A reader, and the end that Python would write to.
    #[cfg(unix)]
    fn both_ends() -> (Reader, Writer) {
        let (pipe, theirs) = io::pipe().unwrap();
        rustix::io::ioctl_fionbio(&pipe, true).unwrap();
        (Reader::new(pipe), theirs)
    }

    #[cfg(windows)]
    fn both_ends() -> (Reader, Writer) {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        let theirs = Writer::connect(listener.local_addr().unwrap()).unwrap();
        (Reader::new(listener.accept().unwrap().0), theirs)
    }

    #[test]
    fn an_ended_channel_gives_all_that_was_sent_though_the_other_end_stays_open() {
        let (mut reader, mut theirs) = both_ends();
        theirs.write_all(b"last words").unwrap();
        // One byte shows that the message has come.
        reader.read_exact(&mut [0]).unwrap();
        reader.end_function()();
        assert_eq!(io::read_to_string(reader).unwrap(), "ast words");
    }

    #[test]
    fn an_ended_channel_still_waits_for_bytes_that_are_on_their_way() {
        let (mut reader, _theirs) = both_ends();
        reader.end_function()();
        let start = Instant::now();
        assert_eq!(reader.read(&mut [0]).unwrap(), 0);
        // A slow machine only makes the wait longer. A system's timer can end it a little early.
        let one_sleep = Duration::try_from(LONGEST_SLEEP).unwrap();
        assert!(start.elapsed() > one_sleep / 2);
    }

    #[test]
    fn ending_the_channel_wakes_a_read_that_is_waiting() {
        let (reader, _theirs) = both_ends();
        let end_channel = reader.end_function();
        let reading = thread::spawn(|| io::read_to_string(reader));
        thread::sleep(Duration::from_millis(100));
        assert!(!reading.is_finished());
        end_channel();
        assert_eq!(reading.join().unwrap().unwrap(), "");
    }
}

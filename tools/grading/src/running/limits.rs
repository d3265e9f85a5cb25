//! Caps a program's output and memory. This is not a sandbox.

use std::io::{self, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

/// How many bytes a game may print. After that its pipe is closed, which fails its next print.
pub(super) const MOST_OUTPUT: u64 = 1 << 20;
/// How long to wait for the rest of the output, once the game's processes have been ended.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What a game prints, which a thread is reading.
pub(crate) struct Captured(Receiver<Vec<u8>>);

impl Captured {
    /// Starts reading. Gives the end of the pipe that the game is to print to.
    pub fn start() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let mut bytes = Vec::new();
            let _ = reader.take(MOST_OUTPUT).read_to_end(&mut bytes);
            let _ = sender.send(bytes);
        });
        Ok((Self(receiver), writer))
    }

    pub fn finish(self) -> String {
        let bytes = self.0.recv_timeout(LONGEST_WAIT).unwrap_or_default();
        String::from_utf8_lossy(&bytes).into_owned()
    }
}

/// Caps the time and memory of a process that has yet to run the game, and the size of any file it writes.
#[cfg(target_os = "linux")]
pub(super) fn cap(process: u32) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    const MOST_MEMORY: u64 = 1 << 30;
    const LARGEST_FILE: u64 = 16 << 20;
    // The harness stops a program long before this, but can't in the middle of `9 ** 9 ** 9`.
    const MOST_SECONDS: u64 = 6;
    for (resource, most) in [
        (Resource::Cpu, MOST_SECONDS),
        (Resource::Data, MOST_MEMORY),
        (Resource::Fsize, LARGEST_FILE),
    ] {
        let limit = Rlimit {
            current: Some(most),
            maximum: Some(most),
        };
        // This fails only if the process has gone, or already has a lower limit.
        let _ = prlimit(Pid::from_raw(process.cast_signed()), resource, limit);
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn cap(_: u32) {}

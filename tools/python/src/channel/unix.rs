//! The channel on Linux and macOS: two pipes, which the process inherits.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsRawFd, OwnedFd};
use std::process::{Child, Command};
use std::sync::Mutex;

use rustix::io::{FdFlags, fcntl_setfd, ioctl_fionbio};

pub(super) use std::io::{PipeReader as Source, PipeWriter as Writer};

pub(super) fn spawn(command: &mut Command) -> io::Result<(Child, Source, Writer)> {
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
    let child = command.env(super::start::VARIABLE, address).spawn()?;
    Ok((child, pipe, writer))
}

/// Opens the two pipes that this process has inherited, by their numbers.
pub(super) fn join(reader: &str, writer: &str) -> io::Result<(Source, Writer)> {
    let pipe = File::open(format!("/dev/fd/{reader}"))?;
    let writer = File::options()
        .write(true)
        .open(format!("/dev/fd/{writer}"))?;
    ioctl_fionbio(&pipe, true)?;
    Ok((OwnedFd::from(pipe).into(), OwnedFd::from(writer).into()))
}

/// Reads what has come, or fails with `WouldBlock`. `spawn` has told the pipe not to wait.
pub(super) fn read_now(pipe: &mut Source, buffer: &mut [u8]) -> io::Result<usize> {
    pipe.read(buffer)
}

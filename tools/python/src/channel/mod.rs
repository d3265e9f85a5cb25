//! Messages to and from Python, on a channel that no other user's process can join.

mod reader;
mod start;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::collections::VecDeque;
use std::io::{self, BufReader, Write};
use std::process::Command;

use crate::marshal::Data;
use crate::watchdog::Process;
use reader::Reader;
use start::{LONGEST_START, VARIABLE};
#[cfg(unix)]
use unix::{Source, Writer, join, read_now, spawn};
#[cfg(windows)]
use windows::{Source, Writer, join, read_now, spawn};

/// Our end of the channel.
pub(crate) struct Channel {
    reader: BufReader<Reader>,
    writer: Writer,
    /// Messages that came while a question was waiting for its answer.
    backlog: VecDeque<Data>,
}

impl Channel {
    /// Starts Python, and waits until it says that it is ready.
    pub fn open(command: &mut Command) -> io::Result<(Process, Self)> {
        let (child, source, writer) = spawn(command)?;
        let process = Process::new(child);
        let mut channel = Self::new(source, writer);
        channel.reader.get_mut().set_timeout(Some(LONGEST_START));
        if channel.receive().ok() != Some(Data::text("ready")) {
            return Err(io::Error::other("it is too old, or is some other program"));
        }
        channel.reader.get_mut().set_timeout(None);
        Ok((process, channel))
    }

    /// Joins the channel of the Python that has started this program.
    pub fn join() -> io::Result<Self> {
        let address = std::env::var(VARIABLE).unwrap_or_default();
        let [_, first, second] = Vec::from_iter(address.split(' '))[..] else {
            return Err(io::Error::other("there is no channel"));
        };
        let (source, writer) = join(first, second)?;
        Ok(Self::new(source, writer))
    }

    fn new(source: Source, writer: Writer) -> Self {
        Self {
            reader: BufReader::with_capacity(1 << 16, Reader::new(source)),
            writer,
            backlog: VecDeque::new(),
        }
    }

    /// Gives a function that waits for Python to close its end, and says whether it saw that.
    pub fn hang_up_function(&self) -> io::Result<impl FnOnce() -> bool + Send + use<>> {
        self.reader.get_ref().hang_up_function()
    }

    pub fn receive(&mut self) -> io::Result<Data> {
        match self.backlog.pop_front() {
            Some(message) => Ok(message),
            None => Data::read(&mut self.reader),
        }
    }

    /// Sends a value after its length, by which Python knows when it has all of it.
    pub fn send(&mut self, message: &Data) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(128);
        bytes.extend([0; 4]);
        message.write(&mut bytes);
        let length = bytes.len() as u32;
        bytes[..4].copy_from_slice(&length.to_le_bytes());
        self.writer.write_all(&bytes)
    }

    /// Gives a function that ends the channel. Messages that have come can still be received.
    pub fn end_function(&self) -> impl FnOnce() + Send + use<> {
        self.reader.get_ref().end_function()
    }

    /// Has Python ask a question in the terminal, whose input it may already have buffered.
    pub fn ask(&mut self, question: &str) -> Option<String> {
        let message = vec![
            Data::None,
            Data::text("question"),
            Data::text(question),
            Data::None,
        ];
        self.send(&Data::Tuple(message)).ok()?;
        loop {
            match Data::read(&mut self.reader).ok()? {
                Data::Text(answer) => return Some(answer),
                Data::None => return None,
                message => self.backlog.push_back(message),
            }
        }
    }
}

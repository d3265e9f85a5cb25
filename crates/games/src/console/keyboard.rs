//! Waits for a line from the input or from elsewhere, whichever comes first.
//!
//! Input is taken only while a prompt waits, and only up to the end of one line. The rest
//! stays in the input's own buffer, so that whoever reads after the game loses nothing.

use std::io::{self, BufRead, ErrorKind, Stdin};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use shared_terminal::{KeyMode, LineEditor, Progress};

const LONGEST_LINE: usize = 4096;
/// The length at which a line counts as the end of input. It is not typing, and may never end.
const LONGEST_SKIP: usize = 64 << 20;
/// How many answers from elsewhere can wait for their prompts.
const LINES_AHEAD: usize = 64;

/// Input with one buffer, which all its readers share.
pub(crate) trait Input: Send + Sync {
    /// The buffer. Other readers wait until it is dropped.
    fn buffer(&self) -> Box<dyn BufRead + '_>;
}

impl Input for Stdin {
    /// Standard input has a buffer of its own, behind a lock.
    fn buffer(&self) -> Box<dyn BufRead + '_> {
        Box::new(self.lock())
    }
}

/// What a prompt gets.
pub(super) enum Typed {
    /// A line of the input, or a complaint about it.
    FromInput(Result<String, String>),
    /// A line from our own editor, which has been taken off the screen, or from a window.
    FromEditorOrWindow(Result<String, String>),
    End,
}

/// What ends a wait.
enum Arrival {
    /// The input's buffer has bytes in it.
    Bytes,
    /// A line was typed elsewhere.
    Line(String),
    /// The input has ended.
    End,
    /// The input can't be read.
    Failure,
}

/// Where answers come from: the input, and any [second keyboard](Self::second_keyboard).
pub(crate) struct Keyboard {
    input: Arc<dyn Input>,
    /// The start of a line whose end has not come yet.
    line: Vec<u8>,
    /// Whether a thread was started to watch the input, and has yet to be heard from.
    is_watching: bool,
    sender: SyncSender<Arrival>,
    arrivals: Receiver<Arrival>,
}

impl Keyboard {
    /// A keyboard on this input. It reads nothing until an answer is wanted.
    pub fn new(input: impl Input + 'static) -> Self {
        let (sender, arrivals) = sync_channel(LINES_AHEAD);
        Self {
            input: Arc::new(input),
            line: Vec::new(),
            is_watching: false,
            sender,
            arrivals,
        }
    }

    /// A function that any thread can call to give an answer.
    /// It drops the line if the queue is full, since it must never block its caller.
    pub fn second_keyboard(&self) -> impl Fn(String) + Send + use<> {
        let sender = self.sender.clone();
        move |line| drop(sender.try_send(Arrival::Line(line)))
    }

    /// Waits for the next answer, which a person can edit as they type it.
    pub(super) fn next_edited(&mut self, keys: &KeyMode, mut editor: LineEditor) -> Typed {
        let typed = loop {
            if let Ok(Arrival::Line(line)) = self.arrivals.try_recv() {
                break Typed::FromEditorOrWindow(Ok(line));
            }
            match editor.look(keys) {
                Ok(Progress::Unfinished) => {}
                Ok(Progress::Line(line)) => break Typed::FromEditorOrWindow(decode(line.into())),
                Ok(Progress::End) | Err(_) => break Typed::End,
            }
        };
        editor.erase();
        typed
    }

    /// Waits for the next answer.
    pub(super) fn next(&mut self) -> Typed {
        loop {
            match self.wait() {
                Arrival::Line(line) => return Typed::FromEditorOrWindow(Ok(line)),
                Arrival::Failure => return Typed::End,
                Arrival::End if self.line.is_empty() => return Typed::End,
                Arrival::End => return self.finish_line(),
                Arrival::Bytes => {
                    if self.take_bytes().is_err() || self.line.len() >= LONGEST_SKIP {
                        return Typed::End;
                    }
                    if self.line.ends_with(b"\n") {
                        return self.finish_line();
                    }
                }
            }
        }
    }

    /// Gives the next arrival. The input is left alone if one is already here.
    fn wait(&mut self) -> Arrival {
        let arrival = self.arrivals.try_recv().unwrap_or_else(|_| {
            self.watch_input();
            self.arrivals.recv().unwrap_or(Arrival::Failure)
        });
        if !matches!(arrival, Arrival::Line(_)) {
            self.is_watching = false;
        }
        arrival
    }

    /// Has a thread report once on the input, unless one is already doing so.
    /// It takes nothing, because a read can't be called off and may outlast the game.
    fn watch_input(&mut self) {
        if self.is_watching {
            return;
        }
        self.is_watching = true;
        let input = Arc::clone(&self.input);
        let sender = self.sender.clone();
        thread::spawn(move || sender.send(wait_for_bytes(&*input)));
    }

    /// Moves bytes from the buffer to `line`, as far as the first line end.
    fn take_bytes(&mut self) -> io::Result<()> {
        let mut buffer = self.input.buffer();
        let mut bytes = buffer.fill_buf()?;
        let count = bytes.read_until(b'\n', &mut self.line)?;
        buffer.consume(count);
        Ok(())
    }

    /// Hands over the line that has been gathered, and starts an empty one.
    fn finish_line(&mut self) -> Typed {
        Typed::FromInput(decode(std::mem::take(&mut self.line)))
    }
}

/// Blocks until the input has bytes or has ended, and leaves the bytes in its buffer.
fn wait_for_bytes(input: &dyn Input) -> Arrival {
    let mut buffer = input.buffer();
    loop {
        match buffer.fill_buf() {
            Ok([]) => return Arrival::End,
            Ok(_) => return Arrival::Bytes,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(_) => return Arrival::Failure,
        }
    }
}

/// A line's text without its ending, or a complaint about it.
fn decode(mut bytes: Vec<u8>) -> Result<String, String> {
    while bytes.pop_if(|byte| b"\r\n".contains(byte)).is_some() {}
    if bytes.len() > LONGEST_LINE {
        return Err("That line is too long.".to_owned());
    }
    let text = String::from_utf8(bytes).map_err(|_| "That line is not UTF-8 text.")?;
    // Drop a byte order mark, which PowerShell puts before piped text.
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

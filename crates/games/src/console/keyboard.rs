//! Reads lines on a thread of its own, so that an answer can also come from elsewhere.

use std::io::{BufRead, BufReader, Read};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

const LONGEST_LINE: usize = 4096;
/// Input that goes this far with no line end is not typing, and may never end.
const LONGEST_SKIP: u64 = 64 << 20;
const LINES_AHEAD: usize = 64;

pub(super) enum Typed {
    /// A line of the input, or a complaint about it.
    Here(Result<String, String>),
    Elsewhere(String),
    End,
}

pub(crate) struct Keyboard {
    /// Left unread until the first prompt.
    input: Option<Box<dyn Read + Send>>,
    sender: SyncSender<Typed>,
    lines: Receiver<Typed>,
}

impl Keyboard {
    pub fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, lines) = sync_channel(LINES_AHEAD);
        Self {
            input: Some(Box::new(input)),
            sender,
            lines,
        }
    }

    pub(super) fn extension(&self) -> impl Fn(String) + Send + use<> {
        let sender = self.sender.clone();
        // It must never block its caller, so a line is dropped if the queue is full.
        move |line| drop(sender.try_send(Typed::Elsewhere(line)))
    }

    pub(super) fn next(&mut self) -> Typed {
        if let Some(input) = self.input.take() {
            let (mut input, sender) = (BufReader::new(input), self.sender.clone());
            thread::spawn(move || {
                let lines = std::iter::from_fn(|| read_line(&mut input)).map(Typed::Here);
                let _ = lines
                    .chain([Typed::End])
                    .try_for_each(|line| sender.send(line));
            });
        }
        self.lines.recv().unwrap_or(Typed::End)
    }
}

fn read_line(input: &mut impl BufRead) -> Option<Result<String, String>> {
    let mut bytes = Vec::new();
    let length = input
        .take(LONGEST_SKIP)
        .read_until(b'\n', &mut bytes)
        .ok()?;
    if length == 0 || length as u64 == LONGEST_SKIP {
        return None;
    }
    while bytes.pop_if(|byte| b"\r\n".contains(byte)).is_some() {}
    Some(if bytes.len() > LONGEST_LINE {
        Err("That line is too long.".to_owned())
    } else {
        let text = String::from_utf8(bytes).map_err(|_| "That line is not UTF-8 text.".to_owned());
        // PowerShell starts piped text with a byte order mark.
        text.map(|line| line.trim_start_matches('\u{feff}').to_owned())
    })
}

//! Asks the user for a line of text, in the window or in the terminal.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use safe_output::text::one_line;
use shared_terminal::{KeyMode, LineEditor, Progress, has_keys};

use super::Runtime;
use crate::display::Event;

/// In bytes, so that input with no line end can't fill the memory.
const LONGEST_INPUT_BYTES: usize = 1 << 20;

impl Runtime {
    /// Asks a question. Escape, closing the window and the end of input all give `None`.
    pub fn ask(&self, question: &str) -> Option<String> {
        self.publish();
        if self.connection.has_open_window() {
            return self.ask_in_window(question);
        }
        let question = format!("{} ", one_line(question, " "));
        self.connection.terminal_keys.set_reading_line(true);
        let asker = self.handlers().terminal_asker.clone();
        let answer = match asker {
            Some(ask) => ask(&question),
            None => ask_in_terminal(&question),
        };
        self.connection.terminal_keys.set_reading_line(false);
        if answer.is_none() {
            // With neither a window nor input, a loop that asks again would never end.
            self.stop_if_over();
        }
        answer
    }

    fn ask_in_window(&self, question: &str) -> Option<String> {
        self.connection.request(|wanted| {
            wanted.prompt.ask(question, false);
            wanted.prompt.program_is_waiting = true;
        });
        let answer = self.wait_for_answer();
        self.connection.request(|wanted| {
            wanted.prompt.remove_question();
            wanted.prompt.program_is_waiting = false;
        });
        answer
    }

    /// Waits for the answer. As in Python's dialogs, keys and clicks meanwhile are ignored.
    fn wait_for_answer(&self) -> Option<String> {
        let events = &self.connection.events;
        loop {
            events.wait_for_event(Duration::MAX);
            match events.take() {
                Some(Event::Answer(answer)) => return answer,
                Some(Event::KeyUp(key)) => self.keys.borrow_mut().note(&key, false),
                None if events.is_closed() => return None,
                _ => {}
            }
        }
    }
}

fn ask_in_terminal(question: &str) -> Option<String> {
    write!(io::stdout(), "{question}").ok()?;
    io::stdout().flush().ok()?;
    if has_keys() {
        return edit_line(question).ok()?;
    }
    let mut line = Vec::new();
    let mut input = io::stdin().lock().take(LONGEST_INPUT_BYTES as u64);
    input.read_until(b'\n', &mut line).ok()?;
    if line.is_empty() || line.len() == LONGEST_INPUT_BYTES {
        return None;
    }
    let text = String::from_utf8_lossy(&line);
    Some(text.trim_end_matches(['\r', '\n']).to_owned())
}

fn edit_line(question: &str) -> io::Result<Option<String>> {
    let keys = KeyMode::start()?;
    let mut editor = LineEditor::new(question, false);
    let answer = loop {
        match editor.look(&keys)? {
            Progress::Unfinished => {}
            Progress::Line(line) => break Some(line),
            Progress::End => break None,
        }
    };
    writeln!(io::stdout())?;
    Ok(answer)
}

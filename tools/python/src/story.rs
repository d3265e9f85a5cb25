//! Passes on what Python tells of its program: lines, calls, variables and text.
//!
//! `turtle_games/story.py` and `printing.py` are the other side.

use std::path::Path;
use std::rc::Rc;

use turtle_engine::host::{Host, Voice};

use crate::marshal::Data;

#[derive(Default)]
pub(crate) struct Story {
    /// The file of the latest line, and that line.
    file: Rc<str>,
    line: usize,
    /// Whether Python is following the program, and so names every line.
    has_begun: bool,
}

impl Story {
    /// Takes a note, if it is one of these. Returns whether it was.
    pub fn take_note(&mut self, host: &Host, subject: &str, values: &[Data]) -> bool {
        use Data::{Text, Whole};
        match (subject, values) {
            ("line", [Text(file), Whole(line)]) => self.set_line(host, file, *line),
            ("place", [Text(file), Whole(line), Whole(depth), changes @ ..]) => {
                self.set_line(host, file, *line);
                self.has_begun = true;
                host.return_to(*depth as usize);
                set_variables(host, changes);
            }
            ("call", [Whole(depth), Text(text)]) => host.enter_call(*depth as usize, text),
            ("step", []) => host.step_at_line(),
            ("printed", [Text(text)]) => host.say(Voice::Printed, text),
            ("typed", [Text(text)]) => host.say(Voice::Typed, text),
            ("source", [Text(file), Text(text)]) => host.set_source(&file.as_str().into(), text),
            ("main source", [Text(file), Text(text)]) => {
                host.set_main_source(&file.as_str().into(), text);
            }
            _ => return false,
        }
        true
    }

    /// Says that the next calls come from no known line, until Python names one.
    pub fn forget_line(&self, host: &Host) {
        if !self.has_begun {
            host.set_line(&self.file, 0);
        }
    }

    /// An error's message, below the name of the latest file and its line.
    pub fn with_its_line(&self, message: &str) -> String {
        match Path::new(&*self.file).file_name() {
            Some(name) if self.line > 0 => {
                format!("{}, line {}\n{message}", name.display(), self.line)
            }
            _ => message.to_owned(),
        }
    }

    fn set_line(&mut self, host: &Host, file: &str, line: i64) {
        if *self.file != *file {
            self.file = file.into();
        }
        self.line = line.try_into().unwrap_or(0);
        host.set_line(&self.file, self.line);
    }
}

/// Each name is followed by its value's text, or by `None` if it is no longer to be shown.
fn set_variables(host: &Host, changes: &[Data]) {
    for change in changes.chunks(2) {
        match change {
            [Data::Text(name), Data::Text(value)] => host.set_variable(name, Some(value)),
            [Data::Text(name), _] => host.set_variable(name, None),
            _ => {}
        }
    }
}

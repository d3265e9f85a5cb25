//! Reads Python, with the user's own Python as the parser.
//!
//! The work is done by the package in this crate's `reader` folder. This module only talks to it.

mod facts;
mod process;

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Code, SourceFile};
use crate::findings::{Finding, Verdict};
use process::Process;

/// A Python process that reads one submission after another.
pub(crate) struct Reader {
    python: PathBuf,
    process: Option<Process>,
}

impl Reader {
    /// A reader that starts this Python when it is first needed.
    pub fn new(python: &Path) -> Self {
        Self {
            python: python.into(),
            process: None,
        }
    }

    /// Reads one submission's Python files.
    pub fn read(&mut self, files: &[SourceFile]) -> Code {
        self.ask(files)
            .map(|answer| facts::code(&answer))
            .unwrap_or_else(|error| {
                let file = files.first().map_or("", |file| &file.path);
                let reason = format!("Python stopped while it read this submission: {error}.");
                let mut code = facts::code(&Value::Null);
                code.unreadable = vec![Finding::new(Verdict::NotMet, file, 1, reason)];
                code
            })
    }

    /// A process that fails is not put back, so the next submission gets a new one.
    fn ask(&mut self, files: &[SourceFile]) -> std::io::Result<Value> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.python)?,
        };
        let files = files.iter().map(|file| json!([file.path, file.text]));
        process.send(&files.collect())?;
        let answer = process.receive()?;
        self.process = Some(process);
        Ok(answer)
    }
}

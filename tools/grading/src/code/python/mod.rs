//! Reads Python, with the user's own Python as the parser.
//!
//! The work is done by the package in this crate's `reader` folder. This module only talks to it.

mod process;

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{Code, RawFile, SourceFile};
use crate::findings::{Check, CheckId, Finding, Verdict};
use process::Process;

/// The checks that only Python has.
const OWN_CHECKS: [CheckId; 4] = [
    CheckId::FilesClosed,
    CheckId::FileErrors,
    CheckId::ThreeFiles,
    CheckId::SuiteComment,
];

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

    /// Has Python turn a file into text, by its coding line or else as UTF-8.
    pub fn decode(&mut self, file: RawFile) -> Result<SourceFile, Finding> {
        let RawFile { path, bytes } = file;
        let fault = |line, reason| Finding::new(Verdict::NotMet, &path, line, reason);
        let answer = self.ask(&json!({"decode": BASE64_STANDARD.encode(bytes)}));
        let answer = answer.map_err(|error| fault(0, stopped(&error)))?;
        if let (Some(line), Some(reason)) = (answer["line"].as_u64(), answer["reason"].as_str()) {
            return Err(fault(line as usize, reason.to_owned()));
        }
        let text = answer["text"].as_str().unwrap_or_default().to_owned();
        Ok(SourceFile { path, text })
    }

    /// Reads one submission's Python files.
    pub fn read(&mut self, files: &[SourceFile]) -> Code {
        let pairs: Vec<_> = files.iter().map(|file| [&file.path, &file.text]).collect();
        let answer = self.ask(&json!({"read": pairs}));
        let code = answer.and_then(|answer| Ok(serde_json::from_value(answer)?));
        let mut code: Code = code.unwrap_or_else(|error| {
            let file = files.first().map_or("", |file| &file.path);
            let unreadable = vec![Finding::new(Verdict::NotMet, file, 0, stopped(&error))];
            Code {
                unreadable,
                ..Code::default()
            }
        });
        // Checks that couldn't be made are still listed, so that they are put in doubt.
        if code.own_checks.is_empty() {
            code.own_checks = OWN_CHECKS.map(|id| Check::new(id, [])).into();
        }
        code
    }

    /// A process that fails is not put back, so the next submission gets a new one.
    fn ask(&mut self, request: &Value) -> std::io::Result<Value> {
        let mut process = match self.process.take() {
            Some(process) => process,
            None => Process::start(&self.python)?,
        };
        process.send(request)?;
        let answer = process.receive()?;
        self.process = Some(process);
        Ok(answer)
    }
}

fn stopped(error: &std::io::Error) -> String {
    format!("Python stopped while it read this submission: {error}.")
}

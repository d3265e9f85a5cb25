//! Starts the reader in Python, and exchanges lines of JSON with it.

use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use python_names::{screen_methods, turtle_methods};
use serde_json::{Value, json};

use crate::code::DEEPEST_NESTING;

const BOOTSTRAP: &str = include_str!("../../../reader/bootstrap.py");

/// The reader's modules, each after those that it imports.
const MODULES: [(&str, &str); 18] = [
    ("newer", include_str!("../../../reader/newer.py")),
    ("parsing", include_str!("../../../reader/parsing.py")),
    ("program", include_str!("../../../reader/program.py")),
    ("findings", include_str!("../../../reader/findings.py")),
    ("values", include_str!("../../../reader/values.py")),
    ("flow", include_str!("../../../reader/flow.py")),
    ("uses", include_str!("../../../reader/uses.py")),
    ("files", include_str!("../../../reader/files.py")),
    ("evidence", include_str!("../../../reader/evidence.py")),
    ("origins", include_str!("../../../reader/origins.py")),
    ("drawing", include_str!("../../../reader/drawing.py")),
    ("guesses", include_str!("../../../reader/guesses.py")),
    ("changes", include_str!("../../../reader/changes.py")),
    ("outcomes", include_str!("../../../reader/outcomes.py")),
    ("playing", include_str!("../../../reader/playing.py")),
    ("roles", include_str!("../../../reader/roles.py")),
    ("comments", include_str!("../../../reader/comments.py")),
    ("serve", include_str!("../../../reader/serve.py")),
];

/// A running reader. It ends when this is dropped.
pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Process {
    pub fn start(python: &Path) -> io::Result<Self> {
        // Isolated, so that a student's `ast.py` in the current folder is never imported.
        let mut child = Command::new(python)
            .args(["-I", "-S", "-c", BOOTSTRAP])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let mut process = Self {
            input: child.stdin.take().expect("it was piped"),
            output: BufReader::new(child.stdout.take().expect("it was piped")),
            child,
        };
        let signatures = turtle_methods().into_iter().chain(screen_methods());
        let methods: Vec<_> = signatures.flat_map(|(names, _)| names.split(' ')).collect();
        process
            .send(&json!({"modules": MODULES, "methods": methods, "deepest": DEEPEST_NESTING}))?;
        Ok(process)
    }

    pub fn send(&mut self, message: &Value) -> io::Result<()> {
        self.input.write_all(format!("{message}\n").as_bytes())
    }

    pub fn receive(&mut self) -> io::Result<Value> {
        let mut line = String::new();
        if self.output.read_line(&mut line)? == 0 {
            return Err(io::Error::other("it gave no answer"));
        }
        Ok(serde_json::from_str(&line)?)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only if it has already ended.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

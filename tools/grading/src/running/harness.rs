//! The Python that runs around a student's program, and the surroundings that it runs in.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::scratch::{ProcessGroup, Scratch};

/// The first is the one that starts.
const FILES: [(&str, &str); 9] = [
    (
        "marking_start.py",
        include_str!("../../harness/marking_start.py"),
    ),
    (
        "marking_notes.py",
        include_str!("../../harness/marking_notes.py"),
    ),
    (
        "marking_time.py",
        include_str!("../../harness/marking_time.py"),
    ),
    (
        "marking_packages.py",
        include_str!("../../harness/marking_packages.py"),
    ),
    (
        "marking_loading.py",
        include_str!("../../harness/marking_loading.py"),
    ),
    (
        "marking_files.py",
        include_str!("../../harness/marking_files.py"),
    ),
    (
        "marking_chance.py",
        include_str!("../../harness/marking_chance.py"),
    ),
    (
        "marking_trail.py",
        include_str!("../../harness/marking_trail.py"),
    ),
    (
        "marking_calls.py",
        include_str!("../../harness/marking_calls.py"),
    ),
];

/// The harness's files, written out once for a whole class, and the Python to run them with.
pub(crate) struct Harness {
    folder: Scratch,
    pub python: PathBuf,
}

impl Harness {
    pub fn new(python: &Path) -> io::Result<Self> {
        let folder = Scratch::new()?;
        for (name, text) in FILES {
            folder.create(name)?.write_all(text.as_bytes())?;
        }
        let python = python.into();
        Ok(Self { folder, python })
    }

    pub(super) fn start_file(&self) -> PathBuf {
        self.folder.path(FILES[0].0)
    }

    /// Gives a command variables of its own in place of the grader's, which may hold passwords.
    pub(super) fn set_surroundings(&self, command: &mut Command, home: &Path) {
        command
            .env_clear()
            .env("PYTHONUTF8", "1")
            .env("PYTHONHASHSEED", "0")
            .env("TERM", "dumb");
        // Compiling our turtle module afresh would be nearly half of a short run.
        command.env("TURTLE_GAMES_COMPILED", self.folder.path("compiled"));
        for name in ["HOME", "USERPROFILE", "TMPDIR", "TEMP"] {
            command.env(name, home);
        }
        // Python can't start on Windows without this one.
        match env::var_os("SYSTEMROOT").filter(|_| cfg!(windows)) {
            Some(root) => command
                .env("PATH", Path::new(&root).join("System32"))
                .env("SYSTEMROOT", root),
            None => command.env("PATH", "/usr/bin:/bin"),
        };
        ProcessGroup::keep_together(command);
    }
}

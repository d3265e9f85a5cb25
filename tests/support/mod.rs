//! Runs the real programs in scratch folders, for the end-to-end tests.

#![allow(dead_code, reason = "each test program uses its own part of this")]

pub mod lesson;
pub mod picture;
pub mod waiting;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_turtle-games");

/// An empty folder to run in, which is removed when dropped.
pub struct Folder(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, contents);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// A program in this folder, on pipes, and unaffected by the tester's own settings.
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        let settings = "DISPLAY WAYLAND_DISPLAY TURTLE_DISPLAY TURTLE_SAVE TURTLE_SPEED TURTLE_EVENTS \
            TURTLE_UNTIL TURTLE_STEP TURTLE_GRID TURTLE_THEME TURTLE_FULLSCREEN NO_COLOR COLORTERM TMUX";
        for name in settings.split(' ') {
            command.env_remove(name);
        }
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// Runs `turtle-games` with no display. macOS and Windows always have one, so it says so.
    pub fn run(&self, arguments: &str, typed: impl AsRef<[u8]>) -> Ran {
        let mut command = self.command(PROGRAM, arguments);
        let has_picture =
            !arguments.starts_with(['-', 'a', 's', 'g', 'c']) && !arguments.starts_with("words");
        if has_picture && !arguments.contains("--display") {
            command.args(["--display", "none"]);
        }
        finish(command.spawn().unwrap(), typed)
    }
}

/// Types into a program, ends its input, and waits for it.
pub fn finish(mut child: Child, typed: impl AsRef<[u8]>) -> Ran {
    // Ignore a failed write, since the program may rightly have ended without reading.
    let _ = child.stdin.take().unwrap().write_all(typed.as_ref());
    let output = child.wait_with_output().unwrap();
    Ran {
        status: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    #[track_caller]
    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn failed(self, status: i32, message: &str) -> Self {
        assert!(
            self.status == Some(status) && self.err.contains(message),
            "{self:#?}"
        );
        self
    }

    #[track_caller]
    pub fn said(self, text: &str) -> Self {
        assert!(self.out.contains(text), "{text:?} is not in {self:#?}");
        self
    }
}

/// Gives a Python the package `turtle_games` from this checkout, as if pip had installed it.
pub fn with_the_package(python: &mut Command) -> &mut Command {
    // Under Wine this adds the drive, which Python needs.
    let package = std::path::absolute(project_file("tools/python")).unwrap();
    python
        .env("PYTHONPATH", package)
        .env("PYTHONDONTWRITEBYTECODE", "1")
        .env("TURTLE_GAMES_PROGRAM", PROGRAM)
}

pub fn project_file(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Builds a target such as `("--example", "square")`, and gives its executable.
pub fn built(kind: &str, name: &str) -> PathBuf {
    // Wine has no cargo, so its examples are built beforehand.
    if let Some(folder) = std::env::var_os("BUILT_EXAMPLES") {
        return Path::new(&folder).join(format!("{name}.exe"));
    }
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--message-format=json", kind, name]);
    cargo.args(cfg!(feature = "turtle").then_some("--features=turtle"));
    let output = cargo.current_dir(project_file("")).output().unwrap();
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let mut messages = messages.map(Result::<serde_json::Value, _>::unwrap);
    let target = messages.find(|m| m["target"]["name"] == name && m["executable"].is_string());
    target.expect("it builds")["executable"]
        .as_str()
        .unwrap()
        .into()
}

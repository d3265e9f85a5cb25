//! The flags of `run`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use drawing::{Display, Options};
use python::{Kind, Program};

use super::picture::only_saving;
use super::time::seconds;

pub const EXAMPLES: &str = "\
This runs the program with your rights, as `python` would. It is not a sandbox.

Examples:
  turtle-games run snake.py
  turtle-games run house.py --watch
  turtle-games run
  turtle-games run -m pytest -q
  turtle-games run spiral.py --save spiral.svg -- 5 blue
  turtle-games run snake.py --seed 7 --events keys.txt --until 10 --save snake.gif";

#[derive(Args)]
pub struct ProgramFlags {
    /// The program's main file. With none, you get Python's prompt
    program: Option<PathBuf>,
    /// Run a module such as pytest, with no window. All that follows is the module's
    #[arg(short = 'm', value_name = "MODULE", num_args = 1.., allow_hyphen_values = true)]
    #[arg(conflicts_with = "program")]
    module: Vec<OsString>,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<OsString>,
    /// The Python to use, 3.9 or later [default: python3, python or py]
    #[arg(long, value_name = "PATH")]
    python: Option<PathBuf>,
    /// Seed Python's random module
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Stop the program after this much real time, with status 1
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Draw again in the same window each time that the program is saved
    #[arg(long, requires = "program")]
    watch: bool,
}

#[derive(Args)]
pub struct ReplayFlags {
    /// Replay keys and clicks from lines such as "0.5 key Up" and "2 click 10 -20"
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Stop the program at this time on its own clock, with status 0
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    until: Option<Duration>,
}

impl ProgramFlags {
    /// What to run, and with which Python.
    pub fn program(self) -> Program {
        let (kind, path, arguments) = match (self.program, &self.module[..]) {
            (Some(file), _) => (Kind::File, file, self.arguments),
            (None, [name, dashes, rest @ ..]) if dashes == "--" => {
                (Kind::Module, name.into(), rest.into())
            }
            (None, [name, rest @ ..]) => (Kind::Module, name.into(), rest.into()),
            (None, []) => (Kind::Prompt, PathBuf::new(), self.arguments),
        };
        let mut program = Program::new(path);
        program.kind = kind;
        program.arguments = arguments;
        program.python = self.python;
        program.seed = self.seed;
        program.timeout = self.timeout;
        program.reruns = self.watch;
        program
    }

    /// The options, with no display for a module or a saved drawing unless one is asked for.
    pub fn fitted(&self, mut options: Options) -> Options {
        if !self.module.is_empty() && options.display == Display::Auto {
            options.display = Display::None;
        }
        if self.watch {
            options
        } else {
            only_saving(options)
        }
    }
}

impl ReplayFlags {
    /// The options, with the replay added to them.
    pub fn added_to(self, mut options: Options) -> Options {
        options.events = self.events;
        options.until = self.until;
        options
    }
}

//! Finds a Python and starts it, and then sees its program through to the end.

use std::env;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use turtle_engine::Screen;
use turtle_engine::host::Host;

use crate::channel::Channel;
use crate::error::INTERRUPTED;
use crate::package::{BOOTSTRAP, first_message};
use crate::program::Kind;
use crate::server::{Moment, Server};
use crate::watchdog::{Ending, Limits, Process};
use crate::{CutShort, Error, Program};

/// The names to try, in order. On Windows `python` may only open the shop, so `py` comes first.
const USUAL_NAMES: &str = if cfg!(windows) {
    "py python python3"
} else {
    "python3 python python3.15 python3.14 python3.13 python3.12 python3.11 python3.10 python3.9"
};

/// Where a Python is, from the folder that its pip puts programs in.
const PYTHONS_BESIDE: [&str; 2] = if cfg!(windows) {
    ["python.exe", "../python.exe"]
} else {
    ["python3", "python"]
};

/// A Python that has started, and is waiting to be told to run its program.
///
/// It is for this project's own crates, and can change in any release.
pub struct Started {
    process: Process,
    channel: Channel,
    program: Program,
    pub(crate) limits: Limits,
}

impl Started {
    /// Starts Python for a program. `adjust` can change its command first.
    pub fn new(program: &Program, adjust: &dyn Fn(&mut Command)) -> Result<Self, Error> {
        check_program(program)?;
        let start = |python: &Path| Self::with(python, program, adjust);
        match &program.python {
            Some(python) => {
                start(python).map_err(|why| Error::BadPython(python.clone(), why.to_string()))
            }
            None => usual_pythons()
                .find_map(|python| start(&python).ok())
                .ok_or(Error::NoPython),
        }
    }

    /// The system's number for the process.
    pub fn process_id(&self) -> u32 {
        self.process.id()
    }

    /// Runs the program on a screen. `watch` is told of each [`Moment`].
    pub fn run_on(
        mut self,
        screen: &Screen,
        watch: &mut dyn FnMut(Moment),
    ) -> Result<Option<CutShort>, Error> {
        let sent = self.channel.send(&first_message(&self.program));
        let end_channel = self.channel.end_function();
        let mut server = Server::new(screen, self.channel, self.program.unwatched_time, watch);
        let timeout = self.program.timeout;
        let ending = serve_while_watched(&mut server, self.process, self.limits, end_channel);
        if !server.keeps_window {
            screen.bye();
        }
        let sent = sent.map_err(|error| Error::Crashed(error.to_string()));
        let outcome = sent.and(conclude(ending, timeout));
        outcome.inspect_err(|error| note_failure(server.host(), error))?;
        Ok(server.cut_short)
    }

    fn with(python: &Path, program: &Program, adjust: &dyn Fn(&mut Command)) -> io::Result<Self> {
        let mut command = Command::new(python);
        command
            .args(&program.python_flags)
            .args((program.kind == Kind::Prompt).then_some("-i"))
            .arg("-c")
            .arg(BOOTSTRAP)
            .arg(&program.path)
            .args(&program.arguments);
        if program.seed.is_some() {
            // Otherwise the order of a set of strings would change from run to run.
            command.env("PYTHONHASHSEED", "0");
        }
        adjust(&mut command);
        let (process, channel) = Channel::open(&mut command)?;
        Ok(Self {
            process,
            channel,
            program: program.clone(),
            limits: Limits {
                timeout: program.timeout,
                is_outdated: Box::new(|| false),
            },
        })
    }
}

/// Finds the file of a Python that is new enough: the one named, or else by the usual names.
///
/// It is for this project's own crates. The file starts more quickly than a launcher for it does.
pub fn find(named: Option<&Path>) -> Result<PathBuf, Error> {
    match named {
        Some(python) => {
            executable_of(python).map_err(|why| Error::BadPython(python.into(), why.to_string()))
        }
        None => usual_pythons()
            .find_map(|python| executable_of(&python).ok())
            .ok_or(Error::NoPython),
    }
}

fn executable_of(python: &Path) -> io::Result<PathBuf> {
    let code = "import sys; sys.version_info >= (3, 9) and sys.stdout.write(sys.executable)";
    let output = Command::new(python)
        .args(["-I", "-X", "utf8", "-c", code])
        .output()?;
    let path = PathBuf::from(&*String::from_utf8_lossy(&output.stdout));
    if !path.is_file() {
        return Err(io::Error::other("it is too old, or is some other program"));
    }
    Ok(path)
}

/// First comes the Python that pip installed this program for, since that has the user's packages.
fn usual_pythons() -> impl Iterator<Item = PathBuf> {
    let named = env::var_os("TURTLE_GAMES_PYTHON").map(PathBuf::from);
    let own_file = env::current_exe().unwrap_or_default();
    let beside = PYTHONS_BESIDE.map(|name| own_file.with_file_name(name));
    let beside = beside
        .into_iter()
        .filter(|it| it.is_absolute() && it.is_file());
    let by_name = USUAL_NAMES.split(' ').map(PathBuf::from);
    named.into_iter().chain(beside).chain(by_name)
}

/// Refuses a main file that can't be read.
pub(crate) fn check_program(program: &Program) -> Result<(), Error> {
    let unreadable = |why| Error::Unreadable(program.path.clone(), why);
    match program.kind {
        Kind::File => check_readable(&program.path).map_err(unreadable),
        Kind::Module | Kind::Prompt => Ok(()),
    }
}

fn check_readable(path: &Path) -> io::Result<()> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    File::open(path).map(drop)
}

/// Answers Python's calls until it ends, while another thread watches its process.
fn serve_while_watched(
    server: &mut Server,
    process: Process,
    limits: Limits,
    end_channel: impl FnOnce() + Send + 'static,
) -> Ending {
    let close_window = server.host().closer();
    let (notify, notices) = mpsc::channel();
    let watchdog = thread::spawn(move || {
        let ending = process.watch(&limits, &notices);
        // The server may be waiting for the user.
        if !matches!(ending, Ending::Exited(status) if status.success()) {
            close_window();
        }
        end_channel();
        ending
    });
    while server.serve_one().is_ok() {
        if server.time_is_up {
            let _ = notify.send(());
        }
    }
    drop(notify);
    watchdog.join().expect("the watchdog doesn't panic")
}

/// Keeps a failed program's picture from replacing a good one, and puts the cause in its page.
fn note_failure(host: &Host, error: &Error) {
    match error {
        Error::Exited(INTERRUPTED) => return host.give_up_picture(),
        // Python has told of any other error itself.
        Error::TimedOut(_) | Error::Crashed(_) => host.step_at_error(&format!("Stopped: {error}")),
        _ => {}
    }
    host.give_up_picture_if_blank();
}

/// Says how the program ended.
fn conclude(ending: Ending, timeout: Option<Duration>) -> Result<(), Error> {
    let status = match ending {
        Ending::TimedOut => return Err(Error::TimedOut(timeout.unwrap_or_default())),
        Ending::Outdated => return Err(Error::Outdated),
        Ending::Interrupted => INTERRUPTED,
        Ending::ToldToEnd => 0,
        Ending::Exited(status) => status.code().ok_or(Error::Crashed(status.to_string()))?,
    };
    if status == 0 {
        Ok(())
    } else {
        Err(Error::Exited(status))
    }
}

//! A private X server with a window manager, and programs running on it.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command};

use crate::support::Folder;
use crate::support::picture::Picture;
pub use crate::support::waiting::eventually;

/// A process that is stopped when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn type_in(&mut self, text: &str) {
        self.0
            .stdin
            .as_mut()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
    }

    #[track_caller]
    pub fn status(&mut self) -> Option<i32> {
        eventually("the program to end", || self.0.try_wait().unwrap()).code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Ask it to stop, so that a server removes its socket.
        if let Ok(None) = self.0.try_wait() {
            let _ = Command::new("kill").arg(self.0.id().to_string()).status();
            let _ = self.0.wait();
        }
    }
}

/// Starts Xvfb on a free display. Gives the server, and the name of that display.
fn start_x_server(folder: &Folder) -> (Running, String) {
    let mut xvfb = folder.command("Xvfb", "-displayfd 1 -screen 0 1280x1024x24 -noreset -bs");
    let mut server = Running(xvfb.spawn().unwrap());
    let mut number = String::new();
    BufReader::new(server.0.stdout.as_mut().unwrap())
        .read_line(&mut number)
        .unwrap();
    let display = format!(":{}", number.trim());
    (server, display)
}

pub struct Desktop {
    pub folder: Folder,
    display: String,
    servers: Vec<Running>,
}

impl Desktop {
    pub fn new() -> Self {
        let folder = Folder::new();
        let (server, display) = start_x_server(&folder);
        let mut desktop = Self {
            folder,
            display,
            servers: vec![server],
        };
        let mut openbox = desktop.command("openbox", "--startup");
        desktop.servers.insert(
            0,
            Running(
                openbox
                    .arg(format!("touch {}", desktop.folder.path("ready").display()))
                    .spawn()
                    .unwrap(),
            ),
        );
        eventually("openbox", || {
            desktop.folder.path("ready").exists().then_some(())
        });
        desktop
    }

    /// Ends the X server, as a dropped connection or a crash would.
    pub fn lose_server(&mut self) {
        self.servers.pop();
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = self.folder.command(program, arguments);
        command
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// Starts a program, with all that it prints going to the file `log`.
    pub fn spawn(&self, command: &mut Command) -> Running {
        let log = File::create(self.folder.path("log")).unwrap();
        command.stdout(log.try_clone().unwrap()).stderr(log);
        Running(command.spawn().unwrap())
    }

    /// Starts a program, and waits until its window has the focus.
    pub fn start(&self, command: &mut Command) -> Running {
        let program = self.spawn(command);
        eventually("a window", || self.window());
        program
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool", arguments).output().unwrap();
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    /// The active window's id. The last id lingers once its window has gone, but has no name.
    pub fn window(&self) -> Option<String> {
        let name = self.xdotool("getactivewindow getwindowname");
        Some(self.xdotool("getactivewindow")).filter(|id| !id.is_empty() && !name.is_empty())
    }

    /// Asks the active window to close, as its close button does.
    pub fn close_window(&self) {
        self.command("wmctrl", "-c :ACTIVE:").status().unwrap();
        eventually("the window to go", || self.window().is_none().then_some(()));
    }

    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        eventually(text, || {
            self.folder.read("log").contains(text).then_some(())
        });
    }

    /// Waits until the active window looks right.
    #[track_caller]
    pub fn wait_for_picture(&self, what: &str, is_right: impl Fn(&Picture) -> bool) -> Picture {
        eventually(what, || {
            let arguments = format!("-silent -window {} png24:-", self.window()?);
            Picture::from_png(&self.command("import", &arguments).output().unwrap().stdout)
                .filter(&is_right)
        })
    }
}

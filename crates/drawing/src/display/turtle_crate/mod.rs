//! Shows the scene through the `turtle` crate.
//!
//! That crate ends the process when its window closes, and panics if there is
//! no display. So it runs in a helper process, which is sent lines of text.

mod convex;
mod helper;
mod orders;

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver};

use super::Link;
use crate::scene::Bookmark;
pub(super) use helper::serve_if_helper;

/// Set for the helper process.
const HELPER_VARIABLE: &str = "TURTLE_HELPER";

/// Its old window library aborts at the pointer's arrival, when built by today's Rust.
const ADVICE: &str = "On X11, keep the mouse pointer out of its window";

/// Opens the crate's window, and returns the loop that draws until it is closed.
pub(super) fn open(link: &Link) -> Result<impl FnOnce() + Send, String> {
    let mut helper =
        Helper::start().map_err(|_| format!("the turtle crate needs OpenGL. {ADVICE}"))?;
    let (wake, wakes) = mpsc::channel();
    link.watch(move || wake.send(()).unwrap_or(()));
    Ok(move || {
        // An error means that the window was closed.
        let _ = helper.follow(link, &wakes);
        link.close();
        drop(helper.orders);
        if helper.process.wait().is_ok_and(|status| !status.success()) {
            let _ = writeln!(io::stderr(), "The turtle crate's window crashed. {ADVICE}.");
        }
    })
}

struct Helper {
    process: Child,
    orders: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Helper {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.env(HELPER_VARIABLE, "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = command.spawn()?;
        let pipes = process.stdin.take().zip(process.stdout.take());
        let (orders, replies) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;
        let replies = BufReader::new(replies);
        let mut helper = Self {
            process,
            orders,
            replies,
        };
        helper.send("")?;
        Ok(helper)
    }

    fn follow(&mut self, link: &Link, wakes: &Receiver<()>) -> io::Result<()> {
        let mut drawn: Option<Bookmark> = None;
        while wakes.recv().is_ok() {
            wakes.try_iter().for_each(drop);
            let controls = link.controls();
            let (title, finished) = (controls.title.clone(), controls.finished);
            if controls.wants_close {
                break;
            }
            drop(controls);
            let orders = link.view(|scene| orders::since(scene, drawn.replace(scene.bookmark())));
            self.send(&format!("title {title}\n{orders}"))?;
            if finished {
                return writeln!(self.orders, "stay");
            }
        }
        Ok(())
    }

    /// Waits until the orders are carried out, so that frames are skipped and don't pile up.
    fn send(&mut self, orders: &str) -> io::Result<()> {
        writeln!(self.orders, "{orders}reply")?;
        match self.replies.read_line(&mut String::new())? {
            0 => Err(io::ErrorKind::BrokenPipe.into()),
            _ => Ok(()),
        }
    }
}

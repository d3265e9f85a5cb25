//! Shows the scene through the `turtle` crate.
//!
//! That crate ends the process when its window closes, and panics if there is
//! no display. So it runs in a helper process, which is sent lines of text.

mod convex;
mod helper;
mod orders;
mod pointer;

use std::env;
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::{Backend, Connection, Error};
use crate::scene::{Bookmark, Scene};
pub(super) use helper::serve_if_helper;

/// Set for the helper process.
const HELPER_VARIABLE: &str = "TURTLE_HELPER";

pub(super) struct TurtleCrate;

impl Backend for TurtleCrate {
    fn show(&mut self, connection: &Arc<Connection>, start: &mut dyn FnMut()) -> Result<(), Error> {
        let no_window =
            |_| Error::NoWindow("the turtle crate needs a display with OpenGL".to_owned());
        let mut helper = Helper::start().map_err(no_window)?;
        let changes = connection.attach_by_channel();
        start();
        // An error means that the window was closed.
        let _ = helper.follow(connection, &changes);
        connection.note_closed();
        // The end of the orders closes the window, so they are kept open if it is to stay.
        let wants_close = connection.requests().wants_close;
        let _orders = (!wants_close).then_some(helper.orders);
        if helper.process.wait().is_ok_and(|status| !status.success()) && !wants_close {
            let _ = writeln!(io::stderr(), "The turtle crate's window crashed.");
        }
        Ok(())
    }
}

/// The helper process, and the pipes to and from it.
struct Helper {
    process: Child,
    orders: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Helper {
    fn start() -> io::Result<Self> {
        let mut command = Command::new(env::current_exe()?);
        command.env(HELPER_VARIABLE, "1").process_group(0);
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

    /// Sends each change until the program has finished or closed the window.
    fn follow(&mut self, connection: &Connection, changes: &Receiver<()>) -> io::Result<()> {
        let mut scene = Scene::default();
        let mut drawn: Option<Bookmark> = None;
        while changes.recv().is_ok() {
            // One frame serves for all of the changes so far.
            while changes.try_recv().is_ok() {}
            let requests = connection.requests().clone();
            if requests.wants_close {
                break;
            }
            connection.update_copy(&mut scene);
            let orders = orders::since(&scene, drawn);
            drawn = Some(scene.bookmark());
            self.send(&format!("title {}\n{orders}", requests.title))?;
            if requests.is_finished {
                return writeln!(self.orders, "stay");
            }
        }
        Ok(())
    }

    /// Sends orders and waits until they are carried out, so that frames are skipped and don't pile up.
    fn send(&mut self, orders: &str) -> io::Result<()> {
        writeln!(self.orders, "{orders}reply")?;
        match self.replies.read_line(&mut String::new())? {
            0 => Err(io::ErrorKind::BrokenPipe.into()),
            _ => Ok(()),
        }
    }
}

//! The display that picks the best of the others, and the one that shows nothing.

use std::io::{self, Write};
use std::sync::Arc;

use super::terminal::{self, Terminal};
use super::window::Window;
use super::{Backend, Connection, Error};

/// A window; failing that the terminal; failing that nowhere, with a notice.
pub(super) struct Auto {
    pub window: Window,
    pub terminal: Terminal,
}

impl Backend for Auto {
    fn show(&mut self, connection: &Arc<Connection>, start: &mut dyn FnMut()) -> Result<(), Error> {
        let Err(Error::NoWindow(why)) = self.window.show(connection, start) else {
            return Ok(());
        };
        let notify = |outcome: &str| {
            let _ = writeln!(
                io::stderr(),
                "No window ({why}), so the picture is {outcome}."
            );
        };
        if terminal::is_usable() {
            notify("drawn here");
            self.terminal.show(connection, start)
        } else {
            notify("not shown");
            Nowhere.show(connection, start)
        }
    }
}

/// Shows nothing, so the program's clock is virtual.
pub(super) struct Nowhere;

impl Backend for Nowhere {
    fn show(&mut self, _: &Arc<Connection>, start: &mut dyn FnMut()) -> Result<(), Error> {
        start();
        Ok(())
    }
}

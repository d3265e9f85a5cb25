//! Shows the picture in a window.

mod app;
mod bar;
mod event_loop;
mod frame;
mod input;
mod notes;
mod overlays;
#[cfg(target_os = "linux")]
mod own_thread;
mod panel;
mod rows;
mod sheet;
mod source;
mod surface;
mod typing;

use std::sync::Arc;

use super::{Backend, Connection, Error};
#[cfg(test)]
pub(super) use overlays::help_rows;

pub(super) struct Window {
    pub fullscreen: bool,
}

impl Backend for Window {
    fn show(&mut self, connection: &Arc<Connection>, start: &mut dyn FnMut()) -> Result<(), Error> {
        event_loop::check_surroundings().map_err(Error::NoWindow)?;
        #[cfg(target_os = "linux")]
        return own_thread::run(self.fullscreen, connection, start);
        #[cfg(not(target_os = "linux"))]
        app::run(event_loop::connect()?, self.fullscreen, connection, start)
    }
}

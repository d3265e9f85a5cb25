//! What every display can do.

use std::sync::Arc;

use super::{Connection, Error};

/// One way of showing a program's picture.
pub(crate) trait Backend {
    /// Opens the display, calls `start_program`, and shows the picture for as long as it can.
    ///
    /// It returns an error only if it can't open, and then the program has not started.
    fn show(
        &mut self,
        connection: &Arc<Connection>,
        start_program: &mut dyn FnMut(),
    ) -> Result<(), Error>;
}

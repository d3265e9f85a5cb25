//! On Linux the window has a thread of its own, since that thread is lost if an X server is.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};
use std::thread;

use winit::platform::x11::EventLoopExtX11;

use super::{app, event_loop};
use crate::display::{Connection, Error};

enum News {
    Opened,
    Ended(Result<(), Error>),
    /// The server has gone, or the thread has panicked.
    Lost,
}

/// Does what `app::run` does, and takes a lost server as a closed window.
pub(super) fn run(
    fullscreen: bool,
    connection: &Arc<Connection>,
    start: &mut dyn FnMut(),
) -> Result<(), Error> {
    let mut has_opened = false;
    for news in start_thread(fullscreen, Arc::clone(connection)) {
        match news {
            News::Opened => {
                start();
                has_opened = true;
            }
            News::Ended(ending) => return ending,
            News::Lost => break,
        }
    }
    if !has_opened {
        // The program has not started, so another display may still take it.
        return Err(Error::NoWindow("the X server has gone".to_owned()));
    }
    connection.detach();
    connection.note_closed();
    Ok(())
}

/// Starts the window's thread, and returns the channel on which it reports.
fn start_thread(fullscreen: bool, connection: Arc<Connection>) -> mpsc::Receiver<News> {
    let (sender, receiver) = mpsc::channel();
    // The main thread may have stopped listening, which is no error.
    let tell = move |news| sender.send(news).unwrap_or(());
    thread::spawn(move || {
        let run = || {
            let events = event_loop::connect()?;
            if events.is_x11() {
                let tell = tell.clone();
                x11_errors::on_lost_server(move || tell(News::Lost));
            }
            app::run(events, fullscreen, &connection, &mut || tell(News::Opened))
        };
        let ending = panic::catch_unwind(AssertUnwindSafe(run));
        tell(ending.map_or(News::Lost, News::Ended));
    });
    receiver
}

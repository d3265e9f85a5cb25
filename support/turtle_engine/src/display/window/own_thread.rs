//! On X11 the window has a thread of its own, since that thread is lost if the server is.

use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, mpsc};

use winit::event_loop::EventLoop;

use super::Window;
use crate::display::{Connection, Error};

enum News {
    Opened,
    Ended(Result<(), Error>),
    /// The server has gone, or the thread has panicked.
    Lost,
}

/// Does what `Window::run` does, and takes a lost server as a closed window.
pub(super) fn run(
    window: Window,
    events: EventLoop<()>,
    connection: &Arc<Connection>,
    start: &mut dyn FnMut(),
) -> Result<(), Error> {
    let mut has_opened = false;
    for news in start_thread(window, events, Arc::clone(connection)) {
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
    connection.events.close();
    Ok(())
}

/// Starts the window's thread, and returns the channel on which it reports.
fn start_thread(
    window: Window,
    events: EventLoop<()>,
    connection: Arc<Connection>,
) -> mpsc::Receiver<News> {
    let (sender, receiver) = mpsc::channel();
    // The main thread may have stopped listening, which is no error.
    let tell = move |news| sender.send(news).unwrap_or(());
    let tell_of_loss = tell.clone();
    let run_window = move |events| {
        let run = || window.run(events, &connection, &mut || tell(News::Opened));
        match panic::catch_unwind(AssertUnwindSafe(run)) {
            Ok(ending) => tell(News::Ended(ending)),
            Err(_) => tell(News::Lost),
        }
    };
    x11_errors::run_on_new_thread(events, run_window, move || tell_of_loss(News::Lost));
    receiver
}

//! On X11 the window has a thread of its own, since that thread is lost if the server is.

use std::sync::{Arc, mpsc};

use winit::event_loop::EventLoop;

use super::Window;
use crate::display::{Connection, Error};

enum News {
    Opened,
    Ended(Result<(), Error>),
    ServerIsLost,
}

/// Does what `Window::run` does, and takes a lost server as a closed window.
pub(super) fn run(
    window: Window,
    events: EventLoop<()>,
    connection: &Arc<Connection>,
    start: &mut dyn FnMut(),
) -> Result<(), Error> {
    let mut outcome = Err(Error::NoWindow("the X server has gone".to_owned()));
    for news in start_thread(window, events, Arc::clone(connection)) {
        match news {
            News::Opened => {
                start();
                outcome = Ok(());
            }
            News::Ended(ending) => return ending,
            News::ServerIsLost => break,
        }
    }
    // If the program has not started, another display may still take it.
    outcome.inspect(|()| connection.events.close())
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
        let ending = window.run(events, &connection, &mut || tell(News::Opened));
        tell(News::Ended(ending));
    };
    x11_errors::run_on_new_thread(events, run_window, move || tell_of_loss(News::ServerIsLost));
    receiver
}

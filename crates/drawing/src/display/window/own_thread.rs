//! On Linux the window has a thread of its own, since that thread is lost if the X server is.

use std::sync::{Arc, mpsc};
use std::thread;

use winit::platform::x11::EventLoopExtX11;

use super::{Window, event_loop};
use crate::display::{Connection, Error};

enum News {
    Opened,
    Ended(Result<(), Error>),
    ServerIsLost,
}

pub(super) fn show(
    window: Window,
    connection: &Arc<Connection>,
    start: &mut dyn FnMut(),
) -> Result<(), Error> {
    // The other systems demand this. It also keeps windows out of a program's tests.
    if thread::current().name() != Some("main") {
        return Err(Error::NoWindow("this is not the main thread".to_owned()));
    }
    let (sender, news) = mpsc::channel();
    let shared = Arc::clone(connection);
    thread::spawn(move || sender.send(News::Ended(run(window, &shared, &sender))));
    let mut outcome = Err(Error::NoWindow("the X server has gone".to_owned()));
    for item in news {
        match item {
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

fn run(window: Window, connection: &Connection, sender: &mpsc::Sender<News>) -> Result<(), Error> {
    let events = event_loop::connect().map_err(Error::NoWindow)?;
    // The main thread may have stopped listening, which is no error.
    if events.is_x11() {
        let sender = sender.clone();
        x11_errors::on_lost_server(move || sender.send(News::ServerIsLost).unwrap_or(()));
    }
    window.run(events, connection, &mut || {
        sender.send(News::Opened).unwrap_or(())
    })
}

//! Draws for a Python that has started this program, as `from turtle_games import turtle` does.

use std::process::ExitCode;
use std::thread;

use turtle_engine::host::UNWATCHED_TIME;
use turtle_engine::{Options, Screen};

use crate::Error;
use crate::channel::Channel;
use crate::server::{Moment, Server};

/// Answers Python's calls until it hangs up, reports any error, and gives the status to exit with.
///
/// It is for the package `turtle_games`, and can change in any release.
pub fn serve(options: Options) -> ExitCode {
    let Err(error) = try_to_serve(options) else {
        return ExitCode::SUCCESS;
    };
    safe_output::report::error(&error);
    error.status().into()
}

fn try_to_serve(mut options: Options) -> Result<(), Error> {
    // Whether a closed window or Ctrl+C ends the program is for Python to decide.
    options.outlives_window = true;
    options.on_interrupt = Some(|| {});
    shared_terminal::ignore_ctrl_c();
    let channel = Channel::join().map_err(Error::NoChannel)?;
    let wait_for_hang_up = channel.hang_up_function().map_err(Error::NoChannel)?;
    turtle_engine::run_with(&options, |screen| {
        answer_all(screen, channel, wait_for_hang_up);
        Ok(())
    })
}

fn answer_all(
    screen: &Screen,
    channel: Channel,
    wait_for_hang_up: impl FnOnce() -> bool + Send + 'static,
) {
    let watch = &mut |_: Moment| {};
    let mut server = Server::new(screen, channel, UNWATCHED_TIME, watch);
    // Python can be killed while the server is waiting for the user, and reads nothing.
    let close_window = server.host().closer();
    thread::spawn(move || wait_for_hang_up().then(close_window));
    while server.serve_one().is_ok() {}
    screen.bye();
    match server.has_succeeded {
        _ if server.time_is_up => {}
        Some(true) => server.cut_short.iter().for_each(|it| it.explain()),
        Some(false) => server.host().give_up_picture_if_blank(),
        None => server.host().give_up_picture(),
    }
}

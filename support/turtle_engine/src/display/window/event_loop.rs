//! Connects to the window system, or says in plain words why that can't be done.

use std::any::Any;
use std::{env, panic, thread};

use winit::error::EventLoopError;
use winit::event_loop::EventLoop;

use crate::display::Error;

/// On Linux and its kin, one of these names the window system.
const SERVER_VARIABLES: [&str; 3] = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];

/// Says why there can be no window, if that is known without trying.
pub(super) fn check_surroundings() -> Result<(), String> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server && !SERVER_VARIABLES.into_iter().any(is_set) {
        return Err("there is no display".to_owned());
    }
    if cfg!(target_os = "macos") && is_set("SSH_CONNECTION") {
        return Err("this is an SSH session".to_owned());
    }
    // Only the main thread can have a window on every system. A program's tests run on others.
    if thread::current().name() != Some("main") {
        return Err("this is not the main thread".to_owned());
    }
    Ok(())
}

pub(super) fn connect() -> Result<EventLoop<()>, Error> {
    // `winit` panics when a library is missing.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let attempt = panic::catch_unwind(build);
    panic::set_hook(hook);
    attempt
        .map_err(|cause| Error::NoWindow(describe_panic(&*cause)))?
        .map_err(|error| Error::NoWindow(describe_error(&error.to_string())))
}

fn build() -> Result<EventLoop<()>, EventLoopError> {
    let mut builder = EventLoop::builder();
    // The usual menu's Quit would end the process. Cmd+Q closes the window instead.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    // This holds for Wayland too.
    #[cfg(target_os = "linux")]
    winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut builder, true);
    builder.build()
}

/// Says why `winit` panicked.
pub(super) fn describe_panic(cause: &(dyn Any + Send)) -> String {
    let text = cause.downcast_ref::<String>().map(String::as_str);
    match text.or(cause.downcast_ref::<&str>().copied()) {
        Some(text) if text.contains("xkbcommon") => {
            "the library libxkbcommon-x11 or libxkbcommon is missing".to_owned()
        }
        text => text.unwrap_or("the window system failed").to_owned(),
    }
}

/// One of `winit`'s errors, without the line of its own source that it starts with.
pub(super) fn describe_error(error: &str) -> String {
    let cause = error
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "));
    cause.map_or(error, |(_, cause)| cause).to_owned()
}

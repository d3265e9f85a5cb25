//! The window's event loop. It sleeps until the program or the user does something.

mod bar;
mod input;
mod keys;
mod surface;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use super::{Input, Link};
use input::Translator;
pub(crate) use keys::key_name;
use surface::Surface;

const FRAME_TIME: Duration = Duration::from_micros(16_000);

/// Opens a window, calls `on_open`, and returns once the program has finished.
pub(super) fn run(
    link: &Link,
    sender: Sender<Input>,
    on_open: &mut dyn FnMut(),
) -> Result<(), String> {
    let events = event_loop()?;
    let proxy = events.create_proxy();
    let mut app = App {
        link,
        surface: None,
        translator: Translator::new(sender),
        on_open: Some(&mut || {
            let proxy = proxy.clone();
            link.watch(move || proxy.send_event(()).unwrap_or(()));
            on_open();
        }),
        failure: None,
        stale: false,
        next_frame: Instant::now(),
    };
    // If the window system fails under us, the program still deserves to finish.
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| events.run_app(&mut app)));
    app.close();
    let outcome = outcome.map_err(|cause| describe(&*cause))?;
    app.failure
        .map_or(outcome.map_err(|error| error.to_string()), Err)
}

/// `winit` panics when a library is missing, or when this isn't the main thread.
fn event_loop() -> Result<EventLoop<()>, String> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let needs_server = cfg!(all(unix, not(target_os = "macos")));
    if needs_server
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .into_iter()
            .any(is_set)
    {
        return Err("there is no display".to_owned());
    }
    if cfg!(target_os = "macos") && is_set("SSH_CONNECTION") {
        return Err("this is an SSH session".to_owned());
    }
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let attempt = panic::catch_unwind(EventLoop::new);
    panic::set_hook(hook);
    attempt
        .map_err(|cause| describe(&*cause))?
        .map_err(|error| without_source(&error.to_string()))
}

fn describe(cause: &(dyn Any + Send)) -> String {
    let text = cause.downcast_ref::<String>().map(String::as_str);
    match text.or(cause.downcast_ref::<&str>().copied()) {
        Some(text) if text.contains("xkbcommon") => {
            "the library libxkbcommon-x11 or libxkbcommon is missing".to_owned()
        }
        text => text.unwrap_or("the window system failed").to_owned(),
    }
}

/// `winit` starts its errors with a line of its own source, which is no use to anyone.
fn without_source(error: &str) -> String {
    let cause = error
        .strip_prefix("os error at ")
        .and_then(|rest| rest.split_once(": "));
    cause.map_or(error, |(_, cause)| cause).to_owned()
}

struct App<'a> {
    link: &'a Link,
    surface: Option<Surface>,
    translator: Translator,
    on_open: Option<&'a mut dyn FnMut()>,
    failure: Option<String>,
    /// Something has changed since the last frame was asked for.
    stale: bool,
    next_frame: Instant,
}

impl App<'_> {
    /// The loop goes on after this, since macOS needs it to take the window away.
    fn close(&mut self) {
        if self.surface.take().is_some() {
            self.link.close();
            self.translator.send(Input::Closed);
        }
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let Some(on_open) = self.on_open.take() else {
            return;
        };
        match Surface::open(events, self.link) {
            Ok(surface) => {
                self.surface = Some(surface);
                on_open();
            }
            Err(error) => {
                self.failure = Some(without_source(&error.to_string()));
                events.exit();
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.stale = true;
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(surface) = &mut self.surface else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.close(),
            // A frame that can't be shown now is made up for by the next one.
            WindowEvent::RedrawRequested => drop(surface.draw(self.link)),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.stale = true,
            event => self.translator.translate(event, surface, self.link),
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        events.set_control_flow(ControlFlow::Wait);
        let controls = self.link.controls();
        let (finished, wants_close) = (controls.finished, controls.wants_close);
        drop(controls);
        if finished || wants_close {
            self.close();
        }
        match &mut self.surface {
            None if finished => events.exit(),
            Some(surface) if self.stale && Instant::now() >= self.next_frame => {
                (self.stale, self.next_frame) = (false, Instant::now() + FRAME_TIME);
                surface.refresh(self.link);
            }
            Some(_) if self.stale => {
                events.set_control_flow(ControlFlow::WaitUntil(self.next_frame))
            }
            _ => {}
        }
    }
}

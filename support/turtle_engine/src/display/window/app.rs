//! The window's loop. It sleeps until the program or the user does something.

use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::event_loop::{describe_error, describe_panic};
use super::input::Input;
use super::surface::Surface;
use crate::display::{Connection, Error};

/// The shortest time between two frames.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// Runs the window's loop until the program has finished.
pub(super) fn run(
    events: EventLoop<()>,
    fullscreen: bool,
    connection: &Connection,
    start: &mut dyn FnMut(),
) -> Result<(), Error> {
    let mut app = App {
        connection,
        proxy: events.create_proxy(),
        start_program: Some(start),
        starts_full: fullscreen,
        surface: None,
        input: Input::new(connection),
        failure: None,
        needs_frame: false,
        next_frame: Instant::now(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| events.run_app(&mut app)));
    app.close();
    let why = match outcome {
        // If the window system fails once the program runs, that is a closed window.
        _ if app.start_program.is_none() => return Ok(()),
        Err(cause) => describe_panic(&*cause),
        Ok(Err(error)) => describe_error(&error.to_string()),
        Ok(Ok(())) => app.failure.unwrap_or_default(),
    };
    Err(Error::NoWindow(why))
}

/// What `winit`'s loop calls.
struct App<'a> {
    connection: &'a Connection,
    /// Lets the program's thread wake the loop.
    proxy: EventLoopProxy<()>,
    /// Taken and called once the window is open.
    start_program: Option<&'a mut dyn FnMut()>,
    starts_full: bool,
    surface: Option<Surface>,
    input: Input<'a>,
    /// Why the window couldn't be opened.
    failure: Option<String>,
    needs_frame: bool,
    next_frame: Instant,
}

impl App<'_> {
    fn open(&mut self, surface: Surface) {
        self.surface = Some(surface);
        let proxy = self.proxy.clone();
        // A loop that has ended no longer listens, which is no error.
        let wake = move || proxy.send_event(()).unwrap_or(());
        self.connection.attach(wake);
        self.connection.mark_as_window();
        if let Some(start_program) = self.start_program.take() {
            start_program();
        }
    }

    /// Opens a new window, for a program that draws again after its first was closed.
    fn reopen(&mut self, events: &ActiveEventLoop) {
        self.surface = Surface::open(events, self.connection, self.starts_full).ok();
        self.needs_frame = true;
        if self.surface.is_none() {
            self.connection.detach();
            self.connection.note_closed();
        }
    }

    /// Closes the window. The loop goes on, since macOS needs it to take the window away.
    fn close(&mut self) {
        if self.surface.take().is_some() {
            self.connection.note_closed();
        }
    }

    /// Asks for a frame if one is needed and due. Returns when the loop should next wake.
    fn ask_for_frame(&mut self) -> ControlFlow {
        let Some(surface) = self.surface.as_mut().filter(|_| self.needs_frame) else {
            return ControlFlow::Wait;
        };
        if Instant::now() < self.next_frame {
            return ControlFlow::WaitUntil(self.next_frame);
        }
        self.needs_frame = false;
        self.next_frame = Instant::now() + FRAME_TIME;
        surface.obey_requests(self.connection);
        ControlFlow::Wait
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.start_program.is_none() {
            return;
        }
        match Surface::open(events, self.connection, self.starts_full) {
            Ok(surface) => self.open(surface),
            Err(error) => {
                self.failure = Some(describe_error(&error.to_string()));
                events.exit();
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.needs_frame = true;
    }

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // The last events of a closed window may come after the next has opened.
        let Some(surface) = self.surface.as_mut().filter(|surface| surface.id() == id) else {
            return;
        };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.close(),
            WindowEvent::RedrawRequested => {
                // A frame that can't be shown now is made up for by the next one.
                let _ = surface.draw(self.connection);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.needs_frame = true;
            }
            event => self.input.pass_on(event, surface),
        }
    }

    /// After Quit in the Dock, macOS ends the process as soon as this returns. So the program
    /// gets to finish first, as it would after its window was closed.
    #[cfg(target_os = "macos")]
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
        while self.start_program.is_none() && !self.connection.requests().is_finished {
            std::thread::sleep(FRAME_TIME);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let connection = self.connection;
        if connection.requests().is_finished {
            self.close();
            events.exit();
        } else if connection.requests().wants_close {
            self.surface = None;
        } else if self.surface.is_none() && connection.has_open_window() {
            self.reopen(events);
        }
        events.set_control_flow(self.ask_for_frame());
    }
}

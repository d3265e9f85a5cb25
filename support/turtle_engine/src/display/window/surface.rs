//! The window itself: its size, its title and its pixels.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowId};

use super::bar;
use super::frame::Frame;
use crate::display::Connection;

/// How much of the monitor a window may take, leaving room for title and task bars.
const LARGEST_SHARE: f64 = 0.8;

pub(super) struct Surface {
    window: Rc<Window>,
    buffer: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    pub frame: Frame,
    title: String,
    /// The size last asked for. It is set only when that changes, so the user's resizing stands.
    size: Option<LogicalSize<f64>>,
    /// Whether the window has filled the screen from the start, and so has had no size of its own.
    is_full_from_start: bool,
    allows_input_method: bool,
}

impl Surface {
    /// Makes the window. It stays hidden until the program's first call, which often sets its size.
    pub fn open(
        events: &ActiveEventLoop,
        connection: &Connection,
        starts_full: bool,
    ) -> Result<Self, Box<dyn Error>> {
        let size = connection.requests().window_size;
        let attributes = Window::default_attributes()
            .with_inner_size(LogicalSize::new(size.0, size.1))
            .with_visible(false);
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window))?;
        Ok(Self {
            buffer: softbuffer::Surface::new(&context, Rc::clone(&window))?,
            window,
            frame: Frame::new(size),
            title: String::new(),
            size: None,
            is_full_from_start: starts_full,
            allows_input_method: false,
        })
    }

    pub fn id(&self) -> WindowId {
        self.window.id()
    }

    /// Carries out what the program has asked for, and asks for a frame.
    pub fn obey_requests(&mut self, connection: &Connection) {
        let wants_focus = std::mem::take(&mut connection.requests().wants_focus);
        let requests = connection.requests().clone();
        let (width, height) = requests.window_size;
        let height = bar::window_height(height.into(), &requests.prompt);
        let size = LogicalSize::new(width.into(), height);
        self.set_title(requests.title, connection.controls.chosen_speed());
        if self.size != Some(size) {
            self.size = Some(size);
            self.show();
        }
        self.allow_input_method(requests.prompt.is_shown());
        if wants_focus {
            self.window.focus_window();
        }
        self.window.request_redraw();
    }

    /// Paints a frame and shows it. Returns `None` if the window can't take one now.
    pub fn draw(&mut self, connection: &Connection) -> Option<()> {
        // On Wayland the first frame shows the window, so there is none before it has a size.
        self.size?;
        let size = self.window.inner_size();
        self.buffer
            .resize(NonZeroU32::new(size.width)?, NonZeroU32::new(size.height)?)
            .ok()?;
        let mut buffer = self.buffer.buffer_mut().ok()?;
        self.frame
            .paint(&mut buffer, size.width as usize, connection);
        self.window.pre_present_notify();
        buffer.present().ok()
    }

    fn set_title(&mut self, title: String, chosen_speed: Option<u8>) {
        let title = match chosen_speed {
            None => title,
            Some(0) => format!("{title} (fastest)"),
            Some(speed) => format!("{title} (speed {speed})"),
        };
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
    }

    pub fn is_full_screen(&self) -> bool {
        self.window.fullscreen().is_some()
    }

    pub fn set_full_screen(&mut self, is_full: bool) {
        let mode = is_full.then_some(Fullscreen::Borderless(None));
        self.window.set_fullscreen(mode);
        if !is_full && std::mem::take(&mut self.is_full_from_start) {
            self.apply_wanted_size();
        }
    }

    /// Shows the window at the size that the program wants, or else filling the screen.
    fn show(&mut self) {
        match self.monitor().filter(|_| self.is_full_from_start) {
            // With no window manager, nothing else would make it that large.
            Some(monitor) => self.place(monitor.size()),
            None => self.apply_wanted_size(),
        }
        self.window.set_visible(true);
        if self.is_full_from_start {
            self.set_full_screen(true);
        }
    }

    fn apply_wanted_size(&self) {
        if let Some(size) = self.size {
            let size = self.within_monitor(size);
            self.place(size.to_physical(self.window.scale_factor()));
        }
    }

    /// Gives the window a size, in the middle of its monitor. Wayland chooses the place itself.
    fn place(&self, size: PhysicalSize<u32>) {
        let _ = self.window.request_inner_size(size);
        if let Some(monitor) = self.monitor() {
            let margin = |room: u32, side: u32| (room.saturating_sub(side) / 2).cast_signed();
            let mut corner = monitor.position();
            corner.x += margin(monitor.size().width, size.width);
            corner.y += margin(monitor.size().height, size.height);
            self.window.set_outer_position(corner);
        }
    }

    /// Dead keys and input methods are for a prompt. In a game they would hold keys back.
    fn allow_input_method(&mut self, is_allowed: bool) {
        if std::mem::replace(&mut self.allows_input_method, is_allowed) != is_allowed {
            self.window.set_ime_allowed(is_allowed);
            let bottom_left = PhysicalPosition::new(0, self.window.inner_size().height);
            self.window
                .set_ime_cursor_area(bottom_left, PhysicalSize::new(1, 1));
        }
    }

    fn monitor(&self) -> Option<MonitorHandle> {
        let monitor = self.window.current_monitor();
        monitor.or(self.window.primary_monitor())
    }

    /// Shrinks a size, if need be, until it fits on the monitor.
    fn within_monitor(&self, size: LogicalSize<f64>) -> LogicalSize<f64> {
        let Some(monitor) = self.monitor() else {
            return size;
        };
        let room = monitor.size().to_logical::<f64>(monitor.scale_factor());
        let scale = f64::min(room.width / size.width, room.height / size.height) * LARGEST_SHARE;
        // Some window systems give a monitor no size at all.
        if scale <= 0.0 || scale >= 1.0 {
            return size;
        }
        LogicalSize::new(size.width * scale, size.height * scale)
    }
}

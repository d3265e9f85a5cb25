//! The window itself: its size, its title and its pixels.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use super::bar;
use crate::display::Connection;
use crate::render::{Canvas, Viewport};
use crate::scene::Scene;

/// How much of the monitor a window may take, leaving room for title and task bars.
const LARGEST_SHARE: f64 = 0.9;

/// The top byte of each pixel. It is set because Weston's screenshots take it as the opacity.
const UNUSED_BYTE: u32 = if cfg!(target_os = "linux") {
    0xff << 24
} else {
    0
};

pub(super) struct Surface {
    window: Rc<Window>,
    buffer: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    /// The window's own copy of the scene.
    scene: Scene,
    canvas: Canvas,
    title: String,
    /// The size last asked for. It is set only when that changes, so the user's resizing stands.
    size: Option<LogicalSize<f64>>,
    /// Whether the window has filled the screen from the start, and so has had no size of its own.
    is_full_from_start: bool,
    /// How the last frame was placed, for finding what the mouse is over.
    pub view: Viewport,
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
            scene: Scene::default(),
            canvas: Canvas::default(),
            title: String::new(),
            size: None,
            is_full_from_start: starts_full,
            view: Viewport::actual_size(size),
        })
    }

    /// Carries out what the program has asked for, and asks for a frame.
    pub fn obey_requests(&mut self, connection: &Connection) {
        let wants_focus = std::mem::take(&mut connection.requests().wants_focus);
        let requests = connection.requests().clone();
        let (width, height) = requests.window_size;
        let height = bar::window_height(height.into(), &requests.prompt);
        let size = LogicalSize::new(width.into(), height);
        if requests.title != self.title {
            self.window.set_title(&requests.title);
            self.title = requests.title;
        }
        if self.size != Some(size) {
            self.size = Some(size);
            if self.is_full_from_start {
                self.fill_screen();
            } else {
                self.apply_wanted_size();
            }
            self.window.set_visible(true);
        }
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
        let width = size.width as usize;
        let height = size.height as usize;
        self.buffer
            .resize(NonZeroU32::new(size.width)?, NonZeroU32::new(size.height)?)
            .ok()?;
        let prompt = connection.requests().prompt.clone();
        let bar = bar::picture(&prompt, (width, height));
        let room = height - if prompt.has_bar { bar.height } else { 0 };
        connection.update_copy(&mut self.scene);
        self.view = Viewport::fit(self.scene.size(), (width, room));
        let picture = self.canvas.frame(&self.scene, self.view);
        let mut buffer = self.buffer.buffer_mut().ok()?;
        let rows = picture.rows().take(height - bar.height).chain(bar.rows());
        for (target, row) in buffer.chunks_mut(width).zip(rows) {
            for (target, pixel) in target.iter_mut().zip(row) {
                *target = pixel | UNUSED_BYTE;
            }
        }
        self.window.pre_present_notify();
        buffer.present().ok()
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

    fn fill_screen(&mut self) {
        // With no window manager, nothing else would make it that large.
        if let Some(monitor) = self.monitor() {
            let _ = self.window.request_inner_size(monitor.size());
        }
        self.set_full_screen(true);
    }

    fn apply_wanted_size(&self) {
        if let Some(size) = self.size {
            let _ = self.window.request_inner_size(self.within_monitor(size));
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

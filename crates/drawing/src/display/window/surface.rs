//! The window itself: its size, its title and its pixels.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use winit::dpi::LogicalSize;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::bar;
use crate::display::Link;
use crate::render::{Canvas, Viewport};

/// How much of the monitor a window may take, leaving room for title and task bars.
const LARGEST_SHARE: f64 = 0.9;

/// Weston copies this byte into its screenshots as the opacity.
const UNUSED_BYTE: u32 = if cfg!(target_os = "linux") {
    0xff << 24
} else {
    0
};

pub(super) struct Surface {
    window: Rc<Window>,
    buffer: softbuffer::Surface<Rc<Window>, Rc<Window>>,
    canvas: Canvas,
    /// What the program last asked for, so that the user's own resizing stands.
    title: String,
    size: Option<LogicalSize<f64>>,
    /// How the last frame was placed, for finding what the mouse is over.
    pub view: Viewport,
}

impl Surface {
    /// It stays hidden until the program's first call, which often sets its size.
    pub fn open(events: &ActiveEventLoop, link: &Link) -> Result<Self, Box<dyn Error>> {
        let size = link.controls().window_size;
        let attributes = Window::default_attributes()
            .with_inner_size(LogicalSize::new(size.0, size.1))
            .with_visible(false);
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window))?;
        Ok(Self {
            buffer: softbuffer::Surface::new(&context, Rc::clone(&window))?,
            window,
            canvas: Canvas::default(),
            title: String::new(),
            size: None,
            view: Viewport::actual_size(size),
        })
    }

    /// Carries out what the program has asked for, and asks for a frame.
    pub fn refresh(&mut self, link: &Link) {
        let mut controls = link.controls();
        let (width, height) = controls.window_size;
        let size = LogicalSize::new(width.into(), bar::with_room(height.into(), &controls));
        let (title, wants_focus) = (controls.title.clone(), controls.wants_focus);
        controls.wants_focus = false;
        drop(controls);
        if title != self.title {
            self.window.set_title(&title);
            self.title = title;
        }
        if self.size.replace(size) != Some(size) {
            let _ = self.window.request_inner_size(self.within_monitor(size));
            self.window.set_visible(true);
        }
        if wants_focus {
            self.window.focus_window();
        }
        self.window.request_redraw();
    }

    pub fn draw(&mut self, link: &Link) -> Option<()> {
        // On Wayland the first frame is what shows the window.
        self.size?;
        let size = self.window.inner_size();
        let (width, height) = (size.width as usize, size.height as usize);
        self.buffer
            .resize(NonZeroU32::new(size.width)?, NonZeroU32::new(size.height)?)
            .ok()?;
        let (bar, docked) = bar::picture(&link.controls(), (width, height));
        let room = if docked { height - bar.height } else { height };
        let picture = link.view(|scene| {
            self.view = Viewport::fit(scene.size(), (width, room));
            self.canvas.frame(scene, self.view)
        });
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

    pub fn toggle_full_screen(&self) {
        let is_full = self.window.fullscreen().is_some();
        self.window
            .set_fullscreen((!is_full).then_some(Fullscreen::Borderless(None)));
    }

    fn within_monitor(&self, size: LogicalSize<f64>) -> LogicalSize<f64> {
        let monitor = self
            .window
            .current_monitor()
            .or(self.window.primary_monitor());
        let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let fit = room.map(|room| f64::min(room.width / size.width, room.height / size.height));
        let scale = fit
            .filter(|&fit| fit > 0.0)
            .map_or(1.0, |fit| (fit * LARGEST_SHARE).min(1.0));
        LogicalSize::new(size.width * scale, size.height * scale)
    }
}

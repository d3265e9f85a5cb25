//! The screen's size, background, coordinates and shapes.

use std::path::Path;

use super::stage::DEFAULT_DELAY;
use super::{Screen, Stage};
use crate::scene::{
    Backdrop, BadPicture, Bitmap, Color, ColorMode, IntoColor, Point, Shape, World, finite,
    finite_point, or_panic,
};

/// The most pixels that a picture can be wide or high.
pub(crate) const LARGEST_SIDE: u32 = 8192;

/// A size of at most 1 is a share of this, as Python's is a share of the monitor.
const NOMINAL_MONITOR: (f64, f64) = (1600.0, 800.0);

/// Which way turtles start, and how headings run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// East is 0, and headings grow anticlockwise.
    Standard,
    /// North is 0, and headings grow clockwise.
    Logo,
    /// As standard, in the units of [`Screen::setworldcoordinates`].
    World,
}

impl Stage {
    fn change_backdrop(&self, change: impl FnOnce(&mut Backdrop)) {
        self.link.edit(|scene| scene.change_backdrop(change));
    }

    /// The picture is as large as the window or the canvas, whichever is larger.
    fn resize(&self) {
        let (window, canvas) = (self.window_size, self.canvas_size.unwrap_or_default());
        self.link.controls().window_size = window;
        self.change_backdrop(|b| b.size = (window.0.max(canvas.0), window.1.max(canvas.1)));
    }
}

#[track_caller]
fn side(size: f64, whole: f64) -> u32 {
    let pixels = if finite(size) <= 1.0 {
        size * whole
    } else {
        size
    };
    (pixels as u32).clamp(1, LARGEST_SIDE)
}

/// Size, background, coordinates and shapes.
impl Screen {
    /// Sets the size in pixels, up to 8192. It starts at 800 by 600.
    ///
    /// If the window is resized, or is too large for the monitor, the picture zooms to fit.
    #[track_caller]
    pub fn setup(&self, width: impl Into<f64>, height: impl Into<f64>) {
        let (across, down) = NOMINAL_MONITOR;
        let mut stage = self.stage();
        stage.window_size = (side(width.into(), across), side(height.into(), down));
        stage.resize();
    }

    /// Sets the picture's size, and opens the window this many times as large.
    pub(crate) fn setup_zoomed(&self, (width, height): (u32, u32), zoom: f64) {
        self.setup(width, height);
        let zoomed = |side| (f64::from(side) * zoom) as u32;
        self.0
            .link
            .control(|controls| controls.window_size = (zoomed(width), zoomed(height)));
    }

    /// The width given to [`setup`](Self::setup).
    pub fn window_width(&self) -> f64 {
        self.stage().window_size.0.into()
    }

    /// The height given to [`setup`](Self::setup).
    pub fn window_height(&self) -> f64 {
        self.stage().window_size.1.into()
    }

    /// Makes the picture at least this large. The window zooms out to show it all.
    #[track_caller]
    pub fn screensize(&self, width: impl Into<f64>, height: impl Into<f64>) {
        let mut stage = self.stage();
        stage.canvas_size = Some((side(width.into(), 1.0), side(height.into(), 1.0)));
        stage.resize();
    }

    /// The setting of [`screensize`](Self::screensize). It starts at 400 by 300.
    pub fn get_screensize(&self) -> (u32, u32) {
        self.stage().canvas_size.unwrap_or((400, 300))
    }

    /// Sets the window's title.
    pub fn title(&self, title: &str) {
        let title = title.replace(char::is_control, " ");
        self.0.link.control(|controls| controls.title = title);
    }

    /// Sets the background colour.
    #[track_caller]
    pub fn bgcolor(&self, color: impl IntoColor) {
        let color = self.resolve(color);
        self.stage()
            .change_backdrop(|backdrop| backdrop.color = color);
    }

    /// The background colour.
    pub fn get_bgcolor(&self) -> Color {
        self.0.link.read(|scene| scene.background())
    }

    /// Puts a GIF or PNG picture in the middle of the background. `"nopic"` removes it.
    pub fn bgpic(&self, path: impl AsRef<Path>) -> Result<(), BadPicture> {
        let path = Some(path.as_ref()).filter(|path| *path != Path::new("nopic"));
        let picture = path.map(Bitmap::load).transpose()?;
        let mut stage = self.stage();
        stage.effort += picture.as_ref().map_or(0, Bitmap::effort);
        stage.picture_name = path.map(|path| path.display().to_string());
        stage.change_backdrop(|backdrop| backdrop.picture = picture);
        Ok(())
    }

    /// The name of the background picture, or `"nopic"`.
    pub fn get_bgpic(&self) -> String {
        self.stage()
            .picture_name
            .clone()
            .unwrap_or("nopic".to_owned())
    }

    /// Says whether the numbers in a colour go up to 1 or to 255.
    pub fn colormode(&self, mode: ColorMode) {
        self.stage().color_mode = mode;
    }

    /// The setting of [`colormode`](Self::colormode).
    pub fn get_colormode(&self) -> ColorMode {
        self.stage().color_mode
    }

    #[track_caller]
    pub(crate) fn resolve(&self, color: impl IntoColor) -> Color {
        or_panic(color.into_color(self.get_colormode()))
    }

    /// Sets the mode, and resets every turtle.
    pub fn mode(&self, mode: Mode) {
        self.stage().mode = mode;
        self.reset();
        if mode != Mode::World {
            self.stage()
                .change_backdrop(|backdrop| backdrop.world = World::PIXELS);
        }
    }

    /// The setting of [`mode`](Self::mode).
    pub fn get_mode(&self) -> Mode {
        self.stage().mode
    }

    /// Makes the picture show the world from a lower left to an upper right corner.
    ///
    /// The first call resets every turtle. Later ones zoom what is drawn.
    ///
    /// # Panics
    /// If the world has no width or no height.
    #[track_caller]
    pub fn setworldcoordinates(
        &self,
        left: impl Into<f64>,
        bottom: impl Into<f64>,
        right: impl Into<f64>,
        top: impl Into<f64>,
    ) {
        let low = finite_point(Point::new(left, bottom));
        let high = finite_point(Point::new(right, top));
        assert!(
            low.x != high.x && low.y != high.y,
            "the world from {low:?} to {high:?} is empty"
        );
        if self.get_mode() != Mode::World {
            self.mode(Mode::World);
        }
        let mut stage = self.stage();
        stage.canvas_size = None;
        stage.resize();
        stage.change_backdrop(|b| b.world = World::spanning(low, high, b.size));
        stage.effort += stage
            .link
            .read(|s| s.marks().map(|m| m.points().len()).sum::<usize>());
    }

    /// Makes a shape available to [`Turtle::shape`](crate::Turtle::shape).
    #[doc(alias = "addshape")]
    pub fn register_shape(&self, name: &str, shape: Shape) {
        let mut stage = self.stage();
        if stage
            .shapes
            .insert(name.to_owned(), shape.clone())
            .is_some()
        {
            stage.act_on_all(|actor, scene| {
                if actor.shape.0 == name {
                    actor.shape.1 = shape.clone();
                    actor.show(scene);
                }
            });
        }
    }

    /// The names of all shapes, in order.
    pub fn getshapes(&self) -> Vec<String> {
        self.stage().shapes.keys().cloned().collect()
    }

    /// Erases every turtle's drawing, and sends each home with a new pen.
    #[doc(alias = "resetscreen")]
    pub fn reset(&self) {
        let logo = self.get_mode() == Mode::Logo;
        self.stage().act_on_all(|actor, scene| {
            actor.navigator.logo = logo;
            actor.reset(scene);
        });
    }

    /// Removes every drawing, turtle, key and click handler, and the background.
    /// The tracer, delay and colour mode start afresh.
    #[doc(alias = "clearscreen")]
    pub fn clear(&self) {
        let mut stage = self.stage();
        stage
            .actors
            .iter_mut()
            .for_each(|actor| actor.retired = false);
        stage.act_on_all(|actor, scene| {
            actor.retired = true;
            actor.clear(scene);
            actor.show(scene);
        });
        (stage.delay, stage.color_mode) = (DEFAULT_DELAY, ColorMode::default());
        stage.picture_name = None;
        stage.change_backdrop(|b| (b.color, b.picture) = (Color::WHITE, None));
        drop(stage);
        self.0.handlers.borrow_mut().bindings.clear();
        self.tracer(1);
    }
}

//! The screen's commands, under Python's names. This file has those for the picture itself.

mod events;
mod time;
mod turtles;

use std::fmt;
use std::path::Path;
use std::rc::Rc;

use safe_output::text::one_line;

use crate::display::Error;
use crate::model::NamedShape;
use crate::runtime::{Mode, Runtime, ScreenChange};
use crate::scene::{
    BadPicture, Bitmap, Color, ColorMode, IntoColor, LARGEST_SIDE, Point, Scene, Shape, finite,
    finite_point, or_panic, suggestion,
};

/// The most that a window can be zoomed.
const LARGEST_ZOOM: f64 = 100.0;

/// The width and height that a size of at most 1 is a share of. In Python it is the monitor.
const NOMINAL_MONITOR: (f64, f64) = (1600.0, 800.0);
/// What Python gives for `screensize` until it is set.
const FIRST_SCREENSIZE: (u32, u32) = (400, 300);
/// Python's name for no background picture.
const NO_PICTURE: &str = "nopic";

/// What turtles draw on, like Python's `Screen`. A clone is the same screen.
///
/// [`run`](crate::run) gives you one with a window. [`Screen::headless`] makes one without.
#[derive(Clone)]
#[doc(alias = "TurtleScreen")]
pub struct Screen {
    pub(crate) runtime: Rc<Runtime>,
}

/// The picture.
impl Screen {
    /// A screen with no window and no thread, for tests, autograders and saving
    /// files. Nothing on it ever waits.
    ///
    /// ```
    /// # use drawing::Screen;
    /// let screen = Screen::headless();
    /// screen.turtle().circle(50);
    /// assert_eq!(screen.scene().marks().count(), 1);
    /// ```
    pub fn headless() -> Self {
        Self::on(&Rc::new(Runtime::headless()))
    }

    /// A copy of all that has been drawn so far.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// screen.turtle().goto(0, 175);
    /// let scene = screen.scene();
    /// assert_eq!(scene.marks().next().unwrap().points()[1], Point::new(0, 175));
    /// ```
    #[doc(alias = "getcanvas")]
    pub fn scene(&self) -> Scene {
        self.runtime.connection.read(Scene::clone)
    }

    /// Saves the picture as it stands, as `.png`, `.svg`, `.gif` or `.html`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("circle.svg");
    /// screen.turtle().circle(50);
    /// screen.save(&path)?;
    /// assert!(std::fs::read_to_string(&path)?.contains("<polyline"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.scene().save(path)
    }

    /// Erases every turtle's drawing, and sends each home with a new pen.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.turtle().forward(50);
    /// screen.reset();
    /// assert_eq!(screen.turtles()[0].xcor(), 0.0);
    /// ```
    #[doc(alias = "resetscreen")]
    #[track_caller]
    pub fn reset(&self) {
        self.runtime.change_screen(ScreenChange::Reset);
    }

    /// Removes every drawing, turtle, key and click handler, and the background.
    /// The tracer, delay and colour mode start afresh.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.turtle().forward(50);
    /// screen.clear();
    /// assert_eq!((screen.turtles().len(), screen.scene().marks().count()), (0, 0));
    /// ```
    #[doc(alias = "clearscreen")]
    #[track_caller]
    pub fn clear(&self) {
        self.runtime.change_screen(ScreenChange::Clear);
    }

    /// Sets how many megabytes the drawing and its turtles may take. It starts at 1200,
    /// which is about 50 million steps in one colour, or 3 million dots.
    ///
    /// A program that passes the limit is stopped, so that an endless loop can't fill the
    /// computer's memory. [`run`](crate::run) reports that as an error, and on a headless
    /// screen it is a panic.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.memory_limit(4000);
    /// assert_eq!(screen.get_memory_limit(), 4000);
    /// ```
    pub fn memory_limit(&self, megabytes: u32) {
        self.runtime.meter.memory_limit.set(megabytes);
    }

    /// The setting of [`memory_limit`](Self::memory_limit).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_memory_limit(), 1200);
    /// ```
    pub fn get_memory_limit(&self) -> u32 {
        self.runtime.meter.memory_limit.get()
    }

    /// Sets the size in pixels, up to 8192. It starts at 800 by 600.
    ///
    /// If the window is resized, or is too large for the monitor, the picture zooms to fit.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.setup(400, 200);
    /// assert_eq!(screen.scene().size(), (400, 200));
    /// ```
    #[track_caller]
    pub fn setup(&self, width: impl Into<f64>, height: impl Into<f64>) {
        let (across, down) = NOMINAL_MONITOR;
        let size = (side(width.into(), across), side(height.into(), down));
        self.runtime.change_screen(ScreenChange::WindowSize(size));
    }

    /// Makes the window this many times as large as [`setup`](Self::setup) did, up to 100.
    /// The picture zooms with it, and a saved one stays as it was.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.setup(200, 100);
    /// screen.zoom(4);
    /// assert_eq!(screen.scene().size(), (200, 100));
    /// ```
    #[track_caller]
    pub fn zoom(&self, factor: impl Into<f64>) {
        let factor = factor.into();
        let is_possible = 0.0 < factor && factor <= LARGEST_ZOOM;
        assert!(is_possible, "a window can't be zoomed by {factor}");
        self.runtime.change_screen(ScreenChange::Zoom(factor));
    }

    /// The width given to [`setup`](Self::setup).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.window_width(), 800.0);
    /// ```
    pub fn window_width(&self) -> f64 {
        self.runtime.settings().window_size.0.into()
    }

    /// The height given to [`setup`](Self::setup).
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.window_height(), 600.0);
    /// ```
    pub fn window_height(&self) -> f64 {
        self.runtime.settings().window_size.1.into()
    }

    /// Makes the picture at least this large. The window zooms out to show it all.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.screensize(2000, 100);
    /// assert_eq!(screen.scene().size(), (2000, 600));
    /// ```
    #[track_caller]
    pub fn screensize(&self, width: impl Into<f64>, height: impl Into<f64>) {
        let size = (side(width.into(), 1.0), side(height.into(), 1.0));
        self.runtime.change_screen(ScreenChange::ScreenSize(size));
    }

    /// The setting of [`screensize`](Self::screensize). It starts at 400 by 300.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_screensize(), (400, 300));
    /// ```
    pub fn get_screensize(&self) -> (u32, u32) {
        let size = self.runtime.settings().screensize;
        size.unwrap_or(FIRST_SCREENSIZE)
    }

    /// Sets the window's title.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// screen.title("Snake");
    /// ```
    #[track_caller]
    pub fn title(&self, title: &str) {
        let title = one_line(title, " ");
        self.runtime.change_screen(ScreenChange::Title(title));
    }

    /// Sets the background colour.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// screen.bgcolor("orange");
    /// assert_eq!(screen.get_bgcolor(), Color::rgb(255, 165, 0));
    /// ```
    #[track_caller]
    pub fn bgcolor(&self, color: impl IntoColor) {
        let color = self.checked_color(color);
        self.runtime.change_screen(ScreenChange::Background(color));
    }

    /// The background colour.
    ///
    /// ```
    /// # use drawing::Color;
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_bgcolor(), Color::rgb(255, 255, 255));
    /// ```
    pub fn get_bgcolor(&self) -> Color {
        self.runtime.connection.read(Scene::background)
    }

    /// Puts a GIF or PNG picture in the middle of the background. `"nopic"` removes it.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// # let folder = tempfile::tempdir()?;
    /// # let path = folder.path().join("sky.png");
    /// # screen.save(&path)?;
    /// screen.bgpic(&path)?;
    /// assert!(screen.bgpic("no such file.gif").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[track_caller]
    pub fn bgpic(&self, path: impl AsRef<Path>) -> Result<(), BadPicture> {
        let path = path.as_ref();
        let mut picture = None;
        if path != Path::new(NO_PICTURE) {
            picture = Some((path.display().to_string(), Bitmap::load(path)?));
        }
        self.runtime
            .change_screen(ScreenChange::BackgroundImage(picture));
        Ok(())
    }

    /// The name of the background picture, or `"nopic"`.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_bgpic(), "nopic");
    /// ```
    pub fn get_bgpic(&self) -> String {
        let name = self.runtime.settings().picture_name.clone();
        name.unwrap_or(NO_PICTURE.to_owned())
    }

    /// Says whether the numbers in a colour go up to 1 or to 255.
    ///
    /// ```
    /// # use drawing::{Color, ColorMode};
    /// # let screen = drawing::Screen::headless();
    /// screen.colormode(ColorMode::Bytes);
    /// screen.bgcolor((240, 160, 80));
    /// assert_eq!(screen.get_bgcolor(), Color::rgb(240, 160, 80));
    /// ```
    pub fn colormode(&self, mode: ColorMode) {
        self.runtime.settings().color_mode = mode;
    }

    /// The setting of [`colormode`](Self::colormode).
    ///
    /// ```
    /// # use drawing::ColorMode;
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_colormode(), ColorMode::Fractions);
    /// ```
    pub fn get_colormode(&self) -> ColorMode {
        self.runtime.settings().color_mode
    }

    /// Sets the mode, and resets every turtle.
    ///
    /// ```
    /// # use drawing::{Mode, Point};
    /// # let screen = drawing::Screen::headless();
    /// screen.mode(Mode::Logo);
    /// let mut turtle = screen.turtle();
    /// turtle.forward(10);
    /// assert_eq!(turtle.position(), Point::new(0, 10));
    /// ```
    #[track_caller]
    pub fn mode(&self, mode: Mode) {
        self.runtime.change_screen(ScreenChange::Mode(mode));
    }

    /// The setting of [`mode`](Self::mode).
    ///
    /// ```
    /// # use drawing::Mode;
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.get_mode(), Mode::Standard);
    /// ```
    pub fn get_mode(&self) -> Mode {
        self.runtime.settings().mode
    }

    /// Makes the picture show the world from a lower left to an upper right corner.
    ///
    /// The first call resets every turtle. Later ones zoom what is drawn.
    /// It panics if the world has no width or no height.
    ///
    /// ```
    /// # use drawing::Point;
    /// # let screen = drawing::Screen::headless();
    /// screen.setworldcoordinates(-1, -1, 1, 1);
    /// screen.turtle().goto(1, 1);
    /// let scene = screen.scene();
    /// assert_eq!(scene.marks().next().unwrap().points()[1], Point::new(390, 290));
    /// ```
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
        let has_area = low.x != high.x && low.y != high.y;
        assert!(has_area, "the world from {low:?} to {high:?} is empty");
        self.runtime.change_screen(ScreenChange::World(low, high));
    }

    /// Makes a shape available to [`Turtle::shape`](crate::Turtle::shape).
    ///
    /// ```
    /// # use drawing::Shape;
    /// # let screen = drawing::Screen::headless();
    /// screen.register_shape("kite", Shape::polygon([(0, 12), (6, 4), (0, -14), (-6, 4)]));
    /// screen.turtle().shape("kite");
    /// ```
    #[doc(alias = "addshape")]
    #[track_caller]
    pub fn register_shape(&self, name: &str, shape: Shape) {
        let name = name.to_owned();
        let change = ScreenChange::RegisterShape(NamedShape { name, shape });
        self.runtime.change_screen(change);
    }

    /// The names of all shapes, in order.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert_eq!(screen.getshapes()[..3], ["arrow", "blank", "circle"]);
    /// ```
    pub fn getshapes(&self) -> Vec<String> {
        self.runtime.settings().shapes.keys().cloned().collect()
    }

    pub(crate) fn on(runtime: &Rc<Runtime>) -> Self {
        let runtime = Rc::clone(runtime);
        Self { runtime }
    }

    /// Reads a colour in this screen's colour mode, and panics if it is none.
    #[track_caller]
    pub(super) fn checked_color(&self, color: impl IntoColor) -> Color {
        or_panic(color.into_color(self.get_colormode()))
    }

    /// The registered shape of this name, or a message that says there is none.
    pub(super) fn shape_named(&self, name: &str) -> Result<Rc<NamedShape>, String> {
        let shapes = &self.runtime.settings().shapes;
        shapes.get(name).cloned().ok_or_else(|| {
            let hint = suggestion(name, shapes.keys().map(String::as_str));
            let hint = hint.unwrap_or("Register it first.".to_owned());
            format!("there is no shape {name:?}. {hint}")
        })
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Screen")
            .field("size", &self.runtime.connection.read(Scene::size))
            .field("mode", &self.get_mode())
            .field("turtles", &self.runtime.turtles.all().len())
            .finish_non_exhaustive()
    }
}

/// One side of the picture, in pixels. A size of at most 1 is a share of `whole`.
#[track_caller]
fn side(size: f64, whole: f64) -> u32 {
    let is_share = finite(size) <= 1.0;
    let pixels = if is_share { size * whole } else { size };
    (pixels as u32).clamp(1, LARGEST_SIDE)
}

//! The screen's settings, and the changes that a program can make to the screen.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use super::Runtime;
use crate::model::{Action, NamedShape, TurtleState, built_in_shapes};
use crate::scene::{Backdrop, Bitmap, Color, ColorMode, Point, Scene, Shape, World};

/// The shape that a new turtle has.
pub(super) const DEFAULT_SHAPE: &str = "classic";
const DEFAULT_DELAY: Duration = Duration::from_millis(10);

/// Which way turtles start, and how headings run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// East is 0, and headings grow anticlockwise.
    #[default]
    Standard,
    /// North is 0, and headings grow clockwise.
    Logo,
    /// As standard, in the units of [`setworldcoordinates`](crate::Screen::setworldcoordinates).
    World,
}

pub(crate) struct Settings {
    pub mode: Mode,
    pub color_mode: ColorMode,
    pub tracer: u32,
    /// How long each frame of an animated turtle lasts.
    pub delay: Duration,
    pub window_size: (u32, u32),
    /// How many times larger than that the window really is.
    zoom: f64,
    /// What `screensize` asked for.
    pub screensize: Option<(u32, u32)>,
    /// The file name of the background picture.
    pub picture_name: Option<String>,
    pub shapes: BTreeMap<String, Rc<NamedShape>>,
}

impl Settings {
    pub(super) fn new(window_size: (u32, u32)) -> Self {
        let named =
            |(name, shape): (String, Shape)| (name.clone(), Rc::new(NamedShape { name, shape }));
        Self {
            mode: Mode::Standard,
            color_mode: ColorMode::default(),
            tracer: 1,
            delay: DEFAULT_DELAY,
            window_size,
            zoom: 1.0,
            screensize: None,
            picture_name: None,
            shapes: built_in_shapes().into_iter().map(named).collect(),
        }
    }
}

/// One call's change to the screen, with its arguments already checked.
pub(crate) enum ScreenChange {
    WindowSize((u32, u32)),
    ScreenSize((u32, u32)),
    /// Makes the window this many times as large, and leaves the picture's size alone.
    Zoom(f64),
    Title(String),
    Background(Color),
    /// A background picture with its file's name, or none.
    BackgroundImage(Option<(String, Bitmap)>),
    Mode(Mode),
    /// The world's lower left and upper right corners.
    World(Point, Point),
    RegisterShape(NamedShape),
    Reset,
    Clear,
}

impl ScreenChange {
    pub(super) fn apply(self, runtime: &Runtime) {
        match self {
            Self::WindowSize(size) => {
                runtime.settings().window_size = size;
                runtime.settings().zoom = 1.0;
                resize(runtime);
            }
            Self::ScreenSize(size) => {
                runtime.settings().screensize = Some(size);
                resize(runtime);
            }
            Self::Zoom(factor) => zoom(runtime, factor),
            Self::Title(title) => runtime.connection.request(|wanted| wanted.title = title),
            Self::Background(color) => change_backdrop(runtime, |backdrop| backdrop.color = color),
            Self::BackgroundImage(picture) => set_picture(runtime, picture),
            Self::Mode(mode) => set_mode(runtime, mode),
            Self::World(lower_left, upper_right) => set_world(runtime, lower_left, upper_right),
            Self::RegisterShape(shape) => register_shape(runtime, Rc::new(shape)),
            Self::Reset => reset(runtime),
            Self::Clear => clear(runtime),
        }
    }
}

/// Makes the picture as large as the window or the canvas, whichever is larger.
fn resize(runtime: &Runtime) {
    let window = runtime.settings().window_size;
    let canvas = runtime.settings().screensize.unwrap_or_default();
    let size = (window.0.max(canvas.0), window.1.max(canvas.1));
    change_backdrop(runtime, |backdrop| backdrop.size = size);
    let factor = runtime.settings().zoom;
    zoom(runtime, factor);
}

fn zoom(runtime: &Runtime, factor: f64) {
    runtime.settings().zoom = factor;
    let (width, height) = runtime.settings().window_size;
    let zoomed = |side: u32| ((f64::from(side) * factor) as u32).max(1);
    let size = (zoomed(width), zoomed(height));
    runtime
        .connection
        .request(|wanted| wanted.window_size = size);
}

fn set_picture(runtime: &Runtime, picture: Option<(String, Bitmap)>) {
    let (name, bitmap) = picture.unzip();
    runtime.settings().picture_name = name;
    change_backdrop(runtime, |backdrop| backdrop.picture = bitmap);
}

fn set_mode(runtime: &Runtime, mode: Mode) {
    runtime.settings().mode = mode;
    reset(runtime);
    if mode != Mode::World {
        change_backdrop(runtime, |backdrop| backdrop.world = World::PIXELS);
    }
}

fn set_world(runtime: &Runtime, lower_left: Point, upper_right: Point) {
    if runtime.settings().mode != Mode::World {
        set_mode(runtime, Mode::World);
    }
    runtime.settings().screensize = None;
    resize(runtime);
    change_backdrop(runtime, |backdrop| {
        backdrop.world = World::spanning(lower_left, upper_right, backdrop.size);
    });
}

/// Registers a shape. Turtles that had an older one of that name take the new one.
fn register_shape(runtime: &Runtime, shape: Rc<NamedShape>) {
    let name = shape.name.clone();
    let older = runtime.settings().shapes.insert(name, Rc::clone(&shape));
    if older.is_some() {
        change_turtles(runtime, |turtle, scene| {
            if turtle.shape.name == shape.name {
                turtle.apply(&Action::SetShape(Rc::clone(&shape)), scene);
            }
        });
    }
}

fn reset(runtime: &Runtime) {
    let is_logo = runtime.settings().mode == Mode::Logo;
    change_turtles(runtime, |turtle, scene| {
        turtle.navigator.logo = is_logo;
        turtle.apply(&Action::Reset, scene);
    });
}

/// Starts afresh. The runtime lets go of its turtles, so a later clear has none of them to visit.
fn clear(runtime: &Runtime) {
    change_turtles(runtime, |turtle, scene| {
        turtle.cursor_index = None;
        turtle.apply(&Action::Clear, scene);
    });
    runtime.turtles.borrow_mut().clear();
    runtime.clears.update(|clears| clears + 1);
    runtime.connection.edit(Scene::clear);
    runtime.settings().delay = DEFAULT_DELAY;
    runtime.settings().color_mode = ColorMode::default();
    set_picture(runtime, None);
    change_backdrop(runtime, |backdrop| backdrop.color = Color::WHITE);
    runtime.handlers().unbind_all();
    runtime.share_keys_in_use();
    runtime.set_tracer(1);
}

fn change_backdrop(runtime: &Runtime, change: impl FnOnce(&mut Backdrop)) {
    runtime
        .connection
        .edit(|scene| scene.change_backdrop(change));
}

fn change_turtles(runtime: &Runtime, change: impl Fn(&mut TurtleState, &mut Scene)) {
    runtime.connection.edit(|scene| {
        for turtle in runtime.turtles().iter() {
            let mut state = turtle.state.borrow_mut();
            change(&mut state, scene);
            turtle.memory.set(state.bytes());
        }
    });
}

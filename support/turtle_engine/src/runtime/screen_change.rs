//! The changes that a program can make to the screen itself.

use std::rc::Rc;

use super::settings::DEFAULT_DELAY;
use super::{Mode, Runtime};
use crate::model::{Action, NamedShape, TurtleState};
use crate::scene::{Backdrop, Bitmap, Color, ColorMode, Mark, Point, Scene, World};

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
    runtime
        .meter
        .add_points(bitmap.as_ref().map_or(0, Bitmap::weight));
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
    // Every mark has had to move.
    let points_in = |scene: &Scene| scene.marks().map(Mark::weight).sum();
    runtime.meter.add_points(runtime.connection.read(points_in));
}

/// Registers a shape. Turtles that had an older one of that name take the new one.
fn register_shape(runtime: &Runtime, shape: Rc<NamedShape>) {
    runtime.meter.add_points(shape.shape.weight());
    let name = shape.name.clone();
    let older = runtime.settings().shapes.insert(name, Rc::clone(&shape));
    if older.is_some() {
        change_turtles(runtime, |turtle| {
            (turtle.shape.name == shape.name).then(|| Action::SetShape(Rc::clone(&shape)))
        });
    }
}

fn reset(runtime: &Runtime) {
    let is_logo = runtime.settings().mode == Mode::Logo;
    change_turtles(runtime, |turtle| {
        turtle.navigator.logo = is_logo;
        Some(Action::Reset)
    });
}

fn clear(runtime: &Runtime) {
    runtime.connection.edit(|scene| {
        runtime.turtles.clear(scene);
        scene.clear();
    });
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

/// Gives each turtle the action that `choose` picks for it, if any.
fn change_turtles(runtime: &Runtime, choose: impl Fn(&mut TurtleState) -> Option<Action>) {
    let mut scene = runtime.connection.lock_scene();
    for turtle in runtime.turtles.all().iter() {
        runtime.meter.add_points(1);
        let action = choose(&mut turtle.state.borrow_mut());
        if let Some(action) = action {
            turtle.apply(&action, &mut scene.live);
        }
    }
}

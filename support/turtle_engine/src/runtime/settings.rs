//! The screen's settings.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use crate::model::{NamedShape, built_in_shapes};
use crate::scene::{ColorMode, Shape};

pub(super) const DEFAULT_DELAY: Duration = Duration::from_millis(10);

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
    pub zoom: f64,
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

//! The state behind a screen, and the one way in which turtles reach the scene.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::{Clock, Mode};
use crate::display::Link;
use crate::model::{Actor, Navigator, built_in_shapes};
use crate::scene::{ColorMode, Scene, Shape, suggestion};

pub(super) const DEFAULT_DELAY: Duration = Duration::from_millis(10);

/// A turtle takes about as much memory as this many points.
const EFFORT_OF_A_TURTLE: usize = 50;

pub(crate) struct Stage {
    pub link: Arc<Link>,
    pub actors: Vec<Actor>,
    pub shapes: BTreeMap<String, Shape>,
    pub color_mode: ColorMode,
    /// A count of the points handled so far, by which a listing is held to its limit.
    pub effort: usize,
    /// Set when a picture is too incomplete to replace a saved one.
    pub spoiled: bool,
    pub(super) clock: Clock,
    pub(super) mode: Mode,
    pub(super) tracer: u32,
    pub(super) delay: Duration,
    pub(super) window_size: (u32, u32),
    pub(super) canvas_size: Option<(u32, u32)>,
    pub(super) picture_name: Option<String>,
    /// Whether drawing on a closed window ends the program.
    pub(super) ends_with_window: bool,
}

impl Stage {
    pub(super) fn new(link: Arc<Link>, clock: Clock) -> Self {
        Self {
            window_size: link.read(Scene::size),
            link,
            actors: Vec::new(),
            shapes: built_in_shapes(),
            color_mode: ColorMode::default(),
            effort: 0,
            spoiled: false,
            clock,
            mode: Mode::Standard,
            tracer: 1,
            delay: DEFAULT_DELAY,
            canvas_size: None,
            picture_name: None,
            ends_with_window: false,
        }
    }

    pub fn act<T>(&mut self, turtle: usize, step: impl FnOnce(&mut Actor, &mut Scene) -> T) -> T {
        self.link
            .edit(|scene| step(&mut self.actors[turtle], scene))
    }

    pub fn act_on_all(&mut self, mut step: impl FnMut(&mut Actor, &mut Scene)) {
        self.effort += self.actors.len();
        let present = self.actors.iter_mut().filter(|actor| !actor.retired);
        self.link
            .edit(|scene| present.for_each(|actor| step(actor, scene)));
    }

    pub fn add_turtle(&mut self) -> usize {
        let navigator = Navigator::new(self.mode == Mode::Logo);
        let shape = ("classic".to_owned(), self.shapes["classic"].clone());
        let actor = self.link.edit(|scene| Actor::new(navigator, shape, scene));
        self.enrol(actor)
    }

    pub fn add_twin(&mut self, turtle: usize) -> usize {
        let twin = self.act(turtle, Actor::twin);
        self.effort += twin.ink.polygon.as_ref().map_or(0, Vec::len);
        self.effort += twin
            .ink
            .fill
            .as_ref()
            .map_or(0, |(_, corners)| corners.len());
        self.enrol(twin)
    }

    fn enrol(&mut self, actor: Actor) -> usize {
        self.effort += EFFORT_OF_A_TURTLE;
        self.actors.push(actor);
        self.actors.len() - 1
    }

    pub fn shape_named(&self, name: &str) -> Result<Shape, String> {
        self.shapes.get(name).cloned().ok_or_else(|| {
            let hint = suggestion(name, self.shapes.keys().map(String::as_str));
            let hint = hint.unwrap_or("Register it first.".to_owned());
            format!("there is no shape {name:?}. {hint}")
        })
    }
}

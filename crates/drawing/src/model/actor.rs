//! One turtle's whole state: navigator, pen, ink and history together.

use std::rc::Rc;

use super::history::Checkpoint;
use super::ink::Ink;
use super::{Action, History, Navigator, Pen};
use crate::scene::{Cursor, Mark, MarkId, Outline, Point, Scene, Shape};

pub(crate) struct Actor {
    /// Which of the scene's cursors is this turtle's.
    index: usize,
    pub navigator: Navigator,
    /// Shared with the history, which keeps a pen for every action.
    pub pen: Rc<Pen>,
    pub ink: Ink,
    pub history: History,
    /// As in Python, clearing goes back to the undo buffer that the turtle was made with.
    pub first_history_size: usize,
    pub shape: (String, Shape),
    /// The screen was cleared, so the turtle is no longer shown or listed.
    pub retired: bool,
}

impl Actor {
    pub fn new(navigator: Navigator, shape: (String, Shape), scene: &mut Scene) -> Self {
        let mut actor = Self {
            index: scene.cursors.len(),
            navigator,
            pen: Rc::new(Pen::NEW),
            ink: Ink::default(),
            history: History::new(History::DEFAULT_SIZE),
            first_history_size: History::DEFAULT_SIZE,
            shape,
            retired: false,
        };
        actor.ink.start_line(scene);
        scene.cursors.push(actor.cursor());
        actor
    }

    pub fn twin(&mut self, scene: &mut Scene) -> Self {
        self.ink.start_line(scene);
        let mut twin = Self::new(self.navigator, self.shape.clone(), scene);
        twin.ink = self.ink.branch(scene);
        twin.ink.start_line(scene);
        twin.history = History::new(self.history.size);
        twin.first_history_size = self.first_history_size;
        twin.set_pen(*self.pen, scene);
        twin
    }

    /// Every move comes through here.
    pub fn move_to(&mut self, target: Point, scene: &mut Scene) {
        self.ink
            .travel(self.navigator.position, target, &self.pen, scene);
        self.navigator.position = target;
        scene.cursors[self.index].position = target;
    }

    /// Every turn comes through here.
    pub fn turn(&mut self, degrees: f64, scene: &mut Scene) {
        self.navigator.turn(degrees);
        scene.cursors[self.index].direction = self.navigator.direction;
    }

    pub fn set_pen(&mut self, pen: Pen, scene: &mut Scene) {
        if !pen.draws_like(&self.pen) {
            self.ink.start_line(scene);
        }
        self.pen = Rc::new(pen);
        self.show(scene);
    }

    pub fn begin_fill(&mut self, scene: &mut Scene) {
        let id = self
            .ink
            .fill
            .take()
            .map_or_else(|| scene.reserve(), |(id, _)| id);
        self.ink.fill = Some((id, vec![self.navigator.position]));
        self.ink.start_line(scene);
    }

    /// Whether ending the fill now would leave a mark.
    pub fn fill_has_area(&self) -> bool {
        self.ink
            .fill
            .as_ref()
            .is_some_and(|(_, corners)| corners.len() > 2)
    }

    pub fn end_fill(&mut self, scene: &mut Scene) {
        let has_area = self.fill_has_area();
        if let Some((id, corners)) = self.ink.fill.take().filter(|_| has_area) {
            let points = corners
                .into_iter()
                .map(|c| scene.backdrop.world.to_pixels(c));
            self.ink
                .put(id, Mark::fill(points.collect(), self.pen.fill), scene);
        }
    }

    pub fn stamp(&mut self, scene: &mut Scene) -> MarkId {
        let first = scene.reserve();
        self.remember(Action::Stamp(first));
        let mut last = first;
        for mark in self.cursor().marks(scene.backdrop.world) {
            last = scene.reserve();
            self.ink.put(last, mark, scene);
        }
        self.ink.stamps.insert(first, last);
        first
    }

    pub fn clear_stamps(&mut self, mut stamps: Vec<MarkId>, scene: &mut Scene) {
        stamps.sort_unstable();
        stamps
            .iter()
            .for_each(|&id| self.ink.clear_stamp(id, scene));
        self.history.forget_stamps(&stamps);
    }

    pub fn clear(&mut self, scene: &mut Scene) {
        self.ink.clear(scene);
        self.history = History::new(self.first_history_size);
    }

    /// As in Python, the shape and the resize mode stay as they are.
    pub fn reset(&mut self, scene: &mut Scene) {
        self.navigator.reset();
        let resize = self.pen.resize;
        self.set_pen(Pen { resize, ..Pen::NEW }, scene);
        self.clear(scene);
    }

    /// Call this before an action, to make it one that can be undone.
    #[inline]
    pub fn remember(&mut self, action: Action) {
        self.history.push(|| Checkpoint {
            action,
            position: self.navigator.position,
            direction: self.navigator.direction,
            pen: Rc::clone(&self.pen),
            ink: self.ink.level(),
        });
    }

    pub fn undo(&mut self, scene: &mut Scene) {
        let Some(before) = self.history.pop() else {
            return;
        };
        match before.action {
            Action::BeginFill => self.ink.fill = None,
            Action::Stamp(id) => self.ink.clear_stamp(id, scene),
            Action::Ordinary => {}
        }
        self.ink.return_to(before.ink, scene);
        (self.navigator.position, self.navigator.direction) = (before.position, before.direction);
        self.pen = before.pen;
        self.show(scene);
    }

    /// Brings the scene's cursor up to date.
    pub fn show(&self, scene: &mut Scene) {
        scene.cursors[self.index] = self.cursor();
    }

    pub fn cursor(&self) -> Cursor {
        let (matrix, width) = self
            .pen
            .shaping(matches!(*self.shape.1.0, Outline::Compound(_)));
        Cursor {
            visible: self.pen.visible && !self.retired,
            position: self.navigator.position,
            direction: self.navigator.direction,
            shape: self.shape.1.clone(),
            matrix,
            fill: self.pen.fill,
            outline: self.pen.color,
            width,
        }
    }
}

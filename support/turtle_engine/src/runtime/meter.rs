//! The one count of what a drawing has cost, so that an endless or a huge one can be stopped.
//!
//! Memory is given back when a mark or a turtle goes. Work is not. It is counted in points, and
//! one is about the cost of one corner of a line.

use std::cell::Cell;
use std::rc::Rc;

use crate::model::{Action, TurtleState};
use crate::scene::Scene;

/// In megabytes. With a display's images and a save, the process then stays under 2 GB.
const DEFAULT_LIMIT: u32 = 1200;
const MEGABYTE: u64 = 1_000_000;
/// Making a turtle is about as much work as this many points.
const POINTS_A_TURTLE: usize = 50;
/// Clearing a stamp searches the undo buffer, at about this many entries for one point.
const UNDO_ENTRIES_A_POINT: usize = 100;
/// Painting for this long is about as much work as one point.
const NANOSECONDS_A_POINT: f64 = 200.0;

pub(crate) struct Meter {
    /// In megabytes.
    pub memory_limit: Cell<u32>,
    /// The sum of all shares, in bytes.
    shared_out: Rc<Cell<usize>>,
    points: Cell<usize>,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            memory_limit: Cell::new(DEFAULT_LIMIT),
            shared_out: Rc::default(),
            points: Cell::new(0),
        }
    }
}

impl Meter {
    /// All of the work so far.
    pub fn points(&self) -> usize {
        self.points.get()
    }

    pub fn add_points(&self, points: usize) {
        self.points.update(|so_far| so_far.saturating_add(points));
    }

    /// Counts the work of an action with which one short call can ask for a great deal.
    pub(super) fn count_action(&self, turtle: &TurtleState, action: &Action) {
        self.add_points(match action {
            Action::Arc(arc) => arc.steps as usize,
            Action::Stamp(_) => turtle.shape.shape.corner_count(),
            Action::ClearStamps(_) => turtle.history.len() / UNDO_ENTRIES_A_POINT,
            Action::Put(mark) | Action::PutAndMoveTo(mark, _) => mark.weight(),
            _ => 0,
        });
    }

    /// Counts the work of making a turtle. A copy also has its original's unfinished fill.
    pub(super) fn count_turtle(&self, turtle: &TurtleState) {
        self.add_points(POINTS_A_TURTLE + turtle.marks.corner_count());
    }

    /// Counts the work of painting a scene.
    pub fn count_painting(&self, scene: &Scene) {
        self.add_points((scene.paint_time() / NANOSECONDS_A_POINT) as usize);
    }

    pub(super) fn new_share(&self) -> MemoryShare {
        MemoryShare {
            own: Cell::new(0),
            total: Rc::clone(&self.shared_out),
        }
    }

    /// Whether the shares and a scene of this size pass the memory limit together.
    pub(super) fn is_over_limit(&self, scene_bytes: usize) -> bool {
        let bytes = (self.shared_out.get() + scene_bytes) as u64;
        bytes > u64::from(self.memory_limit.get()) * MEGABYTE
    }
}

/// The bytes of a turtle or a recording. They count towards the total until it is dropped.
pub(super) struct MemoryShare {
    own: Cell<usize>,
    total: Rc<Cell<usize>>,
}

impl MemoryShare {
    pub fn set(&self, bytes: usize) {
        let before = self.own.replace(bytes);
        self.total.set(self.total.get() - before + bytes);
    }
}

impl Drop for MemoryShare {
    fn drop(&mut self) {
        self.set(0);
    }
}

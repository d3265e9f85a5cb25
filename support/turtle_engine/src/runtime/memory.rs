//! Estimates how much memory a drawing takes, so that an endless one can be stopped.

use std::cell::Cell;
use std::rc::Rc;

/// In megabytes. With a display's images and a save, the process then stays under 2 GB.
const DEFAULT_LIMIT: u32 = 1200;
const MEGABYTE: u64 = 1_000_000;

pub(crate) struct Memory {
    /// In megabytes.
    pub limit: Cell<u32>,
    /// The sum of the turtles' shares, in bytes.
    turtles: Rc<Cell<usize>>,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            limit: Cell::new(DEFAULT_LIMIT),
            turtles: Rc::default(),
        }
    }
}

impl Memory {
    pub(super) fn new_share(&self) -> MemoryShare {
        MemoryShare {
            own: Cell::new(0),
            total: Rc::clone(&self.turtles),
        }
    }

    /// Whether the turtles and a scene of this size pass the limit together.
    pub(super) fn is_over_limit(&self, scene_bytes: usize) -> bool {
        (self.turtles.get() + scene_bytes) as u64 > u64::from(self.limit.get()) * MEGABYTE
    }
}

/// One turtle's bytes. They count towards the total until the turtle is dropped.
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

//! The undo buffer: how a turtle stood before each of its latest actions.

use std::rc::Rc;

use super::Pen;
use super::own_marks::DrawnSoFar;
use crate::scene::{MarkId, Point};

/// How many actions a new turtle can undo.
pub(crate) const DEFAULT_UNDO_SIZE: usize = 1000;

/// What undoing an action takes, beyond going back to its checkpoint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum UndoKind {
    /// Nothing more.
    Ordinary,
    /// The fill is abandoned.
    BeginFill,
    /// This stamp is forgotten.
    Stamp(MarkId),
}

/// How a turtle stood just before one action.
pub(super) struct Checkpoint {
    pub kind: UndoKind,
    pub position: Point,
    pub direction: Point,
    pub pen: Rc<Pen>,
    pub drawn: DrawnSoFar,
}

pub(crate) struct History {
    /// Oldest first.
    checkpoints: Vec<Checkpoint>,
    /// How many of the oldest no longer count. They are dropped in batches, which is cheaper.
    forgotten: usize,
    /// The most actions that can be undone.
    pub size: usize,
}

impl History {
    pub fn new(size: usize) -> Self {
        Self {
            checkpoints: Vec::new(),
            forgotten: 0,
            size,
        }
    }

    /// How many actions can be undone now.
    pub fn len(&self) -> usize {
        self.checkpoints.len() - self.forgotten
    }

    /// Where the turtle stood before its latest action.
    pub fn previous_position(&self) -> Option<Point> {
        let checkpoints = &self.checkpoints[self.forgotten..];
        checkpoints.last().map(|checkpoint| checkpoint.position)
    }

    /// The most memory that it takes: each checkpoint may have a pen of its own.
    pub(super) fn bytes(&self) -> usize {
        self.checkpoints.len() * (size_of::<Checkpoint>() + size_of::<Pen>())
    }

    /// Adds a checkpoint. It comes from a function so that it is built in place, not copied.
    #[inline]
    pub(super) fn push(&mut self, checkpoint: impl FnOnce() -> Checkpoint) {
        self.checkpoints.extend(std::iter::once_with(checkpoint));
        if self.len() > self.size {
            self.forgotten += 1;
        }
        if self.forgotten > self.size {
            self.drop_forgotten();
        }
    }

    pub(super) fn pop(&mut self) -> Option<Checkpoint> {
        let has_any = self.len() > 0;
        self.checkpoints.pop_if(|_| has_any)
    }

    /// Drops the checkpoints of cleared stamps, which leave nothing to undo.
    pub(super) fn forget_stamps(&mut self, stamps: &[MarkId]) {
        let mut sorted = stamps.to_vec();
        sorted.sort_unstable();
        self.drop_forgotten();
        self.checkpoints.retain(|checkpoint| match checkpoint.kind {
            UndoKind::Stamp(id) => sorted.binary_search(&id).is_err(),
            _ => true,
        });
    }

    #[cold]
    fn drop_forgotten(&mut self) {
        self.checkpoints.drain(..self.forgotten);
        self.forgotten = 0;
    }
}

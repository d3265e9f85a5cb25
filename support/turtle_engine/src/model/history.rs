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
    /// Nothing more, and the turtle is not redrawn: only its text or its fill goes.
    MarkOnly,
    /// The fill is abandoned.
    BeginFill,
    /// This stamp is forgotten.
    Stamp(MarkId),
}

/// How a turtle stood just before one action.
#[derive(Clone)]
pub(super) struct Checkpoint {
    pub kind: UndoKind,
    pub position: Point,
    pub direction: Point,
    pub pen: Rc<Pen>,
    pub drawn: DrawnSoFar,
}

/// A ring of checkpoints: once it is full, each new one takes the place of the oldest.
pub(crate) struct History {
    ring: Vec<Checkpoint>,
    /// Where in the ring the next checkpoint goes.
    next: usize,
    /// How many of the checkpoints before `next` can still be undone.
    count: usize,
    /// The most actions that can be undone.
    pub size: usize,
}

impl History {
    pub fn new(size: usize) -> Self {
        Self {
            ring: Vec::new(),
            next: 0,
            count: 0,
            size,
        }
    }

    /// How many actions can be undone now.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Where the turtle stood before its latest action.
    pub fn previous_position(&self) -> Option<Point> {
        Some(self.ring[self.latest()?].position)
    }

    /// Whether undoing the latest action redraws the turtle.
    pub(super) fn undo_redraws_turtle(&self) -> bool {
        let kind = self.latest().map(|index| self.ring[index].kind);
        matches!(kind, Some(UndoKind::Ordinary | UndoKind::Stamp(_)))
    }

    /// The most memory that it takes: each checkpoint may have a pen of its own.
    pub(super) fn bytes(&self) -> usize {
        self.ring.len() * (size_of::<Checkpoint>() + size_of::<Pen>())
    }

    /// Adds a checkpoint. It comes from a function so that it is built in place, not copied.
    #[inline]
    pub(super) fn push(&mut self, checkpoint: impl FnOnce() -> Checkpoint) {
        if self.next == self.size {
            self.next = 0;
        }
        match self.ring.get_mut(self.next) {
            Some(oldest) => *oldest = checkpoint(),
            None if self.size == 0 => return,
            None => self.ring.push(checkpoint()),
        }
        self.next += 1;
        self.count = self.size.min(self.count + 1);
    }

    /// Takes out the latest checkpoint.
    pub(super) fn pop(&mut self) -> Option<Checkpoint> {
        self.next = self.latest()?;
        self.count -= 1;
        Some(self.ring[self.next].clone())
    }

    /// Drops the checkpoints of cleared stamps, which leave nothing to undo.
    pub(super) fn forget_stamps(&mut self, stamps: &[MarkId]) {
        let mut sorted = stamps.to_vec();
        sorted.sort_unstable();
        // Straighten the ring, so that the oldest is first and the latest last.
        self.ring.rotate_left(self.next);
        self.ring.drain(..self.ring.len() - self.count);
        self.ring.retain(|checkpoint| match checkpoint.kind {
            UndoKind::Stamp(id) => sorted.binary_search(&id).is_err(),
            _ => true,
        });
        self.count = self.ring.len();
        self.next = self.ring.len();
    }

    /// Where in the ring the latest checkpoint is, if there is one.
    fn latest(&self) -> Option<usize> {
        let length = self.ring.len();
        (self.count > 0).then(|| (self.next + length - 1) % length)
    }
}

//! The undo buffer: how a turtle stood before each of its latest actions.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Pen;
use super::own_marks::DrawnSoFar;
use crate::scene::{MarkId, Point};

/// How many actions a new turtle can undo.
pub(super) const DEFAULT_UNDO_SIZE: usize = 1000;

/// What undoing an action takes, beyond going back to its checkpoint.
pub(super) enum UndoKind {
    /// Nothing more.
    Ordinary,
    /// Nothing more, and the turtle is not redrawn: only its text or its fill goes.
    MarkOnly,
    /// This pen comes back.
    SetPen(Rc<Pen>),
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
    pub drawn: DrawnSoFar,
}

/// The checkpoints of the latest actions, oldest first.
pub(crate) struct History {
    checkpoints: VecDeque<Checkpoint>,
    /// The most actions that can be undone.
    pub size: usize,
}

impl History {
    pub fn new(size: usize) -> Self {
        let checkpoints = VecDeque::new();
        Self { checkpoints, size }
    }

    /// How many actions can be undone now.
    pub fn len(&self) -> usize {
        self.checkpoints.len()
    }

    /// Where the turtle stood before its latest action.
    pub fn previous_position(&self) -> Option<Point> {
        Some(self.checkpoints.back()?.position)
    }

    /// Whether undoing the latest action redraws the turtle.
    pub(super) fn undo_redraws_turtle(&self) -> bool {
        let kind = self.checkpoints.back().map(|latest| &latest.kind);
        !matches!(kind, None | Some(UndoKind::MarkOnly | UndoKind::BeginFill))
    }

    /// The most memory that it takes: each checkpoint may have a pen of its own.
    pub(super) fn bytes(&self) -> usize {
        self.len() * (size_of::<Checkpoint>() + size_of::<Pen>())
    }

    /// Adds a checkpoint, and forgets the oldest if there are then too many.
    pub(super) fn push(&mut self, checkpoint: Checkpoint) {
        self.checkpoints.push_back(checkpoint);
        if self.len() > self.size {
            self.checkpoints.pop_front();
        }
    }

    /// Takes out the latest checkpoint.
    pub(super) fn pop(&mut self) -> Option<Checkpoint> {
        self.checkpoints.pop_back()
    }

    /// Drops the checkpoints of cleared stamps, which leave nothing to undo.
    pub(super) fn forget_stamps(&mut self, stamps: &[MarkId]) {
        let mut sorted = stamps.to_vec();
        sorted.sort_unstable();
        self.checkpoints.retain(|checkpoint| match checkpoint.kind {
            UndoKind::Stamp(id) => sorted.binary_search(&id).is_err(),
            _ => true,
        });
    }
}

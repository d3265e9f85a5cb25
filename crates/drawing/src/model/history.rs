//! The undo buffer: how a turtle stood before each of its latest actions.

use std::rc::Rc;

use super::Pen;
use super::ink::InkLevel;
use crate::scene::{MarkId, Point};

/// The actions that undoing must know more about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Action {
    Ordinary,
    BeginFill,
    /// By the stamp's first mark.
    Stamp(MarkId),
}

pub(super) struct Checkpoint {
    pub action: Action,
    pub position: Point,
    pub direction: Point,
    pub pen: Rc<Pen>,
    pub ink: InkLevel,
}

pub(crate) struct History {
    checkpoints: Vec<Checkpoint>,
    /// How many of the oldest no longer count. They go in batches, which is cheaper.
    forgotten: usize,
    pub size: usize,
}

impl History {
    pub const DEFAULT_SIZE: usize = 1000;

    pub fn new(size: usize) -> Self {
        Self {
            checkpoints: Vec::new(),
            forgotten: 0,
            size,
        }
    }

    pub fn len(&self) -> usize {
        self.checkpoints.len() - self.forgotten
    }

    /// Takes a function, so that the checkpoint is built in place and not copied there.
    #[inline]
    pub(super) fn push(&mut self, checkpoint: impl FnOnce() -> Checkpoint) {
        self.checkpoints.extend(std::iter::once_with(checkpoint));
        self.forgotten += usize::from(self.len() > self.size);
        if self.forgotten > self.size {
            self.drop_forgotten();
        }
    }

    pub(super) fn pop(&mut self) -> Option<Checkpoint> {
        let has_any = self.len() > 0;
        self.checkpoints.pop_if(|_| has_any)
    }

    /// A stamp that has been cleared leaves nothing to undo.
    pub(super) fn forget_stamps(&mut self, sorted: &[MarkId]) {
        self.drop_forgotten();
        self.checkpoints
            .retain(|checkpoint| match checkpoint.action {
                Action::Stamp(id) => sorted.binary_search(&id).is_err(),
                _ => true,
            });
    }

    #[cold]
    fn drop_forgotten(&mut self) {
        self.checkpoints
            .drain(..std::mem::take(&mut self.forgotten));
    }
}

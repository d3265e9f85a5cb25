//! The undo buffer: how a turtle stood before each of its latest actions.

use std::collections::VecDeque;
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
    checkpoints: VecDeque<Checkpoint>,
    pub size: usize,
}

impl History {
    pub const DEFAULT_SIZE: usize = 1000;

    pub fn new(size: usize) -> Self {
        let checkpoints = VecDeque::new();
        Self { checkpoints, size }
    }

    pub fn len(&self) -> usize {
        self.checkpoints.len()
    }

    pub(super) fn push(&mut self, checkpoint: Checkpoint) {
        self.checkpoints.push_back(checkpoint);
        if self.checkpoints.len() > self.size {
            self.checkpoints.pop_front();
        }
    }

    pub(super) fn pop(&mut self) -> Option<Checkpoint> {
        self.checkpoints.pop_back()
    }

    /// A stamp that has been cleared leaves nothing to undo.
    pub(super) fn keep_stamps(&mut self, remains: impl Fn(MarkId) -> bool) {
        self.checkpoints
            .retain(|checkpoint| match checkpoint.action {
                Action::Stamp(id) => remains(id),
                _ => true,
            });
    }
}

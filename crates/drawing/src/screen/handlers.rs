//! The functions that a program has asked to have called.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::time::Duration;

use crate::display::Mouse;
use crate::scene::Point;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Trigger {
    KeyDown(String),
    KeyUp(String),
    /// A key went down that has no handler of its own.
    AnyKey,
    /// On one turtle, or anywhere.
    Mouse(Mouse, Option<usize>),
}

/// Takes the key's name and the mouse's place, and uses whichever it needs.
pub(super) type Handler = Rc<RefCell<dyn FnMut(&str, Point)>>;

#[derive(Default)]
pub(super) struct Handlers {
    pub bindings: HashMap<Trigger, Vec<Handler>>,
    /// By when they are due, and then in the order that they were set.
    pub timers: BTreeMap<(Duration, u64), Box<dyn FnOnce()>>,
    pub timers_set: u64,
    /// The turtle that the mouse went down on, which gets the drag and the release.
    pub grabbed: Option<usize>,
    /// How many handlers are running, one inside another.
    pub depth: usize,
}

impl Handlers {
    pub fn is_empty(&self) -> bool {
        self.bindings.is_empty() && self.timers.is_empty()
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.timers.keys().next().map(|&(due, _)| due)
    }

    pub fn take_timer(&mut self, now: Duration) -> Option<Box<dyn FnOnce()>> {
        let first = self.timers.first_entry();
        first
            .filter(|timer| timer.key().0 <= now)
            .map(|timer| timer.remove())
    }
}

//! What the user does in a display, and the queue in which it waits for the program.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, Mutex};
use std::time::Duration;

use super::lock;
use crate::scene::Point;

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Python's `btn=1`.
    Left,
    /// Python's `btn=2`.
    Middle,
    /// Python's `btn=3`.
    Right,
}

/// Something done with the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mouse {
    /// The button went down.
    Click(Button),
    /// The mouse moved with the button down.
    Drag(Button),
    /// The button came up.
    Release(Button),
    /// The mouse moved, and no handler for a drag took it. Only the screen's handlers get this.
    Move,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Event {
    KeyDown(String),
    KeyUp(String),
    /// With its place in the scene's pixels.
    Mouse(Mouse, Point),
    /// The answer to the program's question, or `None` if it was cancelled.
    Answer(Option<String>),
    /// The controls have changed. It only wakes a program that is waiting.
    Command,
}

#[derive(Default)]
pub(crate) struct EventQueue {
    waiting: Mutex<VecDeque<Event>>,
    /// Whether any event is waiting. Every step asks, and this is quicker than the lock.
    has_any: AtomicBool,
    is_closed: AtomicBool,
    /// Notified at each event, and at closing.
    changed: Condvar,
}

impl EventQueue {
    pub(super) fn send(&self, event: Event) {
        let mut waiting = lock(&self.waiting);
        // Only the latest of several moves matters, and a program may never take any.
        if matches!(event, Event::Mouse(Mouse::Move, _)) {
            waiting.pop_back_if(|last| matches!(last, Event::Mouse(Mouse::Move, _)));
        }
        waiting.push_back(event);
        self.has_any.store(true, Ordering::Relaxed);
        self.changed.notify_all();
    }

    /// Notes that the window has gone, and ends any wait.
    pub fn close(&self) {
        // Locked, so that nobody is between looking at the flag and starting to wait.
        let _waiting = lock(&self.waiting);
        self.is_closed.store(true, Ordering::Relaxed);
        self.changed.notify_all();
    }

    /// Undoes `close`, and drops the old window's events.
    pub(super) fn reopen(&self) {
        let mut waiting = lock(&self.waiting);
        waiting.clear();
        self.has_any.store(false, Ordering::Relaxed);
        self.is_closed.store(false, Ordering::Relaxed);
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    pub fn has_any(&self) -> bool {
        self.has_any.load(Ordering::Relaxed)
    }

    /// Takes the oldest event, if there is one.
    pub fn take(&self) -> Option<Event> {
        let mut waiting = lock(&self.waiting);
        let event = waiting.pop_front();
        self.has_any.store(!waiting.is_empty(), Ordering::Relaxed);
        event
    }

    /// Sleeps for this long, or until there is an event or the window is closed.
    pub fn wait_for_event(&self, timeout: Duration) {
        self.wait_while(timeout, || !self.has_any() && !self.is_closed());
    }

    /// Sleeps for this long, or until the window is closed.
    pub fn wait_for_close(&self, timeout: Duration) {
        self.wait_while(timeout, || !self.is_closed());
    }

    /// Sleeps for this long, or until `keep_waiting` is false after an event or at closing.
    pub fn wait_while(&self, timeout: Duration, keep_waiting: impl Fn() -> bool) {
        let waiting = lock(&self.waiting);
        let _ended = self
            .changed
            .wait_timeout_while(waiting, timeout, |_| keep_waiting());
    }
}

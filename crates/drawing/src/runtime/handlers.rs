//! The functions that a program has asked to have called.

use std::any::TypeId;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::panic::Location;
use std::rc::Rc;
use std::time::Duration;

use crate::display::Mouse;
use crate::scene::Point;

/// What a handler waits for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Trigger {
    KeyDown(String),
    KeyUp(String),
    /// A key went down that has no handler of its own.
    AnyKey,
    /// The mouse, on the turtle with this id or anywhere.
    Mouse(Mouse, Option<u64>),
}

/// Gets the key's name and the mouse's place, and uses whichever it needs.
pub(super) type Handler = Rc<RefCell<dyn FnMut(&str, Point)>>;

/// Tells one timer's function from another's: by its type, and by the line that set it.
pub(super) type TimerFunction = (TypeId, &'static Location<'static>);

/// A handler that has been called and has not yet returned.
#[derive(PartialEq)]
pub(super) enum Running {
    KeyOrMouse,
    Timer(TimerFunction),
}

pub(super) struct Timer {
    pub function: TimerFunction,
    pub call: Box<dyn FnOnce()>,
}

/// When a timer is due, and how many were set before it. Timers run in this order.
type TimerKey = (Duration, u64);

#[derive(Default)]
pub(crate) struct Handlers {
    bindings: HashMap<Trigger, Vec<Handler>>,
    timers: BTreeMap<TimerKey, Timer>,
    timers_set: u64,
    /// The turtle that the mouse went down on, which gets the drag and the release.
    pub(super) grabbed: Option<u64>,
    /// The handlers that are running, one inside another.
    pub(super) running: Vec<Running>,
}

impl Handlers {
    /// Adds a handler, beside any others that the trigger has.
    pub fn bind(&mut self, trigger: Trigger, handler: impl FnMut(&str, Point) + 'static) {
        let bound = self.bindings.entry(trigger).or_default();
        bound.push(Rc::new(RefCell::new(handler)));
    }

    /// Adds a handler in place of any others that the trigger has.
    pub fn rebind(&mut self, trigger: Trigger, handler: impl FnMut(&str, Point) + 'static) {
        self.unbind(&trigger);
        self.bind(trigger, handler);
    }

    pub fn unbind(&mut self, trigger: &Trigger) {
        self.bindings.remove(trigger);
    }

    pub(super) fn unbind_all(&mut self) {
        self.bindings.clear();
    }

    /// A copy of a trigger's handlers, so that they may bind and unbind as they run.
    pub(super) fn bound_to(&self, trigger: &Trigger) -> Vec<Handler> {
        self.bindings.get(trigger).cloned().unwrap_or_default()
    }

    pub(super) fn add_timer(&mut self, due: Duration, timer: Timer) {
        self.timers.insert((due, self.timers_set), timer);
        self.timers_set += 1;
    }

    pub(super) fn cancel_timers(&mut self) {
        self.timers.clear();
    }

    pub(super) fn has_timers(&self) -> bool {
        !self.timers.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bindings.is_empty() && self.timers.is_empty()
    }

    pub(super) fn is_any_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// When the next timer that may run is due.
    pub(super) fn next_due(&self) -> Option<Duration> {
        self.next_timer().map(|(due, _)| due)
    }

    /// Takes out the next timer that may run, if it is due by `now`.
    pub(super) fn take_timer(&mut self, now: Duration) -> Option<Timer> {
        let key = self.next_timer().filter(|&(due, _)| due <= now)?;
        self.timers.remove(&key)
    }

    /// Finds the first timer whose function is not already running.
    ///
    /// A function that sets its next timer and then waits would otherwise nest without end.
    fn next_timer(&self) -> Option<TimerKey> {
        let may_run = |timer: &Timer| !self.running.contains(&Running::Timer(timer.function));
        let (&key, _) = self.timers.iter().find(|(_, timer)| may_run(timer))?;
        Some(key)
    }
}

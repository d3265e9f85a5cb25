//! The functions that a program has asked to have called.

use std::any::TypeId;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::panic::Location;
use std::rc::Rc;
use std::time::Duration;

use super::replay::{Gesture, Replay};
use crate::display::Mouse;
use crate::scene::Point;

/// What a handler waits for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Trigger {
    /// The key of this name went down.
    KeyDown(String),
    /// The key of this name came up.
    KeyUp(String),
    /// A key went down that has no handler of its own.
    AnyKey,
    /// A key came up that has no handler of its own.
    AnyKeyUp,
    /// The mouse, on the turtle with this id or anywhere.
    Mouse(Mouse, Option<u64>),
}

/// Gets the key's name and the mouse's place, and uses whichever it needs.
pub(super) type Handler = Rc<RefCell<dyn FnMut(&str, Point)>>;

/// Shows a question in the terminal, and gives the line that is typed there.
type Asker = Rc<dyn Fn(&str) -> Option<String>>;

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

/// Something that the clock has reached.
pub(super) enum Due {
    Timer(Timer),
    Replayed(Gesture),
}

/// When a timer is due, and how many were set before it. Timers run in this order.
type TimerKey = (Duration, u64);

#[derive(Default)]
pub(crate) struct Handlers {
    bindings: HashMap<Trigger, Vec<Handler>>,
    timers: BTreeMap<TimerKey, Timer>,
    timers_set: u64,
    /// What is left of an events file.
    pub(super) replay: Replay,
    /// Whether handlers are run only when the program asks, as a host's must be.
    pub are_deferred: bool,
    /// Asks in the terminal, if another process is the one that reads it.
    pub terminal_asker: Option<Asker>,
    /// Whether deferred handlers would have run by now.
    pub are_due: bool,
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

    pub fn unbind(&mut self, trigger: &Trigger) {
        self.bindings.remove(trigger);
    }

    pub(super) fn unbind_all(&mut self) {
        self.bindings.clear();
    }

    /// The keys that have handlers, and whether there is one for any key at all.
    pub(super) fn bound_keys(&self) -> (HashSet<String>, bool) {
        let keys = self.bindings.keys().filter_map(|trigger| match trigger {
            Trigger::KeyDown(key) | Trigger::KeyUp(key) => Some(key.clone()),
            Trigger::AnyKey | Trigger::AnyKeyUp | Trigger::Mouse(..) => None,
        });
        let has_any = |trigger| self.bindings.contains_key(trigger);
        (
            keys.collect(),
            has_any(&Trigger::AnyKey) || has_any(&Trigger::AnyKeyUp),
        )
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

    pub fn has_timers(&self) -> bool {
        !self.timers.is_empty()
    }

    /// Whether any timer or replayed event is waiting for its time.
    pub(super) fn has_any_to_come(&self) -> bool {
        !self.timers.is_empty() || !self.replay.is_empty()
    }

    /// The time of the last event that is still to be replayed, or else 0.
    pub(super) fn end_of_replay(&self) -> Duration {
        self.replay.back().map_or(Duration::ZERO, |&(time, _)| time)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.bindings.is_empty() && self.timers.is_empty()
    }

    /// Whether the program is one that reacts to keys, clicks or timers.
    pub(super) fn is_interactive(&self) -> bool {
        !self.is_empty() || self.is_any_running()
    }

    /// Whether a handler for a key or a click is running.
    pub(super) fn is_answering_the_user(&self) -> bool {
        self.running.contains(&Running::KeyOrMouse)
    }

    /// How many handlers there are for single keys.
    pub(super) fn key_count(&self) -> usize {
        let is_key =
            |trigger: &&Trigger| matches!(trigger, Trigger::KeyDown(_) | Trigger::KeyUp(_));
        self.bindings.keys().filter(is_key).count()
    }

    pub(super) fn is_any_running(&self) -> bool {
        !self.running.is_empty()
    }

    /// When the next replayed event, or timer that may run, is due.
    pub(super) fn next_due(&self) -> Option<Duration> {
        let timer = self.next_timer().map(|(due, _)| due);
        let replayed = self.replay.front().map(|&(time, _)| time);
        timer.into_iter().chain(replayed).min()
    }

    /// Takes out whichever of those is next, if it is due by `now`. An event wins a tie.
    pub(super) fn take_due(&mut self, now: Duration) -> Option<Due> {
        let due = self.next_due().filter(|&due| due <= now)?;
        match self.replay.pop_front_if(|(time, _)| *time == due) {
            Some((_, gesture)) => Some(Due::Replayed(gesture)),
            None => self.timers.remove(&self.next_timer()?).map(Due::Timer),
        }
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

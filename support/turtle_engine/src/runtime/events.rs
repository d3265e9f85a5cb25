//! Waiting for keys, clicks and timers, and deciding when each is handled.

use std::any::TypeId;
use std::panic::Location;
use std::time::Duration;

use super::handlers::{Due, Running, Timer};
use super::{Gesture, Runtime};

/// How long the main loop runs timers when there is nobody to close the window.
pub const UNWATCHED_TIME: Duration = Duration::from_secs(10);
/// How long asking about a key takes, outside a loop over frames.
const TIME_TO_ASK: Duration = Duration::from_micros(100);

impl Runtime {
    /// Whether a key is down, or has been tapped lately.
    pub fn is_pressed(&self, key: &str) -> bool {
        if self.keys.borrow_mut().asked.insert(key.to_owned()) {
            self.share_keys_in_use();
        }
        if self.keys.borrow().frame_loops == 0 {
            // Any other loop may be doing nothing but ask, so its keys and its clock must move on.
            self.wait_while_paused();
            self.clock.wait_for_event(TIME_TO_ASK);
            self.handle_due_events();
        }
        self.keys.borrow_mut().is_pressed(key)
    }

    /// Has `call` called once, after this long.
    #[track_caller]
    pub fn set_timer<F: FnOnce() + 'static>(&self, time: Duration, call: F) {
        let due = self.clock.now().saturating_add(time);
        let timer = Timer {
            function: (TypeId::of::<F>(), Location::caller()),
            call: Box::new(call),
        };
        self.handlers().add_timer(due, timer);
    }

    /// Lets time pass.
    pub fn sleep(&self, time: Duration) {
        self.clock.wait(time);
        self.wait_while_paused();
        self.stop_if_time_is_up();
    }

    /// Lets time pass, and handles what is due by then.
    pub fn wait(&self, time: Duration) {
        self.sleep(time);
        self.handle_due_events();
    }

    /// Waits for events and handles them, until the window is closed or no more can come.
    pub fn mainloop(&self) {
        let end = self.end_of_main_loop(UNWATCHED_TIME);
        while self.wait_for_event(end, Duration::MAX) {
            self.run_handlers();
        }
        self.handlers().cancel_timers();
    }

    /// The time at which a main loop that starts now would end, if nobody is watching.
    pub fn end_of_main_loop(&self, usual_length: Duration) -> Duration {
        if self.clock.has_end() {
            return Duration::MAX;
        }
        let usual_end = self.clock.now().saturating_add(usual_length);
        usual_end.max(self.handlers().end_of_replay())
    }

    /// Waits for an event or a timer, for at most `longest`. Returns whether any can still come.
    pub fn wait_for_event(&self, end: Duration, longest: Duration) -> bool {
        if self.connection.events.is_closed() {
            return false;
        }
        self.publish();
        self.stepping.end_frame();
        self.wait_while_paused();
        let next_due = self.handlers().next_due();
        let timeout = match next_due {
            Some(due) if due <= end || self.connection.has_open_display() => {
                due.saturating_sub(self.clock.now())
            }
            _ if self.connection.takes_input() => Duration::MAX,
            _ => return false,
        };
        self.clock.wait_for_event(timeout.min(longest));
        self.stop_if_time_is_up();
        true
    }

    /// Handles the events that have come and the timers that are due, without waiting.
    ///
    /// If the window has been closed, that ends the program.
    pub(super) fn handle_due_events(&self) {
        if self.has_events_or_timers() {
            self.run_handlers();
        }
        self.stop_if_over();
    }

    pub(super) fn has_events_or_timers(&self) -> bool {
        self.connection.events.has_any() || self.handlers().has_any_to_come()
    }

    /// Handles the next event of a gesture that is under way. With none, it handles one from the
    /// user and one that the clock has reached. Returns whether there was any.
    pub fn handle_next_event(&self, under_way: &mut Gesture) -> bool {
        if let Some(event) = under_way.pop_front() {
            self.dispatch_replayed(event);
            return true;
        }
        let had_event = self.handle_users_event();
        let due = self.handlers().take_due(self.clock.now());
        match due {
            Some(Due::Timer(timer)) => self.run_timer(timer),
            Some(Due::Replayed(gesture)) => *under_way = gesture,
            None => return had_event,
        }
        true
    }

    fn run_handlers(&self) {
        let mut handlers = self.handlers();
        if handlers.are_deferred && !handlers.is_empty() {
            let is_timer_due = handlers
                .next_due()
                .is_some_and(|due| due <= self.clock.now());
            handlers.are_due = is_timer_due || self.connection.events.has_any();
            return;
        }
        drop(handlers);
        // Timers run after each event, or a key that is held down could keep them waiting.
        while self.handle_users_event() {
            self.handle_all_timed();
        }
        self.handle_all_timed();
    }

    /// Handles the oldest event from the display. Returns whether there was one.
    fn handle_users_event(&self) -> bool {
        let events = &self.connection.events;
        let Some(event) = events.take().filter(|_| !events.is_closed()) else {
            return false;
        };
        self.dispatch(event);
        true
    }

    fn handle_all_timed(&self) {
        // Read once, so that timers which take time can't keep this loop going for ever.
        let now = self.clock.now();
        let next_due = || self.handlers().take_due(now);
        while let Some(due) = next_due() {
            match due {
                Due::Timer(timer) => self.run_timer(timer),
                Due::Replayed(gesture) => {
                    for event in gesture {
                        self.dispatch_replayed(event);
                    }
                }
            }
        }
    }

    fn run_timer(&self, timer: Timer) {
        self.run_handler(Running::Timer(timer.function), timer.call);
    }
}

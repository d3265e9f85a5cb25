//! Waiting for keys, clicks and timers, and handing each to its handlers.

use std::any::TypeId;
use std::panic::Location;
use std::time::Duration;

use super::handlers::{Running, Timer};
use super::{Runtime, Trigger};
use crate::display::{Event, Mouse};
use crate::scene::{Point, Scene};

/// How long the main loop runs timers when there is nobody to close the window.
const UNWATCHED_TIME: Duration = Duration::from_secs(10);
/// The least that a timer waits, so that one which sets itself again lets the clock move.
const SHORTEST_TIMER: Duration = Duration::from_millis(1);

impl Runtime {
    /// Has `call` called once, after this long.
    #[track_caller]
    pub fn set_timer<F: FnOnce() + 'static>(&self, time: Duration, call: F) {
        let due = self.clock.now().saturating_add(time.max(SHORTEST_TIMER));
        let timer = Timer {
            function: (TypeId::of::<F>(), Location::caller()),
            call: Box::new(call),
        };
        self.handlers().add_timer(due, timer);
    }

    /// Shows the picture as it stands, and handles what is due.
    pub fn update(&self) {
        self.publish();
        self.handle_due_events();
    }

    /// Lets time pass, and handles what is due by then.
    pub fn wait(&self, time: Duration) {
        self.clock.wait(time);
        self.handle_due_events();
    }

    /// Handles the events that have come and the timers that are due, without waiting.
    ///
    /// If the window has been closed, that ends the program.
    #[inline]
    pub(super) fn handle_due_events(&self) {
        if self.has_events_or_timers() {
            self.run_handlers();
        }
        self.stop_if_closed();
    }

    #[inline]
    pub(super) fn has_events_or_timers(&self) -> bool {
        self.connection.events.has_any() || self.handlers().has_timers()
    }

    /// Waits for events and handles them, until the window is closed or no more can come.
    pub fn mainloop(&self) {
        let end = self.clock.now().saturating_add(UNWATCHED_TIME);
        while !self.connection.events.is_closed() {
            self.publish();
            let next_due = self.handlers().next_due();
            let timeout = match next_due {
                Some(due) if due <= end || self.connection.has_open_display() => {
                    due.saturating_sub(self.clock.now())
                }
                _ if self.connection.takes_input() => Duration::MAX,
                _ => break,
            };
            self.clock.wait_for_event(timeout);
            self.run_handlers();
        }
        self.handlers().cancel_timers();
    }

    /// Closes the window.
    pub fn close(&self) {
        self.connection.events.close();
        self.connection.request(|wanted| wanted.wants_close = true);
    }

    fn run_handlers(&self) {
        let events = &self.connection.events;
        while !events.is_closed()
            && let Some(event) = events.take()
        {
            self.dispatch(event);
            // After each event, or a key that is held down could keep the timers waiting.
            self.run_due_timers();
        }
        self.run_due_timers();
    }

    fn run_due_timers(&self) {
        // Read once, so that timers which take time can't keep this loop going for ever.
        let now = self.clock.now();
        let next_timer = || self.handlers().take_timer(now);
        while let Some(timer) = next_timer() {
            self.run_handler(Running::Timer(timer.function), timer.call);
        }
    }

    fn dispatch(&self, event: Event) {
        let nowhere = Point::default();
        match event {
            Event::KeyDown(key) => {
                let has_own_handler = self.fire(&Trigger::KeyDown(key.clone()), &key, nowhere);
                if !has_own_handler {
                    self.fire(&Trigger::AnyKey, &key, nowhere);
                }
            }
            Event::KeyUp(key) => {
                self.fire(&Trigger::KeyUp(key.clone()), &key, nowhere);
            }
            Event::Mouse(action, pixel) => self.dispatch_mouse(action, pixel),
            // Nobody is waiting for this answer any more.
            Event::Answer(_) => {}
        }
    }

    /// Calls the handlers of the turtle that the mouse went down on, and then the screen's.
    fn dispatch_mouse(&self, action: Mouse, pixel: Point) {
        if let Mouse::Click(_) = action {
            let index = self.connection.read(|scene| cursor_at(scene, pixel));
            self.handlers().grabbed = index.map(|index| self.turtles()[index].id);
        }
        let place = self.world().to_units(pixel);
        let grabbed = self.handlers().grabbed;
        if grabbed.is_some() {
            self.fire(&Trigger::Mouse(action, grabbed), "", place);
        }
        self.fire(&Trigger::Mouse(action, None), "", place);
    }

    /// Calls a trigger's handlers, except any that is already running. Returns whether it has any.
    fn fire(&self, trigger: &Trigger, key: &str, place: Point) -> bool {
        let bound = self.handlers().bound_to(trigger);
        for handler in &bound {
            if let Ok(mut handler) = handler.try_borrow_mut() {
                self.run_handler(Running::KeyOrMouse, || handler(key, place));
            }
        }
        !bound.is_empty()
    }

    /// Calls a handler, and notes that it is running for as long as it does.
    fn run_handler(&self, handler: Running, call: impl FnOnce()) {
        self.handlers().running.push(handler);
        call();
        self.handlers().running.pop();
    }
}

/// Which of the cursors is on top at a pixel.
fn cursor_at(scene: &Scene, pixel: Point) -> Option<usize> {
    let world = scene.backdrop.world;
    let mut cursors = scene.cursors.iter();
    cursors.rposition(|cursor| cursor.covers(pixel, world))
}

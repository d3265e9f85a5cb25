//! Waiting for events, and handing each to its handlers.

use std::panic;
use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use super::run::WindowClosed;
use super::{Screen, Stage, Trigger};
use crate::display::{Input, Mouse};
use crate::scene::{Cursor, Point};

/// With nobody to close the window, timers run for this much virtual time.
const UNWATCHED_TIME: Duration = Duration::from_secs(10);
/// A GIF leaves out most of a long wait for the user.
const LONGEST_FILMED_WAIT: Duration = Duration::from_secs(1);

/// Waiting and closing.
impl Screen {
    /// Handles events until the window is closed. [`run`](crate::run) ends with this.
    ///
    /// With no window it runs the timers, and if nothing is shown at all it
    /// stops after ten seconds of virtual time.
    #[doc(alias = "done")]
    pub fn mainloop(&self) {
        let limit = self.now() + UNWATCHED_TIME;
        while !self.0.link.is_closed() {
            self.stage().publish();
            let due = self.0.handlers.borrow().next_due();
            let due = due.filter(|&due| self.0.link.is_watched() || due <= limit);
            if !self.await_event(due.map(|due| due.saturating_sub(self.now()))) {
                break;
            }
            self.run_due_timers();
        }
        self.0.handlers.borrow_mut().timers.clear();
    }

    /// Handles events until the window is clicked or closed.
    pub fn exitonclick(&self) {
        let screen = self.clone();
        self.onclick(move |_, _| screen.bye());
        self.mainloop();
    }

    /// Closes the window.
    pub fn bye(&self) {
        self.0.link.close();
        self.0.link.control(|controls| controls.wants_close = true);
    }

    /// Follows each of a turtle's animated actions.
    pub(crate) fn settle(&self) {
        // A handler's own steps handle nothing, or a drag would nest without end.
        if self.0.handlers.borrow().depth == 0 {
            self.handle_pending();
        }
        self.stop_if_closed();
    }

    pub(super) fn handle_pending(&self) {
        for input in self.0.inputs.iter().flat_map(|inputs| inputs.try_iter()) {
            self.dispatch(input);
        }
        self.run_due_timers();
        self.stop_if_closed();
    }

    /// A loop that draws for ever would otherwise go on unseen.
    fn stop_if_closed(&self) {
        if self.0.link.is_closed() && self.stage().ends_with_window {
            panic::resume_unwind(Box::new(WindowClosed));
        }
    }

    pub(super) fn now(&self) -> Duration {
        self.stage().clock.now(&self.0.link)
    }

    /// Waits for an input or until `timeout`. Says whether anything can still happen.
    fn await_event(&self, timeout: Option<Duration>) -> bool {
        let Some(inputs) = &self.0.inputs else {
            let Stage { clock, link, .. } = &mut *self.stage();
            return timeout.map(|time| clock.pass(time, link)).is_some();
        };
        let start = self.now();
        let input = inputs.recv_timeout(timeout.unwrap_or(Duration::MAX));
        let waited = self.now().saturating_sub(start).min(LONGEST_FILMED_WAIT);
        self.stage().clock.film(waited, &self.0.link);
        input.map(|input| self.dispatch(input)) != Err(RecvTimeoutError::Disconnected)
    }

    fn run_due_timers(&self) {
        let now = self.now();
        let next = || self.0.handlers.borrow_mut().take_timer(now);
        while let Some(timer) = next() {
            self.as_handler(timer);
        }
    }

    fn dispatch(&self, input: Input) {
        let nowhere = Point::default();
        match input {
            Input::KeyDown(key) => {
                if !self.fire(&Trigger::KeyDown(key.clone()), &key, nowhere) {
                    self.fire(&Trigger::AnyKey, &key, nowhere);
                }
            }
            Input::KeyUp(key) => drop(self.fire(&Trigger::KeyUp(key.clone()), &key, nowhere)),
            Input::Mouse(action, pixel) => self.dispatch_mouse(action, pixel),
            Input::Answer(_) | Input::Closed => {}
        }
    }

    fn dispatch_mouse(&self, action: Mouse, pixel: Point) {
        let world = self.0.link.read(|scene| scene.backdrop.world);
        if let Mouse::Click(_) = action {
            let on_top = |cursors: &[_]| {
                cursors
                    .iter()
                    .rposition(|c| Cursor::covers(c, pixel, world))
            };
            self.0.handlers.borrow_mut().grabbed = self.0.link.read(|scene| on_top(&scene.cursors));
        }
        let grabbed = self.0.handlers.borrow().grabbed;
        if grabbed.is_some() {
            self.fire(&Trigger::Mouse(action, grabbed), "", world.to_units(pixel));
        }
        self.fire(&Trigger::Mouse(action, None), "", world.to_units(pixel));
    }

    /// Says whether the trigger has any handler. One that is already running is skipped.
    fn fire(&self, trigger: &Trigger, key: &str, place: Point) -> bool {
        let bound = self.0.handlers.borrow().bindings.get(trigger).cloned();
        for handler in bound.iter().flatten() {
            if let Ok(mut handler) = handler.try_borrow_mut() {
                self.as_handler(|| handler(key, place));
            }
        }
        bound.is_some()
    }

    fn as_handler(&self, call: impl FnOnce()) {
        self.0.handlers.borrow_mut().depth += 1;
        call();
        self.0.handlers.borrow_mut().depth -= 1;
    }
}

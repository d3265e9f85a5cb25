//! Asking to be told of keys, clicks and timers.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use super::{Screen, Trigger};
use crate::display::{Button, Mouse, key_name};
use crate::scene::{Point, or_panic};

/// Events. Handlers run between animated steps, and during [`update`](Self::update),
/// [`wait`](Self::wait) and [`mainloop`](Self::mainloop).
impl Screen {
    /// Calls `handler` when a key comes up. Keys have Tk's names: `"a"`, `"space"`, `"Up"`.
    #[track_caller]
    #[doc(alias = "onkeyrelease")]
    pub fn onkey(&self, key: &str, mut handler: impl FnMut() + 'static) {
        let trigger = Trigger::KeyUp(or_panic(key_name(key)));
        self.unbind(&trigger);
        self.bind(trigger, move |_, _| handler());
    }

    /// Calls `handler` when a key goes down, and again while it is held.
    #[track_caller]
    pub fn onkeypress(&self, key: &str, mut handler: impl FnMut() + 'static) {
        let trigger = Trigger::KeyDown(or_panic(key_name(key)));
        self.unbind(&trigger);
        self.bind(trigger, move |_, _| handler());
    }

    /// Calls `handler` with the name of any pressed key that has no handler of its own.
    pub fn onanykey(&self, mut handler: impl FnMut(&str) + 'static) {
        self.unbind(&Trigger::AnyKey);
        self.bind(Trigger::AnyKey, move |key, _| handler(key));
    }

    /// Removes a key's handlers.
    #[track_caller]
    pub fn offkey(&self, key: &str) {
        let name = or_panic(key_name(key));
        self.unbind(&Trigger::KeyDown(name.clone()));
        self.unbind(&Trigger::KeyUp(name));
    }

    /// Calls `handler` with x and y at each left click, in place of any earlier handler.
    #[doc(alias = "onscreenclick")]
    pub fn onclick(&self, handler: impl FnMut(f64, f64) + 'static) {
        self.offmouse(Mouse::Click(Button::Left));
        self.onmouse(Mouse::Click(Button::Left), handler);
    }

    /// Adds a handler for any button's click, drag or release, beside any earlier ones.
    pub fn onmouse(&self, action: Mouse, mut handler: impl FnMut(f64, f64) + 'static) {
        self.bind(Trigger::Mouse(action, None), move |_, at| {
            handler(at.x, at.y)
        });
    }

    /// Removes the handlers for one action of the mouse.
    pub fn offmouse(&self, action: Mouse) {
        self.unbind(&Trigger::Mouse(action, None));
    }

    /// Calls `handler` once, after this many milliseconds.
    pub fn ontimer(&self, milliseconds: u64, handler: impl FnOnce() + 'static) {
        // At least 1, so that a timer which sets itself again lets the clock move.
        let due = self.now() + Duration::from_millis(milliseconds.max(1));
        let mut handlers = self.0.handlers.borrow_mut();
        handlers.timers_set += 1;
        let key = (due, handlers.timers_set);
        handlers.timers.insert(key, Box::new(handler));
    }

    /// Asks for the keyboard focus. Keys work without it, whenever the window has the focus.
    pub fn listen(&self) {
        self.0.link.control(|controls| controls.wants_focus = true);
    }

    pub(crate) fn bind(&self, trigger: Trigger, handler: impl FnMut(&str, Point) + 'static) {
        let bindings = &mut self.0.handlers.borrow_mut().bindings;
        bindings
            .entry(trigger)
            .or_default()
            .push(Rc::new(RefCell::new(handler)));
    }

    pub(crate) fn unbind(&self, trigger: &Trigger) {
        self.0.handlers.borrow_mut().bindings.remove(trigger);
    }
}

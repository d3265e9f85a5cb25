//! Finds the handlers for a key or a click, and calls them.

use super::handlers::Running;
use super::{Runtime, Trigger};
use crate::display::{Event, Mouse, fallback_key};
use crate::files::Input;
use crate::scene::Point;

impl Runtime {
    pub(super) fn dispatch(&self, event: Event) {
        match event {
            Event::KeyDown(key) => {
                self.record_input(|| Input::Press(key.clone()));
                self.keys.borrow_mut().note(&key, true);
                self.fire_key(Trigger::KeyDown, &Trigger::AnyKey, &key);
            }
            Event::KeyUp(key) => {
                self.record_input(|| Input::Release(key.clone()));
                self.keys.borrow_mut().note(&key, false);
                self.fire_key(Trigger::KeyUp, &Trigger::AnyKeyUp, &key);
            }
            Event::Mouse(action, pixel) => self.dispatch_mouse(action, pixel),
            // Nobody is waiting for this answer any more.
            Event::Answer(_) => {}
            Event::Command => self.wait_while_paused(),
        }
    }

    /// Dispatches an event from a file. Like a real mouse, it can only be on a whole pixel.
    pub(super) fn dispatch_replayed(&self, event: Event) {
        if let Event::Mouse(action, place) = event {
            let Point { x, y } = self.world().to_pixels(place);
            self.dispatch_mouse(action, Point::new(x.round_ties_even(), y.round_ties_even()));
        } else {
            self.dispatch(event);
        }
    }

    /// Calls a handler, and notes that it is running for as long as it does.
    pub(super) fn run_handler(&self, handler: Running, call: impl FnOnce()) {
        self.handlers().running.push(handler);
        call();
        self.handlers().running.pop();
    }

    fn record_input(&self, input: impl FnOnce() -> Input) {
        self.stepping
            .add_to_lesson(|lesson| lesson.note_input(input()));
    }

    /// Calls the handlers of the turtle that the mouse went down on, and then the screen's.
    fn dispatch_mouse(&self, action: Mouse, pixel: Point) {
        if let Mouse::Click(_) | Mouse::Drag(_) = action {
            self.record_input(|| Input::Click(pixel));
        }
        if let Mouse::Click(_) = action {
            let index = self.connection.read(|scene| scene.cursor_at(pixel));
            self.handlers().grabbed = index.map(|index| self.turtles.all()[index].id);
        }
        let place = self.world().to_units(pixel);
        let grabbed = self.handlers().grabbed;
        if grabbed.is_some() && action != Mouse::Move {
            self.fire(&Trigger::Mouse(action, grabbed), "", place);
        }
        let has_handler = self.fire(&Trigger::Mouse(action, None), "", place);
        if matches!(action, Mouse::Drag(_)) && !has_handler {
            self.fire(&Trigger::Mouse(Mouse::Move, None), "", place);
        }
    }

    /// Calls a key's own handlers, or else those of its twin, or else those for any key.
    fn fire_key(&self, own: fn(String) -> Trigger, any: &Trigger, key: &str) {
        let fire = |name: &str| self.fire(&own(name.to_owned()), name, Point::default());
        if !fire(key) && !fallback_key(key).is_some_and(fire) {
            self.fire(any, fallback_key(key).unwrap_or(key), Point::default());
        }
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
}

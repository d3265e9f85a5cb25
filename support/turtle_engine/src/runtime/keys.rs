//! Which keys are down, and which of them the program has a use for.

use std::collections::HashSet;
use std::time::Duration;

use super::{Runtime, Trigger};
use crate::display::{KeysInUse, fallback_key};

/// How long asking about a key takes, outside a loop over frames.
const TIME_TO_ASK: Duration = Duration::from_micros(100);

#[derive(Default)]
pub(super) struct Keys {
    down: HashSet<String>,
    /// The keys that have gone down lately. A quick tap can be over before anyone asks.
    tapped: HashSet<String>,
    /// Those that had gone down by the start of this frame.
    tapped_for_frame: HashSet<String>,
    /// The keys that the program has ever asked about.
    pub asked: HashSet<String>,
}

impl Keys {
    pub fn start_frame(&mut self) {
        self.tapped_for_frame = std::mem::take(&mut self.tapped);
    }

    /// Notes a key going down or coming up. The keypad's Up counts as Up too.
    pub fn note(&mut self, key: &str, is_down: bool) {
        for name in [Some(key), fallback_key(key)].into_iter().flatten() {
            if is_down {
                self.down.insert(name.to_owned());
                self.tapped.insert(name.to_owned());
            } else {
                self.down.remove(name);
            }
        }
    }
}

impl Runtime {
    /// Whether a key is down, or has been tapped since the last frame or the last time of asking.
    pub fn is_pressed(&self, key: String) -> bool {
        if self.keys.borrow_mut().asked.insert(key.clone()) {
            self.share_keys_in_use();
        }
        if self.frame_loops.get() > 0 {
            let keys = self.keys.borrow();
            return keys.tapped_for_frame.contains(&key) || keys.down.contains(&key);
        }
        // Any other loop may be doing nothing but ask, so its keys and its clock must move on.
        self.wait_while_paused();
        self.clock.wait_for_event(TIME_TO_ASK);
        self.handle_due_events();
        let mut keys = self.keys.borrow_mut();
        keys.tapped.remove(&key) || keys.down.contains(&key)
    }

    /// Gives a key a handler, in place of any that it had.
    pub fn bind_key(&self, trigger: Trigger, mut handler: impl FnMut(&str) + 'static) {
        self.handlers().rebind(trigger, move |key, _| handler(key));
        self.share_keys_in_use();
    }

    pub fn unbind_key(&self, trigger: &Trigger) {
        self.handlers().unbind(trigger);
        self.share_keys_in_use();
    }

    /// Tells the display which keys are the program's.
    pub fn share_keys_in_use(&self) {
        let (mut names, has_any_key_handler) = self.handlers().bound_keys();
        names.extend(self.keys.borrow().asked.iter().cloned());
        *self.connection.controls.programs_keys() = KeysInUse::new(names, has_any_key_handler);
    }

    /// Stops listening for the keys that were only asked about, once nothing is left to ask.
    pub(super) fn forget_asked_keys(&self) {
        self.keys.borrow_mut().asked.clear();
        self.share_keys_in_use();
    }
}

//! Which keys are down, and which of them the program has a use for.

use std::collections::HashSet;

use super::{Runtime, Trigger};
use crate::display::{KeysInUse, fallback_key};

#[derive(Default)]
pub(super) struct Keys {
    down: HashSet<String>,
    /// The keys that have gone down lately. A quick tap can be over before anyone asks.
    pub tapped: HashSet<String>,
    /// The keys that the program has ever asked about.
    pub asked: HashSet<String>,
}

impl Keys {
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
        // Within a frame the answer never changes. A loop of any other kind needs it to.
        let is_in_frame = self.frame_loops.get() > 0;
        if !is_in_frame && !self.handlers().is_any_running() {
            self.wait_while_paused();
            self.handle_due_events();
        }
        let mut keys = self.keys.borrow_mut();
        let was_tapped = if is_in_frame {
            keys.tapped.contains(&key)
        } else {
            keys.tapped.remove(&key)
        };
        was_tapped || keys.down.contains(&key)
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
        let (mut names, has_all) = self.handlers().bound_keys();
        names.extend(self.keys.borrow().asked.iter().cloned());
        *self.connection.controls.keys_in_use() = KeysInUse::new(names, has_all);
    }

    /// Stops listening for the keys that were only asked about, once nothing is left to ask.
    pub(super) fn forget_asked_keys(&self) {
        self.keys.borrow_mut().asked.clear();
        self.share_keys_in_use();
    }
}

//! Which keys are down, and which of them the program has asked about.

use std::collections::HashSet;

use crate::display::fallback_key;

#[derive(Default)]
pub(super) struct Keys {
    down: HashSet<String>,
    /// The keys that have gone down lately. A quick tap can be over before anyone asks.
    tapped: HashSet<String>,
    /// Those that had gone down by the start of this frame.
    tapped_for_frame: HashSet<String>,
    /// The keys that the program has ever asked about.
    pub asked: HashSet<String>,
    /// How many loops over `frames` are under way.
    pub frame_loops: u32,
}

impl Keys {
    pub fn start_frame(&mut self) {
        self.tapped_for_frame = std::mem::take(&mut self.tapped);
    }

    /// Whether a key is down, or has been tapped since the last frame or the last time of asking.
    pub fn is_pressed(&mut self, key: &str) -> bool {
        let was_tapped = match self.frame_loops {
            0 => self.tapped.remove(key),
            _ => self.tapped_for_frame.contains(key),
        };
        was_tapped || self.down.contains(key)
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

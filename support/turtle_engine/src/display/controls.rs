//! Pausing, stepping and the speed: what the display sets, and the program obeys.

use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard};

use super::commands::KeysInUse;
use super::lock;
use crate::scene::Caption;

/// The speeds from the slowest. At 0 a turtle is not animated at all.
const SPEEDS: [u8; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0];

/// Every step looks at these, so the ones that it needs take no lock.
#[derive(Default)]
pub(crate) struct Controls {
    is_paused: AtomicBool,
    /// How many steps a paused program has been asked for, and has yet to take.
    steps_wanted: AtomicU32,
    /// While it steps over a call or out of one: the deepest level at which a step counts.
    level_wanted: Mutex<Option<usize>>,
    /// The speed of the latest animated step, and whether it was chosen with the keys.
    speed: AtomicU8,
    speed_is_chosen: AtomicBool,
    pub(super) shows_help: AtomicBool,
    caption: Mutex<Caption>,
    keys_in_use: Mutex<KeysInUse>,
}

impl Controls {
    pub fn is_paused(&self) -> bool {
        self.is_paused.load(SeqCst)
    }

    pub fn set_paused(&self, is_paused: bool) {
        *self.caption() = Caption::default();
        self.steps_wanted.store(0, SeqCst);
        *lock(&self.level_wanted) = None;
        self.is_paused.store(is_paused, SeqCst);
    }

    /// Whether the program is paused, and has no step to take.
    pub fn must_wait(&self) -> bool {
        self.is_paused() && self.steps_wanted.load(SeqCst) == 0
    }

    pub(super) fn switch_help(&self) {
        self.shows_help.fetch_not(SeqCst);
    }

    /// Asks for a step. In the middle of a step over or out, it only cuts that short.
    pub(super) fn ask_for_step(&self) {
        if lock(&self.level_wanted).take().is_none() {
            self.steps_wanted.fetch_add(1, SeqCst);
        }
    }

    /// Asks for the next step that is in no call which the present line makes.
    pub(super) fn ask_for_step_over(&self) {
        let level = self.caption().level();
        self.ask_for_level(level);
    }

    /// Asks for the first step after the innermost call. A file's top level has none.
    pub(super) fn ask_for_step_out(&self) {
        let depth = self.caption().call.as_ref().map(|call| call.depth);
        if let Some(depth @ 1..) = depth {
            self.ask_for_level(depth);
        }
    }

    fn ask_for_level(&self, level: usize) {
        if self.must_wait() {
            *lock(&self.level_wanted) = Some(level);
            self.steps_wanted.store(1, SeqCst);
        }
    }

    /// Shows a step's caption, and counts the step as taken unless it is being passed over.
    pub fn count_step(&self, caption: Caption) {
        // Locked first, so that nobody sees the new count with the old caption.
        let mut shown = self.caption();
        *shown = caption;
        let mut level_wanted = lock(&self.level_wanted);
        if level_wanted.is_some_and(|level| shown.level() > level) {
            return;
        }
        *level_wanted = None;
        let one_fewer = |steps: u32| steps.checked_sub(1);
        // It fails for the step that was under way at the pause, which nobody asked for.
        let _ = self.steps_wanted.fetch_update(SeqCst, SeqCst, one_fewer);
    }

    /// The speed that was chosen with the keys, if any was.
    pub fn chosen_speed(&self) -> Option<u8> {
        self.speed_is_chosen
            .load(SeqCst)
            .then(|| self.speed.load(SeqCst))
    }

    /// Notes the program's own speed, which the first change starts from.
    pub fn note_speed(&self, speed: u8) {
        if self.speed.load(SeqCst) != speed && self.chosen_speed().is_none() {
            self.speed.store(speed, SeqCst);
        }
    }

    /// Sets every turtle's speed, as the keys do.
    pub fn choose_speed(&self, speed: u8) {
        self.speed_is_chosen.store(true, SeqCst);
        self.speed.store(speed, SeqCst);
    }

    /// Makes the speed this many notches faster.
    pub(super) fn change_speed(&self, notches: isize) {
        let now = self.speed.load(SeqCst);
        let notch = SPEEDS.iter().position(|&speed| speed == now).unwrap_or(0);
        let notch = notch.saturating_add_signed(notches).min(SPEEDS.len() - 1);
        self.choose_speed(SPEEDS[notch]);
    }

    /// What a paused window says beside the picture.
    pub fn caption(&self) -> MutexGuard<'_, Caption> {
        lock(&self.caption)
    }

    pub fn programs_keys(&self) -> MutexGuard<'_, KeysInUse> {
        lock(&self.keys_in_use)
    }
}

//! Shares the terminal's keyboard between the picture and the program's questions.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, thread};

use shared_terminal::{KeyEvent, KeyMode};

use super::lock;

/// How often to look at whether the program still listens.
const LOOK_TIME: Duration = Duration::from_millis(20);

/// Whether the keyboard is the picture's, or is left to whoever reads a line.
#[derive(Default)]
pub(crate) struct TerminalKeys {
    are_offered: AtomicBool,
    is_reading_line: AtomicBool,
    /// A prompt such as Python's changes the terminal's mode itself, with no warning.
    are_left_to_prompt: AtomicBool,
    /// It is locked while a key is being waited for.
    mode: Mutex<Option<KeyMode>>,
}

impl TerminalKeys {
    /// Says that the display will pass keys on, if there is a keyboard. Returns whether there is.
    pub(super) fn offer(&self) -> bool {
        self.are_offered
            .store(shared_terminal::has_keys(), Ordering::SeqCst);
        self.are_offered.load(Ordering::SeqCst)
    }

    pub fn are_offered(&self) -> bool {
        self.are_offered.load(Ordering::SeqCst) && !self.are_left_to_prompt.load(Ordering::SeqCst)
    }

    /// Leaves the keyboard to a prompt, or takes it back.
    pub fn leave_to_prompt(&self, is_left: bool) {
        self.are_left_to_prompt.store(is_left, Ordering::SeqCst);
        self.release();
    }

    /// Leaves the keyboard to the program's own question, or takes it back afterwards.
    pub fn set_reading_line(&self, is_reading: bool) {
        self.is_reading_line.store(is_reading, Ordering::SeqCst);
        if is_reading {
            *lock(&self.mode) = None;
        }
    }

    /// Waits a moment for a key, or leaves the terminal as it usually is if none is wanted.
    pub(super) fn next(&self, is_wanted: bool) -> io::Result<Option<KeyEvent>> {
        let mut mode = lock(&self.mode);
        if !is_wanted || !self.are_offered() || self.is_reading_line.load(Ordering::SeqCst) {
            *mode = None;
            drop(mode);
            thread::sleep(LOOK_TIME);
            return Ok(None);
        }
        match &*mode {
            Some(mode) => mode.next_key(LOOK_TIME),
            None => mode.insert(KeyMode::start()?).next_key(LOOK_TIME),
        }
    }

    /// Leaves the terminal as it usually is.
    pub(super) fn release(&self) {
        *lock(&self.mode) = None;
    }
}

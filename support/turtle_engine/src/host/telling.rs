//! What a host tells of its program, for a page of steps or a paused window.

use super::Host;
use crate::scene::Voice;

/// Calls, variables, text and errors. Each is at the line that was last set.
impl Host {
    /// Says that the line starts a call, such as `tree(depth=2)`, inside this many others.
    pub fn enter_call(&self, depth: usize, text: &str) {
        self.runtime.enter_call(depth, text);
    }

    /// Says that the line belongs to the running call that is inside this many others.
    pub fn return_to(&self, depth: usize) {
        self.runtime.captions.story.borrow_mut().return_to(depth);
    }

    /// Gives the text of one of that call's variables. With none, it is no longer shown.
    pub fn set_variable(&self, name: &str, value: Option<&str>) {
        let mut story = self.runtime.captions.story.borrow_mut();
        story.set_variable(name, value);
    }

    /// Gives text that was printed or typed. It appears with the next step.
    pub fn say(&self, voice: Voice, text: &str) {
        self.runtime.say(voice, text);
    }

    /// Takes a step in which no turtle acts, as when the line enters a call or prints.
    pub fn step_at_line(&self) {
        self.runtime.step_at_line();
    }

    /// Takes a step that shows an error.
    pub fn step_at_error(&self, message: &str) {
        self.runtime.step_at_error(message);
    }
}

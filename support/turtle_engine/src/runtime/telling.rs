//! The steps in which no turtle acts: a call of the program's own, a line of text, and an error.

use safe_output::text::plain_lines;

use super::Runtime;
use super::stepping::TakenStep;
use crate::scene::{Caption, DrawnBefore, Scene, Voice};

/// An error's message is cut to this many characters.
const LONGEST_ERROR: usize = 400;

impl Runtime {
    /// Notes that the latest line has started a call, inside this many others.
    pub fn enter_call(&self, depth: usize, text: &str) {
        let calling_line = self.captions.shown_script_line();
        let has_window = self.connection.has_open_window();
        let drawn_before = has_window.then(|| self.drawn_so_far());
        let mut story = self.captions.story.borrow_mut();
        story.enter(depth, text, calling_line, drawn_before);
    }

    fn drawn_so_far(&self) -> DrawnBefore {
        let turtles = self.turtles.all();
        let open_lines = turtles.iter().map(|it| it.state.borrow().marks.open_line());
        DrawnBefore {
            last_id: self.connection.read(Scene::last_id),
            open_lines: open_lines.collect(),
        }
    }

    /// Notes some text, which appears with the next step.
    pub fn say(&self, voice: Voice, text: &str) {
        let text = as_in_a_terminal(text);
        self.captions.story.borrow_mut().add_printed(&text);
        self.stepping.add_to_lesson(|it| it.say(voice, &text));
    }

    /// Takes a step at the latest line.
    pub fn step_at_line(&self) {
        if self.is_paused_or_recording() {
            self.finish_told_step(self.captions.latest(&self.turtles));
        }
    }

    /// Takes a step that shows an error at the latest line.
    pub fn step_at_error(&self, message: &str) {
        let mut message: String = message.chars().take(LONGEST_ERROR).collect();
        message = plain_lines(&message);
        if self.stepping.pauses_at_errors.get() {
            self.connection.controls.set_paused(true);
        }
        let line = format!("{message}\n");
        self.stepping
            .add_to_lesson(|it| it.say(Voice::Error, &line));
        self.finish_told_step(Caption {
            error: Some(message.into()),
            ..self.captions.latest(&self.turtles)
        });
    }

    fn finish_told_step(&self, caption: Caption) {
        // No turtle has changed. Naming any one saves looking at them all.
        let turtle_index = Some(0);
        self.finish_step(Some(TakenStep {
            caption,
            turtle_index,
        }));
    }
}

/// Text without the codes for a terminal's colours and cursor. A carriage return starts a new line.
fn as_in_a_terminal(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        // A code ends with its first letter.
        let after_code = part.split_once(|it: char| it.is_ascii_alphabetic());
        shown += after_code.map_or("", |(_, rest)| rest);
    }
    plain_lines(&shown.replace("\r\n", "\n").replace('\r', "\n"))
}

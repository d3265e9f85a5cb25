//! What a program asks of its window, and what the window sends back.

use crate::scene::Point;

pub(crate) struct Controls {
    pub title: String,
    /// In logical pixels, which a HiDPI screen makes larger.
    pub window_size: (u32, u32),
    pub wants_focus: bool,
    pub wants_close: bool,
    /// The program has ended, so the display may too.
    pub finished: bool,
    pub prompt: Option<Prompt>,
    pub typed: String,
    /// Takes each typed line. While it is set, the window has a bar for typing.
    pub on_line: Option<Box<dyn Fn(String) + Send>>,
}

#[derive(Clone)]
pub(crate) struct Prompt {
    pub text: String,
    pub secret: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            title: "Turtle Graphics".to_owned(),
            window_size: (800, 600),
            wants_focus: false,
            wants_close: false,
            finished: false,
            prompt: None,
            typed: String::new(),
            on_line: None,
        }
    }
}

impl Controls {
    pub fn set_prompt(&mut self, prompt: Option<Prompt>) {
        // A half-typed secret must not show under the next question.
        if self.prompt.as_ref().is_some_and(|old| old.secret) {
            self.typed.clear();
        }
        self.prompt = prompt;
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Button {
    /// Python's `btn=1`.
    Left,
    /// Python's `btn=2`.
    Middle,
    /// Python's `btn=3`.
    Right,
}

/// Something done with the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mouse {
    /// The button went down.
    Click(Button),
    /// The mouse moved with the button down.
    Drag(Button),
    /// The button came up.
    Release(Button),
}

pub(crate) enum Input {
    KeyDown(String),
    KeyUp(String),
    /// With its place in the scene's pixels.
    Mouse(Mouse, Point),
    /// The answer to a prompt, or `None` if it was cancelled.
    Answer(Option<String>),
    Closed,
}

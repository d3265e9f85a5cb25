//! A question in the window, and the answer as far as it has been typed.

use safe_output::text::one_line;
use tui_input::{Input, InputRequest};

/// In bytes, so that a key that is held down can't fill the memory.
const LONGEST_ANSWER: usize = 4000;
/// How much of a long answer shows. It is the part around the caret.
const CHARACTERS_SHOWN: usize = 60;

#[derive(Clone, Default)]
pub(crate) struct Prompt {
    question: Option<String>,
    /// Whether the answer shows as dots.
    is_secret: bool,
    typed: Input,
    /// What an input method is working on, and has yet to hand over.
    composing: String,
    /// Whether the window keeps a bar for typing, even while there is no question.
    pub has_bar: bool,
    /// Whether the answer is for `textinput`, and not for the bar's own function.
    pub program_is_waiting: bool,
}

/// What a key does while an answer is being typed.
pub(super) enum Typing {
    Text(String),
    Composing(String),
    Edit(InputRequest),
    Enter,
    Escape,
}

/// How an answer stands after a key.
pub(super) enum Answer {
    Unfinished,
    Line(String),
    Cancelled,
}

impl Prompt {
    pub fn ask(&mut self, question: &str, is_secret: bool) {
        self.remove_question();
        self.question = Some(question.to_owned());
        self.is_secret = is_secret;
    }

    pub fn remove_question(&mut self) {
        // A half-typed secret must not show under the next question.
        if self.is_secret {
            self.typed.reset();
        }
        self.question = None;
        self.is_secret = false;
    }

    /// Whether the prompt shows, and so takes the keys.
    pub(super) fn is_shown(&self) -> bool {
        self.has_bar || self.question.is_some()
    }

    /// The question, the answer so far and a caret, as one line.
    pub(super) fn wording(&self) -> String {
        let Some(question) = &self.question else {
            return String::new();
        };
        let disguise = |character| if self.is_secret { '•' } else { character };
        let scrolled_off = self.typed.cursor().saturating_sub(CHARACTERS_SHOWN);
        let characters = self.typed.value().chars();
        let mut answer = characters.skip(scrolled_off).take(CHARACTERS_SHOWN);
        let before = answer.by_ref().take(self.typed.cursor() - scrolled_off);
        let before: String = before.chain(self.composing.chars()).map(disguise).collect();
        let after: String = answer.map(disguise).collect();
        format!("{} {before}▏{after}", one_line(question.trim_end(), " "))
    }

    fn insert(&mut self, text: &str) {
        for character in one_line(text, "").chars() {
            if self.typed.value().len() < LONGEST_ANSWER {
                self.typed.handle(InputRequest::InsertChar(character));
            }
        }
    }

    /// Takes one key, and says whether that ended the answer.
    pub(super) fn type_in(&mut self, typing: Typing) -> Answer {
        match typing {
            Typing::Text(text) => self.insert(&text),
            Typing::Composing(text) => self.composing = one_line(&text, ""),
            Typing::Edit(request) => {
                self.typed.handle(request);
            }
            Typing::Enter => {
                let line = self.typed.value_and_reset();
                self.remove_question();
                return Answer::Line(line);
            }
            Typing::Escape => {
                self.typed.reset();
                return Answer::Cancelled;
            }
        }
        Answer::Unfinished
    }
}

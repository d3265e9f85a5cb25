//! A question in the window, and the answer as far as it has been typed.

use safe_output::text::one_line;

/// In bytes, so that a key that is held down can't fill the memory.
const LONGEST_ANSWER: usize = 4000;
/// How much of the end of a long answer shows, since that is the part being typed.
const CHARACTERS_SHOWN: usize = 60;

#[derive(Clone, Default)]
pub(crate) struct Prompt {
    question: Option<String>,
    /// Whether the answer shows as dots.
    is_secret: bool,
    typed: String,
    /// Whether the window keeps a bar for typing, even while there is no question.
    pub has_bar: bool,
    /// Whether the answer is for `textinput`, and not for the bar's own function.
    pub program_is_waiting: bool,
}

/// What a key does while an answer is being typed.
pub(super) enum Typing<'a> {
    Text(&'a str),
    Backspace,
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
            self.typed.clear();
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
        let scrolled_off = self.typed.chars().count().saturating_sub(CHARACTERS_SHOWN);
        let disguise = |character| if self.is_secret { '•' } else { character };
        let answer = self.typed.chars().skip(scrolled_off).map(disguise);
        let question = one_line(question.trim_end(), " ");
        format!("{question} {}▏", answer.collect::<String>())
    }

    /// Takes one key, and says whether that ended the answer.
    pub(super) fn type_in(&mut self, typing: Typing) -> Answer {
        match typing {
            Typing::Text(text) if self.typed.len() < LONGEST_ANSWER => {
                self.typed += &one_line(text, "");
            }
            Typing::Text(_) => {}
            Typing::Backspace => {
                self.typed.pop();
            }
            Typing::Enter => {
                let line = std::mem::take(&mut self.typed);
                self.remove_question();
                return Answer::Line(line);
            }
            Typing::Escape => {
                self.typed.clear();
                return Answer::Cancelled;
            }
        }
        Answer::Unfinished
    }
}

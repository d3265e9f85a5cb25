//! Asking the user to type something.

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use super::Screen;
use crate::display::{Input, Link, Prompt};

/// In bytes, so that input with no line end can't fill the memory.
const LONGEST_LINE: u64 = 1 << 20;

/// A bar below the picture in which the user can type lines. See [`Screen::prompt_bar`].
#[derive(Clone)]
pub struct PromptBar(Arc<Link>);

impl PromptBar {
    /// Shows a question, followed by what is being typed. A secret shows as dots.
    pub fn ask(&self, question: &str, secret: bool) {
        let text = question.to_owned();
        self.0
            .control(|controls| controls.set_prompt(Some(Prompt { text, secret })));
    }
}

/// Typed input.
impl Screen {
    /// Asks for a line of text in the window, or in the terminal if there is no window.
    ///
    /// Escape, closing the window and the end of input all give `None`.
    pub fn textinput(&self, title: &str, prompt: &str) -> Option<String> {
        let question = format!("{title}: {prompt}");
        self.stage().publish();
        let Some(inputs) = self.0.inputs.as_ref().filter(|_| !self.0.link.is_closed()) else {
            return ask_in_terminal(&question);
        };
        let on_line = self.0.link.controls().on_line.take();
        PromptBar(Arc::clone(&self.0.link)).ask(&question, false);
        let answer = inputs.iter().find_map(|input| match input {
            Input::Answer(answer) => Some(answer),
            Input::Closed => Some(None),
            _ => None,
        });
        self.0.link.controls().on_line = on_line;
        self.0.link.control(|controls| controls.set_prompt(None));
        answer.flatten()
    }

    /// As [`textinput`](Self::textinput), but asks until it gets a number in `range`.
    /// An empty answer gives the `default`, if there is one.
    ///
    /// ```no_run
    /// # let screen = drawing::Screen::headless();
    /// let sides = screen.numinput("Polygon", "How many sides?", Some(6.0), 3.0..=12.0);
    /// ```
    pub fn numinput(
        &self,
        title: &str,
        prompt: &str,
        default: Option<f64>,
        range: impl std::ops::RangeBounds<f64> + std::fmt::Debug,
    ) -> Option<f64> {
        let prompt = default.map_or(prompt.to_owned(), |n| format!("{prompt} [{n}]"));
        let mut question = prompt.clone();
        loop {
            let answer = self.textinput(title, &question)?;
            let number = if answer.trim().is_empty() {
                default
            } else {
                answer.trim().parse().ok()
            };
            question = match number.filter(|number: &f64| number.is_finite()) {
                Some(number) if range.contains(&number) => return Some(number),
                Some(_) => format!("It must be in {range:?}. {prompt}"),
                None => format!("That is not a number. {prompt}"),
            };
        }
    }

    /// Gives the window a bar for typing. `on_line` gets each line, on the window's
    /// thread, and keys no longer go to key handlers.
    ///
    /// It is for a program that takes its answers from the terminal and the window alike.
    pub fn prompt_bar(&self, on_line: impl Fn(String) + Send + 'static) -> PromptBar {
        self.0.link.controls().on_line = Some(Box::new(on_line));
        PromptBar(Arc::clone(&self.0.link))
    }
}

fn ask_in_terminal(question: &str) -> Option<String> {
    let question = question.replace(char::is_control, " ");
    write!(io::stdout(), "{question} ")
        .and_then(|()| io::stdout().flush())
        .ok()?;
    let mut line = Vec::new();
    let length = io::stdin()
        .lock()
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut line)
        .ok()?;
    let text = String::from_utf8_lossy(&line);
    (1..LONGEST_LINE)
        .contains(&(length as u64))
        .then(|| text.trim_end_matches(['\r', '\n']).to_owned())
}

//! Lines of text in and out: all that a game knows of its players.

mod echo;
mod keyboard;

use std::io::{self, IsTerminal, Write};

use logic::letters::printable;
use shared_terminal::{KeyMode, LineEditor, has_keys};

use crate::error::Error;
use echo::HiddenTyping;
pub(crate) use echo::restore_echo;
#[cfg(test)]
pub(crate) use keyboard::Input;
pub(crate) use keyboard::Keyboard;
use keyboard::Typed;

/// A function that is told each prompt, and whether its answer is secret.
type Mirror = Box<dyn Fn(&str, bool)>;

/// Who may see an answer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Privacy {
    Public,
    /// It is hidden when a person types it, and shown in the transcript when it is piped in.
    HiddenIfTyped,
    Hidden,
}

/// Asks questions and prints lines, the same for a terminal, a pipe or a test.
pub(crate) struct Console {
    keyboard: Keyboard,
    out: Box<dyn Write>,
    notices: Box<dyn Write>,
    /// A terminal's keys, if we take them. They are then never shown between prompts either.
    keys: Option<KeyMode>,
    /// Whether the input is any other terminal, which shows what is typed by itself.
    is_terminal: bool,
    mirror: Mirror,
}

impl Console {
    /// A console that prints the game's text to `out`, and its warnings to `notices`.
    pub fn new(
        keyboard: Keyboard,
        out: impl Write + 'static,
        notices: impl Write + 'static,
    ) -> Self {
        Self {
            keyboard,
            out: Box::new(out),
            notices: Box::new(notices),
            keys: None,
            is_terminal: false,
            mirror: Box::new(|_, _| {}),
        }
    }

    /// The console of a real game. It takes over a terminal's keys, if it can, until it is dropped.
    pub fn interactive(keyboard: Keyboard) -> Self {
        let keys = has_keys().then(KeyMode::start).and_then(Result::ok);
        Self {
            is_terminal: keys.is_none() && io::stdin().is_terminal(),
            keys,
            ..Self::new(keyboard, io::stdout(), io::stderr())
        }
    }

    /// Has each prompt repeated elsewhere. An empty one means that it was answered.
    pub fn mirror_prompts(&mut self, mirror: impl Fn(&str, bool) + 'static) {
        self.mirror = Box::new(mirror);
    }

    /// Prints a line of the game's text. It fails if nobody is reading any more.
    pub fn say(&mut self, line: &str) -> Result<(), Error> {
        Ok(writeln!(self.out, "{line}")?)
    }

    /// Prints notices apart from the game's text. A failure is ignored, so that the game goes on.
    pub fn notify(&mut self, notices: &[String]) {
        for notice in notices {
            let _ = writeln!(self.notices, "{}", printable(notice));
        }
    }

    /// Asks until `accept` takes the answer. Its error is shown as the reason to ask again.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        accept: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Error> {
        self.ask_with(Privacy::Public, prompt, accept)
    }

    /// As `ask`, for an answer that may have to be hidden.
    pub fn ask_with<T>(
        &mut self,
        privacy: Privacy,
        prompt: &str,
        mut accept: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Error> {
        let secret = privacy != Privacy::Public;
        let hidden = (secret && self.is_terminal).then(HiddenTyping::start);
        if let Some(None) = hidden {
            self.notify(&["warning: this terminal will show what you type.".to_owned()]);
        }
        (self.mirror)(prompt, secret);
        loop {
            let line = self.read_answer(prompt, privacy)?;
            match line.and_then(|line| accept(line.trim())) {
                Ok(answer) => {
                    (self.mirror)("", false);
                    return Ok(answer);
                }
                Err(complaint) => {
                    self.say(&complaint)?;
                    (self.mirror)(&format!("{complaint} {prompt}"), secret);
                }
            }
        }
    }

    /// The line that was typed, or a complaint if it couldn't be read.
    fn read_answer(
        &mut self,
        prompt: &str,
        privacy: Privacy,
    ) -> Result<Result<String, String>, Error> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let editor = LineEditor::new(prompt, privacy != Privacy::Public);
        let typed = match &self.keys {
            Some(keys) => self.keyboard.next_edited(keys, editor),
            None => self.keyboard.next(),
        };
        let (answer, by_a_person) = match typed {
            Typed::FromInput(answer) if self.is_terminal && privacy == Privacy::Public => {
                return Ok(answer);
            }
            Typed::FromInput(answer) => (answer, self.is_terminal),
            Typed::FromEditorOrWindow(answer) => (answer, true),
            Typed::End => return self.say("").and(Err(Error::EndOfInput)),
        };
        // Print the answer, since nothing has shown it yet and the transcript should read whole.
        let may_show =
            privacy == Privacy::Public || (privacy == Privacy::HiddenIfTyped && !by_a_person);
        let shown = answer.as_deref().ok().filter(|_| may_show);
        self.say(&printable(shown.unwrap_or_default()))?;
        Ok(answer)
    }
}

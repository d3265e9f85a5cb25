//! The bar for typing, which any thread can put a question in.

use std::fmt;
use std::sync::Arc;

use crate::display::Connection;

/// A bar below the picture in which the user can type lines.
/// [`Screen::prompt_bar`](crate::Screen::prompt_bar) makes one.
#[derive(Clone)]
pub struct PromptBar(pub(super) Arc<Connection>);

impl PromptBar {
    /// Shows a question, followed by what is being typed. A secret shows as dots.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// let bar = screen.prompt_bar(|line| println!("The phrase has {} bytes.", line.len()));
    /// bar.ask("Enter a phrase:", true);
    /// ```
    pub fn ask(&self, question: &str, secret: bool) {
        self.0.request(|wanted| wanted.prompt.ask(question, secret));
    }

    /// Whether the bar can be seen. Only an open window has one.
    ///
    /// ```
    /// # let screen = drawing::Screen::headless();
    /// assert!(!screen.prompt_bar(|_| {}).is_shown());
    /// ```
    pub fn is_shown(&self) -> bool {
        self.0.has_open_window()
    }
}

impl fmt::Debug for PromptBar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PromptBar").finish_non_exhaustive()
    }
}

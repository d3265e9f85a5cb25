//! Refuses tokens that would overflow the stack. The parser calls itself for each bracket, and
//! each link of a chain such as `a + b + c` or `a.b().c()` makes the syntax one level deeper.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::code::DEEPEST_NESTING;

/// The most tokens in one expression or type, counted down through its brackets.
const LONGEST_CHAIN: usize = 4000;

/// A line, and what is wrong there.
type Refusal = (usize, String);

/// Passes tokens that are safe to parse.
pub(super) fn check(tokens: &TokenStream) -> Result<(), Refusal> {
    longest_chain(tokens.clone(), 0).map(drop)
}

/// The tokens since the last statement, item or match arm began.
#[derive(Default)]
struct Chain {
    length: usize,
    /// The longest chain inside any of its brackets.
    inner: usize,
    /// The length to go back to at a comma.
    kept: usize,
    /// Whether there is a `<` or `|` since the last comma. The next may be inside it, and end nothing.
    is_open: bool,
}

impl Chain {
    /// Counts one more token.
    fn add(&mut self, token: &TokenTree) {
        match mark(token) {
            Some(',') if self.is_open => {
                self.kept = self.length;
                self.is_open = false;
            }
            Some(',') => self.length = self.kept,
            other => {
                self.is_open |= matches!(other, Some('<' | '|'));
                self.length += 1;
            }
        }
    }
}

/// Measures the longest chain among tokens that are inside `depth` brackets.
fn longest_chain(tokens: TokenStream, depth: usize) -> Result<usize, Refusal> {
    let mut longest = 0;
    let mut chain = Chain::default();
    let mut previous = None;
    for token in tokens {
        let refuse = |why| Err((token.span().start().line, why));
        if previous.is_some_and(|previous| starts_afresh(&previous, &token)) {
            chain = Chain::default();
        }
        if let TokenTree::Group(group) = &token {
            if depth == DEEPEST_NESTING {
                return refuse(format!("it is nested over {DEEPEST_NESTING} deep."));
            }
            chain.inner = chain.inner.max(longest_chain(group.stream(), depth + 1)?);
        }
        chain.add(&token);
        longest = longest.max(chain.length + chain.inner);
        if longest > LONGEST_CHAIN {
            return refuse(format!("it chains over {LONGEST_CHAIN} tokens."));
        }
        previous = Some(token);
    }
    Ok(longest)
}

/// Whether a statement, an item or a match arm's body starts between two tokens.
fn starts_afresh(previous: &TokenTree, token: &TokenTree) -> bool {
    let follows_block =
        matches!(previous, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
    match token {
        TokenTree::Ident(word) => follows_block && word != "else" && word != "as" && word != "in",
        _ => match mark(token) {
            Some(';') => true,
            Some('#') => follows_block,
            Some('>') => mark(previous) == Some('='),
            _ => false,
        },
    }
}

/// The character of a punctuation mark.
pub(super) fn mark(token: &TokenTree) -> Option<char> {
    match token {
        TokenTree::Punct(punct) => Some(punct.as_char()),
        _ => None,
    }
}

//! Finds plain comments. The parser drops them, so they are whatever lies between its tokens.

use std::collections::BTreeSet;

use proc_macro2::{Span, TokenStream, TokenTree};
use syn::Attribute;

/// The lines of one file that have a plain comment.
#[derive(Default)]
pub(super) struct Comments {
    lines: BTreeSet<usize>,
    /// Those of the lines that have no code before the comment.
    own_lines: BTreeSet<usize>,
    blank_lines: BTreeSet<usize>,
    /// The byte and the line at which the last token ended.
    byte: usize,
    line: usize,
}

impl Comments {
    /// Finds the comments between the tokens of `text`.
    pub fn between(tokens: &TokenStream, text: &str) -> Self {
        let blank = (1..)
            .zip(text.lines())
            .filter(|(_, line)| line.trim().is_empty());
        let mut comments = Self {
            line: 1,
            blank_lines: blank.map(|(number, _)| number).collect(),
            ..Self::default()
        };
        comments.pass_all(tokens.clone(), text);
        comments
    }

    /// Whether an item has a doc comment, or a comment just above it or on its lines.
    pub fn cover(&self, attributes: &[Attribute], first: usize, last: usize) -> bool {
        let starts = attributes.iter().map(|a| a.pound_token.span.start().line);
        let top = starts.fold(first, usize::min);
        attributes.iter().any(|a| a.path().is_ident("doc"))
            || self.ends_just_above(top)
            || self
                .lines
                .range(top..)
                .next()
                .is_some_and(|&line| line <= last)
    }

    /// Whether a comment ends on the line above, or has only one blank line between.
    fn ends_just_above(&self, line: usize) -> bool {
        let above = line.saturating_sub(1);
        let is_blank = self.blank_lines.contains(&above);
        self.own_lines.contains(&(above - usize::from(is_blank)))
    }

    /// Moves past each token and bracket in turn.
    fn pass_all(&mut self, tokens: TokenStream, text: &str) {
        for token in tokens {
            if let TokenTree::Group(group) = token {
                self.pass(group.span_open(), text);
                self.pass_all(group.stream(), text);
                self.pass(group.span_close(), text);
            } else {
                self.pass(token.span(), text);
            }
        }
    }

    /// Moves past one token, and notes the comments before it.
    fn pass(&mut self, token: Span, text: &str) {
        let bytes = token.byte_range();
        let gap = text.get(self.byte..bytes.start).unwrap_or_default();
        for (offset, _) in gap
            .lines()
            .enumerate()
            .filter(|(_, l)| !l.trim().is_empty())
        {
            self.lines.insert(self.line + offset);
            if offset > 0 || self.byte == 0 {
                self.own_lines.insert(self.line + offset);
            }
        }
        if bytes.end > self.byte {
            self.byte = bytes.end;
            self.line = token.end().line;
        }
    }
}

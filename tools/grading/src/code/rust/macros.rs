//! Looks inside a macro. Its tokens can be anything, so each part that is Rust is read as Rust.

use proc_macro2::{Delimiter, Group, Ident, Punct, Spacing, TokenStream, TokenTree};
use syn::parse::Parser;
use syn::punctuated::Punctuated;
use syn::visit::Visit;
use syn::{Block, Expr, ItemFn, Token};

use super::nesting::mark;

/// A visitor that can also be shown what isn't Rust.
pub(super) trait Inside: for<'a> Visit<'a> {
    /// Sees a word that is in no expression.
    fn visit_word(&mut self, _word: &Ident) {}
}

/// Shows a macro's tokens to a visitor.
pub(super) fn visit(visitor: &mut impl Inside, tokens: TokenStream) {
    // Without its `$`, most of a macro's definition is plain Rust.
    let tokens: TokenStream = tokens
        .into_iter()
        .filter(|t| mark(t) != Some('$'))
        .collect();
    if let Ok(list) = Punctuated::<Expr, Token![,]>::parse_terminated.parse2(tokens.clone()) {
        list.iter().for_each(|item| visitor.visit_expr(item));
    } else if let Ok(statements) = Block::parse_within.parse2(tokens.clone()) {
        statements.iter().for_each(|item| visitor.visit_stmt(item));
    } else {
        let tokens: Vec<_> = tokens.into_iter().collect();
        for piece in tokens.split_inclusive(|token| mark(token) == Some(';') || is_block(token)) {
            visit_piece(visitor, piece);
        }
    }
}

/// Shows tokens that end at a semicolon or a block, and so hold one function at most.
fn visit_piece(visitor: &mut impl Inside, piece: &[TokenTree]) {
    if let Some(function) = as_function(piece) {
        visitor.visit_item_fn(&function);
        return;
    }
    for token in piece {
        match token {
            TokenTree::Group(group) => visit(visitor, group.stream()),
            TokenTree::Ident(word) => visitor.visit_word(word),
            _ => {}
        }
    }
}

/// Reads a function whose parameters or body are not Rust, as in `proptest!`. Both become the
/// tokens of a macro call in its body, where they are looked at in their turn.
fn as_function(piece: &[TokenTree]) -> Option<ItemFn> {
    if let Ok(function) = syn::parse2(piece.iter().cloned().collect()) {
        return Some(function);
    }
    let starts_function = |pair: &[TokenTree]| match pair {
        // `fn(` is a pointer's type, not a definition.
        [TokenTree::Ident(word), next] => word == "fn" && !matches!(next, TokenTree::Group(_)),
        _ => false,
    };
    let at = piece.windows(2).rposition(starts_function)?;
    let body = piece.last().filter(|last| is_block(last))?;
    let name = at + 1;
    let contents = piece[name + 1..].iter().cloned().collect();
    let call: [TokenTree; 3] = [
        Ident::new("contents", body.span()).into(),
        Punct::new('!', Spacing::Alone).into(),
        Group::new(Delimiter::Brace, contents).into(),
    ];
    let mut block = Group::new(Delimiter::Brace, call.into_iter().collect());
    block.set_span(body.span());
    let no_parameters = Group::new(Delimiter::Parenthesis, TokenStream::new());
    let head = piece[attributes_before(piece, at)..=name].iter().cloned();
    syn::parse2(head.chain([no_parameters.into(), block.into()]).collect()).ok()
}

/// Where the `#[...]` attributes before a place begin.
fn attributes_before(piece: &[TokenTree], mut at: usize) -> usize {
    while at >= 2 && mark(&piece[at - 2]) == Some('#') {
        at -= 2;
    }
    at
}

/// Whether a token is a pair of braces.
fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// Every name among some tokens, however deep.
pub(super) fn words(tokens: TokenStream) -> Vec<String> {
    let words_of = |token| match token {
        TokenTree::Group(group) => words(group.stream()),
        TokenTree::Ident(word) => vec![word.to_string()],
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(words_of).collect()
}

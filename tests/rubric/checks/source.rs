//! Finds the Rust files, and the functions and names in each.
//!
//! Functions and names come from the tokens, so a macro can't hide them.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

pub struct Source {
    /// From the project's root, with forward slashes.
    pub path: String,
    pub tokens: Vec<Token>,
    pub functions: Vec<Function>,
}

pub struct Function {
    pub name: String,
    pub line: usize,
    pub tokens: Vec<Token>,
}

/// A name, a punctuation mark or an opening bracket. Comments and literals are left out.
pub struct Token {
    pub text: String,
    pub line: usize,
}

impl Source {
    pub fn parse(path: &str, code: &str) -> Result<Self, String> {
        let unreadable = |error: &dyn ToString| format!("{path}: {}", error.to_string());
        let stream: TokenStream = code.parse().map_err(|error| unreadable(&error))?;
        let trees: Vec<_> = stream.into_iter().collect();
        Ok(Self {
            path: path.to_owned(),
            tokens: flatten(&trees),
            functions: functions(&trees),
        })
    }
}

/// Reads every Rust file below `root`, but for test data. Finding none is an error.
pub fn read_all(root: &Path) -> Result<Vec<Source>, String> {
    let mut paths = rust_files(root);
    paths.sort();
    if paths.is_empty() {
        return Err(format!("no Rust files below {}", root.display()));
    }
    let read = |path: &PathBuf| {
        let name = path.strip_prefix(root).unwrap().to_string_lossy();
        let code = fs::read_to_string(path).map_err(|error| format!("{name}: {error}"))?;
        Source::parse(&name.replace('\\', "/"), &code)
    };
    paths.iter().map(read).collect()
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let is_generated = path.ends_with(".git") || path.join("CACHEDIR.TAG").exists();
        let is_ours = !path.ends_with("target") && !path.ends_with("tests/data");
        if path.is_dir() && !is_generated && is_ours {
            found.extend(rust_files(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            found.push(path);
        }
    }
    found
}

fn flatten(trees: &[TokenTree]) -> Vec<Token> {
    let mut tokens = Vec::new();
    for tree in trees {
        let line = tree.span().start().line;
        let mut push = |text: String| tokens.push(Token { text, line });
        match tree {
            TokenTree::Literal(_) => {}
            TokenTree::Group(group) => {
                let is_call = group.delimiter() == Delimiter::Parenthesis;
                push(if is_call { "(" } else { "{" }.to_owned());
                tokens.extend(flatten(&children(tree)));
            }
            _ => push(tree.to_string().replace("r#", "")),
        }
    }
    tokens
}

fn children(tree: &TokenTree) -> Vec<TokenTree> {
    match tree {
        TokenTree::Group(group) => group.stream().into_iter().collect(),
        _ => Vec::new(),
    }
}

fn functions(trees: &[TokenTree]) -> Vec<Function> {
    let mut found = Vec::new();
    for (at, tree) in trees.iter().enumerate() {
        found.extend(function_at(&trees[at..]));
        found.extend(functions(&children(tree)));
    }
    found
}

fn function_at(trees: &[TokenTree]) -> Option<Function> {
    let [TokenTree::Ident(keyword), name, ..] = trees else {
        return None;
    };
    // `fn(` is a pointer type, not a definition.
    if keyword != "fn" || matches!(name, TokenTree::Group(_)) {
        return None;
    }
    let end = trees.iter().position(ends_function)?;
    let line = keyword.span().start().line;
    Some(Function {
        name: name.to_string(),
        line,
        tokens: flatten(&trees[..=end]),
    })
}

fn ends_function(tree: &TokenTree) -> bool {
    match tree {
        TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
        TokenTree::Punct(mark) => mark.as_char() == ';',
        _ => false,
    }
}

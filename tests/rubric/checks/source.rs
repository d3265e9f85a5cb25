//! Finds the Rust files, and the functions and names in each.
//!
//! Functions and names come from the tokens, so a macro can't hide them.

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::visit::Visit;

pub struct Source {
    /// From the project's root, with forward slashes.
    pub path: String,
    pub tokens: Vec<Token>,
    pub functions: Vec<Function>,
    /// Every `use`, flattened: `use a::{b, c as d}` gives `[a, b]` and `[a, c, d]`.
    pub imports: Vec<Vec<String>>,
}

pub struct Function {
    pub name: String,
    pub line: usize,
    /// Physical lines, from the signature to the closing brace.
    pub length: usize,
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
        let mut imports = Imports::default();
        imports.visit_file(&syn::parse_file(code).map_err(|error| unreadable(&error))?);
        let stream: TokenStream = code.parse().map_err(|error| unreadable(&error))?;
        let trees: Vec<_> = stream.into_iter().collect();
        Ok(Self {
            path: path.to_owned(),
            tokens: flatten(&trees),
            functions: functions(&trees),
            imports: imports.0,
        })
    }
}

/// Parses every Rust file below `root`. Finding none is an error.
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
        if path.is_dir() && !is_generated && !path.ends_with("target") {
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
        length: trees[end].span().end().line - line + 1,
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

#[derive(Default)]
struct Imports(Vec<Vec<String>>);

impl Visit<'_> for Imports {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.0.extend(paths(&item.tree));
    }
}

fn paths(tree: &syn::UseTree) -> Vec<Vec<String>> {
    match tree {
        syn::UseTree::Path(path) => paths(&path.tree)
            .into_iter()
            .map(|rest| [vec![path.ident.to_string()], rest].concat())
            .collect(),
        syn::UseTree::Group(group) => group.items.iter().flat_map(paths).collect(),
        syn::UseTree::Name(name) => vec![vec![name.ident.to_string()]],
        syn::UseTree::Rename(name) => vec![vec![name.ident.to_string(), name.rename.to_string()]],
        syn::UseTree::Glob(_) => vec![vec!["*".to_owned()]],
    }
}

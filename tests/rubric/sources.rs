//! Parses each crate's source files, less their tests, and notes what each file names.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

use crate::project::crate_folders;

/// Every source file, by its module. A module is named as a folder: `crates/logic/src/hangman`.
pub type Sources = BTreeMap<String, Source>;

/// What one file has outside its tests.
#[derive(Default)]
pub struct Source {
    pub lines: usize,
    /// Every name in its code.
    pub names: BTreeSet<String>,
    /// Every path that it uses. One that it only re-exports is not here.
    pub paths: Vec<Vec<String>>,
    /// The path behind each name that it imports or re-exports.
    pub imports: BTreeMap<String, Vec<String>>,
    /// The modules that it declares, and that have files of their own.
    children: Vec<String>,
}

/// Reads the command line's source and each crate's.
pub fn read_all(root: &Path) -> Sources {
    let mut sources = Sources::new();
    if root.join("src").exists() {
        read_module(root, "src".to_owned(), &mut sources);
    }
    for folder in crate_folders(root) {
        read_module(root, format!("{folder}/src"), &mut sources);
    }
    sources
}

/// Reads a module's file, and then those of the modules that it declares.
fn read_module(root: &Path, module: String, sources: &mut Sources) {
    let text = [".rs", "/mod.rs", "/main.rs", "/lib.rs"]
        .iter()
        .find_map(|ending| fs::read_to_string(root.join(format!("{module}{ending}"))).ok())
        .unwrap_or_else(|| panic!("{module} has no file"));
    let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{module}: {error}"));
    let mut source = Source {
        lines: text.lines().count(),
        ..Source::default()
    };
    source.visit_file(&syntax);
    for child in &source.children {
        read_module(root, format!("{module}/{child}"), sources);
    }
    sources.insert(module, source);
}

/// Whether an item has `#[cfg(test)]` or `#[cfg(all(test, ...))]`.
fn is_for_tests(item: &Item) -> bool {
    let attributes = match item {
        Item::Mod(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => return false,
    };
    let lists = attributes.iter().filter_map(|a| a.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| {
        let condition = list.tokens.to_string().replace(' ', "");
        condition == "test" || condition.starts_with("all(test,")
    })
}

impl Source {
    /// Notes each name that a `use` brings in. `path` leads up to `tree`.
    fn import(&mut self, tree: &UseTree, mut path: Vec<String>, is_reexport: bool) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_reexport);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(tree, path.clone(), is_reexport);
                }
                return;
            }
            // The names behind a `*` can't be followed, so the whole module counts as used.
            UseTree::Glob(_) => return self.paths.push([path, vec!["*".to_owned()]].concat()),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((original != "self").then(|| original.to_string()));
        if !is_reexport {
            self.paths.push(path.clone());
        }
        let name = name.unwrap_or_else(|| path[path.len() - 1].clone());
        self.imports.insert(name, path);
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &Item) {
        if is_for_tests(item) {
            self.lines -= item.span().end().line - item.span().start().line + 1;
            return;
        }
        match item {
            Item::Mod(module) if module.content.is_none() => {
                self.children.push(module.ident.to_string());
            }
            Item::Use(import) => {
                let is_reexport = !matches!(import.vis, Visibility::Inherited);
                self.import(&import.tree, Vec::new(), is_reexport);
            }
            _ => {}
        }
        visit::visit_item(self, item);
    }

    fn visit_ident(&mut self, name: &syn::Ident) {
        self.names.insert(name.to_string());
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts = path.segments.iter().map(|part| part.ident.to_string());
        self.paths.push(parts.collect());
        visit::visit_path(self, path);
    }

    /// The `super` of `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    /// Most macros take a list of expressions, which parses as an array.
    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        if let Ok(array) = syn::parse_str(&format!("[{}]", call.tokens)) {
            self.visit_expr(&array);
        }
    }
}

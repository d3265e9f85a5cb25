//! Says which code belongs to the test suite.

use std::collections::HashSet;

use syn::{Attribute, Item};

use super::macros;
use super::name_lists::is_one_of;
use super::parse::File;

/// Whether a function has `#[test]`, or the like from a crate.
pub(super) fn is_test(attributes: &[Attribute]) -> bool {
    let mut names = attributes.iter().filter_map(|a| a.path().segments.last());
    names.any(|name| is_one_of(&name.ident.to_string(), "test rstest test_case quickcheck"))
}

/// Whether an item has `#[cfg(test)]`, alone or with other conditions.
pub(super) fn is_only_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|a| a.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| {
        let words = macros::words(list.tokens.clone());
        let is_negated = words.windows(2).any(|pair| pair == ["not", "test"]);
        words.iter().any(|word| word == "test") && !is_negated
    })
}

/// Marks the files under `tests/`, and those of a module declared as `#[cfg(test)] mod name;`.
pub(super) fn mark_files(files: &mut [File]) {
    let modules: HashSet<String> = files.iter().flat_map(test_modules).collect();
    for file in files {
        let path = file.source.path.trim_end_matches(".rs");
        let mut ends = path
            .match_indices('/')
            .map(|(at, _)| at)
            .chain([path.len()]);
        file.is_suite = ends.any(|end| modules.contains(&path[..end]))
            || path
                .split('/')
                .rev()
                .skip(1)
                .any(|folder| folder == "tests")
            || is_only_for_tests(&file.syntax.attrs);
    }
}

/// The paths, without `.rs`, at which a file's test modules may be.
fn test_modules(file: &File) -> Vec<String> {
    let path = &file.source.path;
    let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
    let mut places = Vec::new();
    for item in &file.syntax.items {
        if let Item::Mod(module) = item
            && module.content.is_none()
            && is_only_for_tests(&module.attrs)
        {
            places.push(format!("{folder}{}", module.ident));
            places.push(format!("{}/{}", path.trim_end_matches(".rs"), module.ident));
        }
    }
    places
}

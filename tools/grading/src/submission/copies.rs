//! Leaves out the older copies that a student keeps beside their work.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::listing::{file_name, has_ending};

/// A folder with one of these words in its name holds a copy.
const COPY_WORDS: [&str; 7] = [
    "backup", "backups", "bak", "old", "copy", "archive", "previous",
];

pub(crate) fn is_named_as_a_copy(folder: &str) -> bool {
    let lowercase = folder.to_lowercase();
    let mut words = lowercase.split(|c: char| !c.is_alphabetic());
    words.any(|word| COPY_WORDS.contains(&word))
}

/// Removes folders that are named as copies, and those with a second main file further down.
///
/// Gives the main files that are equally likely to be the work. The first is the one that stays.
pub(super) fn remove(files: &mut BTreeMap<String, PathBuf>, main: Option<&str>) -> Vec<String> {
    let is_main = |path: &&String| main.is_some_and(|it| file_name(path).eq_ignore_ascii_case(it));
    let is_code = |path: &&String| has_ending(path, "py") || has_ending(path, "rs");
    let mut mains: Vec<String> = files.keys().filter(is_main).cloned().collect();
    mains.sort_by_key(|path| rank(path));
    // The work itself may be in a folder such as "Hangman - Copy", so only worse folders go.
    let best_code = files.keys().filter(is_code).min_by_key(|path| rank(path));
    let Some(best) = mains.first().or(best_code).cloned() else {
        return Vec::new();
    };
    let mut others: Vec<&str> = mains.iter().map(|path| folder_of(path)).collect();
    others.retain(|folder| !best.starts_with(folder));
    files.retain(|path, _| {
        copy_folders(path) <= copy_folders(&best) && !others.iter().any(|it| path.starts_with(it))
    });
    mains.retain(|path| rank(path) == rank(&best));
    mains
}

/// The lower a file's rank, the likelier it is to be the work itself.
fn rank(path: &str) -> (usize, usize) {
    (copy_folders(path), path.matches('/').count())
}

/// How many of the folders around a file are named as copies.
fn copy_folders(path: &str) -> usize {
    folder_of(path)
        .split('/')
        .filter(|name| is_named_as_a_copy(name))
        .count()
}

/// The folder that a file is in, with its last slash.
fn folder_of(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

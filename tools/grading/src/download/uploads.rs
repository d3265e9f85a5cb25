//! Works out which of a Canvas student's uploads count, and what the student called them.

use std::collections::HashSet;
use std::path::Path;

use regex_lite::Regex;

use super::handin::{Handin, is_work};
use crate::submission::{has_ending, is_named_as_a_copy};

/// A file's name as Canvas gives it, and where it is.
pub(super) type Upload<'a> = (&'a str, &'a Path);

/// Adds a student's uploads, oldest first. A later one takes the place of an earlier one.
pub(super) fn add_all(handin: &mut Handin, uploads: &[Upload], main: Option<&str>) {
    for &(name, path) in uploads {
        let plain = without_count(name);
        let is_main = |name: &str| main.is_some_and(|main| main.eq_ignore_ascii_case(name));
        let is_a_part = !is_main(&plain) && is_one_of_several_parts((name, path), uploads);
        // A program may really need `data-1.txt`, and the main file may really be `lab-1.py`.
        if !is_work(name) || is_main(name) || is_a_part {
            handin.add(name, path);
        }
        if !is_main(name) && !is_a_part {
            handin.add(&plain, path);
        }
    }
    if let Some(last) = handin.parts.last_mut() {
        last.is_newer_work = has_ending(&last.name, "zip") && !is_named_as_a_copy(&last.name);
    }
}

/// Canvas calls a second upload of `game.py` `game-1.py`.
fn without_count(name: &str) -> String {
    let count = Regex::new(r"-\d{1,2}(\.\w+)$").expect("the pattern is right");
    count.replace(name, "$1").into_owned()
}

/// Whether a file is like `part-1.py` beside `part-2.py`: there is no `part.py`, and no other
/// with that name is a version of it.
fn is_one_of_several_parts((name, path): Upload, uploads: &[Upload]) -> bool {
    let plain = without_count(name);
    let is_alike = |other: &&Upload| other.0 != name && without_count(other.0) == plain;
    let others: Vec<&Upload> = uploads.iter().filter(is_alike).collect();
    let is_separate = |other: &&Upload| other.0 != plain && !are_versions(path, other.1);
    name != plain && !others.is_empty() && others.iter().all(is_separate)
}

/// Whether most of the shorter file's lines are in the other. Files that are not text count as such.
fn are_versions(one: &Path, other: &Path) -> bool {
    let (Ok(one), Ok(other)) = (text_file::read(one), text_file::read(other)) else {
        return true;
    };
    let [one, other] = [&one.text, &other.text].map(|text| {
        let lines = text.lines().map(str::trim);
        HashSet::<&str>::from_iter(lines.filter(|line| !line.is_empty()))
    });
    2 * one.intersection(&other).count() >= one.len().min(other.len())
}

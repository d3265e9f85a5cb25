//! `crates` stays small enough for a student to read, and `unsafe` stays in one crate.

use std::fs;
use std::path::Path;

use crate::project::{assert_none, crate_folders, planted, root};
use crate::sources::read_all;

const LESSON: [&str; 3] = ["crates/drawing", "crates/games", "crates/logic"];
const MOST_LINES: usize = 7000;

fn lesson_faults(root: &Path) -> Vec<String> {
    let mut faults = Vec::new();
    let mut folders = crate_folders(root);
    folders.retain(|folder| folder.starts_with("crates/"));
    if folders != LESSON {
        faults.push(format!("crates holds {folders:?}"));
    }
    let mut sources = read_all(root);
    sources.retain(|module, _| module.starts_with("crates/"));
    let lines: usize = sources.values().map(|source| source.lines).sum();
    if lines > MOST_LINES {
        faults.push(format!("crates has {lines} source lines"));
    }
    faults
}

/// The crates in which the compiler would accept `unsafe`.
fn may_be_unsafe(root: &Path) -> Vec<String> {
    let has_lines = |folder: &str, lines: &str| {
        let manifest = fs::read_to_string(root.join(folder).join("Cargo.toml")).unwrap();
        manifest.replace('\r', "").contains(lines)
    };
    let is_forbidden = has_lines(".", "\nunsafe_code = \"forbid\"");
    let mut folders = crate_folders(root);
    folders.push(".".to_owned());
    folders.retain(|folder| !(is_forbidden && has_lines(folder, "\n[lints]\nworkspace = true")));
    folders
}

#[test]
fn crates_holds_three_small_crates() {
    assert_none(&lesson_faults(root()));
}

#[test]
fn only_the_x11_error_handler_may_be_unsafe() {
    assert_eq!(may_be_unsafe(root()), ["support/x11_errors"]);
}

#[test]
fn another_crate_and_a_line_too_many_are_found() {
    let code = "\n".repeat(MOST_LINES + 1) + "#[cfg(test)]\nmod tests {\n}\n";
    let project = planted(&[("crates/extra/src/lib.rs", &code)]);
    let expected = [
        "crates holds [\"crates/extra\"]",
        "crates has 7001 source lines",
    ];
    assert_eq!(lesson_faults(project.path()), expected);
}

#[test]
fn a_crate_without_the_workspaces_lints_is_found() {
    let top = "\nunsafe_code = \"forbid\"\n[lints]\nworkspace = true";
    let project = planted(&[("Cargo.toml", top), ("tools/t/Cargo.toml", "[package]")]);
    assert_eq!(may_be_unsafe(project.path()), ["tools/t"]);
}

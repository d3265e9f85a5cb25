//! The separation-of-concerns rubric, applied to every Rust file in the project.

mod can_fail;
mod checks;

use std::path::Path;

use checks::dependencies::{dependency_faults, metadata};
use checks::rules::{import_faults, long_functions, mixed_functions};
use checks::source::{Source, read_all};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
fn check(rule: fn(&Source) -> Vec<String>) {
    let faults: Vec<String> = read_all(root()).unwrap().iter().flat_map(rule).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_function_is_over_thirty_lines() {
    check(long_functions);
}

#[test]
fn every_file_has_a_role_and_keeps_to_it() {
    check(import_faults);
}

#[test]
fn no_function_both_draws_and_plays() {
    check(mixed_functions);
}

#[test]
fn crates_depend_only_on_what_they_may() {
    assert_eq!(dependency_faults(&metadata(root())), [""; 0]);
}

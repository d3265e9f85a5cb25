//! The separation-of-concerns rubric, applied to every Rust file in the project.

mod can_fail;
mod checks;

use std::path::Path;
use std::sync::LazyLock;

use checks::dependencies::{dependency_faults, metadata};
use checks::graded::{findings, grade, untested};
use checks::rules::import_faults;
use checks::source::read_all;
use grading::{CheckId, Graded, Verdict};

/// The project, graded once for all the tests.
static GRADED: LazyLock<Graded> = LazyLock::new(|| grade(root()).unwrap());

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn no_function_is_over_thirty_lines() {
    assert_none(&findings(&GRADED, CheckId::FunctionLength, Verdict::NotMet));
}

#[test]
fn every_file_has_a_role_and_keeps_to_it() {
    let sources = read_all(root()).unwrap();
    assert_none(&sources.iter().flat_map(import_faults).collect::<Vec<_>>());
}

#[test]
fn no_function_both_draws_and_plays() {
    assert_none(&findings(&GRADED, CheckId::Separation, Verdict::NotMet));
}

#[test]
fn a_test_reaches_each_function_of_the_games_that_does_not_draw() {
    assert_none(&untested(&GRADED, Verdict::NotMet));
}

#[test]
fn crates_depend_only_on_what_they_may() {
    assert_eq!(dependency_faults(&metadata(root())), [""; 0]);
}

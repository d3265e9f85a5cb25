//! The project meets the checks that students face. The tests of `grading` show more of each.

use std::path::Path;

use grading::{CheckId, Verdict};

use crate::graded::{findings, grade};
use crate::project::{assert_none, planted, root};

const CHECKS: [CheckId; 5] = [
    CheckId::Readable,
    CheckId::FunctionLength,
    CheckId::Separation,
    CheckId::Comments,
    CheckId::Tested,
];

fn not_met(root: &Path) -> Vec<String> {
    let graded = grade(root);
    let faults = CHECKS.map(|id| findings(&graded, id, Verdict::NotMet));
    faults.concat()
}

#[test]
fn the_project_meets_the_rubric() {
    assert_none(&not_met(root()));
}

#[test]
fn each_check_finds_its_planted_fault() {
    let long = format!("#[test] fn long() {{{}}}", "\n".repeat(30));
    let mixed = "/** A. */ fn main(t: drawing::Turtle) { std::io::stdin(); t.home(); }";
    for (code, fault) in [
        ("fn f() { let = 1; }", "it can't be parsed"),
        (&long, "it has 31 lines"),
        (mixed, "it draws and plays"),
        ("fn main() {}", "it has no docstring or comment"),
        ("/** A. */ fn f() {} #[test] fn t() {}", "no test reaches"),
    ] {
        let found = not_met(planted(&[("crates/games/src/lib.rs", code)]).path());
        assert!(found.len() == 1 && found[0].contains(fault), "{found:?}");
    }
}

//! Runs the tests and the grader, and says what each piece of evidence came to.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use grading::{CheckId, Graded, Verdict};

use crate::graded::{findings, folders, grade};

/// Hangman's, Wheel of Fortune's, and that of the options for a class.
const SUITES: usize = 3;
/// How many things to look at are listed for one check.
const MOST_LOOKS: usize = 5;

/// What shows that a requirement is met.
pub enum Evidence {
    /// A test that must have run and passed, by its file's name and its own.
    Test(&'static str, &'static str),
    /// One of the checks that `turtle-games grade` makes of a student's code.
    Check(CheckId),
    /// The tables that the suites print.
    SuiteRows,
    /// What a person must judge, and where.
    Look(&'static str),
}

/// What the tests and the grader gave.
pub struct Facts {
    root: PathBuf,
    test_output: String,
    graded: Graded,
}

impl Facts {
    /// Runs the tests that the report cites, and grades the project.
    pub fn gather(root: &Path) -> io::Result<Self> {
        let output = Command::new(env!("CARGO"))
            .args(["test", "--workspace", "--no-fail-fast", "--lib"])
            .args(["--test=cli", "--test=boards", "--test=rubric"])
            .args(["--", "--color=never"])
            .current_dir(root)
            .output()?;
        Ok(Self {
            root: root.into(),
            test_output: String::from_utf8_lossy(&output.stdout).into(),
            graded: grade(root),
        })
    }

    /// The verdict on one piece of evidence, and the lines to print for it.
    pub fn judge(&self, evidence: &Evidence) -> (Verdict, String) {
        match evidence {
            Evidence::Test(file, name) => self.test(file, name),
            Evidence::Check(id) => self.check(*id),
            Evidence::SuiteRows => self.suite_rows(),
            Evidence::Look(what) => (Verdict::Look, (*what).to_owned()),
        }
    }

    fn test(&self, file: &str, name: &str) -> (Verdict, String) {
        let ends = [format!("{file}::{name} ... "), format!("test {name} ... ")];
        let after = ends.iter().find_map(|end| self.test_output.split_once(end));
        // Skip a suite's table, which another thread may print between the name and the result.
        let result =
            after.and_then(|(_, rest)| rest.lines().find(|l| !l.is_empty() && !l.starts_with('|')));
        let (verdict, what) = match result.map(|result| result.starts_with("ok")) {
            Some(true) => (Verdict::Met, "passed"),
            Some(false) => (Verdict::NotMet, "FAILED"),
            None => (Verdict::NotMet, "DID NOT RUN (try `cargo test`)"),
        };
        let place = self.place_of_test(file, name).unwrap_or(file.to_owned());
        (verdict, format!("{place}: {name} {what}"))
    }

    /// The path and line of a test.
    fn place_of_test(&self, file: &str, name: &str) -> Option<String> {
        let paths = ignore::Walk::new(&self.root).flatten();
        let mut files = paths.filter(|entry| entry.path().ends_with(format!("{file}.rs")));
        files.find_map(|entry| {
            let text = fs::read_to_string(entry.path()).ok()?;
            let (before, _) = text.split_once(&format!("fn {name}("))?;
            let path = entry.path().strip_prefix(&self.root).ok()?.display();
            Some(format!("{path}:{}", before.split('\n').count()))
        })
    }

    fn check(&self, id: CheckId) -> (Verdict, String) {
        let faults = findings(&self.graded, id, Verdict::NotMet);
        let mut looks = findings(&self.graded, id, Verdict::Look);
        let verdict = match (faults.len(), looks.len()) {
            (0, 0) => Verdict::Met,
            (0, _) => Verdict::Look,
            _ => Verdict::NotMet,
        };
        let summary = format!(
            "The grader's `{id}`, on the Rust in ./{}: {} not met, {} to look at",
            folders(id).join(" and ./"),
            faults.len(),
            looks.len()
        );
        looks.truncate(MOST_LOOKS);
        (verdict, [vec![summary], faults, looks].concat().join("\n"))
    }

    fn suite_rows(&self) -> (Verdict, String) {
        let table = || self.test_output.lines().filter(|l| l.starts_with('|'));
        let failed = table().filter(|line| line.ends_with("| FAIL   |"));
        let mut faults: Vec<&str> = failed.collect();
        let totals = table().filter(|line| line.starts_with("| Total: "));
        let totals: Vec<&str> = totals.map(|line| line.trim_matches(['|', ' '])).collect();
        if totals.len() < SUITES {
            faults.push("A suite printed no table");
        }
        if !faults.is_empty() {
            return (Verdict::NotMet, faults.join("\n"));
        }
        let example = table().skip_while(|line| !line.contains("Function: count_letter"));
        let summary = format!(
            "Each suite prints a table. {}. For example:\n{}",
            totals.join(". "),
            example.take(4).collect::<Vec<_>>().join("\n")
        );
        (Verdict::Met, summary)
    }
}

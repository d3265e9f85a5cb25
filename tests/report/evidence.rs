//! Runs the checks, and says what each piece of evidence came to.

use std::path::Path;
use std::process::Command;

use grading::{CheckId, Graded, Verdict as Graders};

use crate::checks::dependencies::{dependency_faults, metadata};
use crate::checks::drivers::is_one_of;
use crate::checks::graded::{findings, grade, untested};
use crate::checks::rules::import_faults;
use crate::checks::source::{Source, Token, read_all};

/// Hangman's, Wheel of Fortune's, and that of the options for a class.
const SUITES: usize = 3;

/// What a requirement came to, in order from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Pass,
    /// No check can judge it.
    Look,
    Fail,
}

pub enum Evidence {
    /// A test that must have run and passed, by its file's name and its own.
    Test(&'static str, &'static str),
    /// Where a person should look.
    Look(&'static str),
    FunctionLengths,
    Separation,
    FilesAreClosed,
    SuiteRows,
    SuiteCoverage,
}

pub struct Facts {
    sources: Vec<Source>,
    dependency_faults: Vec<String>,
    test_output: String,
    graded: Graded,
}

type Finding = (Verdict, String);

impl Facts {
    pub fn gather(root: &Path) -> Result<Self, String> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "test",
            "--workspace",
            "--no-fail-fast",
            "--lib",
            "--test=cli",
            "--test=boards",
        ]);
        let output = cargo
            .args(["--", "--color=never"])
            .current_dir(root)
            .output();
        Ok(Self {
            sources: read_all(root)?,
            dependency_faults: dependency_faults(&metadata(root)),
            test_output: String::from_utf8_lossy(&output.map_err(|e| e.to_string())?.stdout).into(),
            graded: grade(root)?,
        })
    }

    pub fn judge(&self, evidence: &Evidence) -> Finding {
        match evidence {
            Evidence::Test(file, name) => self.test(file, name),
            Evidence::Look(place) => (
                Verdict::Look,
                format!("No check can judge this. See {place}"),
            ),
            Evidence::FunctionLengths => self.function_lengths(),
            Evidence::Separation => self.separation(),
            Evidence::FilesAreClosed => self.files_are_closed(),
            Evidence::SuiteRows => self.suite_rows(),
            Evidence::SuiteCoverage => self.suite_coverage(),
        }
    }

    fn test(&self, file: &str, name: &str) -> Finding {
        let in_file = |source: &&Source| source.path.ends_with(&format!("/{file}.rs"));
        let place = self.sources.iter().filter(in_file).find_map(|source| {
            let function = source
                .functions
                .iter()
                .find(|function| function.name == name)?;
            Some(format!("{}:{}", source.path, function.line))
        });
        let ends = [format!("{file}::{name} ... "), format!("test {name} ... ")];
        let after = ends.iter().find_map(|end| self.test_output.split_once(end));
        // Skip a suite's table, which another thread may print between the name and the result.
        let result =
            after.and_then(|(_, rest)| rest.lines().find(|l| !l.is_empty() && !l.starts_with('|')));
        let (verdict, what) = match result.map(|result| result.starts_with("ok")) {
            Some(true) => (Verdict::Pass, "passed"),
            Some(false) => (Verdict::Fail, "FAILED"),
            None => (Verdict::Fail, "DID NOT RUN (try `cargo test`)"),
        };
        (
            verdict,
            format!("{}: {name} {what}", place.unwrap_or(file.to_owned())),
        )
    }

    fn faults(&self, rule: fn(&Source) -> Vec<String>) -> Vec<String> {
        self.sources.iter().flat_map(rule).collect()
    }

    fn function_lengths(&self) -> Finding {
        let long = findings(&self.graded, CheckId::FunctionLength, Graders::NotMet);
        let summary = format!("Rust functions of over 30 lines: {}", long.len());
        finding(summary, &long)
    }

    fn separation(&self) -> Finding {
        let mixed = findings(&self.graded, CheckId::Separation, Graders::NotMet);
        let imports = [self.faults(import_faults), self.dependency_faults.clone()].concat();
        let summary = format!(
            "Rust functions that themselves both draw and play: {}\n\
             Breaks of the import table, in {} files: {}\n\
             The drivers, which only connect the two sides, may have no loop, branch or turtle call,\n\
             and none of their functions both plays and calls a screen, a board or a bar.",
            mixed.len(),
            self.sources.len(),
            imports.len()
        );
        finding(summary, &[mixed, imports].concat())
    }

    fn files_are_closed(&self) -> Finding {
        let leaks = self.faults(leaks);
        let summary = format!(
            "Rust closes a file as it goes out of scope. Calls that prevent that: {}",
            leaks.len()
        );
        finding(summary, &leaks)
    }

    fn suite_rows(&self) -> Finding {
        let table = || self.test_output.lines().filter(|l| l.starts_with('|'));
        let failed = table().filter(|line| line.ends_with("| FAIL   |"));
        let mut faults: Vec<String> = failed.map(String::from).collect();
        let totals = table().filter(|line| line.starts_with("| Total: "));
        let totals: Vec<&str> = totals.map(|line| line.trim_matches(['|', ' '])).collect();
        if totals.len() < SUITES {
            faults.push("A suite printed no table".to_owned());
        }
        let example = table().skip_while(|line| !line.contains("Function: count_letter"));
        let summary = format!(
            "Each suite prints a table. {}. For example:\n{}",
            totals.join(". "),
            example.take(4).collect::<Vec<_>>().join("\n")
        );
        finding(summary, &faults)
    }

    fn suite_coverage(&self) -> Finding {
        let missed = untested(&self.graded, Graders::NotMet);
        let summary = format!(
            "Functions of `logic` and `games` that don't draw, and that no test reaches: {}\n\
             Others that no test reaches, but that call drawing code: {}\n\
             This follows calls in the source. It doesn't show that a test checks each result.",
            missed.len(),
            untested(&self.graded, Graders::Look).len()
        );
        finding(summary, &missed)
    }
}

/// Each name in a file that would keep a value from being dropped.
fn leaks(source: &Source) -> Vec<String> {
    let is_leak = |pair: &&[Token]| match &*pair[1].text {
        // `mem::forget` is no method, so a method of this name is another thing.
        "forget" => !is_one_of(&pair[0], ". fn"),
        _ => is_one_of(&pair[1], "leak ManuallyDrop into_raw_fd into_raw_handle"),
    };
    let found = source.tokens.windows(2).filter(is_leak);
    found
        .map(|pair| format!("{}:{}: {}", source.path, pair[1].line, pair[1].text))
        .collect()
}

fn finding(summary: String, faults: &[String]) -> Finding {
    let verdict = if faults.is_empty() {
        Verdict::Pass
    } else {
        Verdict::Fail
    };
    (verdict, format!("{summary}\n{}", faults.join("\n")))
}

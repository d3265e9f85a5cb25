//! Runs the checks, and says what each piece of evidence came to.

use std::path::Path;
use std::process::Command;

use crate::checks::dependencies::{dependency_faults, metadata};
use crate::checks::rules::{import_faults, long_functions, mixed_functions};
use crate::checks::source::{Source, read_all};

const SUITE: &str = "crates/games/src/suites/hangman_test.rs";

/// Hangman's files that have no graphics in them.
const GAMEPLAY: &str = "logic/src/puzzle logic/src/counting logic/src/letters logic/src/scores \
    logic/src/hangman logic/src/files games/src/hangman/play games/src/hangman/messages \
    games/src/hangman/settings games/src/hangman/view games/src/scores games/src/error";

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
    suite_header: String,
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
        let suite = std::fs::read_to_string(root.join(SUITE)).unwrap_or_default();
        Ok(Self {
            sources: read_all(root)?,
            dependency_faults: dependency_faults(&metadata(root)),
            test_output: String::from_utf8_lossy(&output.map_err(|e| e.to_string())?.stdout).into(),
            suite_header: suite
                .lines()
                .filter(|line| line.starts_with("//!"))
                .collect(),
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
        // Skip a suite's rows: with one test thread they come between the name and the result.
        let result =
            after.and_then(|(_, rest)| rest.lines().find(|l| !l.is_empty() && !l.contains(" | ")));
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
        let all = self
            .sources
            .iter()
            .flat_map(|s| s.functions.iter().map(move |f| (&s.path, f)));
        let longest = all.clone().max_by_key(|(_, function)| function.length);
        let longest =
            longest.map(|(path, f)| format!("{} lines: {}, {path}:{}", f.length, f.name, f.line));
        let summary = format!(
            "{} functions. The longest has {}",
            all.count(),
            longest.unwrap_or_default()
        );
        finding(summary, &self.faults(long_functions))
    }

    fn separation(&self) -> Finding {
        let mixed = self.faults(mixed_functions);
        let imports = [self.faults(import_faults), self.dependency_faults.clone()].concat();
        let summary = format!(
            "Functions that both draw and play: {}\n\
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
        let leaks = |source: &Source| {
            let ways = [
                "forget",
                "leak",
                "ManuallyDrop",
                "into_raw_fd",
                "into_raw_handle",
            ];
            let found = source
                .tokens
                .iter()
                .filter(|token| ways.contains(&&*token.text));
            found
                .map(|token| format!("{}:{}: {}", source.path, token.line, token.text))
                .collect()
        };
        let leaks = self.faults(leaks);
        let summary = format!(
            "Rust closes a file as it goes out of scope. Calls that prevent that: {}",
            leaks.len()
        );
        finding(summary, &leaks)
    }

    fn rows(&self) -> impl Iterator<Item = &str> {
        let is_row = |line: &&str| {
            [" | input: ", " | expected: ", " | actual: "]
                .iter()
                .all(|c| line.contains(c))
        };
        self.test_output.lines().filter(is_row)
    }

    fn suite_rows(&self) -> Finding {
        let mut faults: Vec<String> = self
            .rows()
            .filter(|row| !row.ends_with("| PASS"))
            .map(String::from)
            .collect();
        let example = self.rows().find(|row| row.starts_with("count_letter"));
        faults.extend(
            example
                .is_none()
                .then(|| "count_letter has no row".to_owned()),
        );
        let summary = format!(
            "The two suites printed {} rows, such as:\n{}",
            self.rows().count(),
            example.unwrap_or_default()
        );
        finding(summary, &faults)
    }

    fn suite_coverage(&self) -> Finding {
        let excused = self
            .suite_header
            .split("not called here")
            .nth(1)
            .unwrap_or_default();
        let titles = self
            .rows()
            .filter_map(|row| row.split(" | ").next())
            .chain([excused]);
        let named: Vec<&str> = titles
            .flat_map(|t| t.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .collect();
        let is_gameplay =
            |source: &&Source| GAMEPLAY.split(' ').any(|part| source.path.contains(part));
        let names: Vec<&str> = self
            .sources
            .iter()
            .filter(is_gameplay)
            .flat_map(public_functions)
            .collect();
        let missing = names.iter().filter(|name| !named.contains(name));
        let missing: Vec<String> = missing.map(|name| format!("{name} has no row")).collect();
        let summary = format!(
            "{} public functions each need a row, or a reason in {SUITE}",
            names.len()
        );
        finding(summary, &missing)
    }
}

/// The names of the `pub` and `pub(crate)` functions, less those that `logic` keeps to itself.
fn public_functions(source: &Source) -> impl Iterator<Item = &str> {
    let marker = if source.path.contains("logic") {
        "pub"
    } else {
        "crate"
    };
    let runs = source.tokens.windows(3);
    let public =
        runs.filter(move |run| ["pub", marker].contains(&&*run[0].text) && run[1].text == "fn");
    public.map(|run| run[2].text.as_str())
}

fn finding(summary: String, faults: &[String]) -> Finding {
    let verdict = if faults.is_empty() {
        Verdict::Pass
    } else {
        Verdict::Fail
    };
    (verdict, format!("{summary}\n{}", faults.join("\n")))
}

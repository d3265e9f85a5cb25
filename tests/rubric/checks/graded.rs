//! Length, separation and testing, as `turtle-games grade` judges anybody's work.

use std::path::Path;

use grading::{CheckId, Graded, Settings, Verdict};

/// The handouts ask for tests of the games, and not of the library under them.
const GAMES: [&str; 2] = ["crates/logic/", "crates/games/"];

/// Grades the Rust below `root`, less the test submissions. It needs no Python.
pub fn grade(root: &Path) -> Result<Graded, String> {
    let mut settings = Settings::default();
    settings.exclude = vec!["tests/data".to_owned(), "*.py".to_owned()];
    let class = grading::grade(&[root.into()], &settings);
    let graded = class.map_err(|error| error.to_string())?.remove(0);
    match findings(&graded, CheckId::Readable, Verdict::NotMet).first() {
        Some(unreadable) => Err(unreadable.clone()),
        None => Ok(graded),
    }
}

/// One check's findings with this verdict, each as `path:line: function: reason`.
pub fn findings(graded: &Graded, id: CheckId, verdict: Verdict) -> Vec<String> {
    let all = &graded.check(id).expect("the check was made").findings;
    all.iter()
        .filter(|found| found.verdict == verdict)
        .map(|f| format!("{}:{}: {}: {}", f.file, f.line, f.function, f.reason))
        .collect()
}

/// The games' functions that no test reaches, and that have this verdict.
pub fn untested(graded: &Graded, verdict: Verdict) -> Vec<String> {
    let mut found = findings(graded, CheckId::Tested, verdict);
    found.retain(|line| GAMES.iter().any(|folder| line.starts_with(folder)));
    found
}

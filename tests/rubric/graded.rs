//! Grades the project as `turtle-games grade` does any student's work. The report uses this too.

use std::path::Path;

use grading::{CheckId, Graded, Settings, Verdict};

/// Grades the Rust below `root`, less the test submissions. It needs no Python.
pub fn grade(root: &Path) -> Graded {
    let mut settings = Settings::default();
    settings.exclude = vec!["tests/data".to_owned(), "*.py".to_owned()];
    grading::grade(&[root.into()], &settings).unwrap().remove(0)
}

/// The folders that a check is held to.
pub fn folders(id: CheckId) -> &'static [&'static str] {
    match id {
        // The handouts ask for these two in the games, and not in the libraries under them.
        CheckId::Comments => &["crates/"],
        CheckId::Tested => &["crates/logic/", "crates/games/"],
        _ => &[""],
    }
}

/// One check's findings with this verdict, each as `path:line: function: reason`.
pub fn findings(graded: &Graded, id: CheckId, verdict: Verdict) -> Vec<String> {
    let all = &graded.check(id).expect("the check was made").findings;
    all.iter()
        .filter(|found| found.verdict == verdict)
        .filter(|found| folders(id).iter().any(|top| found.file.starts_with(top)))
        .map(|f| format!("{}:{}: {}: {}", f.file, f.line, f.function, f.reason))
        .collect()
}

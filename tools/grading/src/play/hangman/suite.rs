//! Runs the student's own tests.

use super::behaviour::NAME;
use super::session::{HITS, WORD, WORD_LIST};
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Place, Plan, Runner};
use crate::submission::file_name;

/// How many games' answers are typed, for tests that ask a person.
const GAMES_TYPED: usize = 10;

pub(in crate::play) fn judge(runner: &Runner, suite: Option<&str>) -> Option<Finding> {
    let Some(suite) = suite else {
        return Some(Finding::new(
            Verdict::NotMet,
            "",
            0,
            "there is no test file to run.",
        ));
    };
    let mut plan = Plan::typing(
        suite,
        &[&HITS[..], &["N", NAME]].concat().repeat(GAMES_TYPED),
    );
    let mut files = runner.submission.files.keys();
    let has_own_list = files.any(|path| file_name(path).eq_ignore_ascii_case(WORD_LIST));
    if !has_own_list {
        plan = plan.with_file(WORD_LIST, Some(&format!("{WORD}\n")));
    }
    let run = runner.run(&plan);
    let has_said_nothing = run.printed.concat().trim().is_empty() && !run.has_printed_errors;
    let is_about_data = run
        .noted("crash")
        .any(|it| ["AssertionError", "IndexError", "FileNotFoundError"].contains(&it.detail(0)));
    let (verdict, reason) = match run.ending {
        Ending::Finished if has_said_nothing => (
            Verdict::Look,
            "the test file printed nothing. See whether anything calls its tests",
        ),
        Ending::Finished => return None,
        Ending::OutOfAnswers => (
            Verdict::Look,
            "the test file asks for more answers than we could guess",
        ),
        // It may count on the course's own word list, or on what a person would type.
        _ if (is_about_data && !has_own_list) || !run.reads.is_empty() => (
            Verdict::Look,
            "the test file ran with our words and answers",
        ),
        _ => (Verdict::NotMet, "the test file should run to its end"),
    };
    let file = suite.to_owned();
    Some(run.finding(verdict, Place { file, line: 0 }, reason))
}

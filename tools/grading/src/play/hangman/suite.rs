//! Runs the student's own tests.

use super::behaviour::{NAME, crashed_with};
use super::session::{HITS, WORD, WORD_LIST};
use crate::findings::{Finding, Verdict};
use crate::running::{Ending, Place, Plan, Record, Runner};
use crate::submission::file_name;

/// How many games' answers are typed, for tests that ask a person.
const GAMES_TYPED: usize = 10;
/// What a test can die of when its word list is not the one that it was written for.
const DATA_ERRORS: [&str; 3] = ["AssertionError", "IndexError", "FileNotFoundError"];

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
    let (verdict, reason) = fault_in(&run, has_own_list)?;
    let file = suite.to_owned();
    Some(run.finding(verdict, Place { file, line: 0 }, reason))
}

fn fault_in(run: &Record, has_own_list: bool) -> Option<(Verdict, &'static str)> {
    let has_said_nothing = run.printed.concat().trim().is_empty() && !run.has_printed_errors;
    // The tests may count on the course's own word list, or on what a person would type.
    let is_about_data = DATA_ERRORS.iter().any(|error| crashed_with(run, error));
    let may_be_ours = (is_about_data && !has_own_list) || !run.reads.is_empty();
    let doubt = match run.ending {
        Ending::Finished if has_said_nothing => {
            "it printed nothing. See whether its tests are called"
        }
        Ending::Finished => return None,
        Ending::OutOfAnswers => "it asks for more answers than we could guess",
        _ if may_be_ours => "it ran with our words and answers",
        _ => return Some((Verdict::NotMet, "the test file should run to its end")),
    };
    Some((Verdict::Look, doubt))
}

//! Turns facts about functions into verdicts. Where the facts leave any doubt, that is `look`.

use super::facts::{Code, Function, Role};
use super::reach::Follow;
use super::separation;
use crate::findings::{Check, CheckId, Finding, Verdict};

const ONLY_BY_NAME: &str =
    "a test may reach it, but only a name says so. See whether one really calls it.";

/// Judges a submission's code.
pub(crate) fn judge(code: &Code, longest: usize) -> Vec<Check> {
    let functions = &code.functions;
    let lengths = functions.iter().filter_map(|f| too_long(f, longest));
    let mut checks = vec![
        Check::new(CheckId::FunctionLength, lengths),
        Check::new(CheckId::Separation, separation::findings(functions)),
        Check::new(CheckId::Comments, functions.iter().filter_map(uncommented)),
        Check::new(CheckId::Tested, untested(code)),
    ];
    checks.extend(code.own_checks.iter().cloned());
    if let Some(first) = code.unreadable.first() {
        doubt_what_is_met(&mut checks, first);
    }
    checks.push(Check::new(CheckId::Readable, code.unreadable.clone()));
    checks
}

/// Nothing can be called met while a file is unread.
fn doubt_what_is_met(checks: &mut [Check], unreadable: &Finding) {
    for check in checks.iter_mut().filter(|check| check.findings.is_empty()) {
        let reason = "this file couldn't be read, so it was not checked";
        let doubt = Finding::new(Verdict::Look, &unreadable.file, 0, reason);
        check.findings.push(doubt);
    }
}

fn too_long(function: &Function, longest: usize) -> Option<Finding> {
    let length = function.length;
    let reason =
        || format!("it has {length} lines, and the most is {longest}. Split it into steps.");
    (length > longest).then(|| function.finding(Verdict::NotMet, reason()))
}

fn uncommented(function: &Function) -> Option<Finding> {
    // A test's name can be all the comment that it needs.
    let is_fault = !function.has_comment && function.role != Role::TestCase;
    let reason = "it has no docstring or comment. Say what it does.";
    is_fault.then(|| function.finding(Verdict::NotMet, reason))
}

/// Finds the functions that lead to no drawing, and that the suite can't be seen to reach.
fn untested(code: &Code) -> Vec<Finding> {
    // The tests may be in the file that couldn't be read.
    if !code.unreadable.is_empty() {
        return Vec::new();
    }
    let follows = [Follow::Certain, Follow::Possible];
    let [is_reached, may_be_reached] = follows.map(|follow| follow.reached_by_suite(code));
    let [draws, may_draw] = follows.map(|it| it.doing(&code.functions, |f| f.draws.is_some()));
    let mut findings = Vec::new();
    for (index, function) in code.functions.iter().enumerate() {
        if is_reached[index] || draws[index] || function.role == Role::Main {
            continue;
        }
        let (verdict, reason) = if may_be_reached[index] {
            (Verdict::Look, ONLY_BY_NAME)
        } else if may_draw[index] {
            (Verdict::Look, "no test reaches it, but it may draw.")
        } else if code.has_suite {
            (Verdict::NotMet, "no test reaches it. Call it from a test.")
        } else {
            (
                Verdict::NotMet,
                "there is no test suite, and this function needs a test.",
            )
        };
        findings.push(function.finding(verdict, reason));
    }
    findings
}

//! Turns facts about functions into verdicts. Where the facts leave any doubt, that is `look`.

use super::facts::{Code, Evidence, Function, Role, Use};
use crate::findings::{Check, CheckId, Finding, Verdict};

const ONLY_BY_NAME: &str =
    "a test may reach it, but only a name says so. See whether one really calls it.";

/// Judges a submission's code. `suite_is_required` is false for a handout that asks for no tests.
pub(crate) fn judge(code: Code, longest: usize, suite_is_required: bool) -> Vec<Check> {
    let functions = &code.functions;
    let draws = reaching(functions, |function| function.draws.is_some());
    let plays = reaching(functions, |function| function.plays.is_some());
    let lengths = functions.iter().filter_map(|f| too_long(f, longest));
    let judge_sides = |f| mixed(f).or_else(|| driver(f, functions, &draws, &plays));
    let mixed = functions.iter().filter_map(judge_sides);
    let mut checks = vec![
        Check::new(CheckId::FunctionLength, lengths),
        Check::new(CheckId::Separation, mixed),
        Check::new(CheckId::Comments, functions.iter().filter_map(uncommented)),
        Check::new(
            CheckId::Tested,
            untested(&code, &draws, &plays, suite_is_required),
        ),
    ];
    checks.extend(code.own_checks);
    if let Some(first) = code.unreadable.first() {
        doubt_what_is_met(&mut checks, first);
    }
    checks.push(Check::new(CheckId::Readable, code.unreadable));
    checks
}

/// Nothing can be called met while a file is unread.
fn doubt_what_is_met(checks: &mut [Check], unreadable: &Finding) {
    for check in checks.iter_mut().filter(|check| check.findings.is_empty()) {
        let reason = "this file couldn't be read, so it was not checked";
        check.findings.push(Finding::new(
            Verdict::Look,
            &unreadable.file,
            unreadable.line,
            reason,
        ));
    }
}

fn finding(verdict: Verdict, function: &Function, reason: String) -> Finding {
    let mut finding = Finding::new(verdict, &function.file, function.line, reason);
    finding.function.clone_from(&function.name);
    finding
}

fn too_long(function: &Function, longest: usize) -> Option<Finding> {
    let length = function.length;
    let reason =
        || format!("it has {length} lines, and the most is {longest}. Split it into steps.");
    (length > longest).then(|| finding(Verdict::NotMet, function, reason()))
}

fn uncommented(function: &Function) -> Option<Finding> {
    // A test's name can be all the comment that it needs.
    let verdict = match function.role {
        Role::TestCase => Verdict::Look,
        _ => Verdict::NotMet,
    };
    let reason = || "it has no docstring or comment. Say what it does.".to_owned();
    (!function.has_comment).then(|| finding(verdict, function, reason()))
}

/// Judges a function that itself does both.
fn mixed(function: &Function) -> Option<Finding> {
    let drawing = function.draws.as_ref()?;
    let playing = function.plays.as_ref()?;
    let both = format!("{} and {}", describe(drawing), describe(playing));
    if drawing.is_certain && playing.is_certain && !is_test(function) {
        let reason = format!("it draws and plays: it {both}. Move one into a function of its own.");
        Some(finding(Verdict::NotMet, function, reason))
    } else {
        let reason = format!("it may both draw and play: it {both}.");
        Some(finding(Verdict::Look, function, reason))
    }
}

/// Points out a function in which the two sides meet, but not every function that calls that one.
fn driver(
    function: &Function,
    all: &[Function],
    draws: &[bool],
    plays: &[bool],
) -> Option<Finding> {
    let side = |own: &Option<Evidence>, this: &[bool], other: &[bool], verb: &str| {
        let mut uses = function.uses.iter().map(|used| used.function);
        let called = uses.find(|&used| this[used] && !other[used]);
        let by_call = called.map(|used| format!("calls {}, which {verb}", all[used].name));
        own.as_ref().map(describe).or(by_call)
    };
    let drawing = side(&function.draws, draws, plays, "draws")?;
    let playing = side(&function.plays, plays, draws, "plays")?;
    let reason = format!("it joins the two sides, as a driver must: it {drawing}, and {playing}.");
    (!is_test(function)).then(|| finding(Verdict::Look, function, reason))
}

fn is_test(function: &Function) -> bool {
    matches!(function.role, Role::TestCase | Role::TestHelper)
}

fn describe(evidence: &Evidence) -> String {
    format!("{} (line {})", evidence.what, evidence.line)
}

/// Finds the functions that don't draw, and that the suite can't be seen to reach.
fn untested(code: &Code, draws: &[bool], plays: &[bool], suite_is_required: bool) -> Vec<Finding> {
    let is_reached = reached_by_suite(code, |used| used.is_certain);
    let may_be_reached = reached_by_suite(code, |_| true);
    let mut findings = Vec::new();
    for (index, function) in code.functions.iter().enumerate() {
        let only_draws = draws[index] && (function.draws.is_some() || !plays[index]);
        if is_reached[index] || only_draws || function.role == Role::Main {
            continue;
        }
        let (verdict, reason) = if may_be_reached[index] {
            (Verdict::Look, ONLY_BY_NAME.to_owned())
        } else {
            unreached(code, draws[index], suite_is_required)
        };
        findings.push(finding(verdict, function, reason));
    }
    findings
}

/// The verdict on a function that no test reaches, and the reason.
fn unreached(code: &Code, calls_drawing: bool, suite_is_required: bool) -> (Verdict, String) {
    let is_in_doubt = !code.unreadable.is_empty() || !(code.has_suite || suite_is_required);
    let missing = if code.has_suite {
        "no test reaches it"
    } else {
        "there is no test suite"
    };
    let (verdict, ending) = if calls_drawing {
        (Verdict::Look, ", but it calls functions that draw.")
    } else if is_in_doubt {
        (Verdict::Look, ".")
    } else if code.has_suite {
        (Verdict::NotMet, ". Call it from a test.")
    } else {
        (Verdict::NotMet, ", and this function needs a test.")
    };
    (verdict, format!("{missing}{ending}"))
}

/// For each function, whether it is in the test suite or is reached from there by uses that count.
fn reached_by_suite(code: &Code, counts: fn(&&Use) -> bool) -> Vec<bool> {
    let indexes = |uses: &[Use]| -> Vec<usize> {
        uses.iter()
            .filter(counts)
            .map(|used| used.function)
            .collect()
    };
    let mut is_start: Vec<bool> = code.functions.iter().map(is_test).collect();
    for index in indexes(&code.suite_uses) {
        is_start[index] = true;
    }
    let links: Vec<_> = code.functions.iter().map(|f| indexes(&f.uses)).collect();
    spread(is_start, &links)
}

/// For each function, whether it passes a test itself, or uses one that does, however indirectly.
fn reaching(functions: &[Function], test: impl Fn(&Function) -> bool) -> Vec<bool> {
    let mut users = vec![Vec::new(); functions.len()];
    for (user, function) in functions.iter().enumerate() {
        for used in &function.uses {
            users[used.function].push(user);
        }
    }
    spread(functions.iter().map(test).collect(), &users)
}

/// Marks all that can be reached from what is marked, by following links.
fn spread(mut marked: Vec<bool>, links: &[Vec<usize>]) -> Vec<bool> {
    let mut waiting: Vec<usize> = (0..marked.len()).filter(|&index| marked[index]).collect();
    while let Some(index) = waiting.pop() {
        for &next in &links[index] {
            if !marked[next] {
                marked[next] = true;
                waiting.push(next);
            }
        }
    }
    marked
}

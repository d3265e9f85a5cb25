//! Turns facts about functions into verdicts. Where the facts leave any doubt, that is `look`.

use super::facts::{Code, Evidence, Function, Role, Use};
use crate::findings::{Check, CheckId, Finding, Verdict};

const ONLY_BY_NAME: &str =
    "a test may reach it, but only a name says so. See whether one really calls it.";

/// For each function, whether it draws and whether it plays, itself or through those it uses.
struct Sides {
    draws: Vec<bool>,
    plays: Vec<bool>,
    /// Which uses were followed.
    counts: fn(&&Use) -> bool,
}

impl Sides {
    /// Follows the uses that count.
    fn of(functions: &[Function], counts: fn(&&Use) -> bool) -> Self {
        let mut users = vec![Vec::new(); functions.len()];
        for (user, function) in functions.iter().enumerate() {
            for used in function.uses.iter().filter(counts) {
                users[used.function].push(user);
            }
        }
        let draws = functions.iter().map(|function| function.draws.is_some());
        let plays = functions.iter().map(|function| function.plays.is_some());
        Self {
            draws: spread(draws.collect(), &users),
            plays: spread(plays.collect(), &users),
            counts,
        }
    }
}

/// Judges a submission's code.
pub(crate) fn judge(code: &Code, longest: usize) -> Vec<Check> {
    let functions = &code.functions;
    let possible = Sides::of(functions, |_| true);
    let certain = Sides::of(functions, |used| used.is_certain);
    let lengths = functions.iter().filter_map(|f| too_long(f, longest));
    // Calls that are only guessed can make every function seem to do both, and so hide a driver.
    let joins = |f| driver(f, functions, &possible).or_else(|| driver(f, functions, &certain));
    let judge_sides = |f| mixed(f).or_else(|| joins(f));
    let mixed = functions.iter().filter_map(judge_sides);
    let mut checks = vec![
        Check::new(CheckId::FunctionLength, lengths),
        Check::new(CheckId::Separation, mixed),
        Check::new(CheckId::Comments, functions.iter().filter_map(uncommented)),
        Check::new(CheckId::Tested, untested(code, &possible, &certain, true)),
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
fn driver(function: &Function, all: &[Function], sides: &Sides) -> Option<Finding> {
    let Sides {
        draws,
        plays,
        counts,
    } = sides;
    let side = |own: &Option<Evidence>, this: &[bool], other: &[bool], verb: &str| {
        let mut uses = function
            .uses
            .iter()
            .filter(counts)
            .map(|used| used.function);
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
fn untested(code: &Code, possible: &Sides, certain: &Sides, needs_suite: bool) -> Vec<Finding> {
    let is_reached = reached_by_suite(code, certain.counts);
    let may_be_reached = reached_by_suite(code, possible.counts);
    let mut findings = Vec::new();
    for (index, function) in code.functions.iter().enumerate() {
        let only_draws =
            function.draws.is_some() || (certain.draws[index] && !possible.plays[index]);
        if is_reached[index] || only_draws || function.role == Role::Main {
            continue;
        }
        let (verdict, reason) = if may_be_reached[index] {
            (Verdict::Look, ONLY_BY_NAME.to_owned())
        } else {
            unreached(code, possible.draws[index], needs_suite)
        };
        findings.push(finding(verdict, function, reason));
    }
    findings
}

/// The verdict on a function that no test reaches, and the reason.
fn unreached(code: &Code, calls_drawing: bool, needs_suite: bool) -> (Verdict, String) {
    let is_in_doubt = !code.unreadable.is_empty() || !(code.has_suite || needs_suite);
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

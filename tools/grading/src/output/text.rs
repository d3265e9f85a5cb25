//! One student's results as text, which they can be sent.

use safe_output::text::one_line;

use crate::findings::{Finding, Verdict};
use crate::marks::{Graded, Mark};
use crate::points::Points;

/// How many things to look at one check lists. The other formats have them all.
const MOST_LOOKS: usize = 5;
const INDENT: &str = "\n          ";

pub(super) fn plain(text: &str) -> String {
    one_line(text, "\u{fffd}")
}

pub(super) fn of_student(graded: &Graded) -> String {
    let is_decided = |mark: &&Mark| mark.decision.points.is_some();
    let (decided, others): (Vec<_>, Vec<_>) = graded.checks.iter().partition(is_decided);
    let mut lines = vec![summary(graded)];
    lines.extend(what_was_found(others));
    lines.extend(decided.into_iter().flat_map(what_was_decided));
    for mark in &graded.checks {
        let comment = &mark.decision.comment;
        lines.extend((!comment.is_empty()).then(|| line_of("comment", &mark.id, comment)));
    }
    lines.join("\n") + "\n"
}

/// The faults, and then what there is to look at. Checks that have one reason share a line.
fn what_was_found(marks: Vec<&Mark>) -> Vec<String> {
    let (mut bare, others): (Vec<_>, Vec<_>) =
        marks.into_iter().partition(|it| bare_reason(it).is_some());
    let mut lines = Vec::new();
    for verdict in [Verdict::NotMet, Verdict::Look] {
        lines.extend(others.iter().flat_map(|mark| findings_of(mark, verdict)));
    }
    bare.sort_by_key(|mark| bare_reason(mark));
    for alike in bare.chunk_by(|one, next| bare_reason(one) == bare_reason(next)) {
        let ids: Vec<&str> = alike.iter().map(|mark| mark.id.as_str()).collect();
        let reason = bare_reason(alike[0]).unwrap_or_default();
        lines.push(line_of("look", &ids.join(", "), reason));
    }
    lines
}

/// A decided check's points, and any faults that still cost some.
fn what_was_decided(mark: &Mark) -> Vec<String> {
    let points = mark.points().unwrap_or_default();
    let mut lines = vec![line_of(
        "decided",
        &mark.id,
        &format!("{points} of {} points", mark.out_of),
    )];
    if mark.verdict() != Verdict::Met {
        lines.extend(findings_of(mark, Verdict::NotMet));
    }
    lines
}

fn summary(graded: &Graded) -> String {
    let [met, not_met, looks] =
        [Verdict::Met, Verdict::NotMet, Verdict::Look].map(|it| graded.count(it));
    let late = if graded.student.is_late { ", late" } else { "" };
    let mut text = format!(
        "{}{late}: {met} met, {not_met} not met, {looks} to look at",
        plain(&graded.who())
    );
    text += &format!("; {} of {} points", graded.points(), graded.out_of());
    if graded.undecided() > Points::NONE {
        text += &format!(", and {} undecided", graded.undecided());
    }
    text
}

/// Why a check is undecided, if that is all there is to say. Many checks can have one such reason.
fn bare_reason(mark: &Mark) -> Option<&str> {
    match &mark.findings[..] {
        [only] if only.verdict == Verdict::Look && only.file.is_empty() => Some(&only.reason),
        _ => None,
    }
}

/// A line for each of a check's findings that has one verdict.
fn findings_of(mark: &Mark, verdict: Verdict) -> Vec<String> {
    let findings: Vec<&Finding> = mark
        .findings
        .iter()
        .filter(|it| it.verdict == verdict)
        .collect();
    let most = if verdict == Verdict::Look {
        MOST_LOOKS
    } else {
        usize::MAX
    };
    let line = |text: &str| line_of(&verdict.to_string(), &mark.id, text);
    let mut lines: Vec<String> = findings
        .iter()
        .take(most)
        .map(|it| line(&described(it)))
        .collect();
    if findings.len() > most {
        lines.push(line(&format!("and {} more", findings.len() - most)));
    }
    lines
}

/// A finding with as much of its file, line and function as it has.
pub(super) fn described(finding: &Finding) -> String {
    let line = if finding.line > 0 {
        format!(":{}", finding.line)
    } else {
        String::new()
    };
    let parts = [
        plain(&finding.file) + &line,
        plain(&finding.function),
        finding.reason.clone(),
    ];
    let given: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    given.join(": ")
}

fn line_of(label: &str, id: &str, text: &str) -> String {
    let lines: Vec<String> = text.lines().map(plain).collect();
    format!("  {label:7} {id}: {}", lines.join(INDENT))
}

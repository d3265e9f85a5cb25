//! Turns a class's results into the JSON that the page's script reads.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use regex_lite::Regex;
use safe_output::text::one_line;
use serde_json::{Value, json};

use super::fingerprint::fingerprint;
use crate::findings::{CheckId, Finding};
use crate::marks::{Graded, Mark, check_ids};
use crate::points::Points;

const LONGEST_LINE: usize = 1000;

static NAMED_LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[Ll]ine (\d+)").expect("the pattern is valid"));

/// Everything that the page shows.
pub(super) fn of_class(title: &str, class: &[Graded]) -> Value {
    let students = class.iter().map(|graded| of_student(title, graded));
    json!({
        "title": shown(title),
        "columns": check_ids(class),
        "students": Value::from_iter(students),
    })
}

/// The id stays as it is, since `--decisions` must find it again.
fn of_student(title: &str, graded: &Graded) -> Value {
    let source = |(path, text): (&String, &String)| json!({"path": shown(path), "lines": Value::from_iter(text.lines().map(shown))});
    let ship = graded.checks.iter().find_map(|it| it.picture.as_deref());
    json!({
        "id": graded.student.id,
        "name": shown(&graded.who()),
        "isLate": graded.student.is_late,
        "work": work_of(title, graded),
        "ship": ship.map(picture_address),
        "sources": Value::from_iter(graded.sources.iter().map(source)),
        "checks": Value::from_iter(graded.checks.iter().map(|mark| of_check(mark, graded))),
    })
}

/// Names one student's code for one assignment. The browser keeps decisions under this name.
///
/// It leaves out the rest of the class, so that adding a late student loses nothing.
fn work_of(title: &str, graded: &Graded) -> String {
    let code = graded.sources.values().map(String::as_str);
    fingerprint([title, &graded.student.name].into_iter().chain(code))
}

fn picture_address(png: &[u8]) -> String {
    format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png))
}

fn of_check(mark: &Mark, graded: &Graded) -> Value {
    let findings = mark.findings.iter().map(|it| of_finding(it, graded));
    json!({
        "id": mark.id,
        "title": shown(&mark.title),
        "outOf": mark.out_of.to_json(),
        "found": mark.found().to_string(),
        "showsShip": matches!(mark.rule, Some(CheckId::Ship | CheckId::ShipGrows)),
        "findings": Value::from_iter(findings),
        "inFile": {
            "points": mark.decision.points.map(Points::to_json),
            "comment": mark.decision.comment,
        },
    })
}

/// A finding names its source by number, so that the page holds each source once.
fn of_finding(finding: &Finding, graded: &Graded) -> Value {
    let mut lines = finding.reason.lines();
    let reason = lines.next().unwrap_or_default();
    let is_only_file = finding.file.is_empty() && graded.sources.len() == 1;
    let mut paths = graded.sources.keys();
    json!({
        "verdict": finding.verdict.to_string(),
        "file": shown(&finding.file),
        "line": finding.line,
        "function": shown(&finding.function),
        "reason": shown(reason),
        "transcript": Value::from_iter(lines.map(shown)),
        "source": paths.position(|path| is_only_file || *path == finding.file),
        "named": named_lines(finding.line, reason),
    })
}

/// A finding's own line, and each "line N" in its reason, in order.
fn named_lines(own: usize, reason: &str) -> BTreeSet<usize> {
    let matches = NAMED_LINE.captures_iter(reason);
    let numbers = matches.filter_map(|found| found[1].parse().ok());
    numbers.chain([own]).filter(|&line| line > 0).collect()
}

/// One line, cut short if it is huge. Control characters could hide or reorder it, so they go.
pub(super) fn shown(line: &str) -> String {
    let plain = one_line(&line.replace('\t', "    "), "\u{fffd}");
    match plain.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &plain[..end]),
        None => plain,
    }
}

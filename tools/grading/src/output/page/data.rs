//! Turns a class's results into the JSON that the page's script reads.

use base64::prelude::{BASE64_STANDARD, Engine};
use safe_output::text::one_line;
use serde_json::{Value, json};

use super::fingerprint::fingerprint;
use super::named_lines::named_lines;
use crate::findings::{CheckId, Finding};
use crate::marks::{Graded, Mark, check_ids};
use crate::points::Points;

const LONGEST_LINE: usize = 1000;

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
        "likeness": mark.likeness,
        "drawings": Value::from_iter(mark.drawings.iter().map(|png| picture_address(png))),
        "findings": Value::from_iter(findings),
        "inFile": {
            "points": mark.decision.points.map(Points::to_json),
            "comment": mark.decision.comment,
        },
    })
}

/// A finding names its sources by number, so that the page holds each source once.
fn of_finding(finding: &Finding, graded: &Graded) -> Value {
    let mut lines = finding.reason.lines();
    let reason = lines.next().unwrap_or_default();
    let paths: Vec<&str> = graded.sources.keys().map(String::as_str).collect();
    let named = named_lines(finding, &paths).into_iter();
    json!({
        "verdict": finding.verdict.to_string(),
        "file": shown(&finding.file),
        "line": finding.line,
        "function": shown(&finding.function),
        "reason": shown(reason),
        "transcript": Value::from_iter(lines.map(shown)),
        "named": Value::from_iter(named.map(|(source, line)| json!({"source": source, "line": line}))),
    })
}

/// One line, cut short if it is huge. Control characters could hide or reorder it, so they go.
pub(super) fn shown(line: &str) -> String {
    let plain = one_line(&line.replace('\t', "    "), "\u{fffd}");
    match plain.char_indices().nth(LONGEST_LINE) {
        Some((end, _)) => format!("{}…", &plain[..end]),
        None => plain,
    }
}

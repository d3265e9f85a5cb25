//! Turns a class's results into the values that the templates show.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::{Value, context};

use crate::findings::{Finding, Verdict};
use crate::marks::{Graded, Mark, check_ids};

/// How many lines of source are shown before a finding's own, and after it.
const LINES_AROUND: usize = 2;
const LONGEST_SOURCE_LINE: usize = 160;
const LONGEST_REASON_LINE: usize = 1000;

/// Each file's lines, by its path.
type Sources<'a> = BTreeMap<&'a str, Vec<&'a str>>;

/// Everything that the page shows.
pub(super) fn of_class(class: &[Graded]) -> Value {
    let ids = check_ids(class);
    let with = |verdict| class.iter().filter(|one| one.count(verdict) > 0).count();
    let column = |id: &&str| context! { id => *id, question => *id };
    let student = |(number, graded)| of_student(number, graded, &ids);
    context! {
        count => class.len(),
        with_faults => with(Verdict::NotMet),
        with_looks => with(Verdict::Look),
        has_ships => class.iter().any(|graded| graded.checks.iter().any(|it| it.picture.is_some())),
        columns => Value::from_iter(ids.iter().map(column)),
        class => Value::from_iter((1..).zip(class).map(student)),
    }
}

/// One submission. It has a check for each column, which is `none` if it was not made.
fn of_student(number: usize, graded: &Graded, columns: &[&str]) -> Value {
    let files = graded.sources.iter();
    let sources: Sources = files
        .map(|(path, text)| (&**path, text.lines().collect()))
        .collect();
    let check = |id: &&str| {
        graded
            .checks
            .iter()
            .find(|it| it.id == *id)
            .map(|check| of_check(check, &sources))
    };
    context! {
        number,
        name => &graded.name,
        ship => graded.checks.iter().find_map(|it| it.picture.as_deref()).map(picture_address),
        checks => Value::from_iter(columns.iter().map(check)),
    }
}

/// A PNG as an address that holds it. Base64 needs no escaping, which would only make it longer.
fn picture_address(png: &[u8]) -> Value {
    let data = BASE64_STANDARD.encode(png);
    Value::from_safe_string(format!("data:image/png;base64,{data}"))
}

/// One check, with its findings.
fn of_check(check: &Mark, sources: &Sources) -> Value {
    let findings = check.findings.iter().map(|one| of_finding(one, sources));
    context! {
        id => check.id.to_string(),
        question => &check.title,
        verdict => check.verdict().to_string(),
        label => label(check.verdict()),
        findings => Value::from_iter(findings),
    }
}

/// One finding, with its evidence and its lines of source.
fn of_finding(finding: &Finding, sources: &Sources) -> Value {
    let lines = finding.reason.lines();
    let mut lines = lines.map(|line| shortened(line, LONGEST_REASON_LINE));
    let source = sources.get(&*finding.file);
    context! {
        verdict => finding.verdict.to_string(),
        label => label(finding.verdict),
        file => &finding.file,
        line => finding.line,
        function => &finding.function,
        reason => lines.next().unwrap_or_default(),
        evidence => Value::from_iter(lines),
        source => source.and_then(|lines| excerpt(lines, finding.line)),
    }
}

/// A line, marked, with those around it. There is nothing to show if the file has no such line.
fn excerpt(lines: &[&str], marked: usize) -> Option<Value> {
    lines.get(marked.checked_sub(1)?)?;
    let first = marked.saturating_sub(LINES_AROUND).max(1);
    let last = (marked + LINES_AROUND).min(lines.len());
    let line = |number: usize| {
        context! {
            number => format!("{number:5}"),
            text => shortened(lines[number - 1], LONGEST_SOURCE_LINE),
            is_marked => number == marked,
        }
    };
    Some((first..=last).map(line).collect())
}

/// A text with all after `longest` characters cut off.
fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A verdict as a sign and in words, so that nobody needs to see its colour.
fn label(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Met => "✓ met",
        Verdict::Look => "? look",
        Verdict::NotMet => "✗ not met",
    }
}

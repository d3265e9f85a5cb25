//! One submission's findings, each with its evidence and its lines of source.

use std::collections::BTreeMap;

use super::escape::{escaped, shortened};
use super::label;
use crate::findings::{Check, Finding, Graded};

/// How many lines of source are shown before a finding's own, and after it.
const LINES_AROUND: usize = 2;
const LONGEST_SOURCE_LINE: usize = 160;
const LONGEST_REASON_LINE: usize = 1000;

/// Each file's lines, by its path.
type Sources<'a> = BTreeMap<&'a str, Vec<&'a str>>;

pub(super) fn section((number, graded): (usize, &Graded)) -> String {
    let files = graded.sources.iter();
    let sources: Sources = files
        .map(|(path, text)| (&**path, text.lines().collect()))
        .collect();
    let checks = graded
        .checks
        .iter()
        .filter(|check| !check.findings.is_empty());
    let mut body: String = checks
        .map(|check| of_check(number, check, &sources))
        .collect();
    if body.is_empty() {
        body += "<p>Nothing was found.</p>";
    }
    let name = escaped(&graded.name);
    let back = format!(r##"<a class="back" href="#row{number}">Back to the table</a>"##);
    format!(
        "<section id=\"s{number}\"><header><h3><bdi>{name}</bdi></h3>{back}</header>\n{body}</section>\n"
    )
}

fn of_check(number: usize, check: &Check, sources: &Sources) -> String {
    let id = check.id;
    let question = escaped(id.question());
    let findings: String = check
        .findings
        .iter()
        .map(|each| of_finding(each, sources))
        .collect();
    format!("<h4 id=\"s{number}-{id}\">{id} <small>{question}</small></h4>\n{findings}")
}

fn of_finding(finding: &Finding, sources: &Sources) -> String {
    let badge = format!(
        r#"<span class="badge {}">{}</span>"#,
        finding.verdict,
        label(finding.verdict)
    );
    let mut place = format!(
        "<code><bdi>{}</bdi>:{}</code>",
        escaped(&finding.file),
        finding.line
    );
    if !finding.function.is_empty() {
        place += &format!(" in <code><bdi>{}</bdi></code>", escaped(&finding.function));
    }
    let mut lines = finding
        .reason
        .lines()
        .map(|line| shortened(line, LONGEST_REASON_LINE));
    let reason = lines.next().unwrap_or_default();
    let mut evidence = lines.collect::<Vec<_>>().join("\n");
    if !evidence.is_empty() {
        evidence = format!("<pre class=\"evidence\">\n{evidence}</pre>");
    }
    let source = sources
        .get(&*finding.file)
        .and_then(|lines| excerpt(lines, finding.line));
    let source = source.unwrap_or_default();
    format!("<article><p>{badge} {place}: {reason}</p>{evidence}{source}</article>\n")
}

/// A line, marked, with those around it. There is nothing to show if the file has no such line.
fn excerpt(lines: &[&str], marked: usize) -> Option<String> {
    lines.get(marked.checked_sub(1)?)?;
    let first = marked.saturating_sub(LINES_AROUND).max(1);
    let last = (marked + LINES_AROUND).min(lines.len());
    let show = |number: usize| {
        let text = shortened(lines[number - 1], LONGEST_SOURCE_LINE);
        if number == marked {
            format!("<mark><span>&gt;{number:5}</span> {text}</mark>\n")
        } else {
            format!("<span>{number:6}</span> {text}\n")
        }
    };
    let shown: String = (first..=last).map(show).collect();
    Some(format!("<pre class=\"source\">{shown}</pre>"))
}

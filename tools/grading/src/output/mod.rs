//! The results as text, CSV, JSON and a page. Names and source stay text in each.

mod page;

use std::fmt::Write;
use std::str::FromStr;

use safe_output::text::one_line;
use serde_json::{Value, json};

use crate::findings::{Check, CheckId, Finding, Graded, Verdict, checks_made};
pub(crate) use page::page;

/// How many things to look at one check lists as text. The other formats have them all.
const MOST_LOOKS: usize = 5;

/// How the results are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Each finding with its file, line and cause.
    #[default]
    Text,
    /// A row for each submission, and a column for each check.
    Csv,
    /// Everything, for another program.
    Json,
}

impl FromStr for Format {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "csv" => Ok(Self::Csv),
            "json" => Ok(Self::Json),
            _ => Err("choose text, csv or json"),
        }
    }
}

impl Format {
    pub(crate) fn write(self, class: &[Graded]) -> String {
        match self {
            Self::Text => class.iter().map(as_text).collect::<Vec<_>>().join("\n"),
            Self::Csv => as_csv(class),
            Self::Json => format!("{:#}\n", Value::from_iter(class.iter().map(as_json))),
        }
    }
}

fn plain(text: &str) -> String {
    one_line(text, "\u{fffd}")
}

fn as_text(graded: &Graded) -> String {
    let mut text = format!(
        "{}: {} met, {} not met, {} to look at\n",
        plain(&graded.name),
        graded.count(Verdict::Met),
        graded.count(Verdict::NotMet),
        graded.count(Verdict::Look),
    );
    for verdict in [Verdict::NotMet, Verdict::Look] {
        for check in &graded.checks {
            write_findings(&mut text, check, verdict);
        }
    }
    text
}

/// Adds those of a check's findings that have one verdict.
fn write_findings(text: &mut String, check: &Check, verdict: Verdict) {
    let has_verdict = |finding: &&Finding| finding.verdict == verdict;
    let findings: Vec<&Finding> = check.findings.iter().filter(has_verdict).collect();
    let most = if verdict == Verdict::Look {
        MOST_LOOKS
    } else {
        usize::MAX
    };
    let label = format!("  {:7} {}", verdict.to_string(), check.id);
    for finding in findings.iter().take(most) {
        let mut place = format!("{}:{}", finding.file, finding.line);
        if !finding.function.is_empty() {
            place += &format!(": {}", finding.function);
        }
        let lines: Vec<String> = finding.reason.lines().map(plain).collect();
        let _ = writeln!(
            text,
            "{label}: {}: {}",
            plain(&place),
            lines.join("\n          ")
        );
    }
    if findings.len() > most {
        let _ = writeln!(text, "{label}: and {} more", findings.len() - most);
    }
}

fn as_csv(class: &[Graded]) -> String {
    let ids = checks_made(class);
    let mut header = vec!["submission".to_owned()];
    header.extend(ids.iter().map(CheckId::to_string));
    header.extend(["checks met", "checks not met", "checks to look at"].map(String::from));
    let mut writer = csv::Writer::from_writer(Vec::new());
    let rows = class.iter().map(|graded| csv_row(graded, &ids));
    for row in std::iter::once(header).chain(rows) {
        writer
            .write_record(row)
            .expect("writing to memory can't fail");
    }
    let bytes = writer.into_inner().expect("writing to memory can't fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn csv_row(graded: &Graded, ids: &[CheckId]) -> Vec<String> {
    let mut name = plain(&graded.name);
    // A spreadsheet would take this for a formula.
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        name.insert(0, '\'');
    }
    let verdict = |&id| {
        graded
            .check(id)
            .map_or(String::new(), |check| check.verdict().to_string())
    };
    let counts = [Verdict::Met, Verdict::NotMet, Verdict::Look].map(|each| graded.count(each));
    let mut row = vec![name];
    row.extend(ids.iter().map(verdict));
    row.extend(counts.map(|count| count.to_string()));
    row
}

fn as_json(graded: &Graded) -> Value {
    let finding = |finding: &Finding| {
        json!({
            "verdict": finding.verdict.to_string(),
            "file": finding.file,
            "line": finding.line,
            "function": finding.function,
            "reason": finding.reason,
        })
    };
    let check = |check: &Check| {
        json!({
            "id": check.id.to_string(),
            "verdict": check.verdict().to_string(),
            "findings": Value::from_iter(check.findings.iter().map(finding)),
        })
    };
    json!({
        "submission": graded.name,
        "checks": Value::from_iter(graded.checks.iter().map(check)),
    })
}

//! The results for another program: CSV, JSON, and Gradescope's own JSON.

use serde_json::{Value, json};

use super::text::{described, plain};
use crate::findings::{Finding, Verdict};
use crate::marks::{Graded, Mark, check_ids};
use crate::points::Points;
use crate::sheet::guarded;

const LAST_COLUMNS: [&str; 8] = [
    "checks met",
    "checks not met",
    "checks to look at",
    "student",
    "late",
    "points",
    "out of",
    "undecided",
];

pub(super) fn as_csv(class: &[Graded]) -> String {
    let ids = check_ids(class);
    let header = [&["submission"], &ids[..], &LAST_COLUMNS].concat();
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record(header)
        .expect("writing to memory can't fail");
    for graded in class {
        writer
            .write_record(csv_row(graded, &ids))
            .expect("writing to memory can't fail");
    }
    let bytes = writer.into_inner().expect("writing to memory can't fail");
    // Without a byte order mark, Excel reads an accent as two other letters.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}

fn csv_row(graded: &Graded, ids: &[&str]) -> Vec<String> {
    let verdict = |id: &&str| {
        let mark = graded.checks.iter().find(|mark| mark.id == *id);
        mark.map_or(String::new(), |mark| mark.verdict().to_string())
    };
    let counts = [Verdict::Met, Verdict::NotMet, Verdict::Look].map(|each| graded.count(each));
    let mut row = vec![guarded(&plain(&graded.name))];
    row.extend(ids.iter().map(verdict));
    row.extend(counts.map(|count| count.to_string()));
    row.push(guarded(&plain(&graded.student.id)));
    row.push(if graded.student.is_late { "late" } else { "" }.to_owned());
    row.extend([graded.points(), graded.out_of(), graded.undecided()].map(|it| it.to_string()));
    row
}

pub(super) fn as_json(class: &[Graded]) -> String {
    let submission = |graded: &Graded| {
        let student = &graded.student;
        json!({
            "submission": graded.name,
            "student": {"id": student.id, "name": student.name, "late": student.is_late},
            "points": graded.points().to_json(),
            "out_of": graded.out_of().to_json(),
            "undecided": graded.undecided().to_json(),
            "checks": Value::from_iter(graded.checks.iter().map(check_as_json)),
        })
    };
    format!("{:#}\n", Value::from_iter(class.iter().map(submission)))
}

fn check_as_json(mark: &Mark) -> Value {
    let finding = |finding: &Finding| {
        json!({
            "verdict": finding.verdict.to_string(),
            "file": finding.file,
            "line": finding.line,
            "function": finding.function,
            "reason": finding.reason,
        })
    };
    json!({
        "id": mark.id,
        "title": mark.title,
        "verdict": mark.verdict().to_string(),
        "points": mark.points().map(Points::to_json),
        "out_of": mark.out_of.to_json(),
        "likeness": mark.likeness,
        "decided": mark.decision.points.is_some(),
        "comment": mark.decision.comment,
        "findings": Value::from_iter(mark.findings.iter().map(finding)),
    })
}

pub(super) fn for_gradescope(graded: &Graded) -> String {
    let tests = Value::from_iter(graded.checks.iter().map(test_for_gradescope));
    format!(
        "{:#}\n",
        json!({"score": graded.points().to_json(), "tests": tests})
    )
}

fn test_for_gradescope(mark: &Mark) -> Value {
    let findings = mark
        .findings
        .iter()
        .filter(|_| mark.verdict() != Verdict::Met);
    let mut lines: Vec<String> = findings.map(described).collect();
    lines.push(mark.decision.comment.clone());
    let mut test = json!({"name": mark.title, "output_format": "text"});
    match mark.points() {
        Some(points) => {
            test["score"] = points.to_json();
            test["max_score"] = mark.out_of.to_json();
            test["status"] = if mark.verdict() == Verdict::Met {
                "passed"
            } else {
                "failed"
            }
            .into();
        }
        // With no score, Gradescope shows it as neither passed nor failed.
        None => lines.insert(0, format!("A grader decides these {} points.", mark.out_of)),
    }
    test["output"] = lines.join("\n").trim().into();
    test
}

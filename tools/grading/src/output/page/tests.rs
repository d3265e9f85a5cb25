//! The page's text and data. `tests/desktop/report_page.rs` opens it in a browser.

use safe_output::file::{Kind, check_output};
use serde_json::{Value, json};

use super::named_lines::named_lines;
use super::{SCRIPT, data, fingerprint, page};
use crate::assignment::Assignment;
use crate::findings::{CheckId, Finding, Verdict};
use crate::marks::{Graded, Mark, Student};

/// A submission with one finding in `a.py`.
fn submission(name: &str, source: &str, line: usize, reason: &str) -> Graded {
    let mark = Mark {
        findings: vec![Finding::new(Verdict::NotMet, "a.py", line, reason)],
        ..Mark::default()
    };
    Graded {
        name: name.to_owned(),
        student: Student {
            id: name.to_owned(),
            name: name.to_owned(),
            is_late: false,
        },
        checks: vec![mark.clone(), mark],
        sources: [("a.py".to_owned(), source.to_owned())].into(),
    }
}

fn page_of(title: &str, graded: Graded) -> String {
    let mut assignment = Assignment::open("hangman".as_ref()).unwrap();
    assignment.title = title.to_owned();
    page(&assignment, &[graded])
}

fn data_of(title: &str, graded: Graded) -> Value {
    data::of_class(title, &[graded])["students"][0].take()
}

#[test]
fn no_text_can_start_or_end_an_element() {
    let text = "</script></title><!--<xmp>";
    let mut graded = submission(text, text, 1, &format!("{text}\n{text}"));
    graded.checks[0].decision.comment = text.to_owned();
    let html = page_of(text, graded);
    assert!(!html.contains("<xmp>") && !html.contains("<!--"));
    assert_eq!(html.matches("</script>").count(), 2);
}

#[test]
fn control_characters_are_replaced_but_the_id_is_kept() {
    let student = data_of("", submission("a\u{202e}", "b\x1b", 1, "why"));
    assert_eq!(student["id"], "a\u{202e}");
    assert_eq!(student["name"], "a\u{fffd}");
    assert_eq!(student["sources"][0]["lines"], json!(["b\u{fffd}"]));
}

#[test]
fn a_finding_names_its_own_line_and_those_in_its_first_line() {
    let reason = "it draws (line 30) by deadline 5, and crashed (a.py, line 4).\nline 9 is printed";
    let named = |file, line, paths: &[&str]| {
        let finding = Finding::new(Verdict::Look, file, line, reason);
        Vec::from_iter(named_lines(&finding, paths))
    };
    let both = ["a.py", "b.py"];
    assert_eq!(named("b.py", 12, &both), [(0, 4), (1, 12), (1, 30)]);
    assert_eq!(named("", 0, &both), [(0, 4)]);
    assert_eq!(named("", 0, &["a.py"]), [(0, 4), (0, 30)]);
}

#[test]
fn a_ship_is_stored_once_and_shown_for_both_of_its_checks() {
    let mut graded = submission("ada", "", 1, "why");
    graded.checks[0].rule = Some(CheckId::ShipGrows);
    graded.checks[1].rule = Some(CheckId::Ship);
    graded.checks[1].picture = Some(b"PNG".to_vec());
    let html = page_of("", graded);
    assert_eq!(html.matches("data:image/png;base64,UE5H").count(), 1);
    assert_eq!(html.matches("\"showsShip\":true").count(), 2);
}

#[test]
fn a_source_is_stored_once_and_a_huge_line_is_cut() {
    let html = page_of("", submission("ada", &"é".repeat(5000), 1, "why"));
    assert_eq!(html.matches('é').count(), 1000);
}

#[test]
fn work_is_named_by_its_assignment_student_and_code() {
    let work = |title, name, code, line| {
        data_of(title, submission(name, code, line, "why"))["work"].take()
    };
    let first = work("A", "ada", "x", 1);
    assert_eq!(first, work("A", "ada", "x", 2));
    assert_ne!(first, work("B", "ada", "x", 1));
    assert_ne!(first, work("A", "bo", "x", 1));
    assert_ne!(first, work("A", "ada", "y", 1));
    assert_ne!(fingerprint(["ab", "c"]), fingerprint(["a", "bc"]));
}

#[test]
fn a_report_is_never_taken_for_a_page_of_steps() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, page_of(&"&".repeat(900), Graded::default())).unwrap();
    assert!(check_output(file.path(), Kind::Report).is_ok());
    assert!(check_output(file.path(), Kind::Lesson).is_err());
}

#[test]
fn the_script_has_no_function_over_thirty_lines() {
    let script = SCRIPT.concat();
    for function in script.split("\nfunction ").skip(1) {
        let lines = function.lines().take_while(|&line| line != "}");
        assert!(lines.count() < 30, "{function}");
    }
}

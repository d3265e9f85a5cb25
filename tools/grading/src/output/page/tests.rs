//! The page's text and data. `tests/desktop/report_page.rs` opens it in a browser.

use safe_output::file::{Kind, check_output};
use serde_json::{Value, json};

use super::{SCRIPT, data, fingerprint, page};
use crate::assignment::Assignment;
use crate::findings::{Finding, Verdict};
use crate::marks::{Graded, Mark};

/// A submission with one finding in `a.py`.
fn submission(name: &str, source: &str, line: usize, reason: &str) -> Graded {
    let mark = Mark {
        findings: vec![Finding::new(Verdict::NotMet, "a.py", line, reason)],
        ..Mark::default()
    };
    let mut graded = Graded::default();
    graded.name = name.to_owned();
    graded.student.id = name.to_owned();
    graded.student.name = name.to_owned();
    graded.checks = vec![mark.clone(), mark];
    graded.sources = [("a.py".to_owned(), source.to_owned())].into();
    graded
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
    let reason = "it draws (line 30), as line 4 does, by deadline 5.\nline 9 is printed";
    for (own, named) in [(12, json!([4, 12, 30])), (0, json!([4, 30]))] {
        let student = data_of("", submission("ada", "", own, reason));
        let finding = &student["checks"][0]["findings"][0];
        assert_eq!(finding["named"], named);
        assert_eq!(finding["transcript"], json!(["line 9 is printed"]));
    }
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

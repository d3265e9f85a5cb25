//! The page's text. `tests/desktop/report_page.rs` opens it in a browser.

use super::page;
use crate::findings::{Check, CheckId, Finding, Graded, Verdict};

/// A submission with one finding in `a.py`, and one check that is met.
fn submission(name: &str, source: &str, line: usize, reason: &str) -> Graded {
    let finding = Finding::new(Verdict::NotMet, "a.py", line, reason);
    Graded {
        name: name.to_owned(),
        checks: vec![
            Check::new(CheckId::Readable, []),
            Check::new(CheckId::Comments, [finding]),
        ],
        sources: [("a.py".to_owned(), source.to_owned())].into(),
        ship: None,
    }
}

#[test]
fn names_reasons_and_source_stay_text() {
    let text = "</pre><b>\"&\u{202e}\x1b";
    let mut graded = submission(text, text, 1, &format!("{text}\n{text}"));
    graded.checks[1].findings[0].function = text.to_owned();
    graded.ship = Some(Vec::new());
    let html = page(&[graded]);
    assert!(!html.contains("<b>") && !html.contains(['\u{202e}', '\x1b']));
    assert_eq!(
        html.matches("&lt;&#x2f;pre&gt;&lt;b&gt;&quot;&amp;\u{fffd}\u{fffd}")
            .count(),
        8
    );
}

#[test]
fn every_link_has_one_target_even_when_names_repeat() {
    let twin = submission("ada", "", 1, "why");
    let html = page(&[twin.clone(), twin, Graded::default()]);
    assert!(html.contains("href=\"#s2-comments\">✗ not met") && html.contains("<td>–</td>"));
    for link in html.split("href=\"#").skip(1) {
        let target = link.split('"').next().unwrap();
        assert_eq!(
            html.matches(&format!(" id=\"{target}\"")).count(),
            1,
            "{target}"
        );
    }
}

#[test]
fn source_is_a_few_short_lines_with_one_marked() {
    let source = format!("first\nb\nc\n{}\ne\nf\nseventh", "é".repeat(500));
    let html = page(&[submission("ada", &source, 4, "why")]);
    assert!(html.contains(&format!("4</span> {}…</mark>", "é".repeat(160))));
    assert!(html.contains("2</span> b\n") && html.contains("6</span> f\n"));
    assert!(!html.contains("> first") && !html.contains("seventh"));
}

#[test]
fn a_line_past_the_end_shows_no_source() {
    let html = page(&[submission("ada", "one", usize::MAX, "why")]);
    assert!(html.contains("why") && !html.contains("<pre"));
}

#[test]
fn ships_are_in_the_page_or_it_says_why_not() {
    assert!(page(&[]).contains("There are no ships"));
    let mut played = submission("ada", "", 1, "why");
    played.ship = Some(b"PNG".to_vec());
    let html = page(&[played, Graded::default()]);
    assert!(html.contains("data:image/png;base64,UE5H") && html.contains(">No ship<"));
}

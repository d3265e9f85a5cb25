//! Runs cases, and prints a row for each.

use std::fmt::Debug;
use std::io::{self, Write};

/// Passes each input to `run`, and compares what comes back with what is expected.
#[track_caller]
pub fn check<I: Debug + Copy, A: ToString>(
    function: &str,
    cases: &[(I, &str)],
    run: impl Fn(I) -> A,
) {
    let mut rows = String::from("\n");
    let mut failures = 0;
    for &(input, expected) in cases {
        let actual = run(input).to_string();
        let verdict = if actual == expected { "PASS" } else { "FAIL" };
        failures += usize::from(actual != expected);
        let input = shorten(format!("{input:?}"));
        rows += &format!(
            "{function} | input: {input} | expected: {expected:?} | actual: {actual:?} | {verdict}\n"
        );
    }
    // Write to standard output directly, since the runner hides `println!` when a test passes.
    io::stdout().lock().write_all(rows.as_bytes()).unwrap();
    assert_eq!(failures, 0, "{function} failed");
}

/// A result as text: the value, or the error's message.
pub fn shown<T: ToString, E: ToString>(result: Result<T, E>) -> String {
    match result {
        Ok(value) => value.to_string(),
        Err(error) => format!("error: {}", error.to_string()),
    }
}

/// A list as text.
pub fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join("/")
}

fn shorten(text: String) -> String {
    match text.char_indices().nth(90) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

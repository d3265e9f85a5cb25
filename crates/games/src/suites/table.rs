//! Runs cases, and gathers their rows into one table for a suite.

use std::cell::RefCell;
use std::io::{self, Write};

use super::inputs::{Input, quoted};
use super::layout::{Row, table};

thread_local! {
    /// The rows so far, while `print_table` is gathering them.
    static GATHERED: RefCell<Option<Vec<Row>>> = const { RefCell::new(None) };
}

/// Passes each input to `run`, and compares what comes back with what is expected.
///
/// `columns` names the inputs and the output, as in "word, guess -> the outcome".
#[track_caller]
pub fn check<I: Input, A: ToString>(
    function: &'static str,
    columns: &'static str,
    cases: &[(I, &str)],
    run: impl Fn(I) -> A,
) {
    let (names, meaning) = columns.split_once(" -> ").unwrap();
    let run_case = |&(input, expected): &(I, &str)| {
        let actual = run(input).to_string();
        Row {
            function,
            meaning,
            input: named(names, input),
            expected: quoted(expected),
            actual: (actual != expected).then(|| quoted(&actual)),
        }
    };
    let mut rows: Vec<Row> = cases.iter().map(run_case).collect();
    // A gathered row is judged later, so that a failure doesn't cut the table short.
    GATHERED.with_borrow_mut(|all| all.as_mut().map(|all| all.append(&mut rows)));
    assert!(all_pass(&rows), "\n{}", table(function, &rows));
}

/// Runs a suite's tests in order, and prints all their rows as one table.
///
/// The runner takes tests in any order and has no last step, so this is a test of its own.
/// `source` is the suite's text, which shows whether a test was left off the list.
pub fn print_table(title: &str, tests: &[fn()], source: &str) {
    GATHERED.set(Some(Vec::new()));
    tests.iter().for_each(|test| test());
    let rows = GATHERED.take().unwrap();
    // Write to standard output directly, since the runner hides `println!` when a test passes.
    let text = format!("\n{}", table(title, &rows));
    io::stdout().lock().write_all(text.as_bytes()).unwrap();
    let others = source.matches("#[test]").count() - 1;
    assert_eq!(tests.len(), others, "list every test in TESTS");
    assert!(all_pass(&rows), "see the rows that say FAIL");
}

/// Each value of an input, after its name.
fn named(names: &str, input: impl Input) -> Vec<String> {
    let values = input.values();
    assert_eq!(names.split(", ").count(), values.len(), "{names}");
    let pairs = names.split(", ").zip(values);
    pairs
        .map(|(name, value)| format!("{name} {value}"))
        .collect()
}

/// Whether every row gave what was expected.
fn all_pass(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.actual.is_none())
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

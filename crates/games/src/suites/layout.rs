//! Lays rows out as a table that fits in 100 columns.

const INPUT_WIDTH: usize = 40;
const OUTPUT_WIDTH: usize = 44;
/// All three columns, with the two dividers between them.
const FULL_WIDTH: usize = INPUT_WIDTH + OUTPUT_WIDTH + "Result".len() + 6;

/// One case that has been run.
pub struct Row {
    pub function: &'static str,
    /// What the output is, such as "the number of misses".
    pub meaning: &'static str,
    /// Each value, with its name.
    pub input: Vec<String>,
    pub expected: String,
    /// What came back, if that is not what was expected.
    pub actual: Option<String>,
}

/// The rows under a heading for each function, and then their total.
pub fn table(title: &str, rows: &[Row]) -> String {
    let mut text = rule('=') + &banner(title);
    text += &banner(r"\n is a line's end, / separates a list's items, and <a × 31> is 31 a's.");
    for group in by_function(rows) {
        text += &(rule('=') + &banner(&format!("Function: {}", group[0].function)));
        for alike in group.chunk_by(|a, b| a.meaning == b.meaning) {
            let heading = format!("Expected: {}", alike[0].meaning);
            text += &(lines(&["Input".to_owned()], &[heading], "Result") + &rule('-'));
            text.extend(alike.iter().map(|row| row_lines(row)));
        }
    }
    let failed = rows.iter().filter(|row| row.actual.is_some()).count();
    let passed = rows.len() - failed;
    let total = format!(
        "Total: {} cases, {passed} passed, {failed} failed",
        rows.len()
    );
    text + &rule('=') + &banner(&total) + &rule('=')
}

/// Each function's rows, in the order in which the functions first come.
fn by_function(rows: &[Row]) -> Vec<Vec<&Row>> {
    let mut groups: Vec<Vec<&Row>> = Vec::new();
    for row in rows {
        match groups
            .iter_mut()
            .find(|group| group[0].function == row.function)
        {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

/// One row. Its inputs share a line if they fit on one.
fn row_lines(row: &Row) -> String {
    let together = row.input.join(", ");
    let fits = together.chars().count() <= INPUT_WIDTH;
    let input = if fits { &[together][..] } else { &row.input };
    let mut output = vec![row.expected.clone()];
    output.extend(row.actual.iter().map(|actual| format!("but got {actual}")));
    lines(
        input,
        &output,
        if row.actual.is_none() { "PASS" } else { "FAIL" },
    )
}

/// Three cells side by side, on as many lines as the longest needs.
fn lines(input: &[String], output: &[String], result: &str) -> String {
    let input: Vec<_> = input
        .iter()
        .flat_map(|text| wrap(text, INPUT_WIDTH))
        .collect();
    let output: Vec<_> = output
        .iter()
        .flat_map(|text| wrap(text, OUTPUT_WIDTH))
        .collect();
    let line = |number| {
        let left = input.get(number).map_or("", String::as_str);
        let middle = output.get(number).map_or("", String::as_str);
        let right = if number == 0 { result } else { "" };
        format!("| {left:INPUT_WIDTH$} | {middle:OUTPUT_WIDTH$} | {right:6} |\n")
    };
    (0..input.len().max(output.len())).map(line).collect()
}

/// Breaks text after a space where it can, and indents each line but the first.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.to_owned();
    while let Some((limit, _)) = rest.char_indices().nth(width) {
        let space = rest[..limit].rfind(' ').filter(|&at| at > 1);
        let end = space.map_or(limit, |at| at + 1);
        lines.push(rest[..end].to_owned());
        rest = format!("  {}", &rest[end..]);
    }
    lines.push(rest);
    lines
}

/// One line of text across all the columns.
fn banner(text: &str) -> String {
    format!("| {text:FULL_WIDTH$} |\n")
}

/// A line across the table.
fn rule(mark: char) -> String {
    format!("|{}|\n", mark.to_string().repeat(FULL_WIDTH + 2))
}

#[test]
fn a_long_failure_is_wrapped_and_shows_what_came_back() {
    let row = Row {
        function: "f",
        meaning: "text",
        input: vec!["é".repeat(90)],
        expected: "one two ".repeat(20),
        actual: Some("7".to_owned()),
    };
    let text = table("A suite", &[row]);
    assert!(
        text.lines().all(|line| line.chars().count() == 100),
        "{text}"
    );
    assert_eq!(text.matches('é').count(), 90);
    for part in ["| FAIL", "but got 7", "Total: 1 cases, 0 passed, 1 failed"] {
        assert!(text.contains(part), "{text}");
    }
}

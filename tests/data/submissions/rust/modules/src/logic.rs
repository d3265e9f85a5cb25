use std::io::Write;

/// Reads the list.
pub fn load() -> Vec<String> { tidy("a") }

/// Splits a text.
fn tidy(text: &str) -> Vec<String> { text.lines().map(String::from).collect() }

/// Asks, with a `clear` and a `write` that draw nothing.
pub fn ask(line: &mut String, out: &mut impl Write) {
    line.clear();
    out.write(b"? ").unwrap();
    std::io::stdin().read_line(line).unwrap();
}

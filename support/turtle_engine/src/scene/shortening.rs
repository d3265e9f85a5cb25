//! Numbers and text, cut to a length that a person wants to read.

/// How many characters of a user's text are quoted in a message.
const LONGEST_QUOTE: usize = 40;

/// A number with this many decimals at most. It is never -0, which prints badly.
pub(crate) fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding 0 turns -0 into 0.
    (number * scale).round() / scale + 0.0
}

/// A number with two decimals at most, or four if it is small, or an exponent if it is huge.
pub(crate) fn short_number(number: f64) -> String {
    if number.abs() >= 1e9 {
        return format!("{number:.3e}");
    }
    let decimals = if number.abs() < 1.0 { 4 } else { 2 };
    rounded(number, decimals).to_string()
}

/// The start of a text in quotes, followed by `…` if there is more.
pub(crate) fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}

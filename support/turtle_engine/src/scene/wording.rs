//! Pieces of messages: numbers and text cut short, and the name that may have been meant.

/// How many characters of a user's text are quoted in a message.
const LONGEST_QUOTE: usize = 40;
/// A name may have one typo for each this many bytes of its length.
const BYTES_PER_TYPO: usize = 3;
/// The most typos that even a long name may have.
const MOST_TYPOS: usize = 3;

/// A number with this many decimals at most. It is never -0, which prints badly.
pub fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10_f64.powi(decimals);
    // Adding 0 turns -0 into 0.
    (number * scale).round() / scale + 0.0
}

/// A number with two decimals at most, or four if it is small, or an exponent if it is huge.
pub fn short_number(number: f64) -> String {
    if number.abs() >= 1e9 {
        return format!("{number:.3e}");
    }
    let decimals = if number.abs() < 1.0 { 4 } else { 2 };
    rounded(number, decimals).to_string()
}

/// The start of a text in quotes, followed by `…` if there is more.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("{start:?}{more}")
}

/// Looks for the `known` name that is most like `typed`. A typo is a letter added, dropped,
/// changed or swapped with the next. Returns "Did you mean …?" if there are few enough.
pub fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<String> {
    let typed = typed.to_lowercase();
    let allowed = (typed.len() / BYTES_PER_TYPO).clamp(1, MOST_TYPOS);
    let count_typos = |name: &str| strsim::osa_distance(&typed, &name.to_lowercase());
    let similar_in_length = known.filter(|name| name.len().abs_diff(typed.len()) <= allowed);
    let (typos, name) = similar_in_length
        .map(|name| (count_typos(name), name))
        .min()?;
    (typos <= allowed).then(|| format!("Did you mean {name:?}?"))
}

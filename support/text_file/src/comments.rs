//! Where a comment starts, in a list of words and in a list of phrases.

/// A line up to its first `#` that starts a word, so that `c#` stays whole.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&at: &usize| at == 0 || line[..at].ends_with(char::is_whitespace);
    let mut hashes = line.match_indices('#').map(|(at, _)| at);
    &line[..hashes.find(starts_comment).unwrap_or(line.len())]
}

/// The whole line, or nothing if it starts with `#`. `#1 fan` is no comment.
pub fn unless_commented_out(line: &str) -> &str {
    match line.trim_start().strip_prefix('#') {
        Some(rest) if !rest.starts_with(|c: char| c.is_ascii_digit()) => "",
        _ => line,
    }
}

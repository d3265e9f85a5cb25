//! Keeps other people's text from becoming part of the page.

use safe_output::text::one_line;

/// One line of text, safe between tags and in a quoted attribute.
pub(super) fn escaped(text: &str) -> String {
    one_line(&text.replace('\t', "    "), "\u{fffd}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\'', "&#39;")
}

/// As [`escaped`], but with all after `longest` characters cut off.
pub(super) fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => escaped(&text[..end]) + "…",
        None => escaped(text),
    }
}

//! Keeps control characters out of terminals, pictures and files.

/// Whether a character acts on the text around it instead of showing.
///
/// ```
/// use safe_output::text::is_control;
///
/// assert!(is_control('\x1b') && is_control('\u{202e}') && !is_control('é'));
/// ```
pub fn is_control(character: char) -> bool {
    let reorders_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let has_no_width = matches!(character, '\u{200b}' | '\u{feff}');
    let is_forbidden_in_xml = matches!(character, '\u{fffe}' | '\u{ffff}');
    character.is_control() || reorders_text || has_no_width || is_forbidden_in_xml
}

/// Puts `replacement` in the place of each control character, line ends included.
///
/// ```
/// assert_eq!(safe_output::text::one_line("a\nb\x07", " "), "a b ");
/// ```
pub fn one_line(text: &str, replacement: &str) -> String {
    text.replace(is_control, replacement)
}

/// Drops every control character but line ends and tabs.
///
/// ```
/// assert_eq!(safe_output::text::plain_lines("a\x1b\n\tb"), "a\n\tb");
/// ```
pub fn plain_lines(text: &str) -> String {
    text.replace(|c| is_control(c) && c != '\n' && c != '\t', "")
}

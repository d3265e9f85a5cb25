//! Finds the lines of code that a finding names.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::findings::Finding;

static LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[Ll]ine (\d+)").expect("the pattern is valid"));

/// A finding's own line and each "line N" in its reason's first line, in order.
///
/// Each is the index of a file in `paths`, and a line's number.
pub(super) fn named_lines(finding: &Finding, paths: &[&str]) -> BTreeSet<(usize, usize)> {
    let is_only_file = finding.file.is_empty() && paths.len() == 1;
    let own_file = paths
        .iter()
        .position(|&path| is_only_file || path == finding.file);
    let reason = finding.reason.lines().next().unwrap_or_default();
    let in_reason = LINE.captures_iter(reason).filter_map(|found| {
        let before = &reason[..found.get(0)?.start()];
        let file = file_named_last(before, paths).or(own_file)?;
        Some((file, found[1].parse().ok()?))
    });
    let own_line = own_file.map(|file| (file, finding.line));
    let named = in_reason.chain(own_line);
    named.filter(|&(_, line)| line > 0).collect()
}

/// A crash is told as "(game.py, line 7)", and that may not be the finding's own file.
fn file_named_last(text: &str, paths: &[&str]) -> Option<usize> {
    let is_named = |path: &&str| text.ends_with(&format!("({path}, "));
    paths.iter().position(is_named)
}

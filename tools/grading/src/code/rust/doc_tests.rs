//! Finds what the examples in doc comments use, since `cargo test` runs them too.

use super::links::Links;
use super::{is_one_of, macros, nesting};
use crate::code::Code;

/// What may follow the three backticks of an example that is a test.
const RUST_TAGS: &str = "rust should_panic no_run edition2018 edition2021 edition2024";

/// Adds all that a file's examples name to what the suite uses.
pub(super) fn read(text: &str, links: &Links, code: &mut Code) {
    for example in examples(text) {
        let tokens = example.parse().ok();
        let Some(tokens) = tokens.filter(|tokens| nesting::check(tokens).is_ok()) else {
            continue;
        };
        code.has_suite = true;
        for name in macros::words(tokens) {
            code.suite_uses.extend(links.anything_named(&name));
        }
    }
}

/// The code of each example that is a test.
fn examples(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim_start);
    let docs = lines.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    let docs = docs.collect::<Vec<_>>().join("\n");
    let fenced = docs.split("```").skip(1).step_by(2);
    let tagged = fenced.filter_map(|block| block.split_once('\n'));
    let is_rust = |tag: &str| tag.is_empty() || is_one_of(tag, RUST_TAGS);
    let tests = tagged.filter(|(tags, _)| tags.split([',', ' ']).all(is_rust));
    tests.map(|(_, code)| code.to_owned()).collect()
}

//! Finds the examples in doc comments, since `cargo test` runs them too.

use proc_macro2::TokenStream;

use super::name_lists::is_one_of;
use super::nesting;

/// What may follow the three backticks of an example that is run.
const RUST_TAGS: &str = "rust should_panic edition2018 edition2021 edition2024";

/// The code of each example that is run.
pub(super) fn examples(text: &str) -> Vec<TokenStream> {
    let lines = text.lines().map(str::trim_start);
    let docs = lines.filter_map(|line| line.strip_prefix("///").or(line.strip_prefix("//!")));
    // A `#` only hides a line from the reader.
    let docs = docs.map(|line| line.trim_start().trim_start_matches("# "));
    let docs = docs.collect::<Vec<_>>().join("\n");
    let fenced = docs.split("```").skip(1).step_by(2);
    let tagged = fenced.filter_map(|block| block.split_once('\n'));
    let is_rust = |tag: &str| tag.is_empty() || is_one_of(tag, RUST_TAGS);
    tagged
        .filter(|(tags, _)| tags.split([',', ' ']).all(is_rust))
        .filter_map(|(_, code)| code.parse().ok())
        .filter(|tokens| nesting::check(tokens).is_ok())
        .collect()
}

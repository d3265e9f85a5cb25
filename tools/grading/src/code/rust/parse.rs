//! Turns one file's text into syntax, or says on which line that fails.

use proc_macro2::TokenStream;

use super::comments::Comments;
use super::nesting;
use crate::code::SourceFile;
use crate::findings::{Finding, Verdict};

/// One file that could be parsed.
pub(super) struct File<'a> {
    pub source: &'a SourceFile,
    pub syntax: syn::File,
    pub comments: Comments,
    /// Whether all of it belongs to the test suite.
    pub is_suite: bool,
}

/// Parses a file.
pub(super) fn parse(source: &SourceFile) -> Result<File<'_>, Finding> {
    let refuse = |line, why: String| Finding::new(Verdict::NotMet, &source.path, line, why);
    let text = without_shebang(&source.text);
    let tokens = text.parse::<TokenStream>().map_err(|error| {
        let why = "it can't be parsed: a bracket, quote or comment has no partner, \
            or a character is not Rust.";
        refuse(error.span().start().line, why.to_owned())
    })?;
    nesting::check(&tokens).map_err(|(line, why)| refuse(line, why))?;
    let comments = Comments::between(&tokens, text);
    let syntax = syn::parse2(tokens).map_err(|error| {
        // An error at the end of the file points at no token.
        let line = match error.span().byte_range().is_empty() {
            true => text.trim_end().lines().count(),
            false => error.span().start().line,
        };
        refuse(line, format!("it can't be parsed: {error}."))
    })?;
    Ok(File {
        source,
        syntax,
        comments,
        is_suite: false,
    })
}

/// Drops a first line such as `#!/usr/bin/env cargo`, but not its end, so lines keep their numbers.
fn without_shebang(text: &str) -> &str {
    match text.starts_with("#!/") {
        true => text.trim_start_matches(|character| character != '\n'),
        false => text,
    }
}

//! Reads Rust, with `syn` as the parser.

use super::{Code, SourceFile};

/// Reads one submission's Rust files.
pub(crate) fn read(_files: &[SourceFile]) -> Code {
    Code::default()
}

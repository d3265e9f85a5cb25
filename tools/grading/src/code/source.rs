//! A file of code, before and after it is decoded.

/// How deeply brackets or blocks may be nested. Deeper source is refused before it is parsed.
pub(crate) const DEEPEST_NESTING: usize = 100;

/// One file of code, as it is on the disk. Each language has its own rules for decoding it.
pub(crate) struct RawFile {
    /// From the top of the submission, with forward slashes.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// One file of code.
#[derive(Clone, Debug)]
pub(crate) struct SourceFile {
    /// From the top of the submission, with forward slashes.
    pub path: String,
    /// With no byte order mark, and `\n` for every line end.
    pub text: String,
}

//! A program's source, as it is shown to a class.

use safe_output::text::one_line;

#[derive(Debug, PartialEq)]
pub(crate) struct SourceFile {
    /// It has no folders in it, since a path can give away a person's name.
    pub name: String,
    pub lines: Vec<String>,
}

impl SourceFile {
    pub fn new(path: &str, text: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let shown = |line: &str| one_line(&line.replace('\t', "    "), " ");
        Self {
            name: one_line(name, " "),
            lines: text.lines().map(shown).collect(),
        }
    }
}

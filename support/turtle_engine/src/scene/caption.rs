//! What is said about a step beside its picture: its line of source, and how its turtle stands.

use std::sync::Arc;

use safe_output::text::one_line;

use super::{Color, Point, short_number};

/// A program's file, as it is shown to a class.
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caption {
    /// The file, and the line in it counted from 1.
    pub line: Option<(Arc<SourceFile>, usize)>,
    pub turtle: Option<Readout>,
}

/// How a turtle stands, in the program's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readout {
    pub position: Point,
    pub heading: f64,
    pub is_down: bool,
    pub color: Color,
    pub width: f64,
}

impl Readout {
    /// The pen in words, such as `down, red, width 2`.
    pub fn pen(&self) -> String {
        let state = if self.is_down { "down" } else { "up" };
        let color = self.color.name().filter(|name| !name.is_empty());
        // A page asks at every step, and finding a name for any other colour takes a search.
        let color = color.map_or_else(|| self.color.to_string(), str::to_owned);
        format!("{state}, {color}, width {}", short_number(self.width))
    }
}

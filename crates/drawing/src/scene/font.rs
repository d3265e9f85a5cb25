//! How text is set.

const PIXELS_PER_POINT: f64 = 4.0 / 3.0;

/// A typeface, size and style. The default is Python's: Arial, 8 points, normal.
///
/// Every family is drawn with the built-in DejaVu face of its kind (sans-serif,
/// serif or monospaced), so that a picture is the same on every computer.
///
/// ```
/// let heading = drawing::Font::new("Times", 24).bold().italic();
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub(crate) family: Family,
    /// The height of the em square.
    pub(crate) pixels: f64,
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    /// Degrees anticlockwise about the text's position.
    pub(crate) angle: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Sans,
    Serif,
    Mono,
}

/// Which part of the text is put at the turtle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

impl Font {
    /// A size in points, or in pixels if it is negative, as in Tk.
    #[track_caller]
    pub fn new(family: &str, size: impl Into<f64>) -> Self {
        let size = super::finite(size.into());
        let points = if size == 0.0 { 10.0 } else { size };
        Self {
            family: Family::like(&family.to_lowercase()),
            pixels: f64::max(points * PIXELS_PER_POINT, -points),
            bold: false,
            italic: false,
            angle: 0.0,
        }
    }

    /// The same font in bold.
    #[must_use]
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same font in italics.
    #[must_use]
    pub fn italic(mut self) -> Self {
        self.italic = true;
        self
    }
}

impl Default for Font {
    fn default() -> Self {
        Self::new("Arial", 8)
    }
}

impl Family {
    fn like(name: &str) -> Self {
        let has = |hints: &[&str]| hints.iter().any(|hint| name.contains(hint));
        if has(&["courier", "mono", "consol", "menlo", "monaco", "fixed"]) {
            Self::Mono
        } else if has(&["times", "serif", "georgia", "garamond"]) && !has(&["sans"]) {
            Self::Serif
        } else {
            Self::Sans
        }
    }
}

impl Align {
    /// How much of the text's width lies left of its position.
    pub(crate) fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

//! How text is set.

use super::finite;

const PIXELS_PER_POINT: f64 = 4.0 / 3.0;

/// A typeface, size and style. The default is Python's: Arial, 8 points, normal.
///
/// Every family is drawn with the built-in DejaVu face of its kind (sans-serif,
/// serif or monospaced), so that a picture is the same on every computer. Only
/// characters that DejaVu lacks, such as Chinese ones, come from the computer's own fonts.
///
/// ```
/// let heading = drawing::Font::new("Times", 24).bold();
/// assert_eq!((heading.family(), heading.pixels()), ("serif", 32.0));
/// assert!(heading.is_bold() && !heading.is_italic());
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub(crate) family: Family,
    /// The height of the em square.
    pub(crate) pixels: f64,
    pub(crate) bold: bool,
    pub(crate) italic: bool,
    pub(crate) underline: bool,
    pub(crate) overstrike: bool,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// A font of this family. As in Tk, the size is in points, or in pixels if it is negative.
    #[track_caller]
    pub fn new(family: &str, size: impl Into<f64>) -> Self {
        let size = finite(size.into());
        let points = if size == 0.0 { 10.0 } else { size };
        Self {
            family: Family::like(&family.to_lowercase()),
            pixels: if points < 0.0 {
                -points
            } else {
                points * PIXELS_PER_POINT
            },
            bold: false,
            italic: false,
            underline: false,
            overstrike: false,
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

    /// The same font, with a line under its text.
    ///
    /// ```
    /// let link = drawing::Font::new("Arial", 12).underline();
    /// assert!(link.is_underlined() && !link.is_overstruck());
    /// ```
    #[must_use]
    pub fn underline(mut self) -> Self {
        self.underline = true;
        self
    }

    /// The same font, with a line through its text.
    ///
    /// ```
    /// let done = drawing::Font::new("Arial", 12).overstrike();
    /// assert!(done.is_overstruck() && !done.is_underlined());
    /// ```
    #[must_use]
    pub fn overstrike(mut self) -> Self {
        self.overstrike = true;
        self
    }

    /// The same font, this many times as large.
    ///
    /// # Panics
    /// If the factor is negative or not finite.
    #[must_use]
    #[track_caller]
    pub fn scaled(mut self, factor: impl Into<f64>) -> Self {
        let factor = factor.into();
        assert!(factor >= 0.0, "a font can't be scaled by {factor}");
        self.pixels = finite(self.pixels * factor);
        self
    }

    /// The same font, with its text turned anticlockwise about the turtle.
    ///
    /// ```
    /// use drawing::{Align, Font, Screen};
    ///
    /// let upwards = Font::new("Arial", 12).turned(90);
    /// Screen::headless().turtle().write_with("y axis", Align::Center, upwards);
    /// assert_eq!(upwards.angle(), 90.0);
    /// ```
    #[must_use]
    #[track_caller]
    pub fn turned(mut self, degrees: impl Into<f64>) -> Self {
        self.angle = finite(self.angle + degrees.into());
        self
    }

    /// The kind of face that it is drawn in: `"sans-serif"`, `"serif"` or `"monospace"`.
    pub fn family(self) -> &'static str {
        match self.family {
            Family::Sans => "sans-serif",
            Family::Serif => "serif",
            Family::Mono => "monospace",
        }
    }

    /// The size in pixels. A point is 4/3 of a pixel.
    pub fn pixels(self) -> f64 {
        self.pixels
    }

    /// Whether it is bold.
    pub fn is_bold(self) -> bool {
        self.bold
    }

    /// Whether it is in italics.
    pub fn is_italic(self) -> bool {
        self.italic
    }

    /// Whether its text has a line under it.
    pub fn is_underlined(self) -> bool {
        self.underline
    }

    /// Whether its text has a line through it.
    pub fn is_overstruck(self) -> bool {
        self.overstrike
    }

    /// How far its text is turned anticlockwise, in degrees.
    pub fn angle(self) -> f64 {
        self.angle
    }
}

impl Default for Font {
    fn default() -> Self {
        Self::new("Arial", 8)
    }
}

impl Family {
    /// The kind that a lowercase family name belongs to.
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
    pub fn share(self) -> f64 {
        match self {
            Self::Left => 0.0,
            Self::Center => 0.5,
            Self::Right => 1.0,
        }
    }
}

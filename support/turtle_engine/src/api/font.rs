//! Measuring text.

use safe_output::text::plain_lines;

use crate::render::{CAPITAL_MIDDLE, text_width};
use crate::scene::Font;

/// Measuring text.
impl Font {
    /// How wide text is in this font, in pixels. For several lines it is the widest.
    ///
    /// A tab reaches to the next tab stop. As in Tk, those are eight zeros apart.
    ///
    /// ```
    /// let font = drawing::Font::new("Courier", 20);
    /// assert_eq!(font.width_of("abcd"), 2.0 * font.width_of("ab"));
    /// ```
    pub fn width_of(self, text: &str) -> f64 {
        text_width(&plain_lines(text), self)
    }

    /// How far above the turtle the middle of a capital letter is, in pixels.
    ///
    /// To centre a line of text on a place, write it this far below that place.
    ///
    /// ```
    /// use drawing::{Align, Font, Screen};
    ///
    /// let font = Font::new("Arial", 30);
    /// let mut turtle = Screen::headless().turtle();
    /// turtle.teleport(0, -font.middle_height());
    /// turtle.write_with("X", Align::Center, font);
    /// assert_eq!(turtle.ycor(), -24.0);
    /// ```
    pub fn middle_height(self) -> f64 {
        CAPITAL_MIDDLE * self.pixels()
    }
}

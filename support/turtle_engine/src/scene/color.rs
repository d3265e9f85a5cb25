//! Colours, and the ways that Python lets a program write one.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::LazyLock;

use super::wording::suggestion;

/// Each colour's name and hexadecimal digits, sorted by name.
static NAMES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let rows = include_str!("colors.txt").lines().skip(1);
    rows.filter_map(|row| row.split_once(" #")).collect()
});

/// An opaque colour, or none at all.
///
/// Two colours are equal if they look the same, whatever they are called.
/// The default is black, as for a new turtle.
///
/// ```
/// use drawing::Color;
///
/// assert_eq!("Light Yellow".parse(), Ok(Color::rgb(255, 255, 224)));
/// assert_eq!("#3c8".parse(), Ok(Color::rgb(0x33, 0xcc, 0x88)));
///
/// let blacks = std::collections::HashSet::from([Color::default(), Color::rgb(0, 0, 0)]);
/// assert_eq!(blacks.len(), 1);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Color {
    rgb: Option<[u8; 3]>,
    /// The name that it was made from, if any. Python gives a named colour back by its name.
    name: Option<&'static str>,
}

/// The range of the three numbers in a colour such as `(0.2, 0.8, 0.5)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ColorMode {
    /// From 0 to 1, as Python's `colormode(1.0)`.
    #[default]
    Fractions,
    /// From 0 to 255, as Python's `colormode(255)`.
    Bytes,
}

/// The error for text or numbers that are not a colour. The message says what to write instead.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{0}")]
pub struct BadColor(String);

impl Color {
    /// Draws nothing, like Python's `""`.
    pub const NONE: Self = Self {
        rgb: None,
        name: Some(""),
    };
    /// The colour of a new pen.
    pub const BLACK: Self = Self::rgb(0, 0, 0).with_name("black");
    /// The colour of a new background.
    pub const WHITE: Self = Self::rgb(255, 255, 255).with_name("white");

    /// Red, green and blue from 0 to 255, whatever the colour mode.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self {
            rgb: Some([red, green, blue]),
            name: None,
        }
    }

    /// Red, green and blue, or `None` for [`Color::NONE`].
    pub fn to_rgb(self) -> Option<[u8; 3]> {
        self.rgb
    }

    /// The name that it was given by, if any.
    pub fn name(self) -> Option<&'static str> {
        self.name
    }

    /// The colour for a person to read: its own name, or else the plainest that it has, or its digits.
    pub fn in_words(self) -> String {
        let code = self.to_string();
        let others = NAMES
            .iter()
            .filter(|(_, digits)| code[1..].eq_ignore_ascii_case(digits));
        let shortest = || {
            others
                .map(|&(name, _)| name)
                .min_by_key(|name| (name.contains(char::is_numeric), name.len()))
        };
        let name = self.name.filter(|name| !name.is_empty()).or_else(shortest);
        name.unwrap_or(&code).to_owned()
    }

    const fn with_name(mut self, name: &'static str) -> Self {
        self.name = Some(name);
        self
    }

    /// Reads the digits after a `#`. As in Tk, red, green and blue have one to four each.
    fn from_hex(digits: &str) -> Option<Self> {
        let is_hex = digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        if !is_hex || ![3, 6, 9, 12].contains(&digits.len()) {
            return None;
        }
        let each = digits.len() / 3;
        let red = hex_channel(&digits[..each])?;
        let green = hex_channel(&digits[each..2 * each])?;
        let blue = hex_channel(&digits[2 * each..])?;
        Some(Self::rgb(red, green, blue))
    }

    /// Looks up a name that is in lower case and has no spaces.
    fn from_name(name: &str) -> Option<Self> {
        let found = NAMES.binary_search_by_key(&name, |(known, _)| known);
        let (name, digits) = NAMES[found.ok()?];
        Some(Self::from_hex(digits)?.with_name(name))
    }
}

/// Reads the digits of red, green or blue. One digit is doubled, so `c` means `cc`.
/// Digits after the second are ignored.
fn hex_channel(digits: &str) -> Option<u8> {
    let doubled = digits.repeat(2);
    u8::from_str_radix(&doubled[..2], 16).ok()
}

impl Default for Color {
    fn default() -> Self {
        Self::BLACK
    }
}

impl FromStr for Color {
    type Err = BadColor;

    fn from_str(text: &str) -> Result<Self, BadColor> {
        if text.is_empty() {
            return Ok(Self::NONE);
        }
        let plain = text.replace(' ', "").to_lowercase();
        let color = match plain.strip_prefix('#') {
            Some(digits) => Self::from_hex(digits),
            None => Self::from_name(&plain),
        };
        color.ok_or_else(|| {
            let hint = suggestion(&plain, NAMES.iter().map(|(name, _)| *name));
            let hint = hint.unwrap_or("Use a name or \"#rrggbb\".".to_owned());
            BadColor(format!("there is no colour {text:?}. {hint}"))
        })
    }
}

impl PartialEq for Color {
    fn eq(&self, other: &Self) -> bool {
        self.rgb == other.rgb
    }
}

impl Eq for Color {}

/// Leaves out the name, as `==` does, so that equal colours have equal hashes.
impl Hash for Color {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rgb.hash(state);
    }
}

/// Writes `#rrggbb`, or `none`.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rgb {
            Some([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
            None => f.write_str("none"),
        }
    }
}

/// What a turtle takes as a colour: a name, `"#rrggbb"`, three numbers or a [`Color`].
pub trait IntoColor {
    /// The colour, with any numbers read in this mode.
    fn into_color(self, mode: ColorMode) -> Result<Color, BadColor>;
}

impl IntoColor for Color {
    fn into_color(self, _: ColorMode) -> Result<Color, BadColor> {
        Ok(self)
    }
}

impl IntoColor for &str {
    fn into_color(self, _: ColorMode) -> Result<Color, BadColor> {
        self.parse()
    }
}

impl IntoColor for &String {
    fn into_color(self, _: ColorMode) -> Result<Color, BadColor> {
        self.parse()
    }
}

impl IntoColor for String {
    fn into_color(self, _: ColorMode) -> Result<Color, BadColor> {
        self.parse()
    }
}

impl<R: Into<f64>, G: Into<f64>, B: Into<f64>> IntoColor for (R, G, B) {
    fn into_color(self, mode: ColorMode) -> Result<Color, BadColor> {
        from_numbers([self.0.into(), self.1.into(), self.2.into()], mode)
    }
}

/// Makes a colour from red, green and blue, which must be in the mode's range.
fn from_numbers(numbers: [f64; 3], mode: ColorMode) -> Result<Color, BadColor> {
    let (factor, range) = match mode {
        ColorMode::Fractions => (255.0, "1, unless the colormode is set to 255"),
        ColorMode::Bytes => (1.0, "255"),
    };
    let bytes = numbers.map(|number| (number * factor).round_ties_even());
    if !bytes.iter().all(|byte| (0.0..=255.0).contains(byte)) {
        let [red, green, blue] = numbers;
        let advice = format!("Each number goes from 0 to {range}.");
        let message = format!("({red}, {green}, {blue}) is not a colour. {advice}");
        return Err(BadColor(message));
    }
    let [red, green, blue] = bytes.map(|byte| byte as u8);
    Ok(Color::rgb(red, green, blue))
}

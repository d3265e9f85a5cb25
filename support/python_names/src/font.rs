//! Reads a font, in any of the ways that Tk takes one.
//!
//! | Form | Example |
//! | --- | --- |
//! | Family, size and styles | `("Arial", 12, "bold")`, `"{Times New Roman} 14 {bold italic}"` |
//! | Options | `"-family Courier -size 12 -weight bold"` |
//! | One of Tk's own fonts | `"TkDefaultFont"` |
//! | An X11 name | `"-*-courier-bold-r-*-*-20-*"` |

use turtle_engine::Font;

use crate::limits::LARGEST_FONT;
use crate::mistake::Outcome;
use crate::value::Value;

/// Tk's own fonts, each with its family, size and style.
const NAMED_FONTS: [(&str, &str); 9] = [
    ("TkDefaultFont", "sans 10"),
    ("TkTextFont", "sans 10"),
    ("TkMenuFont", "sans 10"),
    ("TkIconFont", "sans 10"),
    ("TkFixedFont", "mono 10"),
    ("TkHeadingFont", "sans 10 bold"),
    ("TkCaptionFont", "sans 12 bold"),
    ("TkSmallCaptionFont", "sans 9"),
    ("TkTooltipFont", "sans 9"),
];

/// The size that stands for the default one.
const NO_SIZE: f64 = 0.0;

/// Reads the `font` argument of `write`.
pub(crate) fn read_font(value: &Value) -> Result<Font, String> {
    match value {
        Value::Text(text) => from_text(text),
        Value::Tuple(items) => from_words(&items.iter().map(as_word).collect::<Vec<_>>()),
        // Tk takes a bare number for the name of a family, and not for a size.
        Value::Whole(_) | Value::Real(_) => Ok(Font::new("", NO_SIZE)),
        _ => Err(format!(
            "font must be like (\"Arial\", 12, \"bold\"), not {}.",
            value.describe()
        )),
    }
}

/// An item of a tuple as text. An inner tuple becomes its items, with spaces between.
fn as_word(item: &Value) -> String {
    match item {
        Value::Tuple(items) => items.iter().map(as_word).collect::<Vec<_>>().join(" "),
        other => other.to_string(),
    }
}

fn from_text(text: &str) -> Outcome<Font> {
    if let Some((_, meaning)) = NAMED_FONTS.iter().find(|(name, _)| *name == text) {
        return from_words(&split_words(meaning));
    }
    let words = split_words(text);
    let has_x11_dashes = |word: &String| word.starts_with('-') && word[1..].contains('-');
    if words.first().is_some_and(has_x11_dashes) {
        return from_x11_name(text);
    }
    from_words(&words)
}

/// Splits text at spaces, except those in braces, in quotes or after a backslash.
fn split_words(text: &str) -> Vec<String> {
    let mut words = vec![String::new()];
    let mut open_braces = 0;
    let mut is_quoted = false;
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        let last = words.len() - 1;
        match character {
            '{' => open_braces += 1,
            '}' if open_braces > 0 => open_braces -= 1,
            '"' => is_quoted = !is_quoted,
            '\\' => words[last].extend(characters.next()),
            _ if character.is_whitespace() && open_braces == 0 && !is_quoted => {
                words.push(String::new());
            }
            _ => words[last].push(character),
        }
    }
    words.retain(|word| !word.is_empty());
    words
}

fn from_words(words: &[String]) -> Outcome<Font> {
    let starts_with_option = |word: &String| word.starts_with('-') && !is_number(word);
    if !words.first().is_some_and(starts_with_option) {
        return from_family_and_size(words);
    }
    // "-family Times New Roman -size 12" lacks its braces, but still has a family and a size.
    from_options(words).or_else(|mistake| from_family_and_size(words).or(Err(mistake)))
}

/// Reads a family, a size and any styles. Unlike Tk, it lets a family be several words.
fn from_family_and_size(words: &[String]) -> Outcome<Font> {
    let size_index = match words {
        [_, second, ..] if is_number(second) => Some(1),
        _ => words.iter().position(|word| is_number(word)),
    };
    let Some(size_index) = size_index else {
        return Ok(Font::new(&words.join(" "), NO_SIZE));
    };
    let family = words[..size_index].join(" ");
    let font = Font::new(&family, read_size(&words[size_index])?);
    let styles = words[size_index + 1..].join(" ");
    styled(font, styles.split_whitespace())
}

/// Reads pairs such as `-size 12`.
fn from_options(words: &[String]) -> Outcome<Font> {
    let mut family = "";
    let mut size = NO_SIZE;
    let mut styles = Vec::new();
    for pair in words.chunks(2) {
        let [option, value] = pair else {
            return Err(format!("the font's {:?} has no value after it.", pair[0]));
        };
        match option.as_str() {
            "-family" => family = value,
            "-size" => size = read_size(value)?,
            "-weight" | "-slant" => styles.push(value.as_str()),
            "-underline" => styles.extend(read_yes_or_no(value)?.then_some("underline")),
            "-overstrike" => styles.extend(read_yes_or_no(value)?.then_some("overstrike")),
            _ => return Err(unknown_option(option)),
        }
    }
    styled(Font::new(family, size), styles)
}

fn unknown_option(option: &str) -> String {
    format!(
        "a font's option is -family, -size, -weight, -slant, -underline or -overstrike, \
         not {option:?}."
    )
}

/// Reads `-MAKER-FAMILY-WEIGHT-SLANT-WIDTH-STYLE-PIXELS-TENTHS`. Any field may be `*`.
fn from_x11_name(name: &str) -> Outcome<Font> {
    let name = name.to_lowercase();
    let fields: Vec<&str> = name.split('-').skip(2).collect();
    let field = |index: usize| fields.get(index).copied().unwrap_or("*");
    let pixels = field(5).parse::<f64>();
    let pixels = pixels.or_else(|_| field(6).parse().map(|tenths: f64| tenths / 10.0));
    let font = Font::new(field(0), -within_limit(pixels.unwrap_or(NO_SIZE))?);
    let weight = field(1).contains("bold").then_some("bold");
    let slant = matches!(field(2), "i" | "o").then_some("italic");
    styled(font, weight.into_iter().chain(slant))
}

/// Gives a plain font its styles. Of two weights or two slants, the later counts.
fn styled<'a>(mut font: Font, styles: impl IntoIterator<Item = &'a str>) -> Outcome<Font> {
    let mut is_bold = false;
    let mut is_italic = false;
    for style in styles {
        match style.to_lowercase().as_str() {
            weight @ ("normal" | "bold") => is_bold = weight == "bold",
            slant @ ("roman" | "italic") => is_italic = slant == "italic",
            "underline" => font = font.underline(),
            "overstrike" => font = font.overstrike(),
            _ => return Err(unknown_style(style)),
        }
    }
    let font = if is_bold { font.bold() } else { font };
    Ok(if is_italic { font.italic() } else { font })
}

fn unknown_style(style: &str) -> String {
    format!("a font's style is normal, bold, italic, underline or overstrike, not {style:?}.")
}

fn is_number(word: &str) -> bool {
    word.trim().parse::<f64>().is_ok()
}

fn read_size(word: &str) -> Outcome<f64> {
    match word.trim().parse() {
        Ok(size) => within_limit(size),
        Err(_) => Err(format!("a font's size must be a number, not {word:?}.")),
    }
}

fn within_limit(size: f64) -> Outcome<f64> {
    if (0.0..=LARGEST_FONT).contains(&size.abs()) {
        return Ok(size);
    }
    Err(format!(
        "the limit for a font's size is {LARGEST_FONT}, not {size:?}."
    ))
}

fn read_yes_or_no(word: &str) -> Outcome<bool> {
    match word.to_lowercase().as_str() {
        "true" | "t" | "yes" | "y" | "on" => Ok(true),
        "false" | "f" | "no" | "n" | "off" => Ok(false),
        other => match other.parse::<f64>() {
            Ok(number) => Ok(number != 0.0),
            Err(_) => Err(format!("a font's line is 1 or 0, not {word:?}.")),
        },
    }
}

//! Reads a flashcard export from Anki, whose first lines say how it is laid out.

use crate::lines::delimited;
use crate::names::{Pattern, pattern};
use crate::problem::Problem;
use crate::table::{Origin, Table};

static BREAK: Pattern = Pattern::new(|| pattern(r"<(br|div)[^<>]*>|&nbsp;"));
static MARKUP: Pattern = Pattern::new(|| pattern(r"<[^<>]*>|\[sound:[^\[\]]*\]"));
const ENTITIES: [(&str, &str); 6] = [
    ("&lt;", "<"),
    ("&gt;", ">"),
    ("&quot;", "\""),
    ("&#39;", "'"),
    ("&#x27;", "'"),
    ("&amp;", "&"),
];

/// Fills a table with the front and back of each card, without their markup.
pub(super) fn read(table: &mut Table, text: &str) -> Result<(), Problem> {
    // A line such as `#deck column:3` names a column that is no part of the card.
    let column_of = |line: &str| line.split_once(" column:")?.1.trim().parse().ok();
    let extras: Vec<usize> = text.lines().take(10).filter_map(column_of).collect();
    let setting = text.lines().next().unwrap_or_default().to_lowercase();
    let delimiter = match setting.trim_start_matches("#separator:").trim() {
        "comma" | "," => b',',
        "semicolon" | ";" => b';',
        "pipe" | "|" => b'|',
        _ => b'\t',
    };
    table.read_as(Origin::Cards, "Anki flashcards");
    delimited::read(table, text, delimiter)?;
    table.origin = Origin::Cards;
    let wanted = table.options.column_index().unwrap_or(0).max(1) + 1;
    for row in &mut table.rows {
        let is_side = |(place, _): &(usize, &str)| !extras.contains(place);
        let fields = (1..).zip(row.cells()).filter(is_side).take(wanted);
        let sides = Vec::from_iter(fields.map(|(_, field)| without_markup(field)));
        row.set_cells(&sides);
    }
    Ok(())
}

/// A card's side as plain text, without its HTML and its sounds.
fn without_markup(field: &str) -> String {
    let spaced = BREAK.replace_all(field, " ");
    let text = MARKUP.replace_all(&spaced, "").into_owned();
    let replace = |text: String, (entity, character)| text.replace(entity, character);
    ENTITIES.into_iter().fold(text, replace)
}

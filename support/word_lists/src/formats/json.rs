//! Turns JSON into rows.

use serde_json::{Map, Value};

use crate::names::{self, Pattern, is_secret_name, pattern, secret_among};
use crate::problem::{Problem, quote, unclear};
use crate::table::{Origin, Row, Table};

/// Parsed JSON can take a hundred times the memory of its text.
const LARGEST_JSON: usize = 8 << 20;
/// The code fence or the lines of comment that JSON may have been pasted with.
static WRAPPING: Pattern = Pattern::new(|| pattern(r"^(\s*(```|//).*)*\s*"));
static START: Pattern = Pattern::new(|| pattern(r#"^[\[{]\s*["'\[\]{}]"#));
/// Rows such as `['sun', 'a star'],` are a list in brackets.
static ROWS: Pattern = Pattern::new(|| pattern(r"^\[[^\[\n]*\],?\s*\n\s*\["));

/// The JSON itself, without a code fence or comments around it.
fn without_wrapping(text: &str) -> &str {
    let start = WRAPPING.find(text).map_or(0, |found| found.end());
    text[start..].trim_end().trim_end_matches('`')
}

/// Whether text starts as JSON or a Python list does. `[Unit 4]` doesn't.
pub(super) fn is_json(text: &str) -> bool {
    let start = without_wrapping(&text[..text.floor_char_boundary(5000)]);
    START.is_match(start) && !ROWS.is_match(start)
}

/// Fills a table from an array, an object, or several values in a row.
pub(super) fn read(table: &mut Table, text: &str) -> Result<(), Problem> {
    if text.len() > LARGEST_JSON {
        return Err(Problem::TooLarge("JSON, where the limit is 8 MiB"));
    }
    table.read_as(Origin::Cards, "JSON");
    // There may be several values, since some programs export one on each line.
    let stream = serde_json::Deserializer::from_str(without_wrapping(text)).into_iter();
    let values: Result<Vec<Value>, _> = stream.collect();
    match &values.map_err(|error| Problem::BadJson(error.to_string()))?[..] {
        [Value::Object(fields)] => add_object(table, fields)?,
        [Value::Array(items)] => add_items(table, items, "")?,
        items => add_items(table, items, "")?,
    }
    // A field that was chosen by name is now the first cell.
    if table.options.names_a_column() {
        table.options.column = Some("1".to_owned());
    }
    Ok(())
}

/// Adds each `"word"`, `["word", "clue"]` or record. `group` is the clue if it has no other.
fn add_items(table: &mut Table, items: &[Value], group: &str) -> Result<(), Problem> {
    for item in items {
        match item {
            Value::Array(cells) => add(table, &Vec::from_iter(cells.iter().map(text_of))),
            Value::Object(fields) => add_record(table, fields, group)?,
            _ => add(table, &[text_of(item), quote(group)]),
        }
    }
    Ok(())
}

/// Adds `{"word": "sun", "clue": "our star"}` or `{"category": "Sky", "words": ["sun"]}`.
fn add_record(table: &mut Table, fields: &Map<String, Value>, group: &str) -> Result<(), Problem> {
    let names: Vec<&str> = fields.keys().map(String::as_str).collect();
    let clue = clue_in(table, fields, group);
    let secret = match table.options.column {
        Some(_) => table.options.column_among(&names),
        None => secret_among(&names),
    };
    match secret.map(|index| &fields[names[index]]) {
        Some(Value::Array(items)) => add_items(table, items, &clue)?,
        Some(secret) => add(table, &[text_of(secret), clue]),
        None => {
            let row = Row::of_text(table.rows.len() + 1, &names.join(", "));
            return Err(unclear(&row, "Choose one of these with --column NAME."));
        }
    }
    Ok(())
}

/// Adds `{"animals": ["cat", "dog"]}` or `{"sun": "our star"}`.
fn add_object(table: &mut Table, fields: &Map<String, Value>) -> Result<(), Problem> {
    let lists = fields.values().filter(|value| value.is_array()).count();
    let keys = fields.keys().map(String::as_str);
    if lists == 0 && fields.len() == 2 && names::are_column_names(keys) {
        return add_record(table, fields, "");
    }
    let has_words = |(key, value): &(&String, &Value)| {
        is_secret_name(key) && (value.is_array() || value.is_object())
    };
    // Beside "words", any other field is a title, the hints or the like.
    match fields.iter().find(has_words) {
        Some((_, Value::Array(items))) => return add_items(table, items, ""),
        Some((_, Value::Object(inner))) => return add_object(table, inner),
        _ => {}
    }
    for (key, value) in fields {
        match value {
            Value::Array(items) => add_items(table, items, if lists > 1 { key } else { "" })?,
            _ if lists > 0 && names::is_column_name(key) => {}
            _ if lists > 0 => {
                let advice = "It is not a list, as the others are. Name the one to play \"words\".";
                return Err(unclear(&Row::of_text(table.rows.len() + 1, key), advice));
            }
            Value::Object(inner) => add(table, &[key.clone(), clue_in(table, inner, "")]),
            _ => add(table, &[key.clone(), text_of(value)]),
        }
    }
    Ok(())
}

/// A record's clue or category, or else the name of the group that it is in.
fn clue_in(table: &Table, fields: &Map<String, Value>, group: &str) -> String {
    let keys: Vec<&str> = fields.keys().map(String::as_str).collect();
    let clue = names::clue_among(&keys, table.kind.has_phrases());
    clue.map_or(quote(group), |index| text_of(&fields[keys[index]]))
}

/// Adds a row, numbered by its place among the items.
fn add(table: &mut Table, cells: &[String]) {
    table.rows.push(Row::of_cells(table.rows.len() + 1, cells));
}

/// A string or a number as text. Any other value is an empty cell.
fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => String::new(),
    }
}

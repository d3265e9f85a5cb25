//! Turns JSON into pairs of a secret and its clue.

use serde_json::{Map, Value};

use super::names::{clue_names, is_clue_name, is_secret_name};
use super::rows::line_of_cells;
use super::source::{Origin, Source};
use super::{ListKind, Problem};

/// Parsed JSON can take a hundred times the memory of its text.
const LARGEST_JSON: usize = 8 << 20;

/// Whether text starts as JSON or a Python list does. `[Unit 4]` doesn't.
pub(super) fn is_json(text: &str) -> bool {
    let inside = without_wrapping(text).strip_prefix(['[', '{']);
    inside.is_some_and(|it| it.trim_start().starts_with(['"', '\'', '[', '{', ']', '}']))
}

/// JSON without the code fence or the lines of comment that it may have been pasted with.
fn without_wrapping(text: &str) -> &str {
    let mut rest = text.trim();
    while rest.starts_with("```") || rest.starts_with("//") {
        rest = rest.split_once('\n').unwrap_or_default().1.trim_start();
    }
    rest.trim_end_matches('`')
}

pub(super) fn read(text: &str, kind: ListKind) -> Result<Source, Problem> {
    if text.len() > LARGEST_JSON {
        return Err(Problem::TooLarge("JSON, where the limit is 8 MiB"));
    }
    let mut pairs = Pairs {
        kind,
        text: String::new(),
    };
    // There may be several values, since some programs export one on each line.
    for value in serde_json::Deserializer::from_str(without_wrapping(text)).into_iter() {
        match value.map_err(|error| Problem::BadJson(error.to_string()))? {
            Value::Array(items) => pairs.add_items(&items, "")?,
            other => pairs.add_item(&other, "")?,
        }
    }
    Ok(Source {
        text: pairs.text,
        origin: Origin::Pairs,
        format: Some("JSON".to_owned()),
        ..Source::default()
    })
}

struct Pairs {
    kind: ListKind,
    /// A line for each pair so far.
    text: String,
}

impl Pairs {
    fn add_items(&mut self, items: &[Value], group: &str) -> Result<(), Problem> {
        // Many objects with the same fields are records, and one field should name the secret.
        if let [Value::Object(first), Value::Object(second), ..] = items
            && first.keys().eq(second.keys())
            && !first
                .keys()
                .any(|key| is_secret_name(key) || first[key].is_array())
        {
            return Err(Problem::WhichField);
        }
        items.iter().try_for_each(|item| self.add_item(item, group))
    }

    /// Adds `"word"`, `["word", "clue"]` or an object. `group` is the clue if it has no other.
    fn add_item(&mut self, item: &Value, group: &str) -> Result<(), Problem> {
        match item {
            Value::Array(cells) if cells.len() > 2 && !is_entry_with_clue(cells) => {
                self.add_items(cells, group)
            }
            Value::Array(cells) => self.add(&text_of(cells.first()), &text_of(cells.get(1))),
            Value::Object(fields) => self.add_object(fields, group),
            _ => self.add(&text_of(Some(item)), group),
        }
    }

    /// Adds `{"word": .., "clue": ..}`, `{"animals": [..]}` or `{"nucleus": "holds DNA"}`.
    fn add_object(&mut self, fields: &Map<String, Value>, group: &str) -> Result<(), Problem> {
        let field = |name: &str| {
            fields
                .iter()
                .find(|(key, _)| key.eq_ignore_ascii_case(name))
        };
        let clue = clue_names(self.kind).find_map(field);
        let clue = clue.map_or(group.to_owned(), |(_, value)| text_of(Some(value)));
        let secret = fields
            .iter()
            .find(|(key, value)| is_secret_name(key) && value.is_string());
        if let Some((_, secret)) = secret.filter(|_| !is_dictionary(fields, self.kind)) {
            return self.add(&text_of(Some(secret)), &clue);
        }
        let lists: Vec<_> = fields
            .iter()
            .filter_map(|(key, it)| Some((key, it.as_array()?)))
            .collect();
        for (name, items) in &lists {
            // The name of the only list, such as "words", is no clue.
            self.add_items(items, if lists.len() > 1 { name } else { &clue })?;
        }
        if lists.is_empty() {
            self.add_dictionary(fields)?;
        }
        Ok(())
    }

    fn add_dictionary(&mut self, fields: &Map<String, Value>) -> Result<(), Problem> {
        for (key, value) in fields {
            match value {
                Value::Object(inner) if is_secret_name(key) => self.add_dictionary(inner)?,
                Value::Object(inner) => {
                    let clue = clue_names(self.kind).find_map(|name| inner.get(name));
                    self.add(key, &text_of(clue))?;
                }
                _ => self.add(key, value.as_str().unwrap_or_default())?,
            }
        }
        Ok(())
    }

    fn add(&mut self, secret: &str, clue: &str) -> Result<(), Problem> {
        self.text += &line_of_cells([secret, clue]);
        // A group's name is repeated for each of its entries, so the text can outgrow the file.
        if self.text.len() > 8 * LARGEST_JSON {
            return Err(Problem::TooLarge("JSON"));
        }
        Ok(())
    }
}

/// Whether an object is words and their meanings, even if one of the words is "word".
fn is_dictionary(fields: &Map<String, Value>, kind: ListKind) -> bool {
    let is_meaning = |value: &Value| text_of(Some(value)).contains(' ');
    let has_clue_field = fields.keys().any(|key| is_clue_name(key));
    let is_all_meanings = fields.len() > 1 && !has_clue_field && fields.values().all(is_meaning);
    fields.len() > 12 || (kind == ListKind::Words && is_all_meanings)
}

/// Whether an array is like `["cat", "a pet", "animals"]`, and not like `["cat", "dog", "fish"]`.
fn is_entry_with_clue(cells: &[Value]) -> bool {
    let words = |index: usize| text_of(cells.get(index)).split(' ').count();
    cells.len() <= 4 && words(1) > words(0)
}

fn text_of(value: Option<&Value>) -> String {
    match value {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    }
}

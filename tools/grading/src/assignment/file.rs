//! Reads an assignment's TOML, and says on which line any mistake is.

use std::sync::OnceLock;

use drawing::CompareOptions;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::checks::{Exercise, Item, Model, Python, Test};
use crate::findings::CheckId;
use crate::points::Points;
use crate::submission::has_ending;

/// The handouts' limit on a function's length.
const USUAL_MAX_LINES: usize = 30;

pub(super) struct Contents {
    pub title: String,
    pub main: Option<String>,
    pub items: Vec<Item>,
}

pub(super) struct Mistake {
    pub line: Option<usize>,
    pub cause: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    title: String,
    main: Option<String>,
    #[serde(default)]
    check: Vec<Entry>,
}

/// One `[[check]]`, as it is written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Entry {
    id: Spanned<String>,
    title: Option<String>,
    points: Spanned<f64>,
    rule: Option<Spanned<String>>,
    max_lines: Option<Spanned<usize>>,
    input: Option<Spanned<Value>>,
    prints: Option<Spanned<Value>>,
    setup: Option<Spanned<String>>,
    call: Option<Spanned<String>>,
    returns: Option<Spanned<String>>,
    picture: Option<Spanned<String>>,
    allow: Option<Spanned<Value>>,
}

/// The file's text, by which a place in it is turned into a line.
struct Text<'a>(&'a str);

pub(super) fn parse(text: &str) -> Result<Contents, Mistake> {
    let text = Text(text);
    let file: File = toml::from_str(text.0).map_err(|error| Mistake {
        line: error.span().map(|span| text.line_at(span.start)),
        cause: in_plain_words(error.message()),
    })?;
    let mut items: Vec<Item> = Vec::new();
    for entry in &file.check {
        let item = text.item(entry)?;
        if items
            .iter()
            .any(|other| other.id.eq_ignore_ascii_case(&item.id))
        {
            return Err(text.mistake(&entry.id, format!("the id {:?} is used twice.", item.id)));
        }
        items.push(item);
    }
    if items.is_empty() {
        let cause = "it has no [[check]].".to_owned();
        return Err(Mistake { line: None, cause });
    }
    let File { title, main, .. } = file;
    Ok(Contents { title, main, items })
}

/// The parser speaks of Rust's own types.
fn in_plain_words(message: &str) -> String {
    let message = message.trim().replace(" field ", " key ");
    let message = message.replace("expected f64", "expected a number with no quotes");
    message.replace("expected usize", "expected a whole number") + "."
}

impl Text<'_> {
    fn line_at(&self, offset: usize) -> usize {
        1 + self
            .0
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
    }

    fn mistake<T>(&self, at: &Spanned<T>, cause: impl Into<String>) -> Mistake {
        Mistake {
            line: Some(self.line_at(at.span().start)),
            cause: cause.into(),
        }
    }

    fn item(&self, entry: &Entry) -> Result<Item, Mistake> {
        let id = entry.id.get_ref().clone();
        // An id is typed after --only, and is a column's name in a spreadsheet.
        let is_plain = |c: char| c.is_alphanumeric() || "-_.".contains(c);
        if !id.starts_with(char::is_alphanumeric) || !id.chars().all(is_plain) {
            let cause = "an id is letters, digits and dashes, such as \"first-score\".";
            return Err(self.mistake(&entry.id, cause));
        }
        let points = Points::try_from(*entry.points.get_ref());
        Ok(Item {
            title: entry.title.clone().unwrap_or(id.clone()),
            points: points.map_err(|cause| self.mistake(&entry.points, cause))?,
            test: self.test(entry)?,
            id,
        })
    }

    fn test(&self, entry: &Entry) -> Result<Test, Mistake> {
        let read_rule = |name: &Spanned<String>| {
            let rule = name.get_ref().parse::<CheckId>();
            rule.map_err(|cause| self.mistake(name, cause))
        };
        let rule = entry.rule.as_ref().map(read_rule).transpose()?;
        let mut max_lines = USUAL_MAX_LINES;
        if let Some(given) = &entry.max_lines {
            if rule != Some(CheckId::FunctionLength) {
                return Err(self.mistake(given, "max-lines needs rule = \"function-length\"."));
            }
            max_lines = *given.get_ref();
        }
        match (rule, self.exercise(entry)?) {
            (Some(rule), None) => Ok(Test::Rule { rule, max_lines }),
            (None, Some(exercise)) => Ok(Test::Exercise(Box::new(exercise))),
            (None, None) => Ok(Test::ByGrader),
            _ => Err(self.mistake(
                &entry.id,
                "a check with a rule has no input, call or prints.",
            )),
        }
    }

    /// What a check runs, if it runs anything.
    fn exercise(&self, entry: &Entry) -> Result<Option<Exercise>, Mistake> {
        let exercise = Exercise {
            input: self.texts(entry.input.as_ref())?,
            prints: self.texts(entry.prints.as_ref())?,
            setup: self.python(entry.setup.as_ref()),
            call: self.python(entry.call.as_ref()),
            returns: self.python(entry.returns.as_ref()),
            picture: self.model(entry)?,
        };
        if let (Some(key), None) = (entry.returns.as_ref().or(entry.setup.as_ref()), &entry.call) {
            return Err(self.mistake(key, "this needs a call, such as call = \"area(3)\"."));
        }
        let wants_text = exercise.prints.iter().any(|text| !text.trim().is_empty());
        if wants_text || exercise.returns.is_some() || exercise.picture.is_some() {
            return Ok(Some(exercise));
        }
        if entry.input.is_some() || entry.call.is_some() || entry.prints.is_some() {
            let cause = "this check runs the program, so say what it prints or returns.";
            return Err(self.mistake(&entry.id, cause));
        }
        Ok(None)
    }

    fn model(&self, entry: &Entry) -> Result<Option<Model>, Mistake> {
        let Some(file) = &entry.picture else {
            let cause = "this needs a picture, such as picture = \"model.py\".";
            return entry
                .allow
                .as_ref()
                .map_or(Ok(None), |key| Err(self.mistake(key, cause)));
        };
        if !["py", "svg"]
            .iter()
            .any(|it| has_ending(file.get_ref(), it))
        {
            let cause =
                "a picture is the .py file that draws it, or an .svg that turtle-games saved.";
            return Err(self.mistake(file, cause));
        }
        Ok(Some(Model {
            file: file.get_ref().clone(),
            line: self.line_at(file.span().start),
            span: file.span(),
            allowed: self.allowed(entry.allow.as_ref())?,
            drawn: OnceLock::new(),
        }))
    }

    fn allowed(&self, given: Option<&Spanned<Value>>) -> Result<CompareOptions, Mistake> {
        let mut options = CompareOptions::default();
        let Some(given) = given else {
            return Ok(options);
        };
        for word in self.texts(Some(given))? {
            match word.to_lowercase().as_str() {
                "position" => options.ignore_position = true,
                "size" => options.ignore_size = true,
                "rotation" => options.ignore_rotation = true,
                "shade" => options.ignore_shade = true,
                "color" | "colour" => options.ignore_color = true,
                "width" => options.ignore_width = true,
                _ => {
                    let known = "position, size, rotation, shade, color and width";
                    return Err(self.mistake(given, format!("allow takes {known}, not {word:?}.")));
                }
            }
        }
        Ok(options)
    }

    fn python(&self, code: Option<&Spanned<String>>) -> Option<Python> {
        code.map(|code| Python {
            code: code.get_ref().trim().to_owned(),
            line: self.line_at(code.span().start),
        })
    }

    /// Reads a list of texts or numbers. One by itself needs no brackets.
    fn texts(&self, given: Option<&Spanned<Value>>) -> Result<Vec<String>, Mistake> {
        let Some(given) = given else {
            return Ok(Vec::new());
        };
        let as_text = |value: &Value| match value {
            Value::String(text) => Ok(text.clone()),
            Value::Integer(number) => Ok(number.to_string()),
            Value::Float(number) => Ok(format!("{number:?}")),
            _ => Err(self.mistake(
                given,
                "this must be a list of texts, such as [\"5\", \"80\"].",
            )),
        };
        match given.get_ref() {
            Value::Array(values) => values.iter().map(as_text).collect(),
            value => Ok(vec![as_text(value)?]),
        }
    }
}

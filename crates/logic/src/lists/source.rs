//! Tells what kind of file a list is in, by its contents, and turns it into text.

use std::path::Path;

use super::reflow::reflow;
use super::{ListKind, Problem, anki, json, spreadsheet};

/// What Word, PowerPoint and some web pages break a line with.
const SOFT_BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// A first line that has a list read as it stands, whatever it looks like.
const AS_IT_STANDS: &str = "# plain";

const SAMPLE_BYTES: usize = 2 << 20;

/// How the documents that we don't read begin, in lowercase.
const DOCUMENTS: [(&[u8], &str); 6] = [
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"%pdf-", "a PDF"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<?xml", "XML"),
    (b"<table", "a web page"),
];
const OLD_OFFICE_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
const ZIP: &[u8] = b"PK\x03\x04";

/// What is known of a text's layout from the kind of file that it came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    #[default]
    Unknown,
    /// Its first line says that it is plain.
    Plain,
    /// It was saved from a table, so its first line may be a header, and its cells quoted.
    Table,
    /// It is a sheet of several columns, with tabs between its cells.
    Sheet,
    /// Each line is a secret, a tab and a clue.
    Pairs,
}

/// A list as text, with a line for each row.
#[derive(Clone, Debug, Default)]
pub(super) struct Source {
    pub text: String,
    pub origin: Origin,
    /// The kind of file, unless it is text.
    pub format: Option<String>,
    /// The encoding, if it had to be guessed.
    pub encoding: Option<&'static str>,
    pub doubt: Option<String>,
}

impl Source {
    pub fn of(bytes: &[u8], path: &Path, kind: ListKind) -> Result<Self, Problem> {
        if bytes.starts_with(ZIP) {
            return spreadsheet::read(bytes);
        }
        refuse_documents(bytes, path)?;
        let file = text_file::decode(bytes).ok_or(Problem::Binary)?;
        let mut source = Self {
            encoding: Some(file.encoding.name()).filter(|name| !name.starts_with("UTF")),
            text: file.text,
            ..Self::default()
        };
        let first_line = source.text.trim_start().lines().next().unwrap_or_default();
        if first_line.trim().eq_ignore_ascii_case(AS_IT_STANDS) {
            source.origin = Origin::Plain;
        } else if json::is_json(&source.text) {
            return json::read(&source.text, kind);
        } else if anki::is_export(&source.text) {
            return Ok(anki::read(&source.text));
        } else if is_code(&source.text) {
            return Err(Problem::Code);
        } else {
            source.put_entries_on_lines(kind);
            if has_extension(path, "csv") || has_extension(path, "tsv") {
                source.origin = Origin::Table;
            }
        }
        Ok(source)
    }

    /// The text that the layout is decided from: all of it, unless that would take many seconds.
    pub fn sample(&self) -> &str {
        let mut rest = self.text.bytes().skip(SAMPLE_BYTES);
        let line_end = rest.position(|byte| byte == b'\n');
        line_end.map_or(&self.text, |end| &self.text[..SAMPLE_BYTES + end])
    }

    fn put_entries_on_lines(&mut self, kind: ListKind) {
        if self.text.contains(SOFT_BREAKS) {
            self.text = self.text.replace(SOFT_BREAKS, "\n");
            self.format = Some("text with soft line breaks".to_owned());
        }
        if let Some((text, layout)) = reflow(&self.text, kind) {
            self.text = text;
            self.format = Some(layout.to_owned());
        }
    }
}

fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension()
        .is_some_and(|it| it.eq_ignore_ascii_case(wanted))
}

fn refuse_documents(bytes: &[u8], path: &Path) -> Result<(), Problem> {
    if bytes.starts_with(OLD_OFFICE_FILE) {
        return Err(
            if has_extension(path, "doc") || has_extension(path, "docx") {
                Problem::Document("an old or password-protected Word document")
            } else {
                Problem::OtherSpreadsheet("an old or password-protected Office file")
            },
        );
    }
    let text = bytes
        .strip_prefix("\u{feff}".as_bytes())
        .unwrap_or(bytes)
        .trim_ascii_start();
    let start = text[..text.len().min(16)].to_ascii_lowercase();
    match DOCUMENTS.iter().find(|(mark, _)| start.starts_with(mark)) {
        Some((_, name)) => Err(Problem::Document(name)),
        None => Ok(()),
    }
}

/// Whether one of the first lines starts a list in a program, as `words = [` does.
fn is_code(text: &str) -> bool {
    text.lines().take(20).any(|line| {
        let (name, value) = line.split_once('=').unwrap_or_default();
        let value = value.trim();
        let inside = value.trim_start_matches(['[', '(', '{']).trim_start();
        let opens_list = inside != value && (inside.is_empty() || inside.starts_with(['"', '\'']));
        !name.contains('#') && (opens_list || value.starts_with("\"\"\""))
    })
}

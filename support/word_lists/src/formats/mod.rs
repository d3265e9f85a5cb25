//! Tells what kind of file a list is in, by its contents, and turns it into a table.

mod anki;
mod archive;
mod json;
mod ods;
mod sheet;
mod xlsx;

use std::path::Path;

use crate::lines;
use crate::names::{Pattern, pattern};
use crate::problem::{Problem, quote, unclear};
use crate::table::{Origin, Row, Table};
use archive::Archive;

/// What Word, PowerPoint and some web pages break a line with.
const SOFT_BREAKS: [char; 5] = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// How the documents that we don't read begin, in lowercase.
const DOCUMENTS: [(&[u8], &str); 7] = [
    (b"{\\rtf", "a rich text (RTF) document"),
    (b"%pdf-", "a PDF"),
    (b"<!doctype", "a web page"),
    (b"<html", "a web page"),
    (b"<table", "a web page"),
    (b"<?xml", "XML"),
    (b"\xd0\xcf\x11\xe0", "an old or locked Office file"),
];
/// A line that starts a program's list, as `words = [` does.
static CODE: Pattern = Pattern::new(|| pattern(r#"^[^#=]*=\s*([\[({]+\s*(["']|$)|""")"#));
/// Excel names its separator on a first line such as `sep=;`.
static SEPARATOR_LINE: Pattern = Pattern::new(|| pattern(r#"(?i)^"?sep=([[:punct:]\t])"#));

/// Fills a table from a spreadsheet or from text, and refuses any other document.
pub(crate) fn read(table: &mut Table, bytes: &[u8], path: &Path) -> Result<(), Problem> {
    if bytes.starts_with(b"PK\x03\x04") {
        return read_workbook(table, bytes);
    }
    let unmarked = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    let start = unmarked.trim_ascii_start();
    let start = start[..start.len().min(16)].to_ascii_lowercase();
    if let Some((_, name)) = DOCUMENTS.iter().find(|(mark, _)| start.starts_with(mark)) {
        return Err(Problem::Document(name));
    }
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "csv" || extension == "tsv" {
        table.origin = Origin::Cells;
    }
    let file = text_file::decode(bytes).ok_or(Problem::Binary)?;
    let is_usual = |name: &&str| name.starts_with("UTF") || *name == "windows-1252";
    table.encoding = Some(file.encoding.name()).filter(|name| !is_usual(name));
    let text = file.text.replace(SOFT_BREAKS, "\n").replace('\u{a0}', " ");
    read_text(table, &text)
}

/// Chooses a reader by the options, or else by how the text starts.
fn read_text(table: &mut Table, text: &str) -> Result<(), Problem> {
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    table.options.plain |= first_line.trim().eq_ignore_ascii_case("# plain");
    let setting = SEPARATOR_LINE.captures(first_line);
    let is_code = |(_, line): &(usize, &str)| line.contains('=') && CODE.is_match(line);
    if let Some(groups) = setting.filter(|_| !table.options.plain) {
        let rest = text.replacen(first_line, "", 1);
        match table.options.separator {
            Some(_) => lines::read(table, &rest),
            None => lines::delimited::read(table, &rest, groups[1].as_bytes()[0]),
        }
    } else if table.options.plain || table.options.separator.is_some() {
        lines::read(table, text)
    } else if json::is_json(text) {
        json::read(table, text)
    } else if text.starts_with("#separator:") {
        anki::read(table, text)
    } else if let Some((number, line)) = (1..).zip(text.lines().take(20)).find(is_code) {
        let advice = "It looks like Python or other code. Keep only the list, or use --plain.";
        Err(unclear(&Row::of_text(number, line), advice))
    } else {
        lines::read(table, text)
    }
}

/// Reads a file that is a zip, as every office document is.
fn read_workbook(table: &mut Table, bytes: &[u8]) -> Result<(), Problem> {
    let mut archive = Archive::open(bytes)?;
    let (sheet, count) = if archive.has("xl/workbook.xml") {
        xlsx::first_sheet(&mut archive)?
    } else if archive.has("content.xml") {
        ods::first_sheet(&mut archive)?
    } else if archive.has("word/document.xml") {
        return Err(Problem::Document("a Word document (.docx)"));
    } else {
        return Err(Problem::Document("a zip or an office document"));
    };
    let name = quote(&sheet.name);
    table.form = Some(match count {
        0 | 1 => "a spreadsheet".to_owned(),
        _ => format!("the sheet \"{name}\" alone, of the spreadsheet's {count}"),
    });
    table.origin = Origin::Cells;
    sheet.fill(table)
}

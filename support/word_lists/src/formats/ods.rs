//! Reads an .ods file, which keeps each cell's text just as it is shown.

use std::collections::HashSet;
use std::ops::Range;

use roxmltree::Node;

use super::archive::{Archive, number, tags};
use super::sheet::Sheet;
use crate::problem::Problem;

/// The first sheet that is neither hidden nor empty, and how many are not hidden.
pub(super) fn first_sheet(archive: &mut Archive) -> Result<(Sheet, usize), Problem> {
    archive.read("content.xml", |root| {
        let shown = shown_sheets(root).ok_or(Problem::Document("an office document"))?;
        // A few empty sheets may come first. Thousands could each take a second to read.
        for &table in shown.iter().take(20) {
            let sheet = read_sheet(table)?;
            if !sheet.cells.is_empty() {
                return Ok((sheet, shown.len()));
            }
        }
        Ok((Sheet::default(), 0))
    })?
}

/// A sheet is hidden by its style.
fn shown_sheets<'a, 'x>(root: Node<'a, 'x>) -> Option<Vec<Node<'a, 'x>>> {
    let hides = |it: &Node| it.attribute("display") == Some("false");
    let hiding = tags(root, "table-properties").filter(hides);
    let styles: HashSet<_> = hiding.map(|it| it.parent()?.attribute("name")).collect();
    let is_shown = |it: &Node| !styles.contains(&it.attribute("style-name"));
    let book = tags(root, "spreadsheet").next()?;
    Some(tags(book, "table").filter(is_shown).collect())
}

/// Gathers the cells that show, with a copy of each for every time that it is repeated.
fn read_sheet(table: Node) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::named(table.attribute("name").unwrap_or_default());
    let is_hidden = |tag: Node| matches!(tag.attribute("visibility"), Some("collapse" | "filter"));
    for (column, places) in with_places(tags(table, "table-column"), "columns") {
        if is_hidden(column) {
            sheet.hide_columns(places)?;
        }
    }
    for (row, numbers) in with_places(tags(table, "table-row"), "rows") {
        if is_hidden(row) {
            sheet.hide_rows(numbers)?;
            continue;
        }
        for (cell, columns) in with_places(row.children().filter(Node::is_element), "columns") {
            let text = text_of(cell);
            for column in columns.take_while(|_| !text.trim().is_empty()) {
                for number in numbers.clone() {
                    sheet.add(number, column, &text)?;
                }
            }
        }
    }
    Ok(sheet)
}

/// Each tag with the rows or columns that it stands for, since it can say that it is repeated.
fn with_places<'a, 'x: 'a>(
    tags: impl Iterator<Item = Node<'a, 'x>>,
    unit: &str,
) -> impl Iterator<Item = (Node<'a, 'x>, Range<usize>)> {
    let attribute = format!("number-{unit}-repeated");
    let mut next = 1;
    tags.map(move |tag| {
        let start = next;
        next = start + number(tag, &attribute).unwrap_or(1).max(1);
        (tag, start..next)
    })
}

/// The text of a cell's own paragraphs. A comment has its own, and a merged cell may cover some.
fn text_of(cell: Node) -> String {
    let is_shown = |it: &Node| it.has_tag_name("p") && cell.has_tag_name("table-cell");
    let mut text = String::new();
    let paragraphs = cell.children().filter(is_shown);
    for piece in paragraphs.flat_map(|it| it.descendants()) {
        match piece.tag_name().name() {
            "p" | "s" | "tab" | "line-break" => text.push(' '),
            _ => text.extend(piece.text().filter(|_| piece.is_text())),
        }
    }
    text
}

//! Reads an .ods file, which keeps each cell's text just as it is shown.

use std::collections::HashSet;
use std::ops::Range;

use roxmltree::Node;

use super::archive::{Archive, number, tags};
use super::sheet::{MOST_COLUMNS, MOST_ROWS, Sheet};
use crate::lists::error::Problem;

/// The first sheet that is neither hidden nor empty, and how many are not hidden.
pub(super) fn first_sheet(archive: &mut Archive) -> Result<(Sheet, usize), Problem> {
    archive.read("content.xml", |root| {
        let book = tags(root, "spreadsheet")
            .next()
            .ok_or(Problem::Document("an office document"))?;
        let hiding =
            tags(root, "table-properties").filter(|it| it.attribute("display") == Some("false"));
        let styles: HashSet<&str> = hiding
            .filter_map(|it| it.parent()?.attribute("name"))
            .collect();
        let is_shown = |it: &Node| {
            it.has_tag_name("table")
                && !styles.contains(it.attribute("style-name").unwrap_or_default())
        };
        let shown: Vec<Node> = book.children().filter(is_shown).collect();
        let mut sheets = shown.iter().map(|&table| read_sheet(table));
        let first = sheets.find(|it| !it.as_ref().is_ok_and(|sheet| sheet.cells.is_empty()));
        Ok((first.transpose()?.unwrap_or_default(), shown.len()))
    })?
}

fn read_sheet(table: Node) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::default();
    sheet.name = table.attribute("name").unwrap_or_default().to_owned();
    let is_hidden = |tag: Node| matches!(tag.attribute("visibility"), Some("collapse" | "filter"));
    for (column, places) in with_places(tags(table, "table-column"), "columns", MOST_COLUMNS) {
        sheet
            .hidden_columns
            .extend(places.take_while(|_| is_hidden(column)));
    }
    for (row, numbers) in with_places(tags(table, "table-row"), "rows", MOST_ROWS + 1) {
        sheet
            .hidden_rows
            .extend(numbers.clone().take_while(|_| is_hidden(row)));
        let cells = row.children().filter(Node::is_element);
        for (cell, columns) in with_places(cells, "columns", MOST_COLUMNS) {
            let text = text_of(cell);
            for column in columns.take_while(|_| !text.is_empty() && !numbers.is_empty()) {
                numbers
                    .clone()
                    .try_for_each(|number| sheet.add(number, column, &text))?;
            }
        }
    }
    Ok(sheet)
}

/// Each tag with the rows or columns that it stands for, since it can say that it is repeated.
fn with_places<'a, 'x: 'a>(
    tags: impl Iterator<Item = Node<'a, 'x>>,
    unit: &str,
    last: usize,
) -> impl Iterator<Item = (Node<'a, 'x>, Range<usize>)> {
    let attribute = format!("number-{unit}-repeated");
    let mut next = 1;
    tags.map(move |tag| {
        let start = next;
        next = (start + number(tag, &attribute).unwrap_or(1)).min(last + 1);
        (tag, start..next)
    })
}

/// The text of a cell's own paragraphs. A comment has its own, and a merged cell may cover some.
fn text_of(cell: Node) -> String {
    let is_shown = |it: &Node| it.has_tag_name("p") && cell.has_tag_name("table-cell");
    let pieces = cell
        .children()
        .filter(is_shown)
        .flat_map(|it| it.descendants());
    let text_of_piece = |piece: Node<'_, '_>| match piece.tag_name().name() {
        "p" | "s" | "tab" | "line-break" => " ".to_owned(),
        _ => piece
            .text()
            .filter(|_| piece.is_text())
            .unwrap_or_default()
            .to_owned(),
    };
    pieces
        .map(text_of_piece)
        .collect::<String>()
        .trim()
        .to_owned()
}

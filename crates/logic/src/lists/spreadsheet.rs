//! Turns the first sheet of an .xlsx or .ods file into text, with a line for each row.

use std::collections::BTreeMap;
use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::Problem;
use super::rows::{MOST_CELLS, line_of_cells};
use super::source::{Origin, Source};
use super::workbook_size::{self, TOO_LARGE};
use text_file::LARGEST_FILE;

/// The most rows that a spreadsheet program has.
const MOST_ROWS: u32 = 1 << 20;

type Bytes<'a> = Cursor<&'a [u8]>;

/// The cells of one sheet that have anything in them.
#[derive(Default)]
struct Sheet {
    /// Each cell's text, by its row and column.
    cells: BTreeMap<(u32, u32), String>,
    bytes: u64,
}

/// Reads a file that is a zip, as every office document is.
pub(super) fn read(bytes: &[u8]) -> Result<Source, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let has = |name| archive.index_for_name(name).is_some();
    if has("word/document.xml") {
        return Err(Problem::Document("a Word document (.docx)"));
    }
    if has("Index/Document.iwa") {
        return Err(Problem::OtherSpreadsheet("an Apple Numbers or Pages file"));
    }
    let is_xlsx = has("xl/workbook.xml");
    let mut start = bytes[..bytes.len().min(200)].windows(17);
    if !is_xlsx && (!has("content.xml") || start.any(|it| it == b"opendocument.text")) {
        return Err(Problem::Document("a zip or an office document"));
    }
    workbook_size::check(&mut archive)?;
    if is_xlsx {
        first_sheet(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, xlsx_sheet)
    } else {
        first_sheet(Ods::new(Cursor::new(bytes)).map_err(damaged)?, ods_sheet)
    }
}

pub(super) fn damaged(cause: impl ToString) -> Problem {
    Problem::Damaged(cause.to_string())
}

/// The first sheet that is neither hidden nor empty.
fn first_sheet<'a, Book: Reader<Bytes<'a>>>(
    mut book: Book,
    read_sheet: fn(&mut Book, &str) -> Result<Sheet, Problem>,
) -> Result<Source, Problem> {
    let mut sheets = book.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.visible == SheetVisible::Visible);
    for name in sheets.iter().map(|sheet| &sheet.name) {
        let sheet = read_sheet(&mut book, name)?;
        if !sheet.cells.is_empty() {
            let format = match sheets.len() {
                1 => "a spreadsheet".to_owned(),
                count => format!("the sheet {name:?} alone, of the spreadsheet's {count}"),
            };
            return Ok(sheet.into_source(format));
        }
    }
    Ok(Source::default())
}

/// Takes a cell at a time. A whole range would take memory for the empty cells too.
fn xlsx_sheet(book: &mut Xlsx<Bytes>, name: &str) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::default();
    let mut cells = book.worksheet_cells_reader(name).map_err(damaged)?;
    while let Some(cell) = cells.next_cell().map_err(damaged)? {
        sheet.add(cell.get_position(), &cell.get_value().clone().into())?;
    }
    Ok(sheet)
}

fn ods_sheet(book: &mut Ods<Bytes>, name: &str) -> Result<Sheet, Problem> {
    let mut sheet = Sheet::default();
    let range = book.worksheet_range(name).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    for (row, column, value) in range.used_cells() {
        sheet.add((top + row as u32, left + column as u32), value)?;
    }
    Ok(sheet)
}

impl Sheet {
    fn add(&mut self, (row, column): (u32, u32), value: &Data) -> Result<(), Problem> {
        let text = match value {
            // An error such as #N/A is no entry.
            Data::Error(_) => String::new(),
            _ => value.to_string(),
        };
        self.bytes += text.len() as u64;
        if self.bytes > LARGEST_FILE || row >= MOST_ROWS {
            return Err(TOO_LARGE);
        }
        if !text.trim().is_empty() {
            self.cells.insert((row, column), text);
        }
        Ok(())
    }

    /// A sheet with only one row, of three cells or more, is a list that runs across.
    fn turn_lone_row_into_column(&mut self) {
        let mut rows = self.cells.keys().map(|&(row, _)| row);
        if self.cells.len() > 2 && rows.next() == rows.next_back() {
            let cells = std::mem::take(&mut self.cells).into_values();
            self.cells = (0..).zip(cells).map(|(row, it)| ((row, 0), it)).collect();
        }
    }

    /// A sheet of one column is read as lines of text are, since its cells may hold clues too.
    fn into_source(mut self, format: String) -> Source {
        self.turn_lone_row_into_column();
        let mut columns: Vec<u32> = self.cells.keys().map(|&(_, column)| column).collect();
        columns.sort_unstable();
        columns.dedup();
        columns.truncate(MOST_CELLS);
        let last_row = self.cells.keys().next_back().map_or(0, |&(row, _)| row);
        let cell = |row, column| self.cells.get(&(row, column)).map_or("", String::as_str);
        let line = |row| match columns[..] {
            [only] => cell(row, only).replace(['\r', '\n'], " ") + "\n",
            _ => line_of_cells(columns.iter().map(|&column| cell(row, column))),
        };
        Source {
            text: (0..=last_row).map(line).collect(),
            origin: if columns.len() == 1 {
                Origin::Table
            } else {
                Origin::Sheet
            },
            format: Some(format),
            ..Source::default()
        }
    }
}

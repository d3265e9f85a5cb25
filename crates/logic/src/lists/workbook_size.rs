//! Checks a spreadsheet before it is opened. A small file can unpack to gigabytes, or say
//! "repeat this cell a million times", and the library that reads it would then do so.

use std::io::{Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::Problem;
use super::spreadsheet::damaged;
use text_file::LARGEST_FILE;

pub(super) const TOO_LARGE: Problem = Problem::TooLarge("a spreadsheet");
/// The most cells in the rectangles around all that is written in an .ods file's sheets.
const LARGEST_AREA: u64 = 4_000_000;

/// Refuses a workbook that would unpack to too much, or whose XML is cut short.
pub(super) fn check(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Problem> {
    let mut room = LARGEST_FILE;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        if entry.name().ends_with(".xml") || entry.name().ends_with(".rels") {
            let mut xml = Vec::new();
            entry
                .take(room + 1)
                .read_to_end(&mut xml)
                .map_err(damaged)?;
            room = room.checked_sub(xml.len() as u64).ok_or(TOO_LARGE)?;
            check_xml(&xml)?;
        }
    }
    Ok(())
}

fn check_xml(xml: &[u8]) -> Result<(), Problem> {
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    let mut size = Size::default();
    let mut depth = 0;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                depth += 1;
                size.open(&tag);
            }
            Event::End(_) => depth -= 1,
            Event::Text(text) => size.fill_cell(text.trim_ascii().len() as u64),
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(damaged("it is cut short")),
            _ => {}
        }
        if size.area() > LARGEST_AREA || size.bytes > LARGEST_FILE {
            return Err(TOO_LARGE);
        }
    }
}

/// How large an .ods file's sheets are so far, with every repeat written out.
#[derive(Default)]
struct Size {
    /// Where the current cell's repeats end, and how many there are, down and across.
    row: u64,
    column: u64,
    row_repeats: u64,
    column_repeats: u64,
    /// How far the filled cells of this sheet reach.
    height: u64,
    width: u64,
    earlier_area: u64,
    bytes: u64,
}

impl Size {
    fn area(&self) -> u64 {
        self.height
            .saturating_mul(self.width)
            .saturating_add(self.earlier_area)
    }

    fn open(&mut self, tag: &BytesStart) {
        match tag.name().as_ref() {
            b"table:table" => {
                *self = Self {
                    earlier_area: self.area(),
                    bytes: self.bytes,
                    ..Self::default()
                };
            }
            b"table:table-row" => {
                self.row_repeats = count(tag, "table:number-rows-repeated");
                self.row += self.row_repeats;
                self.column = 0;
            }
            b"table:table-cell" | b"table:covered-table-cell" => self.open_cell(tag),
            b"text:s" => self.fill_cell(count(tag, "text:c")),
            _ => {}
        }
    }

    fn open_cell(&mut self, tag: &BytesStart) {
        self.column_repeats = count(tag, "table:number-columns-repeated");
        self.column += self.column_repeats;
        let holds_value = |name: &[u8]| name.starts_with(b"office:") || name == b"table:formula";
        for attribute in tag.attributes().flatten() {
            if holds_value(attribute.key.as_ref()) {
                self.fill_cell(attribute.value.len() as u64);
            }
        }
    }

    fn fill_cell(&mut self, bytes: u64) {
        if bytes > 0 {
            self.height = self.row;
            self.width = self.width.max(self.column);
            let copies = self.row_repeats * self.column_repeats;
            self.bytes = self.bytes.saturating_add(copies.saturating_mul(bytes));
        }
    }
}

/// The number in one of a tag's attributes, or 1. It is capped so that sums can't overflow.
fn count(tag: &BytesStart, name: &str) -> u64 {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    let number = attribute.and_then(|it| str::from_utf8(&it.value).ok()?.parse().ok());
    number.unwrap_or(1_u64).min(u32::MAX.into())
}

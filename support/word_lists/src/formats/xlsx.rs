//! Reads an .xlsx file, which keeps its texts, its number formats and each sheet apart.

use std::collections::HashMap;

use roxmltree::Node;
use ssfmt::{DateSystem, FormatOptions};

use super::archive::{Archive, number, tags};
use super::sheet::Sheet;
use crate::problem::Problem;

const TEXTS: &str = "xl/sharedStrings.xml";
const STYLES: &str = "xl/styles.xml";
/// Excel allows no longer code for a number format.
const LONGEST_CODE: usize = 255;

/// What all of the sheets share.
#[derive(Default)]
struct Workbook {
    texts: Vec<String>,
    /// The code of each style's number format.
    codes: Vec<String>,
    options: FormatOptions,
}

/// The first sheet that is neither hidden nor empty, and how many are not hidden.
pub(super) fn first_sheet(archive: &mut Archive) -> Result<(Sheet, usize), Problem> {
    let mut book = Workbook::default();
    if archive.has(TEXTS) {
        book.texts = archive.read(TEXTS, |it| tags(it, "si").map(text_of).collect())?;
    }
    if archive.has(STYLES) {
        book.codes = archive.read(STYLES, codes_of)?;
    }
    let files = archive.read("xl/_rels/workbook.xml.rels", files_of_cells)?;
    let shown: Vec<(String, &String)> = archive.read("xl/workbook.xml", |root| {
        if tags(root, "workbookPr").any(|it| is_true(it, "date1904")) {
            book.options.date_system = DateSystem::Date1904;
        }
        let name_and_file = |sheet: Node| {
            let file = files.get(sheet.attribute("id")?)?;
            let is_shown = matches!(sheet.attribute("state"), None | Some("visible"));
            is_shown.then_some((sheet.attribute("name")?.to_owned(), file))
        };
        tags(root, "sheet").filter_map(name_and_file).collect()
    })?;
    for (name, file) in &shown {
        let sheet = archive.read(file, |root| book.read_sheet(root, name))??;
        if !sheet.cells.is_empty() {
            return Ok((sheet, shown.len()));
        }
    }
    Ok((Sheet::default(), 0))
}

/// The file of each sheet, by its id. A chart's sheet has another type, and is left out.
fn files_of_cells(links: Node) -> HashMap<String, String> {
    let file_of = |link: Node| {
        link.attribute("Type")?.strip_suffix("/worksheet")?;
        let target = link.attribute("Target")?;
        let from_root = target.strip_prefix('/').map(str::to_owned);
        let file = from_root.unwrap_or(format!("xl/{target}"));
        Some((link.attribute("Id")?.to_owned(), file))
    };
    links.children().filter_map(file_of).collect()
}

/// The code of each style's number format, such as `0%`, in the order of the styles.
fn codes_of(styles: Node) -> Vec<String> {
    let mut own = HashMap::new();
    for format in tags(styles, "numFmts").flat_map(|it| it.children()) {
        let code = format.attribute("formatCode");
        own.extend(number(format, "numFmtId").zip(code.filter(|it| is_usable(it))));
    }
    let cell_styles = tags(styles, "cellXfs").flat_map(|it| tags(it, "xf"));
    let ids = cell_styles.map(|style| number(style, "numFmtId").unwrap_or(0));
    let code_of = |id| own.get(&id).copied().unwrap_or(built_in_code(id));
    ids.map(code_of).map(str::to_owned).collect()
}

/// The library panics at ten decimals of a second, and at text before `[...]General`.
fn is_usable(code: &str) -> bool {
    let is_general = code.to_lowercase().contains("general");
    let is_odd_general = is_general && code.contains(']') && !code.starts_with('[');
    code.len() <= LONGEST_CODE && !code.contains(".0000000000") && !is_odd_general
}

/// The code of a format that Excel knows by its number alone.
fn built_in_code(id: usize) -> &'static str {
    match id {
        // These dates follow the settings of the owner's computer, which the file doesn't give.
        14 | 27..=31 | 34..=36 | 50..=58 => "yyyy-mm-dd",
        22 => "yyyy-mm-dd h:mm",
        _ => ssfmt::format_code_from_id(id as u32).unwrap_or("General"),
    }
}

impl Workbook {
    /// Gathers the cells that show. A row or a cell with no place given follows the last one.
    fn read_sheet(&self, root: Node, name: &str) -> Result<Sheet, Problem> {
        let mut sheet = Sheet::named(name);
        for column in tags(root, "col").filter(|&it| is_hidden(it, "width")) {
            let first = number(column, "min").unwrap_or(1);
            sheet.hide_columns(first..number(column, "max").unwrap_or(first) + 1)?;
        }
        let mut place = 0;
        for row in tags(root, "row") {
            place = number(row, "r").unwrap_or(place + 1);
            if is_hidden(row, "ht") {
                sheet.hide_rows(place..place + 1)?;
            }
            let mut column = 0;
            for cell in row.children().filter(|it| it.has_tag_name("c")) {
                column = column_of(cell).unwrap_or(column + 1);
                sheet.add(place, column, &self.shown(cell).unwrap_or_default())?;
            }
        }
        Ok(sheet)
    }

    /// A cell as the spreadsheet shows it. An error such as `#N/A` is no entry.
    fn shown(&self, cell: Node) -> Option<String> {
        let value = tags(cell, "v").next().and_then(|it| it.text());
        let code = self.codes.get(number(cell, "s").unwrap_or(0));
        match cell.attribute("t").unwrap_or("n") {
            // This format shows nothing at all.
            _ if code.is_some_and(|code| code == ";;;") => None,
            "inlineStr" => Some(text_of(cell)),
            "s" => self.texts.get(value?.parse::<usize>().ok()?).cloned(),
            "b" => Some(if value? == "0" { "FALSE" } else { "TRUE" }.to_owned()),
            "e" => None,
            "n" => {
                let code = code.map_or("General", String::as_str);
                let shown = ssfmt::format(value?.parse().ok()?, code, &self.options);
                shown.ok().or(value.map(str::to_owned))
            }
            _ => value.map(str::to_owned),
        }
    }
}

/// A text, which may be in pieces. A guide to saying it is not shown.
fn text_of(tag: Node) -> String {
    let is_shown = |piece: &Node| piece.parent().is_some_and(|it| !it.has_tag_name("rPh"));
    let pieces = tags(tag, "t").filter(is_shown).filter_map(|it| it.text());
    // This is how Excel writes a carriage return.
    pieces.collect::<String>().replace("_x000D_", " ")
}

/// Whether a flag is set, in either of the ways that XML writes that.
fn is_true(tag: Node, attribute: &str) -> bool {
    matches!(tag.attribute(attribute), Some("1" | "true"))
}

/// Whether a row or a column is hidden, filtered out, or has been dragged down to no size.
fn is_hidden(tag: Node, size: &str) -> bool {
    is_true(tag, "hidden")
        || tag
            .attribute(size)
            .is_some_and(|size| size.parse() == Ok(0.0))
}

/// The column of a cell such as `AB12`.
fn column_of(cell: Node) -> Option<usize> {
    let place = cell.attribute("r")?;
    let letters = place.bytes().take_while(u8::is_ascii_uppercase).take(3);
    Some(letters.fold(0, |column, it| 26 * column + usize::from(it - b'A') + 1))
}

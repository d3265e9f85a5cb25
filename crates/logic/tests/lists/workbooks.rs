//! Spreadsheets, which the tests write with as little XML as will do.

use std::io::{Cursor, Write};

use logic::lists::ListFile;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{open, words};

const ROWS: [&[&str]; 5] = [
    &["Unit 4"],
    &[],
    &["No.", "Word", "Clue"],
    &["1", "sun", "hot, bright"],
    &["2", "red dwarf"],
];

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `ROWS` as XML. In the patterns for a row and a cell, `*` stands for the contents.
fn rows_as(row: &str, cell: &str) -> String {
    let cells = |texts: &[&str]| {
        texts
            .iter()
            .map(|it| cell.replace('*', it))
            .collect::<String>()
    };
    ROWS.map(|texts| row.replace('*', &cells(texts))).concat()
}

fn xlsx(rows: &str) -> Vec<u8> {
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |name: &str, target: &str| {
        let link = format!(r#"<Relationship Id="r" Type="{kind}/{name}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>")
    };
    let book = format!(
        r#"<workbook xmlns:r="{kind}"><sheets><sheet name="A" r:id="r"/></sheets></workbook>"#
    );
    let sheet = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
    zip_of(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &book),
        (
            "xl/_rels/workbook.xml.rels",
            &link("worksheet", "worksheets/a.xml"),
        ),
        ("xl/worksheets/a.xml", &sheet),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="A">{rows}</table:table>"#);
    zip_of(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &table),
    ])
}

const ODS_CELL: &str =
    r#"<table:table-cell office:value-type="string"><text:p>*</text:p></table:table-cell>"#;

#[test]
fn a_sheet_is_read_as_a_table_is() {
    let excel = rows_as("<row>*</row>", r#"<c t="inlineStr"><is><t>*</t></is></c>"#);
    assert_eq!(words(xlsx(&excel)), "sun=hot, bright|red dwarf");
    let open_office = rows_as("<table:table-row>*</table:table-row>", ODS_CELL);
    assert_eq!(words(ods(&open_office)), "sun=hot, bright|red dwarf");
}

#[test]
fn documents_and_damaged_or_enormous_sheets_are_refused() {
    let row = r#"<table:table-row table:number-rows-repeated="999999999">*</table:table-row>"#;
    let cases = [
        (
            zip_of(&[("word/document.xml", "")]),
            "a Word document (.docx)",
        ),
        (zip_of(&[("words.txt", "sun")]), "a zip"),
        (xlsx("")[..300].to_vec(), "damaged"),
        (ods("<table:table-row>"), "damaged"),
        (ods(&rows_as(row, ODS_CELL)), "too large"),
    ];
    for (contents, cause) in cases {
        let error = open("list", contents, ListFile::of_words).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

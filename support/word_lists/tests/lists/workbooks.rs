//! Spreadsheets, which the tests write with as little XML as will do.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::{WORDS, open, words};

const ROWS: [&[&str]; 5] = [
    &["Unit 4"],
    &[],
    &["No.", "Word", "Clue"],
    &["1", "sun", "hot, bright"],
    &["2", "red dwarf"],
];

/// A zip of files, each given as its name and its text.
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

const STYLES: &str = r#"<styleSheet><numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/>
    <numFmt numFmtId="165" formatCode=";;;"/><numFmt numFmtId="166" formatCode="é[h]General"/>
    </numFmts><cellXfs><xf/><xf numFmtId="9"/>
    <xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/>
    <xf numFmtId="166"/></cellXfs></styleSheet>"#;
const TEXTS: &str = "<sst><si><r><t>salt &amp; </t></r><r><t>pepper</t></r>\
    <rPh><t>sorto</t></rPh></si></sst>";

/// A workbook in which a chart and a hidden sheet come before this sheet.
fn xlsx(sheet: &str) -> Vec<u8> {
    let links = r#"<Relationships><Relationship Id="c" Type="x/chartsheet" Target="c.xml"/>
        <Relationship Id="h" Type="x/worksheet" Target="h.xml"/>
        <Relationship Id="s" Type="x/worksheet" Target="/xl/s.xml"/></Relationships>"#;
    let book = r#"<workbook xmlns:r="r"><sheets><sheet name="Chart" r:id="c"/>
        <sheet name="Old" state="hidden" r:id="h"/><sheet name="A" r:id="s"/></sheets></workbook>"#;
    zip_of(&[
        ("xl/workbook.xml", book),
        ("xl/_rels/workbook.xml.rels", links),
        ("xl/styles.xml", STYLES),
        ("xl/sharedStrings.xml", TEXTS),
        ("xl/h.xml", &format!("<w><row>{}</row></w>", text("old"))),
        ("xl/s.xml", &format!("<worksheet>{sheet}</worksheet>")),
    ])
}

/// An Excel cell that holds this text.
fn text(text: &str) -> String {
    format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#)
}

/// A workbook in which a hidden sheet and an empty one come before this sheet.
fn ods(rows: &str) -> Vec<u8> {
    let old = ODS_CELL.replace('*', "old");
    let content = format!(
        r#"<d xmlns:office="o" xmlns:table="t" xmlns:text="x" xmlns:style="s">
        <style:style style:name="h"><style:table-properties table:display="false"/></style:style>
        <office:spreadsheet><table:table table:style-name="h">
        <table:table-row>{old}</table:table-row></table:table><table:table/>
        <table:table table:name="A">{rows}</table:table></office:spreadsheet></d>"#
    );
    zip_of(&[("content.xml", &content)])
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
        (
            xlsx(&("<row>".repeat(9999) + &"</row>".repeat(9999))),
            "damaged",
        ),
        (ods(&rows_as(row, ODS_CELL)), "too large"),
    ];
    for (contents, cause) in cases {
        let error = open("list", contents, WORDS).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn hidden_rows_and_columns_of_excel_are_not_played() {
    let row = |tag: &str, word: &str| format!("<row {tag}>{}{}</row>", text("old"), text(word));
    let sheet = [
        r#"<cols><col min="1" max="1" hidden="1"/></cols>"#.to_owned(),
        row("", "Sun"),
        row(r#"hidden="1""#, "Next week"),
        row("", "Moon"),
        row(r#"ht="0""#, "Later"),
        row("", "Mars"),
    ];
    assert_eq!(words(xlsx(&sheet.concat())), "Sun|Moon|Mars");
}

#[test]
fn cells_of_excel_are_as_they_are_shown() {
    let cases = [
        (r#"s="1"><v>0.5"#, "half=50%"),
        (r#"s="2"><v>27945"#, "half=1976-07-04"),
        (r#"s="3"><v>27945"#, "half=4 July 1976"),
        (r#"s="4"><v>7"#, "half"),
        (r#"s="5"><v>7"#, "half=7"),
        ("><v>0.30000000000000004", "half=0.3"),
        (r#"t="s"><v>0"#, "half=salt & pepper"),
        (r#"t="b"><v>1"#, "half=TRUE"),
        (r#"t="e"><v>#N/A"#, "half"),
    ];
    let header = format!("<row>{}{}</row>", text("Word"), text("Clue"));
    for (cell, expected) in cases {
        let row = format!(r#"<row>{}<c r="B2" {cell}</v></c></row>"#, text("half"));
        assert_eq!(words(xlsx(&(header.clone() + &row))), expected);
    }
}

#[test]
fn an_ods_sheet_gives_what_its_owner_sees() {
    let old = ODS_CELL.replace('*', "old");
    let row = |tag: &str, word: &str| {
        let word = ODS_CELL.replace('*', word);
        let clue = r#"<table:table-cell office:value="0.5"><office:annotation>
            <text:p>a note</text:p></office:annotation><text:p>50%</text:p></table:table-cell>"#;
        format!("<table:table-row {tag}>{old}{word}{clue}</table:table-row>")
    };
    let sheet = [
        r#"<table:table-column table:visibility="collapse"/>"#.to_owned(),
        row("", "one<text:s/><text:span>half</text:span>"),
        row(r#"table:visibility="filter""#, "filtered"),
        row(r#"table:visibility="collapse""#, "hidden"),
        r#"<table:table-row table:number-rows-repeated="1048000"/>"#.to_owned(),
    ];
    assert_eq!(words(ods(&sheet.concat())), "one half=50%");
}

#[test]
fn a_list_may_run_across_one_row() {
    let cells = ["sun", "moon", "star"].map(text).concat();
    assert_eq!(words(xlsx(&format!("<row>{cells}</row>"))), "sun|moon|star");
}

//! Workbooks and archives.

use std::io::{Cursor, Write};

use flate2::write::GzEncoder;
use ninefold::format::ErrorKind;
use zip::write::SimpleFileOptions;

use super::refusals::assert_refused;
use super::*;

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        writer
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// A workbook with a title, and the classic puzzle from this row and column on, counted from 0.
fn xlsx(top: usize, left: u8) -> Vec<u8> {
    let sheet = drawn(CLASSIC, blank(""), |index, cells| {
        let row = top + index + 1;
        let cell = |(digit, column): (&String, u8)| match digit.is_empty() {
            true => String::new(),
            false => format!("<c r=\"{}{row}\"><v>{digit}</v></c>", char::from(column)),
        };
        format!(
            "<row r=\"{row}\">{}</row>",
            cells
                .iter()
                .zip(b'A' + left..)
                .map(cell)
                .collect::<String>()
        )
    });
    let sheet = format!("<worksheet><sheetData>{sheet}</sheetData></worksheet>");
    let link = |kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="rId1" Type="{kind}" Target="{target}"/></Relationships>"#
        )
    };
    zip(&[
        (
            "_rels/.rels",
            link("officeDocument", "xl/workbook.xml").as_bytes(),
        ),
        (
            "xl/workbook.xml",
            br#"<workbook><sheets><sheet name="One" r:id="rId1"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/sheet1.xml").as_bytes(),
        ),
        ("xl/worksheets/sheet1.xml", sheet.as_bytes()),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><table:table table:name=\"One\">{rows}</table:table></office:document-content>"
    );
    zip(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("content.xml", content.as_bytes()),
    ])
}

pub fn samples() -> Vec<Vec<u8>> {
    let cell = |cell: char| match cell {
        '.' => "<table:table-cell/>".into(),
        digit => format!("<table:table-cell><text:p>{digit}</text:p></table:table-cell>"),
    };
    let margin = "<table:table-cell table:number-columns-repeated=\"500\"/>";
    let rows = drawn(CLASSIC, cell, |_, cells| {
        format!(
            "<table:table-row>{margin}{}{margin}</table:table-row>",
            cells.concat()
        )
    });
    let gap = "<table:table-row table:number-rows-repeated=\"100000\"><table:table-cell/></table:table-row>";
    let text = grid(CLASSIC).framed();
    vec![
        xlsx(0, 0),
        xlsx(3, 2),
        xlsx(70_000, 15),
        ods(&format!("{gap}{rows}{gap}")),
        gzip(text.as_bytes()),
        gzip(&xlsx(1, 1)),
        zip(&[
            ("README", b"Some puzzles."),
            ("icon", &[0; 200]),
            ("a/b.txt", text.as_bytes()),
        ]),
    ]
}

#[test]
fn the_puzzle_is_found_inside() {
    for (index, bytes) in samples().iter().enumerate() {
        assert_eq!(read(&bytes[..]), [CLASSIC], "sample {index}");
    }
}

#[test]
fn a_fault_names_its_file() {
    let archive = zip(&[
        ("a", CLASSIC.as_bytes()),
        ("b", &CLASSIC.as_bytes()[1..]),
        ("c", INKALA.as_bytes()),
    ]);
    assert_eq!(
        read(&archive[..]),
        [
            CLASSIC,
            "in \"b\", line 1 has 80 cells; a puzzle has 81",
            INKALA
        ]
    );
    assert_refused(&archive[..100], ErrorKind::Damaged, "cannot be unpacked");
    assert_refused(
        &gzip(CLASSIC.as_bytes())[..30],
        ErrorKind::Damaged,
        "cannot be unpacked",
    );
}

#[test]
fn the_limits_count_unpacked_bytes() {
    let blank_lines = gzip(&[b'\n'; 1 << 20]).repeat(100);
    assert_refused(&blank_lines[..], ErrorKind::Limit, "without a puzzle");
    let layers = (0..4).fold(Vec::from(CLASSIC), |bytes, _| gzip(&bytes));
    assert_refused(&layers[..], ErrorKind::Limit, "packed more often");
    let repeated = ods("<table:table-row table:number-rows-repeated=\"1000000\">\
         <table:table-cell table:number-columns-repeated=\"16000\"><text:p>5</text:p></table:table-cell></table:table-row>");
    assert_refused(&repeated[..], ErrorKind::Limit, "larger than the limit");
}

#[test]
fn a_title_in_a_spreadsheet_keeps_its_entities() {
    let row = |text| {
        format!(
            "<table:table-row><table:table-cell><text:p>{text}</text:p></table:table-cell></table:table-row>"
        )
    };
    let workbook = ods(&(row("# Monday&apos;s Q&amp;A &#35;1") + &row(CLASSIC)));
    assert_eq!(
        &*ninefold::format::parse(workbook).unwrap()[0].title,
        "Monday's Q&A #1"
    );
}

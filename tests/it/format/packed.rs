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

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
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
    xlsx_of(&[("visible", &format!("<sheetData>{sheet}</sheetData>"))])
}

/// A workbook of sheets, each with its state and its content.
fn xlsx_of(sheets: &[(&str, &str)]) -> Vec<u8> {
    let link = |id: usize, kind: &str, target: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(r#"<Relationship Id="rId{id}" Type="{kind}" Target="{target}"/>"#)
    };
    let (mut files, mut names, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (state, content)) in sheets.iter().enumerate() {
        names += &format!(r#"<sheet name="Sheet{id}" state="{state}" r:id="rId{id}"/>"#);
        links += &link(id, "worksheet", &format!("worksheets/{id}.xml"));
        files.push((
            format!("xl/worksheets/{id}.xml"),
            format!("<worksheet>{content}</worksheet>"),
        ));
    }
    let root = link(1, "officeDocument", "xl/workbook.xml");
    files.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{root}</Relationships>"),
        ),
        (
            "xl/workbook.xml".into(),
            format!("<workbook><sheets>{names}</sheets></workbook>"),
        ),
        (
            "xl/_rels/workbook.xml.rels".into(),
            format!("<Relationships>{links}</Relationships>"),
        ),
    ]);
    let files: Vec<_> = files
        .iter()
        .map(|(name, text)| (name.as_str(), text.as_bytes()))
        .collect();
    zip(&files)
}

fn ods(rows: &str) -> Vec<u8> {
    ods_of(&format!(
        "<table:table table:name=\"One\">{rows}</table:table>"
    ))
}

fn ods_of(body: &str) -> Vec<u8> {
    let content = format!("<office:document-content>{body}</office:document-content>");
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

/// A cell of a sheet. A text that starts with `=` is a formula with no stored result.
#[derive(Clone)]
struct SheetCell {
    row: usize,
    column: usize,
    text: String,
    /// How many rows and columns are merged.
    size: [usize; 2],
}

fn plain(row: usize, column: usize, text: &str) -> SheetCell {
    SheetCell {
        row,
        column,
        text: text.into(),
        size: [1, 1],
    }
}

/// The classic puzzle from B2 on, in cells of this size, with this gap between its boxes.
fn grid_cells(size: [usize; 2], gap: usize) -> Vec<SheetCell> {
    let start = |line: usize, size: usize| 1 + line * size + line / 3 * gap;
    let cell = |(index, symbol): (usize, char)| SheetCell {
        size,
        ..plain(
            start(index / 9, size[0]),
            start(index % 9, size[1]),
            &blank("")(symbol),
        )
    };
    CLASSIC.chars().enumerate().map(cell).collect()
}

fn xlsx_sheet(cells: &[SheetCell]) -> String {
    let name = |row: usize, column: usize| {
        let letter = |index: usize| char::from(b'A' + index as u8).to_string();
        let first = (column / 26).checked_sub(1).map(letter).unwrap_or_default();
        format!("{first}{}{}", letter(column % 26), row + 1)
    };
    let (mut data, mut merges) = (String::new(), String::new());
    for SheetCell {
        row,
        column,
        text,
        size,
    } in cells
    {
        let corner = name(*row, *column);
        data += &match text.strip_prefix('=') {
            Some(formula) => format!("<c r='{corner}'><f>{formula}</f><v/></c>"),
            None if text.len() > 1 => format!("<c r='{corner}' t='str'><v>{text}</v></c>"),
            None => format!("<c r='{corner}'><v>{text}</v></c>"),
        };
        if *size != [1, 1] {
            merges += &format!(
                "<mergeCell ref='{corner}:{}'/>",
                name(row + size[0] - 1, column + size[1] - 1)
            );
        }
    }
    format!("<sheetData><row>{data}</row></sheetData><mergeCells>{merges}</mergeCells>")
}

/// A number has only its value, and no text.
fn ods_rows(cells: &[SheetCell]) -> String {
    let cell = |row, column| {
        let Some(SheetCell {
            text,
            size: [rows, columns],
            ..
        }) = cells
            .iter()
            .rfind(|cell| (cell.row, cell.column) == (row, column))
        else {
            return "<table:table-cell/>".into();
        };
        let value = match text.len() {
            _ if text.starts_with('=') => format!("table:formula='of:{text}'"),
            0 => String::new(),
            1 => format!("office:value-type='float' office:value='{text}'"),
            _ => format!("office:value-type='string' office:string-value='{text}'"),
        };
        format!(
            "<table:table-cell {value} table:number-rows-spanned='{rows}' table:number-columns-spanned='{columns}'/>"
        )
    };
    let row = |row| (0..32).map(|column| cell(row, column)).collect::<String>();
    (0..32)
        .map(|index| format!("<table:table-row>{}</table:table-row>", row(index)))
        .collect()
}

fn in_both_formats(cells: &[SheetCell]) -> [Vec<u8>; 2] {
    [
        xlsx_of(&[("visible", &xlsx_sheet(cells))]),
        ods(&ods_rows(cells)),
    ]
}

#[test]
fn a_merged_block_is_one_cell() {
    for (size, gap) in [
        ([1, 1], 0),
        ([3, 3], 0),
        ([2, 2], 0),
        ([1, 3], 0),
        ([2, 1], 0),
        ([3, 3], 1),
    ] {
        let mut cells = grid_cells(size, gap);
        cells.push(SheetCell {
            size: [1, 9],
            ..plain(0, 1, "Monday")
        });
        let mut only_clues = cells.clone();
        only_clues.retain(|cell| !cell.text.is_empty());
        for workbook in [cells, only_clues]
            .iter()
            .flat_map(|cells| in_both_formats(cells))
        {
            assert_eq!(read(&workbook[..]), [CLASSIC], "{size:?} {gap}");
            assert_eq!(&*format::parse(workbook).unwrap()[0].title, "Monday");
        }
    }
}

#[test]
fn notes_among_merged_clues_do_not_pass_for_clues() {
    let mut cells = grid_cells([3, 3], 0);
    cells[2] = plain(1, 7, "1");
    for workbook in in_both_formats(&cells) {
        assert_refused(
            &workbook[..],
            ErrorKind::Ambiguous,
            "line 2 has digits in cells that are not merged",
        );
    }
}

#[test]
fn a_formula_with_no_result_is_named_where_it_may_be_a_clue() {
    let with_formulas = |is_formula: fn(&SheetCell) -> bool| {
        let mut cells = grid_cells([1, 1], 0);
        for cell in cells.iter_mut().filter(|cell| is_formula(cell)) {
            cell.text = "=2+3".into();
        }
        cells
    };
    for cells in [
        with_formulas(|cell| (cell.row, cell.column) == (1, 1)),
        with_formulas(|cell| cell.column == 9),
        with_formulas(|cell| !cell.text.is_empty()),
        vec![plain(0, 0, CLASSIC), plain(1, 0, "=A1")],
    ] {
        for workbook in in_both_formats(&cells) {
            assert_refused(
                &workbook[..],
                ErrorKind::Damaged,
                "a formula with no stored result",
            );
        }
    }
    let mut with_sums = grid_cells([1, 1], 0);
    with_sums
        .extend((1..10).flat_map(|line| [plain(line, 10, "=SUM(1)"), plain(10, line, "=SUM(1)")]));
    for cells in [
        with_sums,
        vec![plain(0, 0, CLASSIC), plain(0, 1, "=LEN(A1)")],
    ] {
        for workbook in in_both_formats(&cells) {
            assert_eq!(read(&workbook[..]), [CLASSIC]);
        }
    }
}

#[test]
fn hidden_sheets_are_passed_over() {
    let (shown, faulty) = (grid_cells([1, 1], 0), [plain(0, 0, &INKALA[1..])]);
    let hidden_table = format!(
        "<style:style style:name='a'><style:table-properties table:display='false'/></style:style>\
         <table:table table:name='Scratch' table:style-name='a'>{}</table:table>",
        ods_rows(&faulty)
    );
    for workbook in [
        xlsx_of(&[
            ("hidden", &xlsx_sheet(&faulty)),
            ("visible", &xlsx_sheet(&shown)),
            ("veryHidden", &xlsx_sheet(&shown)),
        ]),
        ods_of(&format!(
            "{hidden_table}<table:table>{}</table:table>",
            ods_rows(&shown)
        )),
    ] {
        assert_eq!(read(&workbook[..]), [CLASSIC]);
    }
    assert_refused(
        &ods_of(&hidden_table)[..],
        ErrorKind::NoPuzzle,
        "\"Scratch\" is hidden",
    );
}

#[test]
#[cfg(all(feature = "scan", feature = "export"))]
fn pictures_in_an_archive_give_their_puzzles_in_order() {
    let folder = quick_folder();
    let png = |clues: &str| {
        let path = folder.path().join("grid.png");
        ninefold(&["export", clues, "-o", path.to_str().unwrap()], "");
        std::fs::read(path).unwrap()
    };
    let (picture, unsure) = (png(INKALA), png(&format!("{:.<81}", &CLASSIC[..45])));
    let mut icon = Cursor::new(Vec::new());
    let grey = image::GrayImage::new(32, 32);
    grey.write_to(&mut icon, image::ImageFormat::Png).unwrap();
    let (icon, text) = (icon.get_ref(), CLASSIC.as_bytes());

    let items = read(
        &zip(&[
            ("a", text),
            ("b", &picture),
            ("c", icon),
            ("d", &unsure),
            ("e", text),
        ])[..],
    );
    assert_eq!(
        [&items[0], &items[1], &items[3]],
        [CLASSIC, INKALA, CLASSIC]
    );
    assert!(
        items[2].starts_with("in \"d\"") && items[2].contains("unpack it"),
        "{items:?}"
    );

    let document = zip(&[
        ("[Content_Types].xml", b"<Types/>"),
        (
            "word/document.xml",
            format!("<w:t>{CLASSIC}</w:t>").as_bytes(),
        ),
        ("word/media/image1.png", &unsure),
        ("docProps/thumbnail.png", &picture),
    ]);
    assert_eq!(read(&document[..]), [CLASSIC]);
}

#[test]
fn a_sheet_may_have_full_width_digits() {
    let mut cells = grid_cells([3, 3], 0);
    for cell in &mut cells {
        cell.text = cell.text.replace('5', "５").replace('8', "８");
    }
    for workbook in in_both_formats(&cells) {
        assert_eq!(read(&workbook[..]), [CLASSIC]);
    }
}

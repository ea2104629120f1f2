//! Workbooks. Each sheet is read as the lines that it would give if it were copied and pasted.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Read};

use calamine::{DataRef, DataType, Reader as _, Xlsx};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::archive::Archive;
use super::{Limit, not_unpacked};
use crate::format::label::Scope;
use crate::format::record::Found;
use crate::format::syntax::{Out, Text};
use crate::format::{Error, Flow, bounded};

/// More empty rows or columns than this, side by side, cannot all be inside one grid.
const LONGEST_MARGIN: u32 = 8;
/// What a cell is taken to cost, beside its text.
const BYTES_PER_CELL: usize = 32;

#[derive(Default)]
pub struct Worksheet {
    name: String,
    /// The cells with something in them, by row and then by column, from 0.
    rows: BTreeMap<u32, Vec<(u32, String)>>,
}

/// The sheets, and how large they are once every shared or repeated cell is spelt out.
#[derive(Default)]
struct Workbook {
    sheets: Vec<Worksheet>,
    bytes: usize,
}

/// The sheets of an archive that is an `.xlsx` or `.ods` file.
pub fn sheets(archive: &mut Archive) -> Result<Option<Vec<Worksheet>>, Error> {
    let has = |name| archive.index_for_name(name).is_some();
    let read = if has("xl/workbook.xml") {
        Workbook::read_xlsx
    } else if has("content.xml") && has("mimetype") {
        Workbook::read_ods
    } else {
        return Ok(None);
    };
    // The sizes that an archive declares may be false.
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(not_unpacked)?;
        let mut file = file.take(Limit::Document.most() as u64 + 1);
        unpacked += io::copy(&mut file, &mut io::sink()).map_err(not_unpacked)?;
        Limit::Document.check(unpacked as usize)?;
    }
    let mut workbook = Workbook::default();
    read(&mut workbook, archive)?;
    Ok(Some(workbook.sheets))
}

impl Workbook {
    fn begin_sheet(&mut self, name: String) {
        let rows = BTreeMap::new();
        self.sheets.push(Worksheet { name, rows });
    }

    fn put(&mut self, row: u32, column: u32, text: &str) -> Result<(), Error> {
        let text = bounded(text).replace(['\t', '\n', '\r'], " ");
        self.bytes += BYTES_PER_CELL + text.len();
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.rows.entry(row).or_default().push((column, text));
        }
        Limit::Document.check(self.bytes)
    }

    fn read_xlsx(&mut self, archive: &mut Archive) -> Result<(), Error> {
        let mut book = Xlsx::new(archive.clone().into_inner()).map_err(not_unpacked)?;
        for name in book.sheet_names() {
            // Cell by cell, as a whole range takes memory for every empty cell within it.
            let mut cells = match book.worksheet_cells_reader(&name) {
                Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
                cells => cells.map_err(not_unpacked)?,
            };
            self.begin_sheet(name);
            while let Some(cell) = cells.next_cell().map_err(not_unpacked)? {
                let text = match cell.get_value() {
                    DataRef::Empty => continue,
                    DataRef::Float(number) => number_text(*number),
                    DataRef::Error(error) => error.to_string(),
                    value => value.as_string().unwrap_or_else(|| "value".into()),
                };
                let (row, column) = cell.get_position();
                self.put(row, column, &text)?;
            }
        }
        Ok(())
    }

    /// calamine reads these only as whole ranges, which a few repeated cells can make gigabytes.
    fn read_ods(&mut self, archive: &mut Archive) -> Result<(), Error> {
        let content = archive.by_name("content.xml").map_err(not_unpacked)?;
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
        reader.config_mut().expand_empty_elements = true;
        let (mut rows, mut columns) = (0..0_u32, 0..0_u32);
        let (mut text, mut buffer, mut skipped) = (String::new(), Vec::new(), Vec::new());
        let after = |before: u32, tag: &BytesStart, repeats| {
            let count = attribute(tag, repeats).and_then(|count| count.parse().ok());
            before..before.saturating_add(count.unwrap_or(1))
        };
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(not_unpacked)? {
                Event::Start(tag) => match tag.name().as_ref() {
                    "table:table" => {
                        self.begin_sheet(attribute(&tag, "table:name").unwrap_or_default());
                        rows = 0..0;
                    }
                    "table:table-row" => {
                        rows = after(rows.end, &tag, "table:number-rows-repeated");
                        columns = 0..0;
                    }
                    "table:table-cell" | "table:covered-table-cell" => {
                        columns = after(columns.end, &tag, "table:number-columns-repeated");
                        text.clear();
                    }
                    "office:annotation" => {
                        let comment = reader.read_to_end_into(tag.name(), &mut skipped);
                        comment.map_err(not_unpacked)?;
                    }
                    "text:p" | "text:s" => text.push(' '),
                    _ => {}
                },
                Event::Text(words) => text += &words,
                Event::GeneralRef(name) => {
                    text += &unescape(&format!("&{};", &*name)).map_err(not_unpacked)?;
                }
                Event::End(tag) if tag.name().as_ref() == "table:table-cell" => {
                    if text.trim().is_empty() || columns.is_empty() {
                        continue;
                    }
                    for row in rows.clone() {
                        for column in columns.clone() {
                            self.put(row, column, text.trim())?;
                        }
                    }
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let attribute = tag.try_get_attribute(name).ok()??;
    Some(unescape(&attribute.value).ok()?.into())
}

/// A number too long to be exact is shown as a spreadsheet shows it, so that it is named as lost.
fn number_text(number: f64) -> String {
    if number < 1e15 {
        number.to_string()
    } else {
        format!("{number:.2e}").replace('e', "E+")
    }
}

impl Worksheet {
    pub fn read(self, out: &mut Out) -> Flow {
        out.give(Found::Member(self.name))?;
        let used = self.rows.values().flatten().map(|&(column, _)| (column, 0));
        let mut places: BTreeMap<u32, usize> = used.collect();
        let (mut width, mut next) = (0, 0);
        for (&column, place) in &mut places {
            *place = width + (column - next).min(LONGEST_MARGIN) as usize;
            width = *place + 1;
            next = column.saturating_add(1);
        }
        // A sheet does not store the empty cells after its last digit, and they may be in the grid.
        if (7..81).contains(&width) {
            width += LONGEST_MARGIN as usize;
        }
        let empty_row = "\t".repeat(width.saturating_sub(1));

        let mut text = Text::new(Scope::default());
        let (mut next, mut bytes) = (0, 0);
        let end = self
            .rows
            .last_key_value()
            .map(|(&row, _)| u64::from(row) + 1);
        let rows = self
            .rows
            .iter()
            .map(|(&row, cells)| (u64::from(row), &cells[..]));
        for (row, cells) in
            rows.chain(end.map(|end| (end + u64::from(LONGEST_MARGIN) - 1, &[][..])))
        {
            for empty in (next..row).take(LONGEST_MARGIN as usize) {
                text.line(empty + 1, &empty_row, out)?;
                bytes += width;
            }
            let mut fields = vec![""; width];
            for (column, value) in cells {
                fields[places[column]] = value;
            }
            text.line(row + 1, &fields.join("\t"), out)?;
            next = row + 1;
            bytes += width;
            Limit::Document.check(bytes)?;
        }
        text.end_block(out)
    }
}

//! Workbooks. Each sheet is read as the lines that it would give if it were copied and pasted.

mod merged;
mod ods;
mod worksheet;
mod xlsx;

use std::io::{self, Read};

use super::archive::Archive;
use super::{Limit, not_unpacked};
use crate::format::{Error, bounded};
use merged::Merge;
use worksheet::{Place, Worksheet};

/// What a cell is taken to cost, beside its text.
const BYTES_PER_CELL: usize = 32;

/// The sheets, and how large they are once every shared or repeated cell is spelt out.
#[derive(Default)]
struct Workbook {
    sheets: Vec<Worksheet>,
    bytes: usize,
}

/// What a cell that is not empty has.
enum Content {
    Text(String),
    /// A formula with no stored result, as programs that do not calculate write it.
    Uncalculated,
}

/// The sheets of an archive that is an `.xlsx` or `.ods` file.
pub fn sheets(archive: &mut Archive) -> Result<Option<Vec<Worksheet>>, Error> {
    let has = |name| archive.index_for_name(name).is_some();
    let read = if has("xl/workbook.xml") {
        xlsx::read
    } else if has("content.xml") && has("mimetype") {
        ods::read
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
    read(archive, &mut workbook)?;
    Ok(Some(workbook.sheets))
}

impl Workbook {
    fn begin_sheet(&mut self, name: String, is_hidden: bool) {
        self.sheets.push(Worksheet {
            name,
            is_hidden,
            ..Worksheet::default()
        });
    }

    fn put(&mut self, place: Place, content: &Content) -> Result<(), Error> {
        self.bytes += BYTES_PER_CELL;
        match (self.sheets.last_mut(), content) {
            (Some(sheet), Content::Text(text)) => {
                let text = bounded(text).replace(['\t', '\n', '\r'], " ");
                self.bytes += text.len();
                sheet.cells.push((place, text));
            }
            (Some(sheet), Content::Uncalculated) => sheet.uncalculated.push(place),
            (None, _) => {}
        }
        Limit::Document.check(self.bytes)
    }

    fn merge(&mut self, merge: Merge) -> Result<(), Error> {
        self.bytes += BYTES_PER_CELL;
        if let Some(sheet) = self.sheets.last_mut() {
            sheet.merges.push(merge);
        }
        Limit::Document.check(self.bytes)
    }
}

/// A number too long to be exact is shown as a spreadsheet shows it, so that it is named as lost.
fn number_text(number: f64) -> String {
    if is_exact(number) {
        number.to_string()
    } else {
        format!("{number:.2e}").replace('e', "E+")
    }
}

fn is_exact(number: f64) -> bool {
    number < 1e15
}

//! A workbook's sheets while they are being read, held to the limit on size.

use super::merged::Place;
use super::worksheet::Worksheet;
use crate::format::limits::Limit;
use crate::format::puzzle::bounded;

/// The memory that a cell is taken to need, beside its text.
const BYTES_PER_CELL: usize = 32;
/// A spreadsheet loses digits of a number from here on.
pub const LEAST_INEXACT: f64 = 1e15;

#[derive(Default)]
pub struct Sheets {
    pub all: Vec<Worksheet>,
    /// The size of the sheets, with every shared or repeated cell written out.
    bytes: usize,
}

/// The content of a cell that is not empty.
pub enum Content {
    Text(String),
    /// A formula with no stored result, as programs that do not calculate write it.
    Uncalculated,
    /// The cell is merged with others: how many rows and columns they cover.
    Merge([u32; 2]),
}

impl Content {
    /// An inexact number is written as a spreadsheet shows it, so that the error can name the cause.
    pub fn number(number: f64) -> Self {
        Self::Text(match number < LEAST_INEXACT {
            true => number.to_string(),
            false => format!("{number:.2e}").replace('e', "E+"),
        })
    }
}

impl Sheets {
    pub fn begin(&mut self, name: String, is_hidden: bool) {
        self.all.push(Worksheet {
            name,
            is_hidden,
            ..Worksheet::default()
        });
    }

    pub fn put(&mut self, place: Place, content: &Content) -> Result<(), Limit> {
        self.bytes += BYTES_PER_CELL;
        match (self.all.last_mut(), content) {
            (Some(sheet), Content::Text(text)) => {
                let text = bounded(text).replace(['\t', '\n', '\r'], " ");
                self.bytes += text.len();
                sheet.cells.push((place, text));
            }
            (Some(sheet), Content::Uncalculated) => sheet.uncalculated.push(place),
            (Some(sheet), &Content::Merge(size)) => _ = sheet.merges.insert(place, size),
            (None, _) => {}
        }
        Limit::Document.check(self.bytes)
    }
}

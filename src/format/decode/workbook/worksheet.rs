//! One sheet of a workbook, to lines of text.

use std::collections::{BTreeMap, BTreeSet};

use super::merged::{Blocks, Merge};
use crate::format::decode::Limit;
use crate::format::label::Scope;
use crate::format::record::Found;
use crate::format::syntax::{Out, Text};
use crate::format::{Error, ErrorKind, Flow};

/// More empty rows or columns than this, side by side, cannot all be inside one grid.
const LONGEST_MARGIN: u32 = 8;

/// Where a cell is, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub row: u32,
    pub column: u32,
}

#[derive(Default)]
pub struct Worksheet {
    pub(super) name: String,
    pub(super) is_hidden: bool,
    /// The cells with something in them.
    pub(super) cells: Vec<(Place, String)>,
    /// The formulas with no stored result.
    pub(super) uncalculated: Vec<Place>,
    pub(super) merges: Vec<Merge>,
}

/// A row with something in it.
struct Row {
    /// Its number on the sheet, from 1.
    number: u64,
    /// Each text, after its column.
    cells: Vec<(u32, String)>,
}

pub fn is_digit(text: &str) -> bool {
    matches!(text.trim().as_bytes(), [b'1'..=b'9'])
}

impl Worksheet {
    pub fn read(self, out: &mut Out) -> Flow {
        out.give(Found::Member(self.name.clone()))?;
        if self.is_hidden {
            let cause = format!(
                "no puzzle was found in it, but its sheet {:?} is hidden; show that sheet to have it read",
                self.name
            );
            return out.give(Found::Doubt(Error::whole(ErrorKind::NoPuzzle, cause)));
        }
        if let Some(&place) = self.uncalculated.first() {
            out.give(Found::Doubt(uncalculated(place).inside(&self.name)))?;
        }
        match self.into_rows() {
            Ok(rows) => read_rows(&rows, out),
            Err(error) => out.give(Found::Game(Err(error))),
        }
    }

    /// The rows by their place, with each merged cell of a grid as one cell.
    fn into_rows(self) -> Result<BTreeMap<u32, Row>, Error> {
        if let Some(place) = self.uncalculated_in_puzzle() {
            return Err(uncalculated(place));
        }
        let blocks = Blocks::find(&self.merges, &self.cells);
        let mut rows = BTreeMap::new();
        for (place, text) in self.cells {
            let number = u64::from(place.row) + 1;
            let shrunk = match &blocks {
                Some(blocks) => blocks.shrunk(place, &text)?,
                None => Some(place),
            };
            if let Some(Place { row, column }) = shrunk {
                let cells = Vec::new();
                rows.entry(row)
                    .or_insert(Row { number, cells })
                    .cells
                    .push((column, text));
            }
        }
        Ok(rows)
    }

    /// A formula with no stored result that may stand for a clue or a puzzle, and not for a check
    /// beside them.
    fn uncalculated_in_puzzle(&self) -> Option<Place> {
        /// Digits in fewer columns are an index or a rating.
        const FEWEST_COLUMNS: usize = 3;
        self.uncalculated.first()?;
        let places = |fits: fn(&str) -> bool| {
            let cells = self.cells.iter().filter(move |(_, text)| fits(text));
            cells.map(|(place, _)| place)
        };
        let mut formulas = self.uncalculated.iter().copied();
        let is_puzzle = |text: &str| text.len() >= 81 && !text.contains(' ');
        let puzzle_columns: BTreeSet<u32> = places(is_puzzle).map(|place| place.column).collect();
        if !puzzle_columns.is_empty() {
            return formulas.find(|place| puzzle_columns.contains(&place.column));
        }
        let rows: BTreeSet<u32> = places(is_digit).map(|place| place.row).collect();
        let columns: BTreeSet<u32> = places(is_digit).map(|place| place.column).collect();
        // Where the digits span fewer than nine lines, the grid goes on to one side or the other.
        let reach = |lines: &BTreeSet<u32>| {
            let (&first, &last) = lines.first().zip(lines.last())?;
            Some(first.min(last.saturating_sub(8))..=last.max(first.saturating_add(8)))
        };
        let (rows, columns) = (
            reach(&rows)?,
            reach(&columns).filter(|_| columns.len() >= FEWEST_COLUMNS)?,
        );
        formulas.find(|place| rows.contains(&place.row) && columns.contains(&place.column))
    }
}

fn uncalculated(place: Place) -> Error {
    let cause = "has a formula with no stored result; open the workbook in a spreadsheet program, and save it again";
    Error::damaged(u64::from(place.row) + 1, cause)
}

fn read_rows(rows: &BTreeMap<u32, Row>, out: &mut Out) -> Flow {
    let used = rows
        .values()
        .flat_map(|row| &row.cells)
        .map(|&(column, _)| (column, 0));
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
    let (mut next, mut last_number, mut bytes) = (0, 0, 0);
    for (&place, row) in rows {
        for empty in 1..=(place - next).min(LONGEST_MARGIN) {
            text.line(last_number + u64::from(empty), &empty_row, out)?;
            bytes += width;
        }
        let mut fields = vec![""; width];
        for (column, value) in &row.cells {
            fields[places[column]] = value;
        }
        text.line(row.number, &fields.join("\t"), out)?;
        (next, last_number) = (place.saturating_add(1), row.number);
        bytes += width;
        Limit::Document.check(bytes)?;
    }
    if !rows.is_empty() {
        for empty in 1..=LONGEST_MARGIN {
            text.line(last_number + u64::from(empty), &empty_row, out)?;
        }
    }
    text.end_block(out)
}

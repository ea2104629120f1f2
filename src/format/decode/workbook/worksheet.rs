//! One sheet of a workbook, as lines of text with tabs between their cells.

use std::collections::{BTreeMap, BTreeSet};

use super::merged::{Blocks, Merges, Place, is_digit};
use crate::format::error::{Error, InputFault, LineFault};
use crate::format::found::{Flow, Found, Out};
use crate::format::limits::Limit;

/// A longer run of empty rows or columns cannot be inside one grid, so it is cut to this.
const LONGEST_MARGIN: u32 = 8;

#[derive(Default)]
pub struct Worksheet {
    pub name: String,
    pub is_hidden: bool,
    pub cells: Vec<(Place, String)>,
    /// The formulas with no stored result.
    pub uncalculated: Vec<Place>,
    pub merges: Merges,
}

/// The rows that are not empty, by place. Each has its number on the sheet, and its texts with their columns.
type Rows = BTreeMap<u32, (u64, Vec<(u32, String)>)>;

impl Worksheet {
    /// Gives `line` each row, with its number.
    pub fn read(self, out: &mut Out, mut line: impl FnMut(u64, &str, &mut Out) -> Flow) -> Flow {
        if self.is_hidden {
            return out.give(Found::PossibleCause(
                InputFault::HiddenSheet(self.name).into(),
            ));
        }
        out.give(Found::Member(self.name.clone()))?;
        if let Some(&place) = self.uncalculated.first() {
            let error = LineFault::Uncalculated.at(row_number(place));
            out.give(Found::PossibleCause(error.inside(&self.name)))?;
        }
        match self.into_rows() {
            Ok(rows) => write_lines(&rows, |number, text| line(number, text, out)),
            Err(error) => out.give(Found::Game(Err(error))),
        }
    }

    /// The rows, with each merged block of a grid as one cell.
    fn into_rows(self) -> Result<Rows, Error> {
        if let Some(place) = self.uncalculated_in_puzzle() {
            return Err(LineFault::Uncalculated.at(row_number(place)));
        }
        let blocks = Blocks::find(&self.merges, &self.cells);
        let mut rows = Rows::new();
        for (place, text) in self.cells {
            let number = row_number(place);
            let shrunk = (blocks.as_ref()).map_or(Ok(place), |blocks| blocks.shrunk(place, &text));
            let [row, column] = shrunk.map_err(|fault| fault.at(number))?;
            let (_, cells) = rows.entry(row).or_insert((number, Vec::new()));
            cells.push((column, text));
        }
        Ok(rows)
    }

    /// A formula with no stored result that may be a clue or a puzzle, unlike a sum beside the grid.
    fn uncalculated_in_puzzle(&self) -> Option<Place> {
        /// Digits in fewer columns are an index or a rating.
        const FEWEST_COLUMNS: usize = 3;
        self.uncalculated.first()?;
        let lines = |fits: fn(&str) -> bool, axis: usize| -> BTreeSet<u32> {
            let cells = self.cells.iter().filter(|(_, text)| fits(text));
            cells.map(|(place, _)| place[axis]).collect()
        };
        let mut formulas = self.uncalculated.iter().copied();
        let puzzle_columns = lines(|text| text.len() >= 81 && !text.contains(' '), 1);
        if !puzzle_columns.is_empty() {
            return formulas.find(|[_, column]| puzzle_columns.contains(column));
        }
        // Where the digits span fewer than nine lines, the grid goes on to one side or the other.
        let reach = |lines: BTreeSet<u32>| {
            let (&first, &last) = lines.first().zip(lines.last())?;
            Some(first.min(last.saturating_sub(8))..=last.max(first.saturating_add(8)))
        };
        let columns = Some(lines(is_digit, 1)).filter(|columns| columns.len() >= FEWEST_COLUMNS);
        let (rows, columns) = (reach(lines(is_digit, 0))?, reach(columns?)?);
        formulas.find(|[row, column]| rows.contains(row) && columns.contains(column))
    }
}

fn row_number([row, _]: Place) -> u64 {
    u64::from(row) + 1
}

fn write_lines(rows: &Rows, mut line: impl FnMut(u64, &str) -> Flow) -> Flow {
    let cells = rows.values().flat_map(|(_, cells)| cells);
    // For each column that is in use, its field in a line.
    let mut fields_by_column: BTreeMap<u32, usize> = cells.map(|cell| (cell.0, 0)).collect();
    let (mut width, mut next) = (0, 0);
    for (&column, field) in &mut fields_by_column {
        *field = width + (column - next).min(LONGEST_MARGIN) as usize;
        width = *field + 1;
        next = column.saturating_add(1);
    }
    // A sheet does not store the empty cells after its last digit, and they may be in the grid.
    if (7..81).contains(&width) {
        width += LONGEST_MARGIN as usize;
    }
    let empty_row = "\t".repeat(width.saturating_sub(1));

    let (mut next, mut last_number, mut bytes) = (0, 0, 0);
    for (&place, (number, cells)) in rows {
        let margin = (place - next).min(LONGEST_MARGIN);
        for empty in 1..=margin {
            line(last_number + u64::from(empty), &empty_row)?;
        }
        let mut fields = vec![""; width];
        for (column, text) in cells {
            fields[fields_by_column[column]] = text;
        }
        line(*number, &fields.join("\t"))?;
        (next, last_number) = (place.saturating_add(1), *number);
        bytes += width * (margin as usize + 1);
        Limit::Document.check(bytes)?;
    }
    (1..=LONGEST_MARGIN).try_for_each(|empty| line(last_number + u64::from(empty), &empty_row))
}

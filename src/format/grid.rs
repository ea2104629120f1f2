//! Rows to grids. Where rows could be grouped in two ways, this refuses rather than guess.

use super::Error;
use super::row::{Row, Token, counts};
use crate::board::Cell;
use crate::game::{Sheet, Square};
use crate::text::counted;

/// The grids that a block of rows makes, each with its first line.
pub fn assemble(mut rows: Vec<Row>) -> Vec<Result<(u64, Sheet), Error>> {
    if let Err(error) = drop_fillers(&mut rows) {
        return vec![Err(error)];
    }
    if !rows.len().is_multiple_of(9) {
        return vec![exactly_one(&rows)];
    }
    let trimmed = |rows: &mut [Row]| {
        if rows.iter().all(|row| row.cells.len() > 9) {
            drop_margins(rows);
        }
        exactly_one(rows)
    };
    rows.chunks_mut(9).map(trimmed).collect()
}

/// The grid that these rows make, as they are. There is at least one row.
pub fn exactly_one(rows: &[Row]) -> Result<(u64, Sheet), Error> {
    let (line, width) = (rows[0].line, rows[0].cells.len());
    match (rows.len(), rows.iter().find(|row| row.cells.len() != 9)) {
        (9, None) => sheet(rows.iter().flat_map(|row| &row.cells))
            .map(|sheet| (line, sheet))
            .map_err(|(index, cause)| Error::at(rows[index / 9].line, cause)),
        (9, Some(row)) => Err(Error::at(
            row.line,
            format!(
                "has {}; a row has 9",
                counted(row.cells.len() as u64, "cell")
            ),
        )),
        (1, _) => Err(Error::at(line, wrong_length(width))),
        (4.., _) if rows.len() == width && rows.iter().all(|row| row.cells.len() == width) => {
            Err(Error::at(line, other_size(width)))
        }
        (count, _) => Err(Error::at(
            line,
            format!("starts a grid of {count} rows; a puzzle has 9"),
        )),
    }
}

pub fn wrong_length(cells: usize) -> String {
    format!(
        "has {cells} cell{}; a puzzle has 81",
        if cells == 1 { "" } else { "s" }
    )
}

pub fn other_size(side: usize) -> String {
    format!("has a {side}x{side} puzzle; Ninefold reads 9x9")
}

/// Decides which of the rows that could be rules or gaps are empty rows of the grid.
fn drop_fillers(rows: &mut Vec<Row>) -> Result<(), Error> {
    if !rows.iter().any(Row::is_filler) {
        return Ok(());
    }
    // A symbol that is not the one that other rows use for an empty cell draws a rule.
    let mut firm_cells = rows
        .iter()
        .filter(|row| !row.is_filler())
        .flat_map(|row| &row.cells);
    if let Some(blank) = firm_cells
        .find(|token| matches!(token, Token::Blank(_)))
        .cloned()
    {
        rows.retain(|row| !row.is_filler() || row.cells[0] == blank);
    }
    let firm: Vec<usize> = (0..rows.len())
        .filter(|&index| !rows[index].is_filler())
        .collect();
    let (Some(&first), Some(&last)) = (firm.first(), firm.last()) else {
        if rows.len() != 9 {
            rows.clear();
        }
        return Ok(());
    };
    let in_bands = firm
        .chunks(3)
        .all(|band| band[band.len() - 1] - band[0] == band.len() - 1);
    if firm.len() == 9 || (firm.len().is_multiple_of(9) && in_bands) {
        rows.retain(|row| !row.is_filler());
    } else if last - first == 8 {
        *rows = rows[first..=last].to_vec();
    } else if rows.len() > 9 && last - first < 8 {
        if first > 0 && last + 1 < rows.len() {
            let cause = "starts a grid with empty rows above and below it, so its top row is unclear; remove the spare ones";
            return Err(Error::at(rows[0].line, cause));
        }
        let start = if first == 0 { 0 } else { rows.len() - 9 };
        *rows = rows[start..start + 9].to_vec();
    }
    Ok(())
}

/// Takes off a column of row numbers, and a spreadsheet's unused columns, where that leaves no doubt.
fn drop_margins(rows: &mut [Row]) {
    let width = rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
    let labels = |column: usize| {
        let tokens = rows.iter().map(move |row| &row.cells[column]);
        counts(tokens.clone()) || tokens.clone().all(Token::is_other)
    };
    let used = |&column: &usize| {
        rows.iter()
            .any(|row| row.cells.get(column).is_some_and(Token::is_written))
    };
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let mut columns: Vec<usize> = (0..widest).filter(used).collect();
    let left = usize::from(labels(0) && (columns.len() > 9 || width == 10 || !used(&0)));
    columns.retain(|&column| column >= left);
    if columns.len() == 10 && left == 1 && columns[9] < width && labels(columns[9]) {
        columns.pop();
    }
    let (first, last) = (
        columns.first().copied().unwrap_or(left),
        columns.last().copied().unwrap_or(left),
    );
    let start = if last - first == 8 { first } else { left };
    let certain =
        last - first == 8 || first == left || width == left + 9 || width == 10 && last < 9;
    if certain && last < start + 9 && start + 9 <= width {
        rows.iter_mut()
            .for_each(|row| row.cells = row.cells[start..start + 9].to_vec());
    }
}

/// The sheet of 81 tokens, or the index of the first bad one and what is wrong with it.
pub fn sheet<'a>(
    tokens: impl Iterator<Item = &'a Token> + Clone,
) -> Result<Sheet, (usize, String)> {
    // In a grid of candidates no cell is blank. Elsewhere, 12 is a slip and not two notes.
    let has_blanks = tokens.clone().any(|token| matches!(token, Token::Blank(_)));
    let mut sheet = Sheet::default();
    for (cell, token) in Cell::all().zip(tokens) {
        sheet[cell] = match token {
            Token::Blank(_) => Square::EMPTY,
            Token::Digit(digit) => Square::Clue(*digit),
            Token::Entry(digit) => Square::Entry(*digit),
            Token::Marks(marks) if !has_blanks => Square::Notes(*marks),
            Token::Marks(marks) => return Err((cell.index(), bad_cell(&marks.to_string()))),
            Token::Other(text) => return Err((cell.index(), bad_cell(text))),
        };
    }
    Ok(sheet)
}

pub fn bad_cell(text: &str) -> String {
    format!("has {text:?} in a cell, which is neither a digit from 1 to 9 nor a blank")
}

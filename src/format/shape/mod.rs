//! Rows to grids. Where rows can be read in two ways, that is an error and not a guess.

mod buffer;
mod clues;
mod table;

pub use buffer::{RowBuffer, trim};

use super::error::{Ambiguity, Error, LineFault};
use super::sized;
use super::token::{Cells, Row, Token};
use crate::board::{Cell, DigitSet, FEWEST_CLUES, Grid};

/// A row with more tokens than this is taken for a whole grid.
pub const WIDEST_ROW: usize = 40;

/// The grids that some rows make, or the fault in rows that were plainly meant as one.
pub fn grids(mut rows: Vec<Row>) -> Vec<Result<Cells, Error>> {
    let Some(first) = rows.first() else {
        return Vec::new();
    };
    let (line, width) = (first.line, first.width());
    let is_even = rows.iter().all(|row| row.width() == width);
    let joined = |rows: &[Row]| Vec::from_iter(rows.iter().flat_map(|row| &row.cells).copied());
    match (rows.len(), is_even.then_some(width)) {
        (1, _) => flat(rows.swap_remove(0)),
        (WIDEST_ROW.., Some(1)) | (3, Some(27)) => flat(Row::new(line, joined(&rows))),
        (FEWEST_CLUES.., Some(3)) => in_threes(line, joined(&rows)).into_iter().collect(),
        (count, Some(side)) if count == side && side != 9 && is_sized(&joined(&rows)) => {
            let lines = std::array::from_fn(|index| rows[index.min(side - 1)].line);
            vec![Ok(Cells {
                lines,
                tokens: joined(&rows),
            })]
        }
        (_, Some(side)) if side > 9 && rows.iter().all(is_sized_line) => {
            rows.into_iter().flat_map(flat).collect()
        }
        (_, Some(side)) if is_other_size(&rows, side) => {
            vec![Err(LineFault::OtherSize(side).at(line))]
        }
        _ => table::grids(rows),
    }
}

/// The grids in a single row: 81 cells, several times that, 729 candidates, or a list of clues.
fn flat(mut row: Row) -> Vec<Result<Cells, Error>> {
    if is_sized_line(&row) {
        return vec![Ok(Cells::on(row.line, row.cells))];
    }
    if row.width() <= WIDEST_ROW {
        let is_damaged = is_fragment(&row) && !row.may_be_prose;
        let error = is_damaged.then(|| LineFault::CellCount(row.width()).at(row.line));
        return error.map(Err).into_iter().collect();
    }
    let others = row.cells.iter().filter(|token| !token.is_cell()).count();
    let is_mostly_cells = others * 5 < row.width();
    if !row.width().is_multiple_of(81) {
        drop_margins(&mut row.cells);
    }
    let Row { line, cells, .. } = row;
    match cells.len() {
        0 => Vec::new(),
        81 => {
            // A list of 27 clues has 81 numbers too.
            let listed = clues::listed(line, &cells).and_then(Result::ok);
            let grid = Cells::on(line, cells);
            let listed = listed.filter(|listed| !listed.has_clash() && grid.has_clash());
            vec![Ok(listed.unwrap_or(grid))]
        }
        729 if let Some(candidates) = nine_a_cell(&cells) => vec![Ok(Cells::on(line, candidates))],
        _ if let Some(listed @ Ok(_)) = clues::listed(line, &cells) => vec![listed],
        length if length.is_multiple_of(81) => {
            let grid = |tokens: &[Token]| Ok(Cells::on(line, tokens.into()));
            cells.chunks(81).map(grid).collect()
        }
        length @ (256 | 625) if is_puzzle_of_side(&cells, length.isqrt()) => {
            vec![Err(LineFault::OtherSize(length.isqrt()).at(line))]
        }
        length if is_mostly_cells => vec![Err(LineFault::CellCount(length).at(line))],
        _ => Vec::new(),
    }
}

/// Whether tokens are a board or a map of another size.
fn is_sized(tokens: &[Token]) -> bool {
    tokens.len() != 81 && (sized::regions(tokens).is_some() || sized::board(tokens).is_some())
}

/// Whether a row is a whole grid of another size, and not one row of a padded sheet.
fn is_sized_line(row: &Row) -> bool {
    !row.may_be_prose && is_sized(&row.cells) && !row.cells.contains(&Token::EMPTY)
}

/// Whether a lone row is a piece of a puzzle, and not a date, a count or a telephone number.
fn is_fragment(row: &Row) -> bool {
    let is_blank = |token: &&Token| matches!(token, Token::Blank('.' | '0'));
    let blanks = row.cells.iter().filter(is_blank).count();
    let has_digit = row.cells.iter().any(Token::is_digit);
    has_digit && (row.width() == 9 || row.width() >= 16) && blanks * 3 >= row.width()
}

/// Takes words off both ends, and the empty field after a last delimiter.
fn drop_margins(cells: &mut Vec<Token>) {
    let is_margin = |token: &&Token| matches!(token, Token::Word(_) | Token::Number(_));
    cells.drain(..cells.iter().take_while(is_margin).count());
    cells.truncate(cells.len() - cells.iter().rev().take_while(is_margin).count());
    if let [written @ .., Token::Blank(' ')] = &cells[..]
        && written.iter().all(Token::is_written)
    {
        cells.pop();
    }
}

/// Reads 729 places, nine for each cell, of which each has its own digit or a blank.
fn nine_a_cell(places: &[Token]) -> Option<Vec<Token>> {
    let cell = |places: &[Token]| {
        let mut candidates = DigitSet::EMPTY;
        for (digit, token) in Grid::DIGITS.iter().zip(places) {
            match token {
                Token::Blank(_) => {}
                Token::Digit(same) if *same == digit => candidates = candidates.with(digit),
                _ => return None,
            }
        }
        let single = candidates.single();
        Some(single.map_or(Token::Notes(candidates), Token::Digit))
    };
    places.chunks(9).map(cell).collect()
}

/// Rows of three are a list of clues or, if there are 27, the thirds of rows or the rows of boxes.
fn in_threes(line: u64, tokens: Vec<Token>) -> Option<Result<Cells, Error>> {
    let listed = clues::listed(line, &tokens);
    if tokens.len() != 81 || matches!(&listed, Some(Ok(cells)) if !cells.has_clash()) {
        return listed;
    }
    let in_boxes = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        tokens[(row / 3 * 3 + column / 3) * 9 + row % 3 * 3 + column % 3]
    };
    let by_boxes = Cells::on(line, Grid::cells().map(in_boxes).collect());
    let by_rows = Cells::on(line, tokens);
    match (by_rows.has_clash(), by_boxes.has_clash()) {
        (false, false) if by_rows != by_boxes => {
            Some(Err(LineFault::Ambiguous(Ambiguity::Order).at(line)))
        }
        (false, _) => Some(Ok(by_rows)),
        (true, false) => Some(Ok(by_boxes)),
        (true, true) => listed,
    }
}

fn is_other_size(rows: &[Row], side: usize) -> bool {
    let tokens = || rows.iter().flat_map(|row| &row.cells);
    // Numbers over 9 show that even a few rows belong to a larger puzzle.
    let has_large_numbers = tokens().any(|token| matches!(token, Token::Number(_)));
    let is_whole = rows.len().is_multiple_of(side) && !rows.len().is_multiple_of(9);
    matches!(side, 4 | 6 | 8 | 12 | 16 | 25)
        && (is_whole || (has_large_numbers && side > 9 && rows.len() != 9))
        && !rows.iter().any(Row::is_filler)
        && is_puzzle_of_side(tokens(), side)
}

fn is_puzzle_of_side<'a>(tokens: impl IntoIterator<Item = &'a Token>, side: usize) -> bool {
    let fits = |token: &Token| match token.number() {
        Some(number) => number as usize <= side,
        None => !token.is_word(),
    };
    tokens.into_iter().all(fits)
}

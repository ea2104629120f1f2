//! Rows to grids. Where rows can be read in two ways, that is an error and not a guess.

mod clues;
mod stack;
mod table;

pub use stack::{Stack, trim};

use super::Error;
use super::token::{Row, Token};
use crate::board::{Cell, Digit, DigitSet, FEWEST_CLUES, Grid};

/// A row with more tokens than this is no row of a grid, but a whole one.
pub const WIDEST_ROW: usize = 40;

/// The 81 tokens of a grid, and the line of each of its rows.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub lines: [u64; 9],
    pub tokens: Vec<Token>,
}

impl Cells {
    pub fn on(line: u64, tokens: Vec<Token>) -> Self {
        let lines = [line; 9];
        Self { lines, tokens }
    }

    fn has_clash(&self) -> bool {
        let digit = |cell: Cell| match self.tokens[cell.index()] {
            Token::Digit(digit) | Token::Given(digit) | Token::Flagged(digit, _) => Some(digit),
            _ => None,
        };
        !Grid::from_fn(digit).clashes().is_empty()
    }
}

pub type Shaped = Result<Cells, Error>;

/// The grids that some rows make, or the fault in rows that were plainly meant as one.
pub fn grids(mut rows: Vec<Row>) -> Vec<Shaped> {
    let Some(first) = rows.first() else {
        return Vec::new();
    };
    let (line, width) = (first.line, first.width());
    let is_even = rows.iter().all(|row| row.width() == width);
    let joined = |rows: &[Row]| rows.iter().flat_map(|row| &row.cells).copied().collect();
    match (rows.len(), is_even.then_some(width)) {
        (1, _) => flat(rows.swap_remove(0)),
        (WIDEST_ROW.., Some(1)) | (3, Some(27)) => flat(Row::new(line, joined(&rows))),
        (FEWEST_CLUES.., Some(3)) => in_threes(line, joined(&rows)).into_iter().collect(),
        (_, Some(side)) if is_other_size(&rows, side) => vec![Err(Error::other_size(line, side))],
        _ => table::grids(rows),
    }
}

/// The grids in a single row: 81 cells, several times that, 729 candidates, or a list of clues.
fn flat(mut row: Row) -> Vec<Shaped> {
    if row.width() <= WIDEST_ROW {
        let is_damaged = is_fragment(&row) && !row.is_doubtful;
        let error = is_damaged.then(|| Error::wrong_length(row.line, row.width()));
        return error.map(Err).into_iter().collect();
    }
    let strays = row.cells.iter().filter(|token| !token.is_cell()).count();
    let is_mostly_cells = strays * 5 < row.width();
    if !row.width().is_multiple_of(81) {
        drop_margins(&mut row.cells);
    }
    let Row { line, cells, .. } = row;
    match cells.len() {
        0 => Vec::new(),
        81 => match clues::listed(line, &cells) {
            Some(Ok(listed))
                if !listed.has_clash() && Cells::on(line, cells.clone()).has_clash() =>
            {
                vec![Ok(listed)]
            }
            _ => vec![Ok(Cells::on(line, cells))],
        },
        729 if let Some(candidates) = nine_a_cell(&cells) => vec![Ok(Cells::on(line, candidates))],
        _ if let Some(listed @ Ok(_)) = clues::listed(line, &cells) => vec![listed],
        length if length.is_multiple_of(81) => {
            let grid = |tokens: &[Token]| Ok(Cells::on(line, tokens.into()));
            cells.chunks(81).map(grid).collect()
        }
        length @ (256 | 625) if is_puzzle_of_side(&cells, length.isqrt()) => {
            vec![Err(Error::other_size(line, length.isqrt()))]
        }
        length if is_mostly_cells => vec![Err(Error::wrong_length(line, length))],
        _ => Vec::new(),
    }
}

/// Whether a lone row is a piece of a puzzle, and not a date, a count or a telephone number.
fn is_fragment(row: &Row) -> bool {
    let is_blank = |token: &&Token| matches!(token, Token::Blank('.' | '0'));
    let blanks = row.cells.iter().filter(is_blank).count();
    let has_digit = row
        .cells
        .iter()
        .any(|token| matches!(token, Token::Digit(_)));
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

/// 729 places, where each cell has nine that hold its candidates.
fn nine_a_cell(places: &[Token]) -> Option<Vec<Token>> {
    let cell = |places: &[Token]| {
        let mut candidates = DigitSet::EMPTY;
        for (digit, token) in Digit::all().zip(places) {
            match token {
                Token::Blank(_) => {}
                Token::Digit(same) if *same == digit => candidates = candidates.with(digit),
                _ => return None,
            }
        }
        Some(
            candidates
                .single()
                .map_or(Token::Notes(candidates), Token::Digit),
        )
    };
    places.chunks(9).map(cell).collect()
}

/// Rows of three are a list of clues or, if there are 27, the thirds of rows or the rows of boxes.
fn in_threes(line: u64, tokens: Vec<Token>) -> Option<Shaped> {
    let listed = clues::listed(line, &tokens);
    if tokens.len() != 81 || matches!(&listed, Some(Ok(cells)) if !cells.has_clash()) {
        return listed;
    }
    let in_boxes = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        tokens[(row / 3 * 3 + column / 3) * 9 + row % 3 * 3 + column % 3]
    };
    let by_boxes = Cells::on(line, Cell::all().map(in_boxes).collect());
    let by_rows = Cells::on(line, tokens);
    match (by_rows.has_clash(), by_boxes.has_clash()) {
        (false, false) if by_rows != by_boxes => {
            Some(Err(Error::ambiguous(line, "row by row", "box by box")))
        }
        (false, _) => Some(Ok(by_rows)),
        (true, false) => Some(Ok(by_boxes)),
        (true, true) => listed,
    }
}

fn is_other_size(rows: &[Row], side: usize) -> bool {
    let tokens = || rows.iter().flat_map(|row| &row.cells);
    // A band or two of a larger puzzle gives itself away by its numbers.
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

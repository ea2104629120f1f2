//! A list of clues, each as its row, its column and its digit.
//!
//! The digit is taken to come first if the clues would clash otherwise.

use crate::board::{CellSet, FEWEST_CLUES, Grid};
use crate::format::error::{Ambiguity, Error, LineFault};
use crate::format::token::{Cells, Token};

/// The grid that the tokens make, three to a clue. `None` if they are no such list.
pub fn listed(line: u64, tokens: &[Token]) -> Option<Result<Cells, Error>> {
    let (records, []) = tokens.as_chunks::<3>() else {
        return None;
    };
    let is_sound =
        |grid: &Option<Result<Cells, _>>| matches!(grid, Some(Ok(cells)) if !cells.has_clash());
    let digit_last = placed(line, records);
    if is_sound(&digit_last) {
        return digit_last;
    }
    // Linear programs put the digit first. Read in the wrong order, clues clash in their boxes.
    let turned = |&[digit, row, column]: &[Token; 3]| [row, column, digit];
    let digit_first = placed(line, &records.iter().map(turned).collect::<Vec<_>>());
    Some(digit_first).filter(is_sound).unwrap_or(digit_last)
}

fn placed(line: u64, records: &[[Token; 3]]) -> Option<Result<Cells, Error>> {
    // Only a list of every cell has blanks in it.
    let has_blanks = records.iter().any(|[.., digit]| digit.is_blank());
    if records.len() < FEWEST_CLUES || (has_blanks && records.len() != 81) {
        return None;
    }
    let coordinate = |token: &Token| token.number().filter(|&number| number <= 9);
    let place = |[row, column, _]: &[Token; 3]| Some([coordinate(row)?, coordinate(column)?]);
    let places: Vec<[u32; 2]> = records.iter().map(place).collect::<Option<_>>()?;
    let has = |number| places.as_flattened().contains(&number);
    let first = u32::from(!has(0));

    let mut grid = vec![Token::EMPTY; 81];
    let mut seen = CellSet::EMPTY;
    for (&[row, column], &[.., digit]) in places.iter().zip(records) {
        let cell = Grid::SIZE.cell((row - first) as usize, (column - first) as usize)?;
        if seen.contains(cell) {
            return (seen.len() >= FEWEST_CLUES)
                .then(|| Err(LineFault::RepeatedCell(cell).at(line)));
        }
        seen = seen.with(cell);
        grid[Grid::index(cell)] = digit;
    }
    Some(if has(0) || has(9) {
        Ok(Cells::on(line, grid))
    } else {
        Err(LineFault::Ambiguous(Ambiguity::Origin).at(line))
    })
}

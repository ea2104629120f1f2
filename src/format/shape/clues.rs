//! A list of clues, each as its row, its column and its digit.

use super::{Cells, Shaped};
use crate::board::{Cell, CellSet, FEWEST_CLUES};
use crate::format::Error;
use crate::format::token::Token;

/// The grid that the tokens make, three to a clue. `None` if they are no such list.
pub fn listed(line: u64, tokens: &[Token]) -> Option<Shaped> {
    let (records, []) = tokens.as_chunks::<3>() else {
        return None;
    };
    let is_sound =
        |shaped: &Option<Shaped>| matches!(shaped, Some(Ok(cells)) if !cells.has_clash());
    let digit_last = placed(line, records);
    if is_sound(&digit_last) {
        return digit_last;
    }
    // Linear programs put the digit first. Read in the wrong order, clues clash in their boxes.
    let turned = |&[digit, row, column]: &[Token; 3]| [row, column, digit];
    let digit_first = placed(line, &records.iter().map(turned).collect::<Vec<_>>());
    if is_sound(&digit_first) {
        digit_first
    } else {
        digit_last
    }
}

fn placed(line: u64, records: &[[Token; 3]]) -> Option<Shaped> {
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
        let cell = Cell::new((row - first) as usize, (column - first) as usize)?;
        if seen.contains(cell) {
            let cause = format!("starts a list of clues that has {cell} twice");
            return (seen.len() >= FEWEST_CLUES).then(|| Err(Error::damaged(line, cause)));
        }
        seen = seen.with(cell);
        grid[cell.index()] = digit;
    }
    Some(if has(0) || has(9) {
        Ok(Cells::on(line, grid))
    } else {
        let from_zero = "with rows and columns counted from 0";
        Err(Error::ambiguous(line, from_zero, "from 1"))
    })
}

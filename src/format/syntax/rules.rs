//! What the values beside a puzzle show of a further rule, whatever their keys are called.

use crate::format::token::{Row, Token};

/// Whether a text starts with a cell's name as f-puzzles writes it, such as `R1C3` or, for a clue
/// outside the grid, `R0C3`. The logs of solvers write `r1c3`, and do not count.
pub fn names_cell(text: &str) -> bool {
    let numbers = text.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    numbers.is_some_and(|(row, rest)| {
        row.parse::<u8>().is_ok() && rest.starts_with(|first: char| first.is_ascii_digit())
    })
}

/// Whether some rows are each a row and a column, and lead through three or more cells that touch.
pub fn is_line(rows: &[Row]) -> bool {
    let place = |row: &Row| match row.cells[..] {
        [row, column] | [row, column, Token::EMPTY] => row.number().zip(column.number()),
        _ => None,
    };
    let touch = |pair: &[Row]| {
        let places = place(&pair[0]).zip(place(&pair[1]));
        places.is_some_and(|(from, to)| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1)
    };
    rows.len() >= 3 && rows.windows(2).all(touch)
}

/// Whether a cell's region could be its usual box, with boxes counted from 0 or from 1.
pub fn is_usual_region(cell_index: usize, region: Token) -> bool {
    let usual = (cell_index / 27 * 3 + cell_index % 9 / 3) as u32;
    [Some(usual), Some(usual + 1)].contains(&region.number())
}

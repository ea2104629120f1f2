//! What the values beside a puzzle show of a further rule, whatever their keys are called.

use crate::format::token::{Row, Token};

/// How many cells a text names, if it is nothing but names such as `R1C3`. Those of outside clues count.
pub fn cells_named(text: &str) -> usize {
    let is_number = |text: &str| text.len() <= 2 && text.parse::<u8>().is_ok();
    let is_name = |word: &str| {
        let numbers = word.split_once(['C', 'c']);
        numbers.is_some_and(|(row, column)| is_number(row) && is_number(column))
    };
    let Some(names) = text.trim_start().strip_prefix(['R', 'r']) else {
        return 0;
    };
    let names = names.split(['R', 'r']);
    let mut names =
        names.map(|name| name.trim_end_matches(|symbol: char| !symbol.is_alphanumeric()));
    names
        .try_fold(0, |count, name| is_name(name).then_some(count + 1))
        .unwrap_or(0)
}

/// Whether a name is of a cell in the grid, and not of an outside clue's place.
pub fn is_inside(name: &str) -> bool {
    matches!(name.as_bytes(), [_, b'1'..=b'9', _, b'1'..=b'9'])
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
    region
        .number()
        .is_some_and(|region| region == usual || region == usual + 1)
}
